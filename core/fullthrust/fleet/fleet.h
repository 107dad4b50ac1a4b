#pragma once

#include "core/fullthrust/campaign/log.h"
#include "core/fullthrust/ship/evaluation.h"

namespace slipway::fullthrust {

/// One vessel, built to a design. Refitting the design refits every sister.
struct Ship {
    Id id = 0;
    std::string name;
    Id design = 0;
    std::string squadron;

    std::string title() const;
    bool operator==(const Ship&) const = default;
};

enum class PointsSystem { Npv, Cpv };
inline constexpr std::array<std::string_view, 2> pointsSystemKeys{"npv", "cpv"};
inline constexpr Quantity pointsLimitQuantity = wholeQuantity("Points limit", 0, 100'000'000);

struct Fleet {
    std::string name;
    RuleSet ruleSet = RuleSet::FleetBooks;
    HouseRules house;
    Setting setting;
    PointsSystem pointsSystem = PointsSystem::Npv;
    int pointsLimit = 0; ///< 0 for none.
    std::vector<Shared<Design>> designs;
    std::vector<Ship> ships;
    Log log;
    std::string foreign;

    const Design* design(Id id) const;
    std::string title() const;
    /// Its own name, or else that of its only design, or nothing.
    std::string shortName() const { return name.empty() && designs.size() == 1 ? designs.front()->name : name; }
    bool hasSameRules(const Fleet& other) const;
    bool operator==(const Fleet&) const = default;
};

/// A design's id, and a ship's or 0.
using VesselKey = std::pair<Id, Id>;

/// What takes the table: each named ship, and one of each design that has none.
struct Vessel {
    const Design* design = nullptr;
    const Ship* ship = nullptr;

    VesselKey key() const { return {design->id, ship ? ship->id : 0}; }
    std::string title() const { return ship ? ship->title() : design->title(); }
};

/// In the order of the designs.
std::vector<Vessel> vesselsOf(const Fleet& fleet);

Fleet blankFleet();
/// These two refuse to pass the limit on ships.
Id addDesign(Fleet& fleet, Design design);
Id addShip(Fleet& fleet, Id design);
/// Takes it out of the log too. Refuses a ship that has given or taken fuel, on which another's fuel depends.
void removeShip(Fleet& fleet, Id ship);
/// Takes its ships with it.
void removeDesign(Fleet& fleet, Id design);

} // namespace slipway::fullthrust
