#pragma once

#include "core/base/id.h"
#include "core/base/quantity.h"
#include "core/sheet/figure.h"

#include <array>
#include <map>

/// Dark Future vehicles by White Line Fever's design rules, with the fuel of the Future Highways range article.
namespace slipway::darkfuture {

enum class Family { Bike, Car, Rig, Jetcopter };
inline constexpr std::array<std::string_view, 4> familyKeys{"bike", "car", "rig", "jetcopter"};

/// Weapons in rising order of size, then passives likewise.
enum class PartKind { Light, Medium, Heavy, LightPassive, Passive, Equipment };
inline constexpr std::array<std::string_view, 6> partKindKeys{"light",         "medium",  "heavy",
                                                              "light-passive", "passive", "equipment"};
std::string nameOf(PartKind kind);

enum class Facing { Front, Rear, Sides, Floor, Roof };
inline constexpr std::array<std::string_view, 5> facingKeys{"front", "rear", "sides", "floor", "roof"};
std::string nameOf(Facing facing);

/// The figures of a chassis. A blank one is in no source, and is the user's to fill in.
enum class Stat {
    Cost,
    Weight,
    Damage,
    Armour,
    Handling,
    Speed,
    Acceleration,
    Braking,
    Mpg,
    Gallons,
    WeaponMounts,
    PassiveMounts,
    BombMounts,
    SideMounts
};
inline constexpr std::size_t statCount = 14;
inline constexpr std::array<std::string_view, statCount> statKeys{
    "cost",    "weight", "damage",  "armour",        "handling",       "speed",       "acceleration",
    "braking", "mpg",    "gallons", "weapon_mounts", "passive_mounts", "bomb_mounts", "side_mounts"};
inline constexpr int mostInSeries = 12;
inline constexpr Quantity costQuantity = wholeQuantity("Cost", 0, 1e9, "$");
inline constexpr Quantity weightQuantity = wholeQuantity("Weight", 0, 1e6);
inline constexpr Quantity mpgQuantity{marked("Cruise MPG"), "", 0.001, 1000};
inline constexpr std::array<Quantity, statCount> statQuantities{costQuantity,
                                                                weightQuantity,
                                                                wholeQuantity("Damage", 1, 300),
                                                                wholeQuantity("Armour", 0, 99),
                                                                wholeQuantity("Handling", -20, 20),
                                                                wholeQuantity("Top speed", 0, 2000, marked("mph")),
                                                                wholeQuantity("Acceleration", 0, 999),
                                                                wholeQuantity("Braking", 0, 999),
                                                                mpgQuantity,
                                                                wholeQuantity("Tank", 1, 10'000, marked("gal")),
                                                                wholeQuantity("Weapon mounts", 0, mostInSeries),
                                                                wholeQuantity("Passive mounts", 0, mostInSeries),
                                                                wholeQuantity("Bomb mounts", 0, mostInSeries),
                                                                wholeQuantity("Side mounts", 0, mostInSeries)};

struct Stats {
    std::array<std::optional<double>, statCount> values;

    std::optional<double>& operator[](Stat stat) { return values.at(static_cast<std::size_t>(stat)); }
    const std::optional<double>& operator[](Stat stat) const { return values.at(static_cast<std::size_t>(stat)); }
    bool operator==(const Stats&) const = default;
};

enum class Aim { Front, Rear, Either };

struct Mount {
    std::string id;
    std::string name;
    std::optional<PartKind> largest; ///< None if it takes only a tank.
    Aim aim = Aim::Front;
    std::vector<int> tanks;        ///< The sizes that it takes, in gallons.
    std::vector<std::string> tags; ///< "pod", "tube", "turret", "outrigger", "roof", "tailgate"
    sheet::Point at;               ///< On the diagram.

    bool is(std::string_view tag) const { return std::ranges::count(tags, tag) > 0; }
};

/// Mounts of which no source gives the number, down both sides of the diagram.
struct MountSeries {
    Mount pattern;
    std::optional<Stat> count;
};

struct Chassis {
    std::string id;
    std::string name;
    Family family = Family::Car;
    std::string
        table; ///< Its column of the performance tables, and its prices for equipment; empty if it has none.
    Stats stats;
    std::map<std::string, double> costByEngine;
    std::optional<double> plasticCost;
    std::optional<double> plasticWeight;
    std::optional<double> strippedWeight;
    std::vector<int> thresholds;
    std::vector<Mount> mounts;
    std::vector<MountSeries> series;
    const sheet::Figure* diagram = nullptr;
};

struct Effects {
    int speed = 0;
    int acceleration = 0;
    int braking = 0;
    int handling = 0;
    double mpg = 0;

    bool operator==(const Effects&) const = default;
};

struct Price {
    std::optional<double> cost; ///< None where no source gives it.
    std::optional<double> weight;
    bool starred = false; ///< Outlaws pay half as much again.

    bool operator==(const Price&) const = default;
};

/// A missile or a special round, bought by the piece.
struct Round {
    std::string id;
    std::string name;
    std::string mark;
    Price price;

    bool operator==(const Round&) const = default;
};

/// What users can say of a part of their own.
struct PartFigures {
    Id id = 0;
    std::string name;
    PartKind kind = PartKind::Medium;
    Price price{0, 0};
    std::string range;
    std::string accuracy;
    std::string damage;
    int shots = 0; ///< 0 if it never runs out.
    Price doubleLoad;
    Effects effects;

    bool operator==(const PartFigures&) const = default;
};

struct Part : PartFigures {
    std::string key;
    std::string note;
    std::string needsTag; ///< On a car, the kind of mount that it must be on.
    Price reload;
    double crewCost = 0;
    std::vector<Round> rounds;
    std::vector<Family> families; ///< Those that can fit it; empty for all.
    std::map<std::string, Price> priceByTable;
    std::vector<Mount> mounts;      ///< That it adds.
    std::vector<std::string> fills; ///< Mounts that it takes up.
    std::vector<std::string> excludes;
    std::string needs;
    std::string onlyTable;
    bool isOwn = false;

    Price priceOn(const Chassis& chassis) const {
        return priceByTable.contains(chassis.table) ? priceByTable.at(chassis.table) : price;
    }
    bool isWeapon() const { return kind <= PartKind::Heavy; }
};

struct TankSize {
    int gallons = 0;
    double cost = 0;
    double weight = 0;
    std::optional<double> armourWeight;
};

struct ArmourRate {
    Price steel;
    Price plastic;
    int cap = 0;
};

struct Pace {
    int acceleration = 0;
    int speed = 0;
};

struct Grip {
    int braking = 0;
    int handling = 0;
    int handlingUnderHe = 0;
};

/// One row of the performance tables. An engine that is not in it cannot move that weight.
struct WeightBand {
    int upTo = 0;
    std::map<std::string, Pace> byEngine;
    std::map<std::string, Grip> byTable;
};

inline constexpr std::array<std::string_view, 3> engineKeys{"v6", "v8", "v12"};

/// Stand-ins for figures that the article had and that are lost.
struct HouseValues {
    double bikeMpg = 0;
    std::array<double, 3> engineMpg{};
    int explodesOn = 0;
    int thresholdAcceleration = 0;
    Price offRoad; ///< The OR suspension's, which no source gives.

    bool operator==(const HouseValues&) const = default;
};

struct Catalogue {
    std::vector<Chassis> chassis;
    std::vector<Part> parts;
    std::vector<TankSize> tanks;
    std::array<ArmourRate, facingKeys.size()> carArmour;
    std::array<ArmourRate, facingKeys.size()> bikeArmour;
    std::vector<WeightBand> bands;
    HouseValues house;
    std::map<std::string, sheet::Figure> diagrams;
    int mostCarTanks = 0;
    int mostBikeTanks = 0;
    int thresholdSpeed = 0;
    int thresholdHandling = 0;
    int bikeReducedHandling = 0;
    int standardTankModifier = 0;
    double highwayFactor = 0;
    double outlawFactor = 0;
    double armouredTankFactor = 0;

    const TankSize* tank(int gallons) const;
};

} // namespace slipway::darkfuture
