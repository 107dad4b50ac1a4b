#include "ui/editors/fleet/battle_page.h"

#include "core/base/text.h"
#include "core/fullthrust/campaign/log_edits.h"
#include "core/fullthrust/campaign/log_tables.h"

#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>

namespace slipway {

using namespace fullthrust;

BattlePage::BattlePage(FleetSelection& selection)
    : selection_(selection), form_(new Form), line_(new Form), result_(plainLabel({}, true)),
      grid_(new TableView(tr("Orders"))), problems_(new ProblemList) {
    const Binding<LogEntry> battle = selection.entry();
    form_->text(u"entry_name"_s, tr("Battle"), battle(&LogEntry::name), 3);
    form_->number(u"turns"_s, turnsQuantity,
                  battle.derived<int>([](const LogEntry& shown) { return shown.turns; }, setTurns));
    form_->newRow();
    form_->flag(u"carry"_s, tr("Carry fractions over"),
                battle.part(&LogEntry::options)(&BurnOptions::carryFractions));
    form_->flag(u"thrusters"_s, tr("Thrusters apart (Fleet Book 1)"),
                battle.part(&LogEntry::options)(&BurnOptions::separateThrusters));

    const Field<std::string> cell =
        battle.derived<std::string>([this](const LogEntry& shown) { return cellText(shown); },
                                    [this](LogEntry& edited, const std::string& text) { setCell(edited, text); });
    order_ = line_->text(u"order"_s, tr("Order"),
                         {cell.get, [this, cell](const std::string& text, const QString&, const QString& key) {
                              cell.set(text, tr("Change Order"),
                                       u"%1/%2/%3"_s.arg(key).arg(selection_.shipId()).arg(turn()));
                          }});
    order_->setMaxLength(mostOrderCharacters);
    connect(order_, &QLineEdit::returnPressed, this, &BattlePage::advance);
    for (const auto& [text, word] : {std::pair(tr("Drive Hit"), "hit"), {tr("Drive Repaired"), "fix"}}) {
        line_->add(qt(word), {},
                   buttonFor(actionIn(this, text, {},
                                      [this, cell, label = text, added = word] {
                                          cell.set(joined({cell.get().value_or(""), added}, " "), label, {});
                                      })),
                   0);
    }

    result_->setObjectName(u"order_result"_s);
    grid_->setObjectName(u"orders"_s);
    grid_->setSelectionBehavior(QAbstractItemView::SelectItems);
    grid_->setShowGrid(true);
    grid_->setWideColumn(-1);
    grid_->pinFirstColumn();
    grid_->setEmptyText(tr("The log is kept for named ships. Choose Add, then New Ship of This Design."));
    grid_->installEventFilter(this);
    connect(grid_, &TableView::cellPicked, this,
            [this](Id ship, int column) { goTo(ship, column < byHandColumn ? turn_ : column - byHandColumn); });
    connect(grid_, &QAbstractItemView::activated, this, [this] { line_->focusOn(u"order"_s); });
    connect(problems_, &ProblemList::chosen, this, [this](const Diagnostic& problem) {
        goTo(problem.subject, qt(problem.place).toInt());
        line_->focusOn(u"order"_s);
    });

    QLabel* hint =
        hintLabel(tr("In brackets: boxes burned, + any bonus. Played on paper? Type the boxes under “By hand”, "
                     "or click them, and any damage, on the sheet."));
    fillColumn(this, {form_, line_, result_, grid_, hint, problems_});
    setFocusProxy(order_);
    watch(selection, &Selection::changed);
}

int BattlePage::turn() const {
    return std::min(turn_, selection_.entry().get() ? selection_.entry().get()->turns : 1);
}

std::string BattlePage::cellText(const LogEntry& battle) const {
    const Involvement* part = battle.of(selection_.shipId());
    if (part && turn() == 0) {
        return part->boxes == 0 ? "" : std::to_string(part->boxes);
    }
    return part && turn() <= std::ssize(part->orders) ? part->orders[turn() - 1] : "";
}

void BattlePage::setCell(LogEntry& battle, const std::string& text) const {
    if (selection_.shipId() != 0 && turn() > 0) {
        setOrder(battle, selection_.shipId(), turn(), text);
    } else if (selection_.shipId() != 0) {
        changePart(battle, selection_.shipId(), [&](Involvement& part) {
            part.boxes = text.empty() ? 0 : static_cast<int>(numberFrom(qt(text), boxesQuantity));
        });
    }
}

void BattlePage::goTo(Id ship, int turn) {
    turn_ = turn;
    selection_.pickShip(ship);
}

/// Down the ships, then on to the next turn. A mistyped order stays, with its fault selected.
void BattlePage::advance() {
    if (const Result<TurnEntry> typed = parseTurn(order_->text().toStdString()); !typed) {
        order_->setSelection(typed.failure().subject - 1, 1);
        return;
    }
    const std::vector<Ship>& ships = selection_.fleet().ships;
    if (const Ship* ship = findById(ships, selection_.shipId())) {
        const bool isLast = ship == &ships.back();
        goTo(isLast ? ships.front().id : (ship + 1)->id, isLast && turn() > 0 ? turn() + 1 : turn());
        order_->selectAll();
    }
}

/// Typing in the grid types in the line, as in a spreadsheet.
bool BattlePage::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const bool isTyping =
        key != nullptr && !key->modifiers().testFlag(Qt::ControlModifier) && !key->text().isEmpty() &&
        (key->text().front().isPrint() || key->key() == Qt::Key_Delete || key->key() == Qt::Key_Backspace);
    if (isTyping) {
        line_->focusOn(u"order"_s);
        return QCoreApplication::sendEvent(order_, event);
    }
    return Pane::eventFilter(watched, event);
}

void BattlePage::refresh() {
    if (std::exchange(battle_, selection_.entryId()) != selection_.entryId()) {
        turn_ = 1;
    }
    const LogEntry* battle = selection_.entry().get();
    if (!battle || battle->kind != EntryKind::Battle) {
        return;
    }
    const Ledger& ledger = selection_.document().ledger();
    form_->refresh();
    line_->refresh();
    line_->setShown(u"hit"_s, turn() > 0);
    line_->setShown(u"fix"_s, turn() > 0);
    order_->setPlaceholderText(turn() > 0 ? tr("RP2 MD2, P2+4, or just the boxes burned") : tr("boxes"));
    grid_->showTable(battleTable(selection_.fleet(), ledger, *battle), selection_.shipId(), byHandColumn + turn());
    showResult(*battle);
    problems_->showProblems(ledger.problems(*battle, selection_.fleet()), tr("Every order is possible."));
}

void BattlePage::showResult(const LogEntry& battle) {
    const Ship* ship = findById(selection_.fleet().ships, selection_.shipId());
    if (!ship) {
        result_->clear();
        return;
    }
    const QString name = qt(shortened(ship->title()));
    line_->setCaption(u"order"_s, turn() > 0 ? tr("%1, turn %2").arg(name).arg(turn())
                                             : tr("%1, boxes burned besides its orders").arg(name));
    const Ledger& ledger = selection_.document().ledger();
    const Outcome* outcome = ledger.outcome(battle.id, ship->id);
    const TurnResult* played =
        outcome && turn() > 0 && turn() <= std::ssize(outcome->turns) ? &outcome->turns[turn() - 1] : nullptr;
    result_->setText(played ? qt(turnText(cellText(battle), *played))
                            : tr("%L1 boxes left.").arg(ledger.after(battle.id, ship->id).left()));
    setTextColour(*result_, colourOf(played && played->refusal ? Tone::Bad : Tone::Normal));
}

} // namespace slipway
