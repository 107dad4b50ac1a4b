#include "ui/editors/garage/garage_selection.h"

namespace slipway {

using namespace darkfuture;

GarageSelection::GarageSelection(GarageDocument& document) : SelectionOf(document, Vehicles) {
    update();
}

void GarageSelection::showStation(int number) {
    station_ = number;
    show(Vehicles);
}

void GarageSelection::settle() {
    bookmark(Vehicles).keepAmong(garage().vehicles);
    bookmark(Chassis).keepAmong(garage().chassis);
    bookmark(Engines).keepAmong(garage().engines);
    bookmark(Parts).keepAmong(garage().parts);
    result_ = vehicle().get() ? std::optional(evaluate(*vehicle().get(), workshop())) : std::nullopt;
    station_ = std::max(1, std::min(station_, result() ? static_cast<int>(result()->stations.size()) : 1));
}

const Station* GarageSelection::station() const {
    return result() && !result()->stations.empty() ? &result()->stations.at(station_ - 1) : nullptr;
}

Binding<MountUse> GarageSelection::use() const {
    return {[this] { return station() ? &station()->use : nullptr; },
            [this](const QString& label, const auto& change, const QString& key) {
                const std::string mount = station()->mount.id;
                return vehicle().edit(
                    label, [&](Vehicle& edited) { changeUse(edited, mount, change); },
                    key.isEmpty() ? key : key + qt(mount));
            }};
}

} // namespace slipway
