#include "core/fullthrust/ship/evaluation.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/fullthrust/ship/legality.h"

namespace slipway::fullthrust {
namespace {

BudgetPart budgetPartOf(HullPart part) {
    if (part == HullPart::Tanks) {
        return BudgetPart::Fuel;
    }
    return part == HullPart::Drive || part == HullPart::Ftl ? BudgetPart::Drives : BudgetPart::Hull;
}

void addCost(Evaluation& totals, const Cost& cost, BudgetPart part) {
    totals.massUsed += cost.mass;
    totals.points += cost.points;
    totals.cpv += cost.cpv;
    totals.budget.at(static_cast<std::size_t>(part)) += cost.mass.toDouble();
}

Whole basicHullCpv(const Design& design, Rational nonCombatMass) {
    const Whole combatMass = (design.mass - nonCombatMass).round();
    return std::max(Whole{1}, Rational(combatMass * combatMass, 100).round());
}

bool isDiscounted(const Design& design, const Rules& rules) {
    return design.flawed && design.mass >= rules.hull().leastFlawedMass;
}

Whole discounted(Whole total, Whole craft, const Rules& rules) {
    const Rational share = rules.hull().flawedShare;
    return rules.reads("flawed-ship-only") ? total - ((1 - share) * (total - craft)).round()
                                           : (share * total).ceil();
}

/// The drive's percentage includes its own fuel, which the budget shows apart.
void separateFuel(Evaluation& totals, const Design& design, const Rules& rules) {
    const auto drive = static_cast<double>(massOf(HullPart::Drive, design, design.mass, rules.hull()));
    const double fuel = drive * rules.fuelCard().fuelShareOfDrive();
    totals.budget.at(static_cast<std::size_t>(BudgetPart::Drives)) -= fuel;
    totals.budget.at(static_cast<std::size_t>(BudgetPart::Fuel)) += fuel;
}

} // namespace

Evaluation totalsOf(const Design& design, const Rules& rules, const Fittings& fittings) {
    Evaluation totals;
    for (const HullPart part : hullParts) {
        addCost(totals, costOf(part, design, rules), budgetPartOf(part));
    }
    Cost craft;
    for (const Fitting& fitting : fittings) {
        if (fitting.is("priced-apart")) {
            totals.carriedPoints += fitting.cost.points;
        } else if (fitting.type) {
            addCost(totals, fitting.cost,
                    fitting.type->group == Group::Weapon ? BudgetPart::Weapons : BudgetPart::Other);
        }
        if (fitting.type && fitting.price->option("overload")) {
            totals.overloads = fitting.system->has("overload");
        }
        totals.nonCombatMass += fitting.is("non-combat") ? fitting.cost.mass : 0;
        if (fitting.is("fighters") || fitting.is("gunboats")) {
            craft.points += fitting.cost.points;
            craft.cpv += fitting.cost.cpv;
        }
    }
    totals.cpv += basicHullCpv(design, totals.nonCombatMass) - design.mass;
    if (isDiscounted(design, rules)) {
        totals.points = discounted(totals.points, craft.points, rules);
        totals.cpv = discounted(totals.cpv, craft.cpv, rules);
    }
    return totals;
}

Evaluation evaluate(const Design& design, const Rules& rules) {
    if (design.mass == 0) {
        return {.problems = {error("NOMASS", phrase("The design has no mass yet."), "mass")}};
    }
    const Fittings fittings = fittingsOf(design, rules);
    Evaluation totals = totalsOf(design, rules, fittings);
    totals.crew = crewFactors(design, rules.hull());
    totals.fuel = rules.fuelCard().trackFor(design.rating(), design.mass, design.tankMass);
    if (totals.fuel) {
        separateFuel(totals, design, rules);
    }
    totals.problems = problemsOf(design, rules, fittings, totals);
    return totals;
}

std::string totalsWorking(const Design& design, const Rules& rules) {
    std::vector<std::string> lines;
    for (const HullPart part : hullParts) {
        if (costOf(part, design, rules) != Cost{}) {
            lines.push_back(workingOf(part, design, rules));
        }
    }
    Cost systems;
    for (const Fitting& fitting : fittingsOf(design, rules)) {
        systems.mass += fitting.cost.mass;
        systems.points += fitting.is("priced-apart") ? 0 : fitting.cost.points;
    }
    lines.push_back(phrase("Systems: {} mass, {} points", figure(systems.mass), figure(systems.points)));
    if (isDiscounted(design, rules)) {
        lines.push_back(phrase("Flawed design: × {}", figure(rules.hull().flawedShare)));
    }
    const Evaluation totals = evaluate(design, rules);
    lines.push_back(phrase("Total: {} mass, {} points", figure(totals.massUsed), figure(totals.points)));
    lines.push_back(phrase("CPV {}: the basic hull costs ({} − {} non-combat mass)² ÷ 100 = {}, and hangars and "
                           "fighters take their CPV prices",
                           figure(totals.cpv), design.mass, figure(totals.nonCombatMass),
                           figure(basicHullCpv(design, totals.nonCombatMass))));
    return joined(lines, "\n");
}

} // namespace slipway::fullthrust
