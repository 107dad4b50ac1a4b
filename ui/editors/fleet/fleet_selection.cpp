#include "ui/editors/fleet/fleet_selection.h"

namespace slipway {

using namespace fullthrust;

FleetSelection::FleetSelection(FleetDocument& document) : document_(document) {
    connect(&document, &Document::changed, this, &FleetSelection::settle);
    settle();
}

Vessel FleetSelection::vessel() const {
    return {fleet().design(design_), page_ >= Page::Ship ? findById(fleet().ships, ship_) : nullptr};
}

ShipState FleetSelection::crossedOff() const {
    if (vessel().ship == nullptr) {
        return {};
    }
    return (page_ == Page::Entry ? document_.ledger().after(entry_, ship_) : document_.ledger().now(ship_)).state;
}

const LogEntry* FleetSelection::laterRefit() const {
    return page_ == Page::Entry ? refitAfter(fleet().log, entry_, ship_) : nullptr;
}

void FleetSelection::showEntry(Id entry) {
    entry_ = entry;
    showPage(Page::Entry);
}

void FleetSelection::pickShip(Id ship) {
    ship_ = ship;
    settle();
}

Binding<LogEntry> FleetSelection::entry() const {
    return fleetBinding().entry(&Fleet::log, [this] { return entry_; });
}

void FleetSelection::showPage(Page page) {
    page_ = page;
    settle();
}

void FleetSelection::showDesign(Id design) {
    if (std::exchange(design_, design) != design) {
        system_ = 0;
        systemRow_ = 0;
    }
    showPage(Page::Design);
}

void FleetSelection::showShip(Id ship) {
    ship_ = ship;
    showPage(Page::Ship);
}

void FleetSelection::showSystem(Id system) {
    system_ = system;
    showPage(Page::Design);
}

/// Whatever has gone gives way to its neighbour.
void FleetSelection::settle() {
    entry_ = idNear(fleet().log, entry_, entryRow_);
    ship_ = idNear(fleet().ships, ship_, shipRow_);
    page_ = page_ == Page::Entry && entry_ == 0 ? Page::Ship : page_;
    page_ = page_ == Page::Ship && ship_ == 0 ? Page::Design : page_;
    design_ = page_ >= Page::Ship && ship_ != 0 ? findById(fleet().ships, ship_)->design : design_;
    design_ = idNear(fleet().designs, design_, designRow_);
    const Design* design = fleet().design(design_);
    system_ = design ? idNear(design->systems, system_, systemRow_) : 0;
    page_ = page_ == Page::Design && !design ? Page::Fleet : page_;
    Q_EMIT changed();
}

Binding<Design> FleetSelection::design() const {
    return fleetBinding().entry(&Fleet::designs, [this] { return design_; });
}

Binding<Ship> FleetSelection::ship() const {
    return fleetBinding().entry(&Fleet::ships, [this] { return ship_; });
}

Binding<System> FleetSelection::system() const {
    return design().entry(&Design::systems, [this] { return system_; });
}

bool FleetSelection::refit(const QString& label, const std::function<Id(Design&)>& change) {
    return design().edit(label, [&](Design& design) { system_ = change(design); });
}

} // namespace slipway
