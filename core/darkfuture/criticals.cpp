#include "core/base/phrase.h"
#include "core/darkfuture/range.h"

namespace slipway::darkfuture {
namespace {

constexpr int faces = 6;

/// The least face of the die on which it explodes; 7 for none.
int explosionFace(const FittedTank& fitted, const Workshop& workshop, bool isBike) {
    // The built-in tank keeps the rulebook's own table, which a bike's extra tanks share.
    const int face =
        fitted.isBuiltIn || isBike ? workshop.catalogue().house.explodesOn : workshop.house().explodesOn;
    return std::clamp(face - (fitted.tank.linked ? 0 : workshop.catalogue().standardTankModifier), 1, faces + 1);
}

Cell chance(Rational odds, bool isUnpublished) {
    const std::string star = isUnpublished ? "*" : "";
    return odds == 0 ? mutedCell("–")
                     : Cell{phrase("{} in {}{}", odds.numerator(), odds.denominator(), star),
                            {},
                            phrase("{:.3g}%", 100 * odds.toDouble())};
}

std::string faceRange(int from, int to) {
    if (from > to) {
        return "–";
    }
    return from == to ? std::to_string(from) : fmt::format("{}–{}", from, to);
}

bool isBike(const Evaluation& vehicle) {
    return vehicle.chassis->family == Family::Bike;
}

bool hasTank(const Evaluation& vehicle, bool Tank::* property, bool wanted) {
    return std::ranges::any_of(
        vehicle.tanks, [&](const FittedTank& each) { return !each.isBuiltIn && each.tank.*property == wanted; });
}

} // namespace

Odds oddsOf(const FittedTank& fitted, const Evaluation& vehicle, const Workshop& workshop) {
    const Rational half(1, 2);
    const Rational soaked = fitted.tank.armoured ? half : 0;
    const Rational explosion =
        (1 - soaked) * Rational(faces + 1 - explosionFace(fitted, workshop, isBike(vehicle)), faces);
    return {soaked, 1 - soaked - explosion, explosion, fitted.tank.linked ? 0 : explosion * half};
}

Table oddsTable(const Evaluation& vehicle, const Workshop& workshop) {
    Table table{{{phrase("Tank")},
                 numberColumn(phrase("Soaked")),
                 numberColumn(phrase("Leaks")),
                 numberColumn(phrase("Explodes")),
                 numberColumn(phrase("And burns")),
                 {phrase("An explosion is")}}};
    for (const FittedTank& each : vehicle.tanks) {
        const Odds odds = oddsOf(each, vehicle, workshop);
        const bool isStandIn = !each.isBuiltIn && !isBike(vehicle);
        const std::string ofExtra = each.tank.linked ? phrase("the vehicle's end*") : phrase("a +8HE hit");
        table.add({{each.name},
                   chance(odds.soaked, false),
                   chance(odds.leak, isStandIn),
                   chance(odds.explosion, isStandIn),
                   chance(odds.fire, isStandIn),
                   {isStandIn ? ofExtra : phrase("+8HE, engine out")}});
    }
    return table;
}

Table criticalTable(const Evaluation& vehicle, const Workshop& workshop) {
    Table table{{{phrase("Tank hit, D6")}, {phrase("Leak")}, {phrase("Explodes")}, {phrase("Explosion")}}};
    const auto add = [&](const std::string& name, const FittedTank& like, const std::string& effect) {
        const int face = explosionFace(like, workshop, isBike(vehicle));
        table.add({{name}, {faceRange(1, face - 1)}, {faceRange(face, faces)}, {effect}});
    };
    add(isBike(vehicle) ? phrase("Any tank") : phrase("Built-in"), vehicle.tanks.front(),
        phrase("+8HE hit; engine disabled"));
    if (!isBike(vehicle) && hasTank(vehicle, &Tank::linked, true)) {
        add(phrase("Linked*"), {{}, {.linked = true}}, phrase("Vehicle destroyed"));
    }
    if (hasTank(vehicle, &Tank::linked, false)) {
        add(phrase("Standard*"), {}, phrase("+8HE hit; fire on an odd D6"));
    }
    return table;
}

std::vector<std::string> criticalNotes(const Evaluation& vehicle) {
    std::vector<std::string> notes{phrase("Leak: a D6 of 1 as a turn ends disables the engine.")};
    if (hasTank(vehicle, &Tank::linked, false)) {
        notes.push_back(phrase("A standard tank's cannot; its −1 is in the table."));
    }
    if (hasTank(vehicle, &Tank::armoured, true)) {
        notes.push_back(phrase("Armour stops the hit on an even D6."));
    }
    if (vehicle.tanks.size() > 1) {
        notes.push_back(isBike(vehicle) ? phrase("Weapon criticals never hit a bike's tanks.")
                                        : phrase("A weapon critical hits its mount's tank, unless empty."));
    }
    return notes;
}

} // namespace slipway::darkfuture
