#pragma once

#include "ui/editors/selection.h"
#include "ui/model/fleet_document.h"

namespace slipway {

/// What is selected in a fleet's editor. The selected design has a selected system.
class FleetSelection : public SelectionOf<fullthrust::Fleet, FleetDocument> {
public:
    enum Section { Whole, Setting, HouseRules, Designs, Ships, Log };

    explicit FleetSelection(FleetDocument& document);

    const fullthrust::Fleet& fleet() const { return document().value(); }
    const fullthrust::Rules& rules() const { return document().rules(); }

    Id designId() const { return id(Designs); }
    Id shipId() const { return id(Ships); }
    Id entryId() const { return id(Log); }
    Id systemId() const { return system_.id; }
    /// What the sheet shows crossed off: the ship as it is now, or as it was after the selected entry of the log.
    fullthrust::ShipState crossedOff() const;
    /// The refit that has changed the ship since the entry on show, if any.
    const fullthrust::LogEntry* laterRefit() const;
    /// The design is null only in a fleet that has none.
    fullthrust::Vessel vessel() const;

    void showSystem(Id system);
    /// Without leaving the page.
    void pickShip(Id ship);

    Binding<fullthrust::Design> design() const { return entryOf(Designs, &fullthrust::Fleet::designs); }
    Binding<fullthrust::Ship> ship() const { return entryOf(Ships, &fullthrust::Fleet::ships); }
    Binding<fullthrust::LogEntry> entry() const { return entryOf(Log, &fullthrust::Fleet::log); }
    Binding<fullthrust::System> system() const;
    /// Edits the design, and selects the system whose id the change gives.
    bool refit(const QString& label, const std::function<Id(fullthrust::Design&)>& change);

protected:
    void settle() final;

private:
    Bookmark system_;
    Id systemsDesign_ = 0;
};

} // namespace slipway
