#include "core/darkfuture/garage.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::darkfuture {

std::string Vehicle::title() const {
    return orElse(name, phrase("Unnamed vehicle"));
}

const MountUse* Vehicle::use(std::string_view mount) const {
    const auto found = std::ranges::find(mounts, mount, &MountUse::mount);
    return found == mounts.end() ? nullptr : &*found;
}

bool Garage::hasSameRules(const Garage& other) const {
    return std::tie(chassis, engines, parts, house) ==
           std::tie(other.chassis, other.engines, other.parts, other.house);
}

std::string ownKey(Id id) {
    return "own-" + std::to_string(id);
}

std::string armourText(const ExtraArmour& armour) {
    return orElse(joined({armour.steel > 0 ? std::to_string(armour.steel) : "",
                          armour.plastic > 0 ? std::to_string(armour.plastic) + 'p' : ""},
                         "+"),
                  "0");
}

ExtraArmour parseArmour(std::string_view text) {
    ExtraArmour armour;
    for (std::string_view piece : split(text, "+ ")) {
        const std::optional<int> points = takeNumber(piece);
        const std::string material = takeLetters(piece);
        int& total = material == "P" ? armour.plastic : armour.steel;
        total += std::min(points.value_or(0), 1000);
        if (!points || !piece.empty() || (!material.empty() && material != "P" && material != "S") ||
            !armourPointsQuantity.allows(total)) {
            refuse(phrase(
                "Extra armour must be up to 99 points of steel (2), of plastic (2p) or of both (1+2p), not {}",
                shortened(text)));
        }
    }
    return armour;
}

} // namespace slipway::darkfuture
