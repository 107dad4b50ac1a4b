#pragma once

#include "core/base/diagnostic.h"
#include "core/pioneer/hyperdrive.h"

#include <array>

namespace slipway::pioneer {

struct Ship {
    Id id = 0;
    std::string name;
    std::string version;
    bool oldFormat =
        false; ///< Its capacity is then tonnes shared by equipment and cargo, not a volume for equipment.
    double hullTonnes = 100;
    double tankTonnes = 5;
    double cargoTonnes = 0;
    double capacity = 0;
    int smallestDrive = 1;
    int largestDrive = 0; ///< 0 if it can take none.
    int usualClass = 0;

    std::string title() const;
    bool operator==(const Ship&) const = default;
};

inline constexpr Quantity hullQuantity{marked("Hull"), marked("t"), 0.01, 1e7};
inline constexpr Quantity propellantQuantity{marked("Propellant"), marked("t"), 0, 1e7};
inline constexpr Quantity cargoQuantity{marked("Cargo"), marked("t"), 0, 1e7};
inline constexpr Quantity equipmentQuantity{marked("Equipment"), marked("t"), 0, 1e7};
inline constexpr Quantity capacityQuantity{marked("Capacity"), "", 0, 1e7};
inline constexpr Quantity fuelQuantity{marked("Fuel"), marked("t"), 0, 1e7};
inline constexpr Quantity slotQuantity = wholeQuantity("Slot size", 0, classQuantity.most);
inline constexpr Quantity jumpsQuantity = wholeQuantity("Most jumps", 1, 200);
inline constexpr std::size_t mostEntries = 1000;

/// The three that every study has, and their ids. The user's own count on from `firstOwnModel`.
inline constexpr std::array<std::string_view, 3> modelKeys{marked("proposal"), marked("shipped"), marked("legacy")};
inline constexpr Id shippedModel = 2;
inline constexpr Id firstOwnModel = 101;

struct Loadout {
    Id id = 0;
    std::string name;
    Id ship = 0;
    Id drive = 0;
    Id model = shippedModel;
    double cargo = 0;
    double equipment = 0;
    double holdFuel = 0;              ///< Jump fuel carried as cargo, besides `cargo`.
    std::optional<double> propellant; ///< None for a full tank.
    std::optional<double> driveFuel;  ///< None for a full tank.

    bool operator==(const Loadout&) const = default;
};

struct Trip {
    double distance = 12;
    std::vector<double> legs; ///< If there are any, they are flown as given.
    bool noRefills = false;
    int mostJumps = 20;
    std::optional<double> fuelBudget;
    std::optional<double> deadline;
    /// The one jump by which loadouts are compared and tuned, once it has parted from the distance.
    std::optional<double> sample;

    double jumpCompared() const { return sample.value_or(distance); }
    void setDistance(double lightYears) {
        sample = jumpCompared();
        distance = lightYears;
    }

    /// Of the legs, if there are any.
    double length() const;
    bool operator==(const Trip&) const = default;
};

struct HyperdriveStudy {
    std::string name;
    std::vector<Ship> ships;
    std::vector<Drive> drives;
    std::vector<Model> models; ///< The user's own.
    std::vector<Loadout> loadouts;
    Trip trip;

    bool operator==(const HyperdriveStudy&) const = default;
};

/// What comes with the program.
struct Library {
    std::vector<Model> models;
    std::vector<Drive> drives;
    std::vector<Ship> ships;
};

/// A loadout with everything that it names.
struct Outfit {
    Loadout loadout;
    Ship ship;
    Drive drive;
    Model model;

    /// Its name, or else its ship and drive.
    std::string shortTitle() const;
    /// With its model, so that nobody takes one's figures for another's.
    std::string title() const;
    double propellant() const { return loadout.propellant.value_or(ship.tankTonnes); }
    double driveFuel() const { return loadout.driveFuel.value_or(drive.tankTonnes); }
    /// The most cargo that it could take besides its jump fuel; below zero if that alone is too much.
    double cargoRoom() const;
    Jumper jumper() const { return jumperWith(loadout.cargo); }
    Jumper jumperWith(double cargo) const;
    Jumper laden() const { return jumperWith(std::max(0.0, cargoRoom())); }
    std::string massWorking() const;
    /// Its figures still stand; these only say that the game would not allow it.
    Diagnostics problems() const;
};

bool fitsSlot(const Drive& drive, const Ship& ship);
bool fitsCapacity(const Drive& drive, const Ship& ship, double equipment = 0);

const Model* findModel(const HyperdriveStudy& study, const Library& library, Id id);
Outfit outfitOf(const HyperdriveStudy& study, const Library& library, const Loadout& loadout);
std::vector<Outfit> outfitsOf(const HyperdriveStudy& study, const Library& library);

} // namespace slipway::pioneer
