#include "ui/editors/fleet/fleet_editor.h"

#include "core/fullthrust/campaign/log_edits.h"
#include "core/fullthrust/fleet/copying.h"
#include "core/fullthrust/ship/refit.h"
#include "ui/editors/fleet/battle_page.h"
#include "ui/editors/fleet/event_page.h"
#include "ui/editors/fleet/fleet_contents.h"
#include "ui/editors/fleet/fleet_exports.h"
#include "ui/editors/fleet/fleet_menu.h"
#include "ui/editors/fleet/fleet_page.h"
#include "ui/editors/fleet/fleet_sheet.h"
#include "ui/editors/fleet/house_rules_page.h"
#include "ui/editors/fleet/library_panel.h"
#include "ui/editors/fleet/pack_choices.h"
#include "ui/editors/fleet/setting_page.h"
#include "ui/editors/fleet/ship_curves.h"
#include "ui/editors/print_layout.h"

#include <QMenu>

namespace slipway {

using namespace fullthrust;

FleetEditor::FleetEditor(Workspace& workspace, FleetSelection* selection)
    : Editor(workspace, selection->document(), selection), selection_(*selection),
      designPage_(new DesignPage(selection_)), pack_(usualPackChoices()) {
    // The menu needs this page's actions, so it is built whether or not it is shown.
    designPage_->setParent(this);
    designPage_->hide();
    addPage([this] { return new FleetPage(selection_); });
    addPage([this] { return new SettingPage(selection_); });
    addPage([this] { return new HouseRulesPage(selection_); });
    addPage([this] { return designPage_; });
    addPage([this] { return new ShipPage(selection_); });
    addPage([this] { return new EventPage(selection_); });
    addPage([this] { return new BattlePage(selection_); });
    addResults();
    const QList<QAction*> designAdders = designActions();
    arrange(designAdders + logActions(), 520);
    addSystemActions();
    addToMenu(fleetExportActions(this, selection_));
    connect(&selection_, &Selection::changed, this, &FleetEditor::enableActions);
    enableActions();
}

Table FleetEditor::contents() const {
    return fleetContents(selection_.document());
}

int FleetEditor::pageIndex() const {
    const bool isBattle =
        selection_.section() == FleetSelection::Log && selection_.entry().get()->kind == EntryKind::Battle;
    return selection_.section() + (isBattle ? 1 : 0);
}

QList<QAction*> FleetEditor::designActions() {
    QAction* fresh = adder(selection_, tr("&New Design"), newKeys, FleetSelection::Designs,
                           [](Fleet& fleet) { return addDesign(fleet, blankDesign()); });
    QAction* duplicate =
        adder(selection_, tr("&Duplicate Design"), duplicateKeys, FleetSelection::Designs, [this](Fleet& fleet) {
            Design copy = *selection_.vessel().design;
            copy.name = copyName(copy.title());
            return addDesign(fleet, copy);
        });
    QAction* ship = adder(selection_, tr("New &Ship of This Design"), Qt::CTRL | Qt::Key_B, FleetSelection::Ships,
                          [this](Fleet& fleet) { return addShip(fleet, selection_.designId()); });
    QAction* library = actionIn(this, tr("Design from the L&ibrary"), {}, [this] {
        showResult(libraryTab_);
        focusResult();
    });
    QMenu* copyTo =
        fleetMenu(tr("&Copy Design To"), this, workspace(), &document(), {}, [this](FleetDocument& other) {
            other.edit(tr("Copy Design"), [&](Fleet& fleet) {
                copyDesign(*selection_.vessel().design, selection_.fleet().house, fleet);
            });
        });
    needDesign_ = {duplicate, ship, copyTo->menuAction()};
    addToMenu({fresh, duplicate, ship, library, copyTo->menuAction(), removeAction(), nullptr});
    return {fresh, duplicate, ship, library};
}

QList<QAction*> FleetEditor::logActions() {
    const auto entry = [this](const QString& text, const QKeySequence& keys, EntryKind kind) {
        return adder(selection_, text, keys, FleetSelection::Log, [this, kind](Fleet& fleet) {
            if (kind == EntryKind::Battle && !fleet.ships.empty()) {
                selection_.pickShip(fleet.ships.front().id);
            }
            return fullthrust::addEntry(fleet, kind);
        });
    };
    const auto mover = [this](const QString& text, const QKeySequence& keys, int direction) {
        return actionIn(this, text, keys, [this, direction] {
            selection_.document().edit(tr("Move Entry"),
                                       [&](Fleet& fleet) { moveEntry(fleet, selection_.entryId(), direction); });
        });
    };
    const QList<QAction*> adders{entry(tr("&Battle"), Qt::CTRL | Qt::SHIFT | Qt::Key_B, EntryKind::Battle),
                                 entry(tr("Re&fuelling at a Base"), {}, EntryKind::Refuel),
                                 entry(tr("&Transfer of Fuel"), {}, EntryKind::Transfer),
                                 entry(tr("&Repairs and Rearming"), {}, EntryKind::Repair)};
    needEntry_ = {mover(tr("Move Entry &Earlier"), Qt::ALT | Qt::Key_Up, -1),
                  mover(tr("Move Entry &Later"), Qt::ALT | Qt::Key_Down, 1)};
    auto* log = new QMenu(tr("&Log"), this);
    log->addActions(adders + needEntry_);
    addToMenu({log->menuAction(), nullptr});
    return adders;
}

void FleetEditor::addSystemActions() {
    QAction* addSystems = actionIn(this, tr("&Add Systems"), Qt::CTRL | Qt::Key_L, [this] {
        selection_.show(FleetSelection::Designs);
        designPage_->focusOn(u"fit"_s);
    });
    QAction* reset = actionIn(this, tr("Reset Symbol &Places"), {},
                              [this] { selection_.design().edit(tr("Reset Symbol Places"), resetPlaces); });
    needDesign_ << addSystems << reset << designPage_->hullActions();
    addToMenu(designPage_->hullActions() << addSystems);
    addToMenu(designPage_->systemActions());
    addToMenu({reset, nullptr});
}

void FleetEditor::addResults() {
    addResult(tr("Sheet"), [this] { return fleetSheet(workspace(), selection_); });
    addCharts(shipChartTitles(), [this](int chart) { return shipPlot(selection_, chart); });
    addResult(tr("Comparison"), [this] { return comparePane(selection_); });
    addResult(tr("Trade-off"), [this] { return tradePane(selection_); });
    addResult(tr("Roster"), [this] {
        auto* table = new TableView(tr("Roster"), TableView::Sorting::ByHeading);
        table->setEmptyText(tr("Add a design, and it is listed here."));
        return followed(table, selection_.document(), &Document::changed,
                        [this, table] { table->showTable(briefRosterTable(selection_.document().roster())); });
    });
    libraryTab_ = addResult(tr("Library"), [this] { return new LibraryPanel(selection_); });
    addResult(tr("Print layout"), [this] {
        auto* layout = new PrintLayout(*this);
        const auto changed = [this] {
            rememberPackChoices(pack_);
            Q_EMIT printJobChanged();
        };
        addPackChoices(layout->form(), bindingTo(pack_, changed), selection_.document());
        return layout;
    });
}

void FleetEditor::removeSelected() {
    FleetDocument& edited = selection_.document();
    if (selection_.section() == FleetSelection::Log) {
        edited.edit(tr("Remove Entry"), [&](Fleet& fleet) { eraseById(fleet.log, selection_.entryId()); });
        return;
    }
    if (selection_.section() == FleetSelection::Ships) {
        edited.edit(tr("Remove Ship"), [&](Fleet& fleet) { removeShip(fleet, selection_.shipId()); });
        return;
    }
    const auto ships = std::ranges::count(selection_.fleet().ships, selection_.designId(), &Ship::design);
    if (edited.edit(tr("Remove Design"), [&](Fleet& fleet) { removeDesign(fleet, selection_.designId()); }) &&
        ships > 0) {
        Q_EMIT workspace().noticed(
            tr("The design went with the ships built to it (%1). Undo brings them back.").arg(ships));
    }
}

void FleetEditor::enableActions() {
    for (QAction* action : needEntry_) {
        action->setEnabled(selection_.section() == FleetSelection::Log);
    }
    for (QAction* action : needDesign_) {
        action->setEnabled(selection_.designId() != 0);
    }
    if (selection_.section() != FleetSelection::Designs) {
        for (QAction* action : designPage_->systemActions()) {
            action->setEnabled(false);
        }
    }
}

QString FleetEditor::status() const {
    return qt(selection_.rules().name() + " · " + selection_.rules().fuelCard().description().front());
}

PrintJob FleetEditor::printJob() const {
    PrintJob job = Editor::printJob();
    job.pack = pack_;
    return job;
}

void FleetEditor::begin() {
    if (const Design* design = selection_.vessel().design; design && !design->name.empty()) {
        designPage_->focusOn(u"fit"_s);
    } else {
        focusPage();
    }
}

} // namespace slipway
