#include "core/fullthrust/fleet/copying.h"

namespace slipway::fullthrust {

Id copyDesign(Design design, const HouseRules& from, Fleet& to) {
    for (System& system : design.systems) {
        const auto used = std::ranges::find(from.systems, system.type, &HouseSystem::typeId);
        if (used == from.systems.end()) {
            continue;
        }
        std::vector<HouseSystem>& theirs = to.house.systems;
        const auto same = std::ranges::find_if(theirs, [&](HouseSystem other) {
            other.id = used->id;
            return other == *used;
        });
        system.type = HouseSystem{.id = same == theirs.end() ? append(theirs, *used) : same->id}.typeId();
    }
    return addDesign(to, std::move(design));
}

} // namespace slipway::fullthrust
