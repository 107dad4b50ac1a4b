#pragma once

#include "ui/model/binding.h"
#include "ui/model/fleet_document.h"

namespace slipway {

/// What is selected in a fleet's editor. Its panes all follow this one object, which is not part of the document.
class FleetSelection : public QObject {
    Q_OBJECT

public:
    enum class Page { Fleet, Setting, HouseRules, Design, Ship };

    explicit FleetSelection(FleetDocument& document);

    FleetDocument& document() const { return document_; }
    const fullthrust::Fleet& fleet() const { return document_.value(); }
    const fullthrust::Rules& rules() const { return document_.rules(); }

    Page page() const { return page_; }
    Id designId() const { return design_; }
    Id shipId() const { return ship_; }
    Id systemId() const { return system_; }
    /// The design is null only in a fleet that has none.
    fullthrust::Vessel vessel() const;

    void showPage(Page page);
    void showDesign(Id design);
    void showShip(Id ship);
    void showSystem(Id system);

    Binding<fullthrust::Fleet> fleetBinding() const { return bindingOf(document_); }
    Binding<fullthrust::Design> design() const;
    Binding<fullthrust::Ship> ship() const;
    Binding<fullthrust::System> system() const;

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
};

} // namespace slipway
