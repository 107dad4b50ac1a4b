#include "core/pioneer/study.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

#include <numeric>

namespace slipway::pioneer {

std::string Ship::title() const {
    return orElse(name, phrase("Unnamed ship"));
}

double Trip::length() const {
    return legs.empty() ? distance : std::accumulate(legs.begin(), legs.end(), 0.0);
}

std::string Outfit::shortTitle() const {
    return orElse(loadout.name, phrase("{}, {}", ship.title(), drive.shortTitle()));
}

std::string Outfit::title() const {
    return phrase("{} ({})", shortTitle(), model.title());
}

double Outfit::cargoRoom() const {
    const double inHold = loadout.holdFuel + (model.legacy ? driveFuel() : 0);
    const double shared = ship.capacity - drive.massTonnes - loadout.equipment - (model.legacy ? 0 : driveFuel());
    return (ship.oldFormat ? std::min(ship.cargoTonnes, std::max(0.0, shared)) : ship.cargoTonnes) - inHold;
}

Jumper Outfit::jumperWith(double cargo) const {
    return {model, drive,
            ship.hullTonnes + loadout.equipment + drive.massTonnes + driveFuel() + loadout.holdFuel + cargo +
                propellant(),
            driveFuel() + (model.legacy ? loadout.holdFuel : 0)};
}

std::string Outfit::massWorking() const {
    const auto t = [](double tonnes) { return rounded(tonnes, 6); };
    return phrase("{} hull + {} drive + {} equipment + {} jump fuel + {} cargo + {} propellant = {} t",
                  t(ship.hullTonnes), t(drive.massTonnes), t(loadout.equipment), t(driveFuel() + loadout.holdFuel),
                  t(loadout.cargo), t(propellant()), t(jumper().mass));
}

Diagnostics Outfit::problems() const {
    Diagnostics problems;
    const auto fault = [&](const char* code, const char* field, std::string message) {
        problems.push_back(error(code, std::move(message), field, loadout.id));
    };
    if (ship.largestDrive == 0) {
        fault("NOSLOT", "ship", phrase("{} has no slot for a hyperdrive.", ship.title()));
    } else if (!fitsSlot(drive, ship)) {
        const std::string sizes = ship.smallestDrive == ship.largestDrive
                                      ? std::to_string(ship.largestDrive)
                                      : phrase("{} to {}", ship.smallestDrive, ship.largestDrive);
        fault("SLOTSIZE", "drive",
              phrase("The drive is of size {}, and does not fit the slot, which takes size {}.", drive.driveClass,
                     sizes));
    }
    if (!fitsCapacity(drive, ship, loadout.equipment)) {
        fault("OVERCAPACITY", "drive",
              ship.oldFormat ? phrase("Drive and equipment weigh {} t, and the ship's capacity is {} t.",
                                      rounded(drive.massTonnes + loadout.equipment), rounded(ship.capacity))
                             : phrase("The drive's volume is {} m³, and the ship has {} m³ for equipment.",
                                      rounded(drive.volume), rounded(ship.capacity)));
    }
    if (const double over = loadout.cargo - cargoRoom(); over > 1e-9) {
        fault("OVERCARGO", "cargo",
              phrase("Cargo and jump fuel are {} t more than the hold takes.", rounded(over)));
    }
    if (propellant() > ship.tankTonnes) {
        fault("OVERPROPELLANT", "propellant",
              phrase("{} t of propellant, in a tank of {} t.", rounded(propellant()), rounded(ship.tankTonnes)));
    }
    if (!model.legacy && driveFuel() > drive.tankTonnes) {
        fault("OVERFUEL", "drive_fuel",
              phrase("{} t of fuel, in a drive tank of {} t.", rounded(driveFuel()), rounded(drive.tankTonnes)));
    }
    return problems;
}

bool fitsSlot(const Drive& drive, const Ship& ship) {
    return drive.driveClass >= ship.smallestDrive && drive.driveClass <= ship.largestDrive;
}

bool fitsCapacity(const Drive& drive, const Ship& ship, double equipment) {
    return (ship.oldFormat ? drive.massTonnes + equipment : drive.volume) <= ship.capacity;
}

const Model* findModel(const HyperdriveStudy& study, const Library& library, Id id) {
    return findById(id < firstOwnModel ? library.models : study.models, id);
}

Outfit outfitOf(const HyperdriveStudy& study, const Library& library, const Loadout& loadout) {
    return {loadout, *findById(study.ships, loadout.ship), *findById(study.drives, loadout.drive),
            *findModel(study, library, loadout.model)};
}

std::vector<Outfit> outfitsOf(const HyperdriveStudy& study, const Library& library) {
    std::vector<Outfit> outfits;
    outfits.reserve(study.loadouts.size());
    for (const Loadout& loadout : study.loadouts) {
        outfits.push_back(outfitOf(study, library, loadout));
    }
    return outfits;
}

} // namespace slipway::pioneer
