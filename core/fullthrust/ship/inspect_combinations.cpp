#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/fullthrust/ship/inspection.h"

namespace slipway::fullthrust {
namespace {

/// Berths are counted in parties; plain space, by how many parties its mass would berth.
Whole partiesBerthed(const Inspection& ship, std::string_view berthTag, std::string_view spaceTag) {
    Rational parties = levelsOf(ship.fittings, berthTag);
    for (const SystemType& type : ship.rules.catalogue().types) {
        if (type.is(berthTag)) {
            parties += levelsOf(ship.fittings, spaceTag) / std::get<MassPerUnit>(type.prices.front().mass).each;
        }
    }
    return parties.floor();
}

void inspectCrew(Inspection& ship) {
    const int control = ship.count("control-party");
    const int marines = ship.count("marine-party");
    if (control + marines <= ship.totals.crew) {
        return;
    }
    const Whole forControl = ship.totals.crew + partiesBerthed(ship, "passenger-berths", "passenger-space");
    const Whole forMarines = ship.totals.crew + partiesBerthed(ship, "troop-berths", "troop-space");
    if (control > forControl) {
        ship.faultLast("OVERDCP", "control-party",
                       phrase("{} extra damage control parties, with berths for {}.", control, forControl));
    } else if (marines > forMarines) {
        ship.faultLast("OVERMARINE", "marine-party",
                       phrase("{} marine parties, with berths for {}.", marines, forMarines));
    } else if (const Whole berths = forControl + forMarines - ship.totals.crew; control + marines > berths) {
        ship.faultLast("OVERCREW", "marine-party",
                       phrase("{} extra parties in all, with berths for {}.", control + marines, berths));
    }
}

void inspectHeavyMounts(Inspection& ship) {
    const Whole mounts = Rational(ship.design.mass, ship.rules.hull().massPerMount).ceil();
    Rational spinal;
    for (const Fitting& fitting : ship.fittings) {
        if (fitting.is("spinal") && !(fitting.is("old-spinal") && ship.rules.reads("free-nova"))) {
            spinal += fitting.cost.mass;
        }
    }
    if (const Whole most = mounts * ship.rules.hull().spinalMassPerMount; spinal > most) {
        ship.faultLast("OVERSPINAL", "spinal",
                       phrase("Spinal mounts weigh {}; this hull takes {}.", figure(spinal), most));
    }
    if (const int turrets = ship.count("turret"); turrets > mounts) {
        ship.faultLast("OVERTURRET", "turret", phrase("{} turrets; this hull takes {}.", turrets, mounts));
    }
    if (const int launchers = ship.count("plasma-bolt"); launchers > mounts) {
        ship.faultLast("OVERPBL", "plasma-bolt",
                       phrase("{} plasma bolt launchers; this hull takes {}.", launchers, mounts));
    }
}

void inspectFields(Inspection& ship) {
    if (ship.count("plain-screen") > 0 && ship.count("advanced-screen") > 0) {
        ship.faultLast("MIXEDSCREENS", "advanced-screen", phrase("Plain and advanced screens cannot be mixed."));
    }
    if (const int spares = levelsOf(ship.fittings, "own-screen") - 2; spares > 0) {
        ship.faultLast("SPARESCREENS", "own-screen",
                       phrase("Screens stop at level 2, which leaves {}.",
                              counted(spares, "spare generator", "spare generators")));
        ship.problems.back().severity = Severity::Advice;
    }
    if (const int level = levelsOf(ship.fittings, "area-screen"); level > 2) {
        ship.faultLast("OVERAREASCREEN", "area-screen",
                       phrase("Area screens come to level {}; 2 is the most.", level));
    }
    if (ship.count("sole-field") > 0 && ship.count("field") > 1) {
        ship.faultLast("EXCLUSIVEFIELD", "sole-field",
                       phrase("A holofield or cloaking device excludes every other screen and field."));
    }
    if (const int level = ship.design.stealth + ship.count("stealth-field"); level > 2) {
        ship.faultLast("OVERSTEALTH", "stealth-field", phrase("Stealth comes to level {}; 2 is the most.", level));
    }
    if (const int level = ship.count("ecm"); level > 3) {
        ship.faultLast("OVERECM", "ecm", phrase("ECM comes to level {}; 3 is the most.", level));
    }
}

void inspectAllOrNone(Inspection& ship, const char* code, std::string_view option, int leastSize) {
    const Fitting* with = nullptr;
    const Fitting* without = nullptr;
    for (const Fitting& fitting : ship.fittings) {
        if (fitting.type && fitting.system->size >= leastSize && fitting.price->option(option)) {
            (fitting.system->has(option) ? with : without) = &fitting;
        }
    }
    if (with && without) {
        ship.fault(code, *without,
                   phrase("“{}” goes on every weapon that can take it, or on none; {} lacks it.",
                          with->price->option(option)->name, without->name()));
    }
}

void inspectPairs(Inspection& ship) {
    std::map<std::string_view, const Fitting*> lone;
    for (const Fitting& fitting : ship.fittings) {
        if (fitting.is("paired") && fitting.cost.mass != fitting.cost.mass.floor() &&
            lone.erase(fitting.type->id) == 0) {
            lone[fitting.type->id] = &fitting;
        }
    }
    for (const auto& [type, fitting] : lone) {
        ship.fault("UNPAIRED", *fitting,
                   phrase("{} of this kind comes in pairs, and one is alone.", fitting->name()));
    }
}

} // namespace

void inspectCombinations(Inspection& ship) {
    if (ship.underFleetBooks()) {
        inspectFields(ship);
        return;
    }
    inspectCrew(ship);
    inspectHeavyMounts(ship);
    inspectFields(ship);
    inspectAllOrNone(ship, "CATAPULTS", "catapult", 0);
    inspectAllOrNone(ship, "FLAK", "flak", 2);
    inspectAllOrNone(ship, "OVERLOAD", "overload", 0);
    if (!ship.rules.reads("whole-masses")) {
        inspectPairs(ship);
    }
}

} // namespace slipway::fullthrust
