#include "ui/editors/garage/garage_selection.h"

namespace slipway {

using namespace darkfuture;

GarageSelection::GarageSelection(GarageDocument& document) : document_(document) {
    connect(&document, &Document::changed, this, &GarageSelection::settle);
    settle();
}

void GarageSelection::show(Section section, Id id) {
    section_ = section;
    ids_.at(section) = id;
    settle();
}

void GarageSelection::add(const QString& label, Section section, const std::function<Id(Garage&)>& change) {
    Id added = 0;
    if (document_.edit(label, [&](Garage& garage) { added = change(garage); })) {
        show(section, added);
    }
}

void GarageSelection::showStation(int number) {
    station_ = number;
    show(Vehicles, ids_[Vehicles]);
}

void GarageSelection::settle() {
    ids_[Vehicles] = idNear(garage().vehicles, ids_[Vehicles], rows_[Vehicles]);
    ids_[Chassis] = idNear(garage().chassis, ids_[Chassis], rows_[Chassis]);
    ids_[Engines] = idNear(garage().engines, ids_[Engines], rows_[Engines]);
    ids_[Parts] = idNear(garage().parts, ids_[Parts], rows_[Parts]);
    section_ = section_ >= Vehicles && ids_.at(section_) == 0 ? Whole : section_;
    station_ = std::max(1, std::min(station_, result() ? static_cast<int>(result()->stations.size()) : 1));
    Q_EMIT changed();
}

const Evaluation* GarageSelection::result() const {
    return ids_[Vehicles] == 0 ? nullptr : &document_.inventory().of(ids_[Vehicles]);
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
