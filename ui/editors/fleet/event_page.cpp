#include "ui/editors/fleet/event_page.h"

#include "core/fullthrust/campaign/log_edits.h"
#include "core/fullthrust/campaign/log_tables.h"

#include <QAction>

namespace slipway {

using namespace fullthrust;

EventPage::EventPage(FleetSelection& selection)
    : selection_(selection), form_(new Form), hint_(hintLabel()), ships_(new TableView(tr("Ships"))),
      problems_(new ProblemList) {
    const Binding<LogEntry> entry = selection.entry();
    form_->text(u"entry_name"_s, tr("Name"), entry(&LogEntry::name));
    addTransferFields();
    form_->newRow();
    for (const auto& [key, text] : {std::pair(u"all"_s, tr("All Ships")), {u"none"_s, tr("No Ships")}}) {
        form_->add(key, {},
                   buttonFor(actionIn(this, text, {},
                                      [this, entry, label = text, involved = key == u"all"] {
                                          entry.edit(label, [&](LogEntry& edited) {
                                              for (const Ship& ship : selection_.fleet().ships) {
                                                  setInvolved(edited, ship.id, involved);
                                              }
                                          });
                                      })),
                   0);
    }
    form_->padRow(1);
    ships_->setObjectName(u"event_ships"_s);
    ships_->setWideColumn(4);
    connect(ships_, &TableView::picked, &selection, &FleetSelection::pickShip);
    ships_->tableModel().setEditing({.tick = [entry](Id ship, bool isThere) {
        entry.edit(tr("Change Ships"), [&](LogEntry& edited) { setInvolved(edited, ship, isThere); });
    }});
    connect(problems_, &ProblemList::chosen, this, [this] { form_->focusOn(u"tons"_s); });

    fillColumn(this, {form_, hint_, ships_, problems_});
    setFocusProxy(form_);
    watch(selection, &Selection::changed);
}

void EventPage::addTransferFields() {
    const Binding<LogEntry> entry = selection_.entry();
    form_->newRow();
    for (const std::size_t side : {0U, 1U}) {
        form_->pick(
            side == 0 ? u"from"_s : u"to"_s, side == 0 ? tr("From") : tr("To"),
            [this] { return choicesOf(selection_.fleet().ships, &Ship::title); },
            Form::ids(entry.derived<Id>(
                [side](const LogEntry& shown) {
                    return shown.kind == EntryKind::Transfer ? shown.ships[side].ship : 0;
                },
                [side](LogEntry& edited, Id ship) { setTransferShip(edited, side, ship); })),
            2);
    }
    form_->number(u"tons"_s, tonsQuantity, entry(&LogEntry::tons))->setPlaceholder(tr("fill up"));
    const auto receiver = [this](const LogEntry& transfer) {
        return *selection_.document().ledger().after(transfer.id, transfer.ships.back().ship).track;
    };
    form_->number(u"boxes"_s, tr("or its boxes"), wholeQuantity("Boxes", 0, limits::fuelBoxes),
                  entry.derived<std::optional<double>>(
                      [receiver](const LogEntry& shown) {
                          return shown.kind == EntryKind::Transfer && shown.tons
                                     ? std::optional<double>(boxesIn(*shown.tons, receiver(shown)))
                                     : std::nullopt;
                      },
                      [receiver](LogEntry& edited, std::optional<double> boxes) {
                          edited.tons = boxes ? std::optional(*boxes * receiver(edited).tonsPerBox) : std::nullopt;
                      }));
}

QString EventPage::hintFor(EntryKind kind) {
    const QStringList hints{
        {},
        tr("Each ticked ship takes whole boxes, up to this tonnage."),
        tr("The receiver gains whole boxes. The giver loses their tonnage, rounded up to its own whole boxes."),
        tr("Each ticked ship is fully repaired and rearmed. To mend only part, click it on that ship's sheet."),
        tr("What was clicked on sheets outside any battle. Select a ship here, and click its sheet to change it."),
        tr("Logged when a design or the engine changed. Earlier battles keep the figures that they were fought "
           "with, and the tons left carry over. "
           "If the change was a correction, remove this entry, and the whole log uses the new figures.")};
    return hints.at(static_cast<int>(kind));
}

void EventPage::refresh() {
    const LogEntry* entry = selection_.entry().get();
    if (!entry || entry->kind == EntryKind::Battle) {
        return;
    }
    const bool isTransfer = entry->kind == EntryKind::Transfer;
    form_->refresh();
    form_->findChild<QLineEdit*>(u"entry_name"_s)->setPlaceholderText(qt(entry->title()));
    for (const QString& key : {u"from"_s, u"to"_s, u"boxes"_s}) {
        form_->setShown(key, isTransfer);
    }
    form_->setShown(u"tons"_s, isTransfer || entry->kind == EntryKind::Refuel);
    for (const QString& key : {u"all"_s, u"none"_s}) {
        form_->setShown(key, selection_.shipId() != 0 &&
                                 (entry->kind == EntryKind::Refuel || entry->kind == EntryKind::Repair));
    }
    hint_->setText(hintFor(entry->kind));
    const Ledger& ledger = selection_.document().ledger();
    ships_->showTable(eventTable(selection_.fleet(), ledger, *entry), selection_.shipId());
    problems_->showProblems(ledger.problems(*entry, selection_.fleet()), tr("All of it is possible."));
}

} // namespace slipway
