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

using Entry = Roster::Entry;

Whole burnedBy(const Entry& entry) {
    return entry.standing ? entry.standing->state.burned : 0;
}

Cell fillCell(const Entry& entry) {
    if (!entry.totals->fuel) {
        return {};
    }
    const Whole burned = burnedBy(entry);
    return numberCell(
        entry.standing ? entry.standing->tonsToOrder() : 0,
        burned > 0 ? phrase("{} boxes × {} t", figure(burned), rounded(entry.totals->fuel->tonsPerBox)) : "", 5);
}

struct RosterColumn {
    Column heading;
    Cell (*cellOf)(const Entry&);
    bool saysSomething = true; ///< Of this fleet.
};

std::vector<RosterColumn> columnsOf(const Roster& roster) {
    const auto isAny = [&](const auto& test) { return std::ranges::any_of(roster.entries, test); };
    const bool hasShips = isAny([](const Entry& each) { return each.vessel.ship != nullptr; });
    const bool hasFuel = isAny([](const Entry& each) { return each.totals->fuel.has_value(); });
    return {
        {{phrase("Ship")}, [](const Entry& each) { return Cell{each.vessel.title()}; }},
        {{phrase("Class")},
         [](const Entry& each) { return Cell{each.vessel.design->name}; },
         hasShips && isAny([](const Entry& each) { return !each.vessel.design->name.empty(); })},
        {numberColumn(phrase("Mass")), [](const Entry& each) { return exactCell(each.vessel.design->mass); }},
        {numberColumn(phrase("Thrust")), [](const Entry& each) { return exactCell(each.vessel.design->rating()); }},
        {numberColumn(phrase("Points")),
         [](const Entry& each) { return exactCell(each.totals->points + each.totals->carriedPoints); }},
        {numberColumn(phrase("CPV")),
         [](const Entry& each) { return exactCell(each.totals->cpv + each.totals->carriedPoints); }},
        {numberColumn(phrase("Fuel"), phrase("boxes")),
         [](const Entry& each) { return each.totals->fuel ? exactCell(each.totals->fuel->boxes) : Cell{}; },
         hasFuel},
        {numberColumn(phrase("Left"), phrase("boxes")),
         [](const Entry& each) {
             return each.totals->fuel ? exactCell(each.totals->fuel->boxes - burnedBy(each)) : Cell{};
         },
         hasShips && hasFuel},
        {numberColumn(phrase("To fill"), phrase("t")), fillCell, hasShips && hasFuel},
        {{phrase("Legal")},
         [](const Entry& each) {
             return each.totals->legal() ? Cell{phrase("yes")} : Cell{.text = phrase("no"), .tone = Tone::Bad};
         },
         isAny([](const Entry& each) { return !each.totals->legal(); })},
        {{phrase("Type")},
         [](const Entry& each) { return Cell{each.vessel.design->type}; },
         !hasShips && isAny([](const Entry& each) { return !each.vessel.design->type.empty(); })},
        {{phrase("Squadron")},
         [](const Entry& each) { return Cell{each.vessel.ship ? each.vessel.ship->squadron : ""}; },
         roster.squadrons.size() > roster.squadrons.count("")}};
}

Table tableOf(const Roster& roster, const std::vector<RosterColumn>& columns) {
    Table table;
    std::ranges::transform(columns, std::back_inserter(table.columns), &RosterColumn::heading);
    for (const Entry& entry : roster.entries) {
        std::vector<Cell> cells;
        cells.reserve(columns.size());
        for (const RosterColumn& column : columns) {
            cells.push_back(column.cellOf(entry));
        }
        table.add(std::move(cells));
    }
    return table;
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
    return tableOf(roster, columnsOf(roster));
}

Table briefRosterTable(const Roster& roster) {
    std::vector<RosterColumn> columns = columnsOf(roster);
    std::erase_if(columns, std::not_fn(&RosterColumn::saysSomething));
    return tableOf(roster, columns);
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
