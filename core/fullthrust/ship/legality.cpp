#include "core/fullthrust/ship/legality.h"

#include "core/fullthrust/ship/inspection.h"

namespace slipway::fullthrust {

Diagnostics problemsOf(const Design& design, const Rules& rules, const Fittings& fittings,
                       const Evaluation& totals) {
    Inspection ship{design, rules, fittings, totals};
    inspectHull(ship);
    inspectEachSystem(ship);
    inspectCombinations(ship);
    inspectCraft(ship);
    std::ranges::stable_sort(ship.problems, {}, &Diagnostic::severity);
    return std::move(ship.problems);
}

bool isAvailable(const Fitting& fitting, const Design& design, const Rules& rules) {
    const std::vector<Species>& builders = fitting.price->species;
    return fitting.offered && (rules.ruleSet() != RuleSet::FleetBooks || builders.empty() ||
                               std::ranges::count(builders, design.species) > 0);
}

} // namespace slipway::fullthrust
