#pragma once

#include "core/fullthrust/ship/hull.h"

namespace slipway::fullthrust {

enum class BudgetPart { Hull, Drives, Fuel, Weapons, Other };
inline constexpr std::size_t budgetParts = 5;

/// Everything that follows from a design under some rules. It is worked out afresh and never saved.
struct Evaluation {
    Rational massUsed;
    Whole points = 0;
    Whole cpv = 0;
    Rational nonCombatMass;
    Whole carriedPoints = 0;       ///< Landers, which the Fleet Books price apart from their ship.
    std::optional<bool> overloads; ///< Whether its pulse torpedoes can overload; none if it has none that could.
    int crew = 0;
    std::array<double, budgetParts> budget{}; ///< Mass, by BudgetPart.
    std::optional<FuelTrack> fuel;
    Diagnostics problems;

    bool legal() const { return !hasErrors(problems); }
};

Evaluation evaluate(const Design& design, const Rules& rules);
/// Only the mass and the points.
Evaluation totalsOf(const Design& design, const Rules& rules, const Fittings& fittings);
/// The sums behind the totals, a line each.
std::string totalsWorking(const Design& design, const Rules& rules);

} // namespace slipway::fullthrust
