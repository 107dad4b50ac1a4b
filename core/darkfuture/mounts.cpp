#include "core/darkfuture/mounts.h"

#include "core/base/limits.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

#include <functional>

namespace slipway::darkfuture {
namespace {

void addSeries(std::vector<Station>& stations, const MountSeries& series, const Vehicle& vehicle,
               const Stats& stats, int mostTanks) {
    const auto idOf = [&](int number) { return fmt::format("{}-{}", series.pattern.id, number); };
    int count = 2;
    for (int number = 1; number < mostInSeries; ++number) {
        count = vehicle.use(idOf(number)) ? std::max(count, number + 1) : count;
    }
    count = series.count ? static_cast<int>(stats[*series.count].value_or(count)) : std::max(count, mostTanks);
    for (int number = 1; number <= count; ++number) {
        constexpr double pitch = 0.155;
        const auto [pair, side] = std::div(number - 1, 2);
        Mount& mount = stations.emplace_back(Station{series.pattern}).mount;
        mount.id = idOf(number);
        mount.name = phrase("{} {}", mount.name, number);
        mount.at = {side == 0 ? -mount.at.x : mount.at.x, mount.at.y + pair * pitch};
    }
}

} // namespace

bool Station::takes(const Part& part, Family family) const {
    if (!mount.largest || part.kind == PartKind::Equipment || part.kind > *mount.largest ||
        part.isWeapon() != (*mount.largest <= PartKind::Heavy)) {
        return false;
    }
    return family != Family::Car || part.needsTag.empty() || mount.is(part.needsTag);
}

int Station::shots() const {
    return weapon ? weapon->shots * (use.doubleLoad ? 2 : 1) * (use.paired ? 2 : 1) : 0;
}

std::vector<Station> stationsOf(const Vehicle& vehicle, const Workshop& workshop) {
    const Chassis& chassis = *workshop.chassis(vehicle.chassis);
    const Stats stats = overlaid(workshop.ownStats(vehicle.chassis), vehicle.stats);
    std::vector<Station> stations;
    stations.reserve(chassis.mounts.size());
    const auto add = [&](const Mount& mount) { stations.push_back({mount}); };
    std::ranges::for_each(chassis.mounts, add);
    for (const std::string& key : vehicle.equipment) {
        std::ranges::for_each(workshop.part(key)->mounts, add);
    }
    for (const MountSeries& series : chassis.series) {
        addSeries(stations, series, vehicle, stats, workshop.catalogue().mostBikeTanks);
    }
    for (const MountUse& use : vehicle.mounts) {
        auto station = std::ranges::find(stations, use.mount,
                                         [](const Station& each) { return std::string_view(each.mount.id); });
        if (station == stations.end()) {
            station = stations.insert(
                station, {.mount = {use.mount, phrase("No mount ({})", shortened(use.mount))}, .exists = false});
        }
        station->use = use;
        station->weapon = workshop.part(use.weapon);
    }
    for (const std::string& key : vehicle.equipment) {
        const Part* part = workshop.part(key);
        for (Station& station : stations) {
            station.filledBy = std::ranges::count(part->fills, station.mount.id) > 0 ? part : station.filledBy;
        }
    }
    return stations;
}

void changeUse(Vehicle& vehicle, const std::string& mount, const std::function<void(MountUse&)>& change) {
    auto use = std::ranges::find(vehicle.mounts, mount, &MountUse::mount);
    if (use == vehicle.mounts.end()) {
        checkRoomFor(vehicle.mounts.size(), mostUses, phrase("weapons and tanks on a vehicle"));
        use = vehicle.mounts.insert(use, {mount});
    }
    change(*use);
    use->tank = use->tank.gallons == 0 ? Tank() : use->tank;
    std::erase_if(vehicle.mounts, std::mem_fn(&MountUse::isEmpty));
}

void setWeapon(MountUse& use, const std::string& weapon) {
    if (weapon != use.weapon) {
        use = {
            .mount = use.mount, .weapon = weapon, .facesRear = use.facesRear && !weapon.empty(), .tank = use.tank};
    }
}

void setEquipment(Vehicle& vehicle, const std::string& part, bool fitted) {
    std::erase(vehicle.equipment, part);
    if (fitted) {
        checkRoomFor(vehicle.equipment.size(), mostUses, phrase("pieces of equipment on a vehicle"));
        vehicle.equipment.insert(std::ranges::upper_bound(vehicle.equipment, part), part);
    }
}

bool addTank(Vehicle& vehicle, const Workshop& workshop, const Tank& tank) {
    const std::vector<Station> stations = stationsOf(vehicle, workshop);
    const auto free = std::ranges::find_if(
        stations, [&](const Station& station) { return station.isFree() && station.takesTank(tank.gallons); });
    changeUse(vehicle, free == stations.end() ? fmt::format("spare-{}", vehicle.mounts.size() + 1) : free->mount.id,
              [&](MountUse& use) { use.tank = tank; });
    return free != stations.end();
}

} // namespace slipway::darkfuture
