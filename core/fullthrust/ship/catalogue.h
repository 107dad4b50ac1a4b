#pragma once

#include "core/fullthrust/ship/design.h"
#include "core/fullthrust/ship/symbol.h"

#include <variant>

namespace slipway::fullthrust {

enum class RuleSet { FleetBooks, Continuum };
inline constexpr std::array<std::string_view, 2> ruleSetKeys{"fleet-books", "continuum"};
std::string nameOf(RuleSet ruleSet);

struct FixedMass {
    Rational mass;
};

/// A percentage of the ship's mass for each level.
struct ShareOfHull {
    Rational percent;
    int minimum = 1;
    bool roundedOnce = false; ///< Over all the levels of a line, rather than for each.
};

struct MassPerUnit {
    Rational base;
    Rational each; ///< The product is rounded up.
};

/// A table by class and number of arcs.
struct MassByArcs {
    struct Offer {
        std::optional<Rational> mass; ///< None where that many arcs are not on offer.
        int readAs = 0;               ///< The count that stands in for it then.
    };
    std::vector<std::array<Offer, arcCount>> classes;
    int broadsideClass = 0; ///< The class whose two-arc mount must cover one flank.
};

/// A turret weighs its weapons' mass over (divisor - arcs), rounded up.
struct Housing {
    int divisor = 0;
};

using MassRule = std::variant<FixedMass, ShareOfHull, MassPerUnit, MassByArcs, Housing>;

/// An add-on or a setting of a system.
struct Option {
    std::string id;
    std::string name;
    std::string mark;  ///< Printed with the symbol.
    std::string group; ///< Options of one group exclude each other, except boats.
    int points = 0;
    int pointsPerMass = 0;
    int extraCpv = 0;

    bool isBoat() const { return group == "boat"; }
};

/// One way to price a type, and when it holds. An empty condition always does.
struct Price {
    std::optional<RuleSet> ruleSet;
    std::vector<Species> species; ///< Who may fit it under the Fleet Books.
    std::vector<std::string> readings;
    std::string withTag; ///< Another system that the ship has.
    std::string withOption;

    MassRule mass;
    int arcs = 0; ///< The one count on offer, where the mass does not depend on it.
    Rational extraMass;
    Rational points;
    Rational pointsPerMass;
    Rational pointsPerUnit;
    Rational pointsPerUnitAndBoat;
    Rational pointsPerShipMass;
    std::optional<Rational> cpvPerMass;
    int extraCpv = 0;
    std::vector<Option> options;

    const Option* option(std::string_view id) const;
};

/// Decides where a system goes on the sheet and in the mass budget.
enum class Group { Weapon, Defence, Craft, Space, Other };
inline constexpr std::array<std::string_view, 5> groupKeys{"weapon", "defence", "craft", "space", "other"};

struct Sizes {
    std::string name;    ///< In English: "Class", "Level", "Mass".
    std::string pattern; ///< In English too: "{}, class {}".
    int least = 0;
    int most = 0;
    int usual = 0;
};

struct SystemType {
    std::string id;
    std::string name;
    std::string code;
    Group group = Group::Other;
    std::string symbol;
    std::optional<Sizes> sizes;
    std::string hostTag;           ///< What may feed or hold it.
    std::vector<std::string> tags; ///< What the checks and the sheet know it by.
    std::vector<Price> prices;     ///< The first that holds is used.
    bool isHouseRule = false;

    bool is(std::string_view tag) const { return std::ranges::find(tags, tag) != tags.end(); }
    /// Magazines and turrets stay one to a line, as other lines point at them.
    bool stacks() const { return !is("magazine") && !is("turret"); }
    Quantity sizeQuantity() const;
    /// "Beam, class 3"
    std::string nameAt(int size) const;
};

/// The figures for everything that is not a system.
struct HullFigures {
    std::array<Rational, 4> pointsPerBoxByRows; ///< For 3 to 6 rows.
    std::array<Rational, 2> streamliningPercent;
    Rational streamliningPoints;
    Rational drivePercent;
    Rational ftlPercent;
    Rational driveNodePercent;
    Rational towShare;
    bool towRoundedUp = false;
    Rational flawedShare;
    int drivePoints = 0;
    int advancedDrivePoints = 0;
    int armourPoints = 0;
    int regenerativePoints = 0;
    int stealthPoints = 0;
    int leastHullPercent = 0;
    int massPerCrew = 0;
    int massPerCivilianCrew = 0;
    int massPerMount = 0;
    int spinalMassPerMount = 0;
    int leastFlawedMass = 0;
    int mostBattleriderMass = 0;
    int leastAdvisedMass = 0;
    int mostAdvisedMass = 0;
    int mostArmourLayers = 0;
    int mostBoats = 0;
    int powerPercent = 0;
    std::vector<std::string> thresholds;
};

/// A point on which the books can be read two ways.
struct Reading {
    std::string id;
    std::string description;
};

/// All the published rule data. It never changes; house rules make a copy.
struct Catalogue {
    std::array<HullFigures, 2> hulls; ///< By rule set.
    std::vector<SystemType> types;
    std::vector<Reading> readings;
    const Symbols* symbols = nullptr;
};

} // namespace slipway::fullthrust
