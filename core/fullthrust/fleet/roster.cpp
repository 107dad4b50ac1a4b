#include "core/fullthrust/fleet/roster.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::fullthrust {
namespace {

void addTo(Roster::Sum& sum, const Roster::Entry& entry) {
    ++sum.ships;
    sum.mass += entry.vessel.design->mass;
    sum.points += entry.totals->points + entry.totals->carriedPoints;
    sum.cpv += entry.totals->cpv + entry.totals->carriedPoints;
}

void checkFleet(Roster& roster) {
    if (const Whole over = roster.counted() - roster.pointsLimit; roster.pointsLimit > 0 && over > 0) {
        roster.problems.push_back(
            error("OVERLIMIT",
                  phrase("The fleet is {} over its limit of {}.", figure(over), figure(Whole{roster.pointsLimit})),
                  "points_limit"));
    }
    const auto without = std::ranges::find_if(
        roster.entries, [](const Roster::Entry& entry) { return entry.totals->overloads == false; });
    if (without != roster.entries.end() && std::ranges::any_of(roster.entries, [](const Roster::Entry& entry) {
            return entry.totals->overloads == true;
        })) {
        roster.problems.push_back(error("OVERLOAD",
                                        phrase("Torpedo overload is for the whole fleet or none, and {} lacks it.",
                                               shortened(without->vessel.design->title())),
                                        {}, without->vessel.design->id));
    }
}

} // namespace

std::string Roster::totalText() const {
    const std::string amount =
        pointsLimit > 0 ? figure(counted()) + " / " + figure(Whole{pointsLimit}) : figure(counted());
    return pointsSystem == PointsSystem::Npv ? phrase("{} pts", amount) : phrase("{} CPV", amount);
}

Roster rosterOf(const Fleet& fleet, const std::vector<Vessel>& vessels, const Evaluations& evaluations) {
    Roster roster{.pointsSystem = fleet.pointsSystem, .pointsLimit = fleet.pointsLimit};
    for (const Vessel& vessel : vessels) {
        const Roster::Entry& entry = roster.entries.emplace_back(
            Roster::Entry{vessel, &evaluations.of(vessel.design->id),
                          vessel.ship ? &evaluations.ledger().now(vessel.ship->id) : nullptr});
        addTo(roster.total, entry);
        addTo(roster.squadrons[vessel.ship ? vessel.ship->squadron : ""], entry);
    }
    checkFleet(roster);
    for (const Shared<LogEntry>& entry : fleet.log) {
        if (evaluations.ledger().hasErrors(entry->id)) {
            const Diagnostic first = evaluations.ledger().problems(*entry, fleet).front();
            roster.problems.push_back(
                error(first.code, shortened(entry->title()) + ": " + first.message, "log", entry->id));
        }
    }
    return roster;
}

Table rosterTable(const Roster& roster) {
    Table table{{{phrase("Ship")},
                 {phrase("Class")},
                 numberColumn(phrase("Mass")),
                 numberColumn(phrase("Thrust")),
                 numberColumn(phrase("Points")),
                 numberColumn(phrase("CPV")),
                 numberColumn(phrase("Fuel"), phrase("boxes")),
                 numberColumn(phrase("Left"), phrase("boxes")),
                 numberColumn(phrase("To fill"), phrase("t")),
                 {phrase("Legal")},
                 {phrase("Type")},
                 {phrase("Squadron")}}};
    for (const auto& [vessel, totals, standing] : roster.entries) {
        const Whole burned = standing ? standing->state.burned : 0;
        const double tons = standing ? standing->tonsToOrder() : 0;
        const Design& design = *vessel.design;
        table.add({{vessel.title()},
                   {design.name},
                   exactCell(design.mass),
                   exactCell(design.rating()),
                   exactCell(totals->points + totals->carriedPoints),
                   exactCell(totals->cpv + totals->carriedPoints),
                   totals->fuel ? exactCell(totals->fuel->boxes) : Cell{},
                   totals->fuel ? exactCell(totals->fuel->boxes - burned) : Cell{},
                   totals->fuel ? numberCell(tons,
                                             burned > 0 ? phrase("{} boxes × {} t", figure(burned),
                                                                 rounded(totals->fuel->tonsPerBox))
                                                        : "",
                                             5)
                                : Cell{},
                   totals->legal() ? Cell{phrase("yes")} : Cell{.text = phrase("no"), .tone = Tone::Bad},
                   {design.type},
                   {vessel.ship ? vessel.ship->squadron : ""}});
    }
    return table;
}

Table briefRosterTable(const Roster& roster) {
    constexpr std::ptrdiff_t classColumn = 1;
    constexpr std::ptrdiff_t leftColumn = 7;
    constexpr std::ptrdiff_t fillColumn = 8;
    constexpr std::ptrdiff_t legalColumn = 9;
    constexpr std::ptrdiff_t typeColumn = 10;
    Table table = rosterTable(roster);
    const auto isAny = [&](const auto& test) { return std::ranges::any_of(roster.entries, test); };
    const bool hasShips = isAny([](const Roster::Entry& entry) { return entry.vessel.ship != nullptr; });
    const bool isLegal = !isAny([](const Roster::Entry& entry) { return !entry.totals->legal(); });
    std::vector<std::ptrdiff_t> kept{0};
    for (std::ptrdiff_t column = 1; column < std::ssize(table.columns); ++column) {
        const bool isForShips = column == classColumn || column == leftColumn || column == fillColumn;
        const bool isIdle = (hasShips ? column == typeColumn : isForShips) || (column == legalColumn && isLegal);
        if (!isIdle &&
            std::ranges::any_of(table.rows, [column](const Row& row) { return !row.cells[column].text.empty(); })) {
            kept.push_back(column);
        }
    }
    const auto keep = [&kept](auto& line) {
        for (std::ptrdiff_t at = 0; at < std::ssize(kept); ++at) {
            std::swap(line[at], line[kept[at]]);
        }
        line.resize(kept.size());
    };
    keep(table.columns);
    for (Row& row : table.rows) {
        keep(row.cells);
    }
    return table;
}

Table squadronTable(const Roster& roster) {
    Table table{{{phrase("Squadron")},
                 numberColumn(phrase("Ships")),
                 numberColumn(phrase("Mass")),
                 numberColumn(phrase("Points")),
                 numberColumn(phrase("CPV"))}};
    const auto add = [&](const std::string& name, const Roster::Sum& sum) {
        table.add({{name}, exactCell(sum.ships), exactCell(sum.mass), exactCell(sum.points), exactCell(sum.cpv)});
    };
    if (roster.squadrons.size() > 1 || !roster.squadrons.contains("")) {
        for (const auto& [name, sum] : roster.squadrons) {
            add(orElse(name, phrase("In no squadron")), sum);
        }
    }
    add(phrase("Whole fleet"), roster.total);
    for (Cell& cell : table.rows.back().cells) {
        cell.tone = Tone::Strong;
    }
    return table;
}

Diagnostics effectsOfChange(const Fleet& fleet, const Rules& before, const Rules& after) {
    constexpr std::size_t mostListed = 50;
    Diagnostics effects;
    for (const Shared<Design>& design : fleet.designs) {
        if (effects.size() >= mostListed) {
            effects.push_back(advice({}, phrase("The designs after these may change too.")));
            break;
        }
        const Evaluation was = evaluate(*design, before);
        const Evaluation now = evaluate(*design, after);
        const std::string name = shortened(design->title());
        if (was.points != now.points || was.massUsed != now.massUsed) {
            effects.push_back(
                advice("REPRICED",
                       phrase("{}: was {} points and {} mass, is now {} and {}.", name, figure(was.points),
                              figure(was.massUsed), figure(now.points), figure(now.massUsed)),
                       {}, design->id));
        }
        for (const Diagnostic& problem : now.problems) {
            if (problem.severity == Severity::Error && std::ranges::count(was.problems, problem) == 0) {
                effects.push_back(error(problem.code, name + ": " + problem.message, {}, design->id));
            }
        }
    }
    return effects;
}

} // namespace slipway::fullthrust
