#include "ui/editors/fleet/fleet_editor.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/fullthrust/campaign/log_edits.h"
#include "core/fullthrust/fleet/copying.h"
#include "core/fullthrust/sheets/control_sheet.h"
#include "core/fullthrust/sheets/system_area.h"
#include "core/fullthrust/ship/refit.h"
#include "ui/editors/card_preview.h"
#include "ui/editors/fleet/battle_page.h"
#include "ui/editors/fleet/event_page.h"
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
    // In the order of FleetSelection::Page, and then that of an entry which is a battle.
    pages_->addWidget(new Lazy([this] { return new FleetPage(*selection_); }));
    pages_->addWidget(new Lazy([this] { return new SettingPage(*selection_); }));
    pages_->addWidget(new Lazy([this] { return new HouseRulesPage(*selection_); }));
    pages_->addWidget(designPage_);
    pages_->addWidget(new Lazy([this] { return new ShipPage(*selection_); }));
    pages_->addWidget(new Lazy([this] { return new EventPage(*selection_); }));
    pages_->addWidget(new Lazy([this] { return new BattlePage(*selection_); }));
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
            focusAfresh(*pages_->currentWidget());
        }
    });
    QAction* library = actionIn(this, tr("Design from the Li&brary"), {}, [this] { showResult(libraryTab_); });
    remove_ = actionIn(this, tr("Remo&ve Design, Ship or Entry"), {}, [this] { removeSelected(); });
    QMenu* copyTo = fleetMenu(tr("&Copy Design To"), this, workspace(), &document(), [this](FleetDocument& other) {
        other.edit(tr("Copy Design"), [&](Fleet& fleet) {
            copyDesign(*selection_->vessel().design, selection_->fleet().house, fleet);
        });
    });
    needDesign_ = {duplicate, newShip, copyTo->menuAction()};
    addToMenu({newDesign, duplicate, newShip, library, copyTo->menuAction(), remove_, nullptr});
    const QList<QAction*> entries = logActions();
    auto* log = new QMenu(tr("&Log"), this);
    log->addActions(entries + needEntry_);
    addToMenu({log->menuAction(), nullptr});
    return new FleetContents(*selection_, QList{newDesign, duplicate, newShip, library} + entries, remove_);
}

QList<QAction*> FleetEditor::logActions() {
    const auto adder = [this](const QString& text, const QKeySequence& keys, EntryKind kind) {
        return actionIn(this, text, keys, [=, this] {
            Id added = 0;
            if (selection_->document().edit(tr("Add to Log"),
                                            [&](Fleet& fleet) { added = fullthrust::addEntry(fleet, kind); })) {
                if (kind == EntryKind::Battle && !selection_->fleet().ships.empty()) {
                    selection_->pickShip(selection_->fleet().ships.front().id);
                }
                selection_->showEntry(added);
                focusAfresh(*pages_->currentWidget());
            }
        });
    };
    const auto mover = [this](const QString& text, const QKeySequence& keys, int direction) {
        return actionIn(this, text, keys, [=, this] {
            selection_->document().edit(text,
                                        [&](Fleet& fleet) { moveEntry(fleet, selection_->entryId(), direction); });
        });
    };
    needEntry_ = {mover(tr("Move Entry Earlier"), Qt::ALT | Qt::Key_Up, -1),
                  mover(tr("Move Entry Later"), Qt::ALT | Qt::Key_Down, 1)};
    return {adder(tr("Battle"), Qt::CTRL | Qt::SHIFT | Qt::Key_B, EntryKind::Battle),
            adder(tr("Refuelling at a Base"), {}, EntryKind::Refuel),
            adder(tr("Transfer of Fuel"), {}, EntryKind::Transfer),
            adder(tr("Repairs and Rearming"), {}, EntryKind::Repair)};
}

/// A click goes into the battle or the marks on show; from a ship's own page, onto the end of the log.
void FleetEditor::markOnSheet(const sheet::Item& item) {
    const LogEntry* shown = selection_->page() == Page::Entry ? selection_->entry().get() : nullptr;
    selection_->document().edit(tr("Mark Sheet"), [&](Fleet& fleet) {
        if (shown && shown->kind != EntryKind::Battle && shown->kind != EntryKind::Marks) {
            refuse(tr("To mark a sheet, select a battle in the log, or the ship itself.").toStdString());
        }
        const Id entry = shown ? shown->id : marksEntry(fleet);
        findById(fleet.log, entry)->update([&](LogEntry& edited) {
            changePart(edited, selection_->shipId(),
                       [&](Involvement& part) { markItem(part, selection_->crossedOff(), item); });
        });
        std::erase_if(fleet.log, [&](const Shared<LogEntry>& each) {
            return !shown && each->id == entry && each->ships.empty();
        });
    });
}

void FleetEditor::addDesignActions() {
    QAction* addSystems = actionIn(this, tr("&Add Systems"), Qt::CTRL | Qt::Key_L, [this] {
        selection_->showPage(Page::Design);
        designPage_->focusOn(u"fit"_s);
    });
    QAction* reset = actionIn(this, tr("Reset Symbol &Places"), {},
                              [this] { selection_->design().edit(tr("Reset Symbol Places"), resetPlaces); });
    needDesign_ << addSystems << reset << designPage_->hullActions();
    addToMenu(designPage_->hullActions() << addSystems);
    addToMenu(designPage_->systemActions());
    addToMenu({reset, nullptr});
    addToMenu(fleetExportActions(this, *selection_));
}

void FleetEditor::addResults() {
    addResult(tr("Sheet"), [this] { return sheetPreview(); });
    addResult(tr("Curves"), [this] { return shipCurves(*selection_); });
    addResult(tr("Compare"), [this] { return comparePane(*selection_); });
    addResult(tr("Trade-off"), [this] { return tradePane(*selection_); });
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
            if (!vessel.design) {
                return sheet::Blocks();
            }
            const Evaluation& totals = selection_->document().totals(vessel.design->id);
            const LogEntry* refit = selection_->laterRefit();
            return refit ? controlSheetBefore(*refit, press, selection_->rules(), vessel, totals,
                                              selection_->crossedOff())
                         : controlSheet(press, selection_->rules(), vessel, totals, selection_->crossedOff());
        },
        tr("This fleet has no designs. Choose Add, then New Design."));
    PageView& view = preview->view();
    const auto follow = [this, preview] {
        const bool isShip = selection_->vessel().ship != nullptr;
        preview->invalidate();
        preview->view().highlight(selection_->page() == Page::Design ? selection_->systemId() : 0);
        preview->view().setDraggable(!isShip);
        const QString marking = selection_->laterRefit()
                                    ? tr("Fuel and drive are as then; the rest is as refitted since.")
                                    : tr("Click a box or a symbol to cross it off or clear it.");
        preview->setHint(isShip ? marking : tr("Click a symbol to select it; drag to move it."));
    };
    connect(selection_, &FleetSelection::changed, preview, follow);
    follow();
    connect(&view, &PageView::clicked, this, [this](const sheet::Item& item) {
        if (selection_->vessel().ship) {
            markOnSheet(item);
        } else if (item.subject > 0) {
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
    if (selection_->page() == Page::Entry) {
        selection_->document().edit(tr("Remove Entry"),
                                    [&](Fleet& fleet) { eraseById(fleet.log, selection_->entryId()); });
        return;
    }
    if (selection_->page() == Page::Ship) {
        selection_->document().edit(tr("Remove Ship"),
                                    [&](Fleet& fleet) { removeShip(fleet, selection_->shipId()); });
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
    const bool isBattle = page == Page::Entry && selection_->entry().get()->kind == EntryKind::Battle;
    pages_->setCurrentIndex(static_cast<int>(page) + (isBattle ? 1 : 0));
    for (QAction* action : needEntry_) {
        action->setEnabled(page == Page::Entry);
    }
    for (QAction* action : needDesign_) {
        action->setEnabled(selection_->designId() != 0);
    }
    remove_->setEnabled(page >= Page::Design);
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
