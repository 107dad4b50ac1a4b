#pragma once

#include "core/darkfuture/workshop.h"

#include <functional>

namespace slipway::darkfuture {

/// One mount of a vehicle, with what is on it.
struct Station {
    Mount mount;
    MountUse use;
    const Part* weapon = nullptr;
    const Part* filledBy = nullptr; ///< Equipment that has taken the mount up.
    bool exists = true;             ///< If not, it is kept from another chassis so that nothing is lost.

    bool facesRear() const { return mount.aim == Aim::Rear || (mount.aim == Aim::Either && use.facesRear); }
    bool isFree() const { return exists && filledBy == nullptr && use.isEmpty(); }
    bool takesTank(int gallons) const { return std::ranges::count(mount.tanks, gallons) > 0; }
    bool takes(const Part& part, Family family) const;
    int shots() const;
};

/// The chassis's mounts, those that equipment adds, and any others still in use.
/// A series of unknown length has one more than are used.
std::vector<Station> stationsOf(const Vehicle& vehicle, const Workshop& workshop);

/// Changes what is on a mount, and forgets a mount that is left empty.
void changeUse(Vehicle& vehicle, const std::string& mount, const std::function<void(MountUse&)>& change);
void setWeapon(MountUse& use, const std::string& weapon);
void setEquipment(Vehicle& vehicle, const std::string& part, bool fitted);
/// On the first free mount that takes it; or on none, which is then a problem. Gives whether there was one.
bool addTank(Vehicle& vehicle, const Workshop& workshop, const Tank& tank);

} // namespace slipway::darkfuture
