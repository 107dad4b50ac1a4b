#include "ui/editors/fleet/fleet_selection.h"

namespace slipway {

using namespace fullthrust;

FleetSelection::FleetSelection(FleetDocument& document) : document_(document) {
    connect(&document, &Document::changed, this, &FleetSelection::settle);
    settle();
}

Vessel FleetSelection::vessel() const {
    return {fleet().design(design_), page_ == Page::Ship ? findById(fleet().ships, ship_) : nullptr};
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
    const Ship* ship = findById(fleet().ships, ship_);
    if (page_ == Page::Ship) {
        design_ = ship ? ship->design : design_;
        page_ = ship ? Page::Ship : Page::Design;
    }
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
