#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/fullthrust/ship/inspection.h"

namespace slipway::fullthrust {
namespace {

void inspectMass(Inspection& ship) {
    const Design& design = ship.design;
    const HullFigures& figures = ship.rules.hull();
    const Rational spare = design.mass - ship.totals.massUsed;
    if (spare < 0) {
        ship.faultField("OVERMASS", "mass",
                        phrase("Over mass by {}: {} used of {}.", figure(spare * -1), figure(ship.totals.massUsed),
                               design.mass));
    } else if (spare > 0) {
        ship.problems.push_back(advice("UNUSEDMASS", phrase("{} mass is unused.", figure(spare)), "mass"));
    }
    if (design.mass < figures.leastAdvisedMass || design.mass > figures.mostAdvisedMass) {
        ship.problems.push_back(advice("BADMASS",
                                       phrase("Mass {} is outside the usual {} to {}.", design.mass,
                                              figures.leastAdvisedMass, figures.mostAdvisedMass),
                                       "mass"));
    }
    if (const int least = leastHullBoxes(design.mass, ship.rules); design.hullBoxes < least) {
        ship.faultField("LOWHULL", "hull",
                        phrase("The hull is {} short: mass {} needs at least {}.",
                               counted(least - design.hullBoxes, "box", "boxes"), design.mass, least));
    }
}

void inspectFuel(Inspection& ship) {
    const std::optional<FuelTrack>& fuel = ship.totals.fuel;
    if (!fuel) {
        if (ship.design.tankMass > 0) {
            ship.problems.push_back(
                advice("IDLETANKS", phrase("Without a thrust rating the extra tanks add no fuel boxes."), "tanks"));
        }
        return;
    }
    if (!fuel->fitsSheet()) {
        ship.faultField(
            "OVERFUEL", "tanks",
            phrase("{} fuel boxes pass the limit of {}.", figure(fuel->boxes), figure(Whole{limits::fuelBoxes})));
    }
    if (!fuel->deltaV() && ship.totals.massUsed <= ship.design.mass) {
        ship.faultField("OVERMASS", "tanks", phrase("The fuel would weigh as much as the whole ship."));
    }
}

void inspectFleetBookHull(Inspection& ship) {
    const Design& design = ship.design;
    const auto forbid = [&](bool used, const char* field, const auto& what) {
        if (used) {
            ship.faultField("NOTINRULES", field, phrase("The Fleet Books have no {}.", what()));
        }
    };
    const bool regenerates =
        std::ranges::any_of(design.armour, [](const ArmourLayer& layer) { return layer.regenerative > 0; });
    forbid(design.hullRows != 4, "rows", [&] { return phrase("hulls of {} rows", design.hullRows); });
    forbid(design.stealth > 0, "stealth", [] { return phrase("stealth hulls"); });
    forbid(design.flawed, "flawed", [] { return phrase("flawed designs"); });
    forbid(design.betaArcs, "beta", [] { return phrase("beta arcs"); });
    forbid(design.ftl == Ftl::Advanced, "ftl", [] { return phrase("advanced FTL drives"); });
    forbid(regenerates, "armour", [] { return phrase("regenerative armour"); });
    forbid(design.armour.size() > 1 && design.species != Species::Phalon, "armour",
           [] { return phrase("layered armour but the Phalons'"); });
    forbid(design.advancedDrive && design.species != Species::KraVak, "advanced_drive",
           [] { return phrase("advanced drives but the Kra'Vak's"); });
}

void inspectSpecialHulls(Inspection& ship) {
    const Design& design = ship.design;
    const HullFigures& figures = ship.rules.hull();
    if (design.flawed && design.mass < figures.leastFlawedMass) {
        ship.faultField("FlawedUnderMass", "flawed",
                        phrase("A flawed design needs mass {}; this one is {} short.", figures.leastFlawedMass,
                               figures.leastFlawedMass - design.mass));
    }
    if (design.flawed && design.hullRows == 3) {
        ship.faultField("FLAWEDHULL", "rows", phrase("A flawed design cannot have a hull of 3 rows."));
    }
    if (std::cmp_greater(design.armour.size(), figures.mostArmourLayers)) {
        ship.faultField(
            "OVERLAYERS", "armour",
            phrase("Armour has {} layers; {} is the most.", design.armour.size(), figures.mostArmourLayers));
    }
    if (design.battlerider && (design.mass > figures.mostBattleriderMass || design.ftl != Ftl::None)) {
        ship.faultField(
            "BATTLERIDER", "battlerider",
            phrase("A battlerider has no FTL drive, and mass {} at most.", figures.mostBattleriderMass));
    }
    if (design.towedMass > 0 && design.ftl == Ftl::None) {
        ship.faultField("TUGWITHOUTFTL", "ftl", phrase("A tug needs an FTL drive."));
    }
}

} // namespace

void inspectHull(Inspection& ship) {
    inspectMass(ship);
    inspectFuel(ship);
    inspectSpecialHulls(ship);
    if (ship.underFleetBooks()) {
        inspectFleetBookHull(ship);
    } else if (ship.design.species == Species::SaVasku) {
        ship.faultField("NOTINRULES", "species", phrase("Continuum has no Sa'Vasku ships."));
    }
}

} // namespace slipway::fullthrust
