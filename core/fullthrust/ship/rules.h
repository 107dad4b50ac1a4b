#pragma once

#include "core/fullthrust/fuel/fuel_card.h"
#include "core/fullthrust/ship/catalogue.h"

#include <memory>

namespace slipway::fullthrust {

/// A system of the players' own.
struct HouseSystem {
    Id id = 0;
    std::string name;
    std::string code;
    Group group = Group::Other;
    int arcs = 0;
    double mass = 1;
    double percentOfHull = 0;
    double points = 0;
    double pointsPerMass = 3;

    std::string typeId() const { return "house-" + std::to_string(id); }
    bool operator==(const HouseSystem&) const = default;
};

/// Replaces the points of a published system, and may change its mass.
struct PriceChange {
    Id id = 0;
    std::string type;
    double extraMass = 0;
    double points = 0;
    double pointsPerMass = 0;

    bool operator==(const PriceChange&) const = default;
};

struct HouseRules {
    std::vector<std::string> readings; ///< The points on which the other reading is taken. Sorted.
    std::optional<double> drivePercent;
    double tankPointsPerMass = 0;
    std::vector<PriceChange> prices;
    std::vector<HouseSystem> systems;

    bool operator==(const HouseRules&) const = default;
};

inline constexpr std::size_t mostHouseRules = 1000;
inline constexpr Quantity housePointsQuantity{marked("Points"), "", 0, 10'000};
inline constexpr Quantity pointsPerMassQuantity{marked("Points per mass"), "", 0, 100};
inline constexpr Quantity tankPriceQuantity{marked("Extra tank price"), marked("points per mass"), 0, 100};
inline constexpr Quantity houseMassQuantity{marked("Mass"), "", 0, 1000};
inline constexpr Quantity extraMassQuantity{marked("Mass change"), "", -1000, 1000};
inline constexpr Quantity hullShareQuantity{marked("Share of hull"), "%", 0, 100};
inline constexpr Quantity houseArcsQuantity = wholeQuantity("Arcs", 0, arcCount);

/// The reading under which the community's tool prices every ship.
inline constexpr std::string_view screenMinimum = "screen-minimum";

/// Not a reading that players can take: it reproduces ftLibShip's slips, whose totals an export must match.
inline constexpr std::string_view libraryFaults = "ftlibship";

/// Everything that decides what a fleet's designs cost and carry: a rule set, its house rules and an engine.
class Rules {
public:
    Rules(std::shared_ptr<const Catalogue> published, RuleSet ruleSet, HouseRules house, Setting setting);

    RuleSet ruleSet() const { return ruleSet_; }
    const HouseRules& house() const { return house_; }
    const HullFigures& hull() const { return hull_; }
    const FuelCard& fuelCard() const { return fuelCard_; }
    const Catalogue& catalogue() const { return *catalogue_; }
    const SystemType* type(std::string_view id) const;
    const Symbol& symbol(std::string_view id) const;
    bool reads(std::string_view reading) const;
    /// Other than the screen minimum, which every community file comes with.
    bool hasHouseRules() const;
    /// "Fleet Book rules", "Continuum rules with house rules"
    std::string name() const;

private:
    std::shared_ptr<const Catalogue> catalogue_;
    std::map<std::string_view, const SystemType*> types_;
    RuleSet ruleSet_;
    HouseRules house_;
    HullFigures hull_;
    FuelCard fuelCard_;
};

} // namespace slipway::fullthrust
