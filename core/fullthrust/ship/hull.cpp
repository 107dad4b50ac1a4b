#include "core/fullthrust/ship/hull.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"

namespace slipway::fullthrust {
namespace {

Rational drivePercent(const Design& design, const HullFigures& figures) {
    return design.species == Species::SaVasku ? figures.driveNodePercent : figures.drivePercent * design.thrust;
}

Rational streamliningPercent(const Design& design, const HullFigures& figures) {
    const auto level = static_cast<std::size_t>(design.streamlining);
    return level == 0 ? 0 : figures.streamliningPercent.at(level - 1);
}

Whole shareOrNothing(int shipMass, Rational percent) {
    return percent == 0 ? 0 : percentOf(shipMass, percent);
}

Whole armourPoints(const ArmourLayers& armour, const HullFigures& figures) {
    Whole points = 0;
    Whole depth = 0;
    for (const ArmourLayer& layer : armour) {
        points +=
            ++depth * figures.armourPoints * layer.boxes() + Whole{figures.regenerativePoints} * layer.regenerative;
    }
    return points;
}

Rational pointsPerMass(HullPart part, const Design& design, const Rules& rules) {
    const HullFigures& figures = rules.hull();
    switch (part) {
    case HullPart::Integrity:
        // Too few boxes to fill four rows make a standard hull, whatever the design calls it.
        return figures.pointsPerBoxByRows.at(
            design.hullRows == 3 && design.hullBoxes < 4 && !rules.reads(libraryFaults) ? 1 : design.hullRows - 3);
    case HullPart::Streamlining:
        return figures.streamliningPoints;
    case HullPart::Drive:
        return design.advancedDrive ? figures.advancedDrivePoints : figures.drivePoints;
    case HullPart::Ftl:
        return design.ftl == Ftl::Advanced ? figures.advancedDrivePoints : figures.drivePoints;
    case HullPart::Tanks:
        return Rational::fromDecimal(rules.house().tankPointsPerMass);
    default:
        return 0;
    }
}

} // namespace

Whole massOf(HullPart part, const Design& design, int shipMass, const HullFigures& figures) {
    switch (part) {
    case HullPart::Integrity:
        return design.hullBoxes;
    case HullPart::Armour:
        return design.armourBoxes();
    case HullPart::Streamlining:
        return shareOrNothing(shipMass, streamliningPercent(design, figures));
    case HullPart::Drive:
        return shareOrNothing(shipMass, drivePercent(design, figures));
    case HullPart::Ftl: {
        const Rational tow = figures.towShare * design.towedMass;
        return design.ftl == Ftl::None
                   ? 0
                   : percentOf(shipMass, figures.ftlPercent) + (figures.towRoundedUp ? tow.ceil() : tow.round());
    }
    case HullPart::Tanks:
        return design.tankMass;
    default:
        return 0;
    }
}

Cost costOf(HullPart part, const Design& design, const Rules& rules) {
    const Whole mass = massOf(part, design, design.mass, rules.hull());
    Whole points = (pointsPerMass(part, design, rules) * mass).round();
    if (part == HullPart::Basic) {
        points = design.mass;
    } else if (part == HullPart::Armour) {
        points = armourPoints(design.armour, rules.hull());
    } else if (part == HullPart::Stealth) {
        points = Whole{rules.hull().stealthPoints} * design.stealth * (design.hullBoxes + design.armourBoxes());
    }
    return {mass, points, points};
}

std::string workingOf(HullPart part, const Design& design, const Rules& rules) {
    const HullFigures& figures = rules.hull();
    const Cost cost = costOf(part, design, rules);
    const std::string mass = figure(cost.mass);
    const std::string points = figure(cost.points);
    const std::string price =
        phrase("{} mass; × {} = {} points", mass, figure(pointsPerMass(part, design, rules)), points);
    switch (part) {
    case HullPart::Basic:
        return phrase("Basic hull: 1 point a mass = {} points", points);
    case HullPart::Integrity:
        return phrase("Hull boxes: 1 mass each = {}", price);
    case HullPart::Armour:
        return phrase(
            "Armour: 1 mass a box = {} mass; {} points a box × its layer, {} more if regenerative = {} points",
            mass, figures.armourPoints, figures.regenerativePoints, points);
    case HullPart::Stealth:
        return phrase("Stealth hull: level {} × {} × {} hull and armour boxes = {} points", design.stealth,
                      figures.stealthPoints, design.hullBoxes + design.armourBoxes(), points);
    case HullPart::Streamlining:
        return phrase("Streamlining: {}% of {} = {}", figure(streamliningPercent(design, figures)), design.mass,
                      price);
    case HullPart::Drive:
        return phrase("Main drive and its fuel: {}% of {} = {}", figure(drivePercent(design, figures)), design.mass,
                      price);
    case HullPart::Ftl:
        return design.ftl == Ftl::None
                   ? phrase("No FTL drive")
                   : phrase("FTL drive: {}% of {}{} = {}", figure(figures.ftlPercent), design.mass,
                            design.towedMass == 0
                                ? ""
                                : phrase(" + {} × {} towed", figure(figures.towShare), design.towedMass),
                            price);
    case HullPart::Tanks:
        break;
    }
    return phrase("Extra tanks: {} (a house value)", price);
}

std::vector<int> sharedOut(int total, int rows) {
    std::vector<int> shares(rows, total / rows);
    std::fill_n(shares.begin(), total % rows, total / rows + 1);
    return shares;
}

int crewFactors(const Design& design, const HullFigures& figures) {
    const int massEach = design.civilian ? figures.massPerCivilianCrew : figures.massPerCrew;
    return design.species == Species::SaVasku ? 0 : static_cast<int>(Rational(design.mass, massEach).ceil());
}

std::map<int, int> crewStars(int hullBoxes, int crew) {
    std::map<int, int> stars;
    for (int star = 1; star <= crew && hullBoxes > 0; ++star) {
        ++stars[std::min(hullBoxes, star * static_cast<int>(Rational(hullBoxes, crew).ceil()))];
    }
    return stars;
}

int leastHullBoxes(int shipMass, const Rules& rules) {
    const int percent = rules.hull().leastHullPercent;
    return static_cast<int>(rules.ruleSet() == RuleSet::FleetBooks
                                ? percentOf(shipMass, percent)
                                : Rational(Whole{shipMass} * percent, 100).ceil());
}

Whole powerFor(int thrust, const Design& design, bool damaged, const HullFigures& figures) {
    return percentOf(design.mass, Whole{figures.powerPercent} * thrust * (damaged ? 2 : 1));
}

} // namespace slipway::fullthrust
