#include "ui/editors/fleet/fleet_editor.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/fullthrust/fleet/copying.h"
#include "core/fullthrust/sheets/control_sheet.h"
#include "core/fullthrust/sheets/system_area.h"
#include "core/fullthrust/ship/refit.h"
#include "ui/editors/card_preview.h"
#include "ui/editors/fleet/fleet_contents.h"
#include "ui/editors/fleet/fleet_exports.h"
#include "ui/editors/fleet/fleet_menu.h"
#include "ui/editors/fleet/fleet_page.h"
#include "ui/editors/fleet/house_rules_page.h"
#include "ui/editors/fleet/library_panel.h"
#include "ui/editors/fleet/pack_choices.h"
#include "ui/editors/fleet/setting_page.h"
#include "ui/editors/fleet/ship_curves.h"
#include "ui/editors/print_layout.h"

#include <QMenu>
#include <QStackedWidget>

namespace slipway {

using namespace fullthrust;
using Page = FleetSelection::Page;

FleetEditor::FleetEditor(Workspace& workspace, FleetDocument& document)
    : Editor(workspace, document), selection_(new FleetSelection(document)), pages_(new QStackedWidget),
      designPage_(new DesignPage(*selection_)) {
    selection_->setParent(this);
    // In the order of FleetSelection::Page.
    pages_->addWidget(new Lazy([this] { return new FleetPage(*selection_); }));
    pages_->addWidget(new Lazy([this] { return new SettingPage(*selection_); }));
    pages_->addWidget(new Lazy([this] { return new HouseRulesPage(*selection_); }));
    pages_->addWidget(designPage_);
    pages_->addWidget(new Lazy([this] { return new ShipPage(*selection_); }));
    addResults();
    arrange(contentsWithActions(), pages_);
    addDesignActions();
    connect(selection_, &FleetSelection::changed, this, &FleetEditor::followSelection);
    followSelection();
}

QWidget* FleetEditor::contentsWithActions() {
    QAction* newDesign = actionIn(this, tr("New &Design"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
                                  [this] { addDesign(tr("New Design"), blankDesign()); });
    QAction* duplicate = actionIn(this, tr("D&uplicate Design"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, [this] {
        Design copy = *selection_->vessel().design;
        copy.name = phrase("{} copy", shortened(copy.title(), 100));
        addDesign(tr("Duplicate Design"), copy);
    });
    QAction* newShip = actionIn(this, tr("New &Ship of This Design"), Qt::CTRL | Qt::Key_B, [this] {
        Id ship = 0;
        if (selection_->document().edit(tr("New Ship"),
                                        [&](Fleet& fleet) { ship = addShip(fleet, selection_->designId()); })) {
            selection_->showShip(ship);
            pages_->currentWidget()->setFocus(Qt::TabFocusReason);
        }
    });
    QAction* library = actionIn(this, tr("Design from the Li&brary"), {}, [this] { showResult(libraryTab_); });
    remove_ = actionIn(this, tr("Remo&ve Design or Ship"), {}, [this] { removeSelected(); });
    QMenu* copyTo = fleetMenu(tr("&Copy Design To"), this, workspace(), &document(), [this](FleetDocument& other) {
        other.edit(tr("Copy Design"), [&](Fleet& fleet) {
            copyDesign(*selection_->vessel().design, selection_->fleet().house, fleet);
        });
    });
    needDesign_ = {duplicate, newShip, copyTo->menuAction()};
    addToMenu({newDesign, duplicate, newShip, library, copyTo->menuAction(), remove_, nullptr});
    return new FleetContents(*selection_, {newDesign, duplicate, newShip, library}, remove_);
}

void FleetEditor::addDesignActions() {
    QAction* addSystems = actionIn(this, tr("&Add Systems"), Qt::CTRL | Qt::Key_L, [this] {
        selection_->showPage(Page::Design);
        designPage_->focusOn(u"fit"_s);
    });
    QAction* reset = actionIn(this, tr("Reset Symbol &Places"), {},
                              [this] { selection_->design().edit(tr("Reset Symbol Places"), resetPlaces); });
    needDesign_ << addSystems << reset;
    addToMenu({addSystems});
    addToMenu(designPage_->systemActions());
    addToMenu({reset, nullptr});
    addToMenu(fleetExportActions(this, *selection_));
}

void FleetEditor::addResults() {
    addResult(tr("Sheet"), [this] { return sheetPreview(); });
    addResult(tr("Curves"), [this] { return shipCurves(*selection_); });
    addResult(tr("Roster"), [this] {
        auto* table = new TableView(tr("Roster"), TableView::Sorting::ByHeading);
        table->setEmptyText(tr("Add a design, and it is listed here."));
        return followed(table, *selection_, &FleetSelection::changed,
                        [this, table] { table->showTable(rosterTable(selection_->document().roster())); });
    });
    libraryTab_ = addResult(tr("Library"), [this] { return new LibraryPanel(*selection_); });
    addResult(tr("Print layout"), [this] {
        auto* layout = new PrintLayout(*this);
        addPackChoices(layout->form(), bindingTo(pack_, [this] { Q_EMIT printJobChanged(); }),
                       selection_->document());
        return layout;
    });
}

QWidget* FleetEditor::sheetPreview() {
    auto* preview = new CardPreview(
        workspace(),
        [this](const sheet::Press& press) {
            const Vessel vessel = selection_->vessel();
            return vessel.design ? controlSheet(press, selection_->rules(), vessel,
                                                selection_->document().totals(vessel.design->id))
                                 : sheet::Blocks();
        },
        tr("This fleet has no designs. Choose Add, then New Design."));
    PageView& view = preview->view();
    view.setDraggable(true);
    preview->setHint(tr("Click a symbol to select it; drag to move it."));
    connect(selection_, &FleetSelection::changed, preview, [this, preview] {
        preview->invalidate();
        preview->view().highlight(selection_->page() == Page::Design ? selection_->systemId() : 0);
    });
    connect(&view, &PageView::clicked, this, [this](const sheet::Item& item) {
        if (item.subject > 0) {
            selection_->showSystem(item.subject);
        }
    });
    connect(&view, &PageView::dragged, this, [this, &view](const sheet::Item& handle, sheet::Point by) {
        const Place place = placeAfterDrag(view.pages().front(), handle, by);
        selection_->refit(tr("Move Symbol"),
                          [&](Design& design) { return moveSymbol(design, handle.subject, place); });
    });
    return preview;
}

void FleetEditor::addDesign(const QString& label, const Design& design) {
    Id added = 0;
    if (selection_->document().edit(label, [&](Fleet& fleet) { added = fullthrust::addDesign(fleet, design); })) {
        selection_->showDesign(added);
        designPage_->focusOn(u"name"_s);
    }
}

void FleetEditor::removeSelected() {
    if (selection_->page() == Page::Ship) {
        selection_->document().edit(tr("Remove Ship"),
                                    [&](Fleet& fleet) { eraseById(fleet.ships, selection_->shipId()); });
        return;
    }
    const auto ships = std::ranges::count(selection_->fleet().ships, selection_->designId(), &Ship::design);
    if (selection_->document().edit(tr("Remove Design"),
                                    [&](Fleet& fleet) { removeDesign(fleet, selection_->designId()); }) &&
        ships > 0) {
        Q_EMIT workspace().noticed(
            tr("The design went with the ships built to it (%1). Undo brings them back.").arg(ships));
    }
}

void FleetEditor::followSelection() {
    const Page page = selection_->page();
    pages_->setCurrentIndex(static_cast<int>(page));
    for (QAction* action : needDesign_) {
        action->setEnabled(selection_->designId() != 0);
    }
    remove_->setEnabled(page == Page::Design || page == Page::Ship);
    if (page != Page::Design) {
        for (QAction* action : designPage_->systemActions()) {
            action->setEnabled(false);
        }
    }
}

QString FleetEditor::status() const {
    return qt(selection_->rules().name() + " · " + selection_->rules().fuelCard().description().front());
}

PrintJob FleetEditor::printJob() const {
    PrintJob job = Editor::printJob();
    job.pack = pack_;
    return job;
}

void FleetEditor::begin() {
    const Design* design = selection_->vessel().design;
    if (design && selection_->page() == Page::Design) {
        designPage_->focusOn(design->name.empty() ? u"name"_s : u"fit"_s);
    }
}

} // namespace slipway
