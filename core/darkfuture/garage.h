#pragma once

#include "core/base/diagnostic.h"
#include "core/base/shared.h"
#include "core/darkfuture/catalogue.h"

namespace slipway::darkfuture {

enum class Body { Steel, Plastic, Stripped };
inline constexpr std::array<std::string_view, 3> bodyKeys{"steel", "plastic", "stripped"};

struct ExtraArmour {
    int steel = 0;
    int plastic = 0;

    bool operator==(const ExtraArmour&) const = default;
};

struct Tank {
    int gallons = 0; ///< 0 for none.
    bool linked = false;
    bool armoured = false;

    bool operator==(const Tank&) const = default;
};

/// What is on one mount. A weapon and a tank together can be held, and are a problem.
struct MountUse {
    std::string mount;
    std::string weapon;
    bool paired = false; ///< Two missile tubes on an outrigger.
    bool doubleLoad = false;
    bool facesRear = false;
    int link = 0; ///< Weapons with the same number fire together; 0 for none.
    std::map<std::string, int> rounds;
    Tank tank;

    bool isEmpty() const { return weapon.empty() && tank.gallons == 0; }
    bool operator==(const MountUse&) const = default;
};

/// The user's choices for one vehicle, legal or not. Chassis, engines and parts are named by key.
struct Vehicle {
    Id id = 0;
    std::string name;
    std::string driver;
    std::string chassis = "renegade";
    std::string engine = "v8";
    Body body = Body::Steel;
    bool outlaw = false;
    int cargoWeight = 0;
    std::array<ExtraArmour, facingKeys.size()> armour;
    std::vector<MountUse> mounts;
    std::vector<std::string> equipment; ///< Sorted.
    Stats stats;                        ///< The user's own, in place of the chassis's.

    std::vector<int> thresholds; ///< For a damage figure of the user's own, falling.

    std::string title() const;
    const MountUse* use(std::string_view mount) const;
    bool has(std::string_view part) const { return std::ranges::count(equipment, part) > 0; }
    bool operator==(const Vehicle&) const = default;
};

struct OwnChassis {
    Id id = 0;
    std::string name;
    std::string like = "car"; ///< The chassis whose mounts, tables and other figures it takes.
    Stats stats;

    bool operator==(const OwnChassis&) const = default;
};

struct OwnEngine {
    Id id = 0;
    std::string name;
    int like = 1; ///< The engine of engineKeys whose price and performance it starts from.
    int extraCost = 0;
    int extraWeight = 0;
    int speed = 0;
    int acceleration = 0;
    double mpg = 18;

    bool operator==(const OwnEngine&) const = default;
};

struct TripLeg {
    Id id = 0;
    double miles = 100;
    bool highway = false;

    bool operator==(const TripLeg&) const = default;
};

struct Garage {
    std::string name;
    std::optional<double> budget;
    bool metric = false;
    std::optional<double> pricePerGallon;
    std::vector<TripLeg> trip;
    std::vector<Shared<Vehicle>> vehicles;
    std::vector<OwnChassis> chassis;
    std::vector<OwnEngine> engines;
    std::vector<PartFigures> parts;
    HouseValues house;

    bool hasSameRules(const Garage& other) const;
    bool operator==(const Garage&) const = default;
};

inline constexpr std::size_t mostVehicles = 10'000;
inline constexpr std::size_t mostOwnEntries = 1000;
inline constexpr std::size_t mostLegs = 200;
inline constexpr std::size_t mostUses = 100;
inline constexpr Quantity budgetQuantity = wholeQuantity("Budget", 0, 1e12, "$");
inline constexpr Quantity fuelPriceQuantity{marked("Fuel price"), "", 0, 1e6};
inline constexpr Quantity legQuantity{marked("Distance"), "", 0.001, 1e6};
inline constexpr Quantity armourPointsQuantity = wholeQuantity("Extra armour", 0, 99);
inline constexpr Quantity linkQuantity = wholeQuantity("Link", 0, 9);
inline constexpr Quantity shotsQuantity = wholeQuantity("Shots", 0, 100);
inline constexpr Quantity changeQuantity = wholeQuantity("The change", -999, 999);
inline constexpr Quantity costChangeQuantity = wholeQuantity("Extra cost", -1e9, 1e9, "$");
inline constexpr Quantity weightChangeQuantity = wholeQuantity("Extra weight", -1e6, 1e6);
inline constexpr Quantity mpgChangeQuantity{marked("MPG change"), "", -1000, 1000};
inline constexpr Quantity explodesOnQuantity = wholeQuantity("Explodes on", 1, 7);
inline constexpr Quantity thresholdMarkQuantity = wholeQuantity("A threshold", 1, 299);
inline constexpr Quantity thresholdQuantity = wholeQuantity("Acceleration lost", 0, 99);

/// The key by which a vehicle names one of the user's own chassis, engines or parts.
std::string ownKey(Id id);

/// "2" is two points of steel, "3p" three of plastic, and "1+2p" both.
std::string armourText(const ExtraArmour& armour);
ExtraArmour parseArmour(std::string_view text);

} // namespace slipway::darkfuture
