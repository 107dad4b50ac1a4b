#pragma once

#include "ui/model/binding.h"
#include "ui/model/fleet_document.h"

namespace slipway {

/// What is selected in a fleet's editor. Its panes all follow this one object, which is not part of the document.
class FleetSelection : public QObject {
    Q_OBJECT

public:
    enum class Page { Fleet, Setting, HouseRules, Design, Ship, Entry };

    explicit FleetSelection(FleetDocument& document);

    FleetDocument& document() const { return document_; }
    const fullthrust::Fleet& fleet() const { return document_.value(); }
    const fullthrust::Rules& rules() const { return document_.rules(); }

    Page page() const { return page_; }
    Id designId() const { return design_; }
    Id shipId() const { return ship_; }
    Id systemId() const { return system_; }
    Id entryId() const { return entry_; }
    /// What the sheet shows crossed off: the ship as it is now, or as it was after the selected entry of the log.
    fullthrust::ShipState crossedOff() const;
    /// The refit that has changed the ship since the entry on show, if any.
    const fullthrust::LogEntry* laterRefit() const;
    /// The design is null only in a fleet that has none.
    fullthrust::Vessel vessel() const;

    void showPage(Page page);
    void showDesign(Id design);
    void showShip(Id ship);
    void showSystem(Id system);
    void showEntry(Id entry);
    /// Without leaving the page.
    void pickShip(Id ship);

    Binding<fullthrust::Fleet> fleetBinding() const { return bindingOf(document_); }
    Binding<fullthrust::Design> design() const;
    Binding<fullthrust::Ship> ship() const;
    Binding<fullthrust::System> system() const;
    Binding<fullthrust::LogEntry> entry() const;

    /// Edits the design, and selects the system whose id the change gives.
    bool refit(const QString& label, const std::function<Id(fullthrust::Design&)>& change);

Q_SIGNALS:
    /// The document, or what is selected in it.
    void changed();

private:
    void settle();

    FleetDocument& document_;
    Page page_ = Page::Design;
    Id design_ = 0;
    Id ship_ = 0;
    Id system_ = 0;
    std::size_t designRow_ = 0;
    std::size_t systemRow_ = 0;
    Id entry_ = 0;
    std::size_t entryRow_ = 0;
    std::size_t shipRow_ = 0;
};

} // namespace slipway
