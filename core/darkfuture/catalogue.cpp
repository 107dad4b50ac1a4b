#include "core/darkfuture/catalogue.h"

#include "core/base/phrase.h"

namespace slipway::darkfuture {

std::string nameOf(PartKind kind) {
    const std::array names{phrase("Light weapon"),  phrase("Medium weapon"), phrase("Heavy weapon"),
                           phrase("Light passive"), phrase("Passive"),       phrase("Equipment")};
    return names.at(static_cast<std::size_t>(kind));
}

std::string nameOf(Facing facing) {
    const std::array names{phrase("Front"), phrase("Rear"), phrase("Sides"), phrase("Floor"), phrase("Roof")};
    return names.at(static_cast<std::size_t>(facing));
}

const TankSize* Catalogue::tank(int gallons) const {
    const auto found = std::ranges::find(tanks, gallons, &TankSize::gallons);
    return found == tanks.end() ? nullptr : &*found;
}

} // namespace slipway::darkfuture
