#pragma once

#include "core/fullthrust/ship/mounts.h"
#include "core/fullthrust/ship/rules.h"

namespace slipway::fullthrust {

struct Cost {
    Rational mass;
    Whole points = 0;
    Whole cpv = 0;

    bool operator==(const Cost&) const = default;
};

/// A line of a design together with the rule data that applies to it. It lives no longer than either.
struct Fitting {
    const System* system = nullptr;
    const SystemType* type = nullptr; ///< Null for an unknown system, which costs nothing.
    const Price* price = nullptr;
    bool offered = true; ///< If not, it is priced as it is where it does exist.
    bool multipliesInexactly = false;
    Rational housedMass;
    Cost cost;

    bool is(std::string_view tag) const { return type != nullptr && type->is(tag); }
    Mount mount(const Design& design) const { return {*price, system->size, design.betaArcs}; }
    std::string name() const;
};

using Fittings = std::vector<Fitting>;

/// The share of a mass, to the nearest whole number and never nothing.
Whole percentOf(int mass, Rational percent);

/// Prices one system on a design, whether or not it is fitted. A turret comes out empty.
Fitting fittingOf(const System& system, const Design& design, const Rules& rules);
/// Every line of the design, in order.
Fittings fittingsOf(const Design& design, const Rules& rules);
/// What the whole line would weigh on a ship of this mass.
Rational massOf(const Fitting& fitting, int shipMass);

std::string massWorking(const Fitting& fitting, const Design& design);
std::string pointsWorking(const Fitting& fitting, const Design& design);

/// How many systems have the tag; `levelsOf` counts a level-2 screen twice.
int countOf(const Fittings& fittings, std::string_view tag);
int levelsOf(const Fittings& fittings, std::string_view tag);
int boatsOf(const Fitting& fitting);

} // namespace slipway::fullthrust
