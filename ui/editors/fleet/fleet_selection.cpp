#include "ui/editors/fleet/fleet_selection.h"

namespace slipway {

using namespace fullthrust;

FleetSelection::FleetSelection(FleetDocument& document) : SelectionOf(document, Designs) {
    update();
}

Vessel FleetSelection::vessel() const {
    return {fleet().design(designId()), section() >= Ships ? findById(fleet().ships, shipId()) : nullptr};
}

ShipState FleetSelection::crossedOff() const {
    if (vessel().ship == nullptr) {
        return {};
    }
    const Ledger& ledger = document().ledger();
    return (section() == Log ? ledger.after(entryId(), shipId()) : ledger.now(shipId())).state;
}

const LogEntry* FleetSelection::laterRefit() const {
    return section() == Log ? refitAfter(fleet().log, entryId(), shipId()) : nullptr;
}

void FleetSelection::pickShip(Id ship) {
    bookmark(Ships).id = ship;
    update();
}

void FleetSelection::showSystem(Id system) {
    system_.id = system;
    show(Designs);
}

void FleetSelection::settle() {
    bookmark(Log).keepAmong(fleet().log);
    bookmark(Ships).keepAmong(fleet().ships);
    for (const Section emptied : {Log, Ships}) {
        fallBackTo(section() == emptied && id(emptied) == 0 ? emptied - 1 : section());
    }
    if (section() >= Ships && shipId() != 0) {
        bookmark(Designs).id = findById(fleet().ships, shipId())->design;
    }
    bookmark(Designs).keepAmong(fleet().designs);
    const Design* design = fleet().design(designId());
    if (std::exchange(systemsDesign_, designId()) != designId()) {
        system_ = {};
    }
    if (design) {
        system_.keepAmong(design->systems);
    }
}

Binding<System> FleetSelection::system() const {
    return design().entry(&Design::systems, [this] { return system_.id; });
}

bool FleetSelection::refit(const QString& label, const std::function<Id(Design&)>& change) {
    return design().edit(label, [&](Design& design) { system_.id = change(design); });
}

} // namespace slipway
