#include "core/fullthrust/campaign/log_tables.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/plot/scale.h"

namespace slipway::fullthrust {
namespace {

Cell leftCell(const Standing& standing) {
    return exactCell(standing.left(),
                     phrase("{} − {} burned = {} boxes of {} t = {} t", figure(standing.track->boxes),
                            figure(standing.state.burned), figure(standing.left()),
                            rounded(standing.track->tonsPerBox), rounded(standing.tonsLeft(), 6)));
}

Cell orderCell(const std::string& order, const TurnResult& result) {
    if (result.refusal) {
        return {order + " ✗", {}, turnText(order, result), Tone::Bad};
    }
    if (order.empty()) {
        return {};
    }
    const int bonus = result.burn.bonus();
    return {phrase("{} ({}{})", order, result.burn.boxes, bonus > 0 ? phrase("+{}", bonus) : ""),
            {},
            turnText(order, result),
            bonus > 0 ? Tone::Strong : Tone::Normal};
}

std::string refitText(const Outcome& outcome) {
    const auto build = [](const FuelTrack& track) {
        return phrase("thrust {}, {} boxes of {} t", track.rating, figure(track.boxes), rounded(track.tonsPerBox));
    };
    return outcome.before.track == outcome.after.track
               ? phrase("fuel unchanged")
               : phrase("{} → {}", build(*outcome.before.track), build(*outcome.after.track));
}

} // namespace

std::string damageText(const ShipState& state) {
    const std::array drive{std::string(), phrase("drive halved"), phrase("drive out")};
    const Whole rounds = std::ranges::count(state.marks, true, &Mark::isShot);
    const Whole systems = std::ssize(state.marks) - rounds;
    return joined({state.hull > 0 ? phrase("{} hull", state.hull) : "",
                   state.armour > 0 ? phrase("{} armour", state.armour) : "", drive.at(state.driveHits),
                   systems > 0 ? counted(systems, "system lost", "systems lost") : "",
                   rounds > 0 ? counted(rounds, "round spent", "rounds spent") : ""},
                  ", ");
}

Table battleTable(const Fleet& fleet, const Ledger& ledger, const LogEntry& battle) {
    Table table{{{phrase("Ship")}, numberColumn(phrase("Left")), numberColumn(phrase("By hand"))}};
    for (int turn = 1; turn <= battle.turns; ++turn) {
        table.columns.push_back({phrase("Turn {}", turn)});
    }
    for (const Ship& ship : fleet.ships) {
        const Outcome* outcome = ledger.outcome(battle.id, ship.id);
        const Involvement* part = outcome ? battle.of(ship.id) : nullptr;
        std::vector<Cell> cells{{ship.title()},
                                leftCell(ledger.after(battle.id, ship.id)),
                                part && part->boxes != 0 ? exactCell(part->boxes) : Cell{}};
        for (std::size_t turn = 0; part && turn < part->orders.size(); ++turn) {
            cells.push_back(orderCell(part->orders[turn], outcome->turns[turn]));
        }
        cells.resize(table.columns.size());
        table.rows.push_back({ship.id, std::move(cells)});
    }
    return table;
}

Table eventTable(const Fleet& fleet, const Ledger& ledger, const LogEntry& entry) {
    const bool isRefit = entry.kind == EntryKind::Refit;
    Table table{{{phrase("Ship")},
                 numberColumn(phrase("Before"), phrase("boxes")),
                 numberColumn(phrase("After"), phrase("boxes")),
                 numberColumn(phrase("Change"), phrase("t")),
                 {isRefit ? phrase("Refit") : phrase("Damage after")}}};
    for (const Ship& ship : fleet.ships) {
        const Outcome* outcome = ledger.outcome(entry.id, ship.id);
        const Standing& after = ledger.after(entry.id, ship.id);
        if (outcome) {
            table.rows.push_back({ship.id,
                                  {{ship.title()},
                                   leftCell(outcome->before),
                                   leftCell(after),
                                   numberCell(after.tonsLeft() - outcome->before.tonsLeft(), {}, 4),
                                   {isRefit ? refitText(*outcome) : damageText(after.state)}}});
        } else if (!isRefit && entry.kind != EntryKind::Transfer) {
            table.rows.push_back({ship.id,
                                  {mutedCell(ship.title()),
                                   leftCell(after),
                                   mutedCell(phrase("not there")),
                                   {},
                                   mutedCell(damageText(after.state))}});
        }
        if (entry.kind == EntryKind::Refuel || entry.kind == EntryKind::Repair) {
            table.rows.back().cells.front().tick = outcome != nullptr;
        }
    }
    return table;
}

Table logTable(const Fleet& fleet, const Ledger& ledger) {
    Table table{{numberColumn(phrase("Entry")),
                 {phrase("Kind")},
                 {phrase("Name")},
                 {phrase("Ship")},
                 numberColumn(phrase("Turn")),
                 {phrase("Order")},
                 numberColumn(phrase("Thrust")),
                 numberColumn(phrase("Boxes burned")),
                 numberColumn(phrase("Boxes left")),
                 numberColumn(phrase("Tons left")),
                 {phrase("Remark")}}};
    std::map<Id, std::string> names;
    for (const Ship& ship : fleet.ships) {
        names[ship.id] = ship.title();
    }
    for (int number = 1; const Shared<LogEntry>& entry : fleet.log) {
        for (const Involvement& part : entry->ships) {
            const Outcome& outcome = *ledger.outcome(entry->id, part.ship);
            Whole left = outcome.before.left();
            const auto add = [&](Cell turn, const std::string& order, Cell thrust, Whole now,
                                 const std::string& remark) {
                table.add(
                    {exactCell(number),
                     {std::string(entryKindKeys.at(static_cast<std::size_t>(entry->kind)))},
                     {entry->title()},
                     {names[part.ship]},
                     std::move(turn),
                     {order},
                     std::move(thrust),
                     entry->kind == EntryKind::Refit ? Cell{} : exactCell(left - now),
                     exactCell(now),
                     numberCell(plot::toDigits(static_cast<double>(now) * outcome.after.track->tonsPerBox, 12)),
                     {remark}});
                left = now;
            };
            for (std::size_t turn = 0; turn < part.orders.size(); ++turn) {
                if (const TurnResult& result = outcome.turns[turn]; !part.orders[turn].empty()) {
                    add(exactCell(static_cast<Whole>(turn) + 1), part.orders[turn], exactCell(result.burn.thrust),
                        result.left, result.refusal ? result.refusal->placeAndMessage() : "");
                }
            }
            if (part.orders.empty() || left != outcome.after.left() ||
                damageText(outcome.before.state) != damageText(outcome.after.state)) {
                add({}, {}, {}, outcome.after.left(),
                    entry->kind == EntryKind::Refit ? refitText(outcome) : damageText(outcome.after.state));
            }
        }
        ++number;
    }
    return table;
}

plot::Plot campaignPlot(const Fleet& fleet, const Ledger& ledger, Id selected) {
    plot::Plot plot{phrase("Fuel through the campaign"),
                    {.title = phrase("After log entry"), .unit = phrase("number"), .whole = true},
                    {.title = phrase("Fuel left"), .unit = phrase("boxes"), .whole = true}};
    if (fleet.log.empty()) {
        plot.note = phrase("The log is empty. Name some ships, then choose Add, and Battle.");
        return plot;
    }
    const auto shown = plot::overlaid(fleet.ships, [selected](const Ship& ship) { return ship.id == selected; });
    for (const auto& [ship, colour] : shown) {
        const Outcome* first = ledger.outcome(fleet.log.front()->id, ship->id);
        std::vector<double> left{
            static_cast<double>((first ? first->before : ledger.after(fleet.log.front()->id, ship->id)).left())};
        std::vector<double> entries{0};
        for (const Shared<LogEntry>& entry : fleet.log) {
            entries.push_back(static_cast<double>(left.size()));
            left.push_back(static_cast<double>(ledger.after(entry->id, ship->id).left()));
        }
        plot.series.push_back(plot::steps(ship->title(), colour, entries, entries.back(), [left](double entry) {
            return left.at(static_cast<std::size_t>(entry));
        }));
    }
    plot.note = plot::overlayNote(shown.size(), fleet.ships.size());
    return plot;
}

} // namespace slipway::fullthrust
