#pragma once

#include "core/darkfuture/mounts.h"

namespace slipway::darkfuture {

/// A result that may be unknown, and may rest on something that was never published.
struct Reading {
    std::optional<double> value;
    bool isUnpublished = false;
    std::string working;

    /// With a star if unpublished; a dash if unknown.
    std::string text() const;
};

struct LineItem {
    std::string name;
    std::optional<double> cost;
    std::optional<double> weight;
};

struct FittedTank {
    std::string name;
    Tank tank;
    bool isBuiltIn = false;
};

/// Everything that follows from a vehicle. It points into the workshop, and is never saved.
struct Evaluation {
    const Chassis* chassis = nullptr;
    std::string description; ///< "V12 Interceptor, plastic"
    std::vector<Station> stations;
    std::vector<LineItem> items;
    Reading cost;
    Reading weight;
    double knownCost = 0; ///< Of the items that have a price, for when `cost` is unknown.
    Reading speed;
    Reading acceleration;
    Reading braking;
    Reading handling;
    std::optional<double> secondHandling; ///< Under HE hits for a car; reduced for a bike.
    Reading damage;
    std::vector<int> thresholds;
    std::array<Reading, facingKeys.size()> armour;

    Reading cruiseMpg; ///< Unknown if penalties leave nothing.
    bool mpgIsHouseValue = false;
    double highwayFactor = 1;
    std::vector<FittedTank> tanks; ///< The built-in one first.
    double tankCost = 0;
    double tankWeight = 0;
    Diagnostics problems; ///< A place is a mount's id, or a field's key.

    bool legal() const { return !hasErrors(problems); }
    double mpg(bool highway) const { return cruiseMpg.value.value_or(0) * (highway ? highwayFactor : 1); }
    double gallons() const;
    /// In the built-in and the linked tanks.
    double gallonsWithoutStop() const;
    std::string costText() const;
    std::string handlingText() const;
};

Evaluation evaluate(const Vehicle& vehicle, const Workshop& workshop);

std::string dollars(double amount);
/// Explains the star.
std::string unpublishedFootnote();

} // namespace slipway::darkfuture
