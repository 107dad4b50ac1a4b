#pragma once

#include "core/fullthrust/ship/evaluation.h"

namespace slipway::fullthrust {

/// What the checks look at, and where they report.
struct Inspection {
    const Design& design;
    const Rules& rules;
    const Fittings& fittings;
    const Evaluation& totals;
    Diagnostics problems;

    bool underFleetBooks() const { return rules.ruleSet() == RuleSet::FleetBooks; }
    int count(std::string_view tag) const { return countOf(fittings, tag); }

    void faultField(std::string code, std::string field, std::string message) {
        problems.push_back(error(std::move(code), std::move(message), std::move(field)));
    }
    void fault(std::string code, const Fitting& fitting, std::string message) {
        problems.push_back(error(std::move(code), std::move(message), {}, fitting.system->id));
    }
    /// Blames the last system with the tag, which is the likeliest to have been one too many.
    void faultLast(std::string code, std::string_view tag, std::string message) {
        const Fitting* last = findLast(fittings, [tag](const Fitting& one) { return one.is(tag); });
        problems.push_back(error(std::move(code), std::move(message), {}, last ? last->system->id : 0));
    }
};

void inspectHull(Inspection& ship);
void inspectEachSystem(Inspection& ship);
void inspectCombinations(Inspection& ship);
void inspectCraft(Inspection& ship);

} // namespace slipway::fullthrust
