#include "ui/editors/fleet/fleet_contents.h"

#include "core/base/numbers.h"
#include "ui/editors/contents_list.h"
#include "ui/editors/fleet/fleet_selection.h"

namespace slipway {

using namespace fullthrust;

Table fleetContents(const FleetDocument& document) {
    const Fleet& fleet = document.value();
    const Roster& roster = document.roster();
    const bool countsPoints = fleet.pointsSystem == PointsSystem::Npv;
    Table table = contentsTable(
        fleet.title(), {.text = roster.totalText(), .tone = hasErrors(roster.problems) ? Tone::Bad : Tone::Normal});
    addHeading(table, FleetSelection::Setting, phrase("Setting"),
               mutedCell(shortened(fleet.setting.engine.title(), 14)));
    addHeading(table, FleetSelection::HouseRules, phrase("House rules"));
    addHeading(table, FleetSelection::Designs, phrase("Designs"),
               mutedCell(countsPoints ? phrase("pts") : phrase("CPV")));
    for (const Shared<Design>& design : fleet.designs) {
        const Evaluation& totals = document.totals(design->id);
        addEntry(table, design->id, design->title(), figure(countsPoints ? totals.points : totals.cpv),
                 totals.legal());
    }
    if (!fleet.ships.empty()) {
        addHeading(table, FleetSelection::Ships, phrase("Ships"), mutedCell(phrase("fuel")));
    }
    for (const Ship& ship : fleet.ships) {
        const Standing& now = document.ledger().now(ship.id);
        addEntry(table, ship.id, ship.title(),
                 now.track->boxes > 0 ? figure(now.left()) + "/" + figure(now.track->boxes) : "");
    }
    if (!fleet.log.empty()) {
        addHeading(table, FleetSelection::Log, phrase("Log"));
    }
    for (int number = 1; const Shared<LogEntry>& entry : fleet.log) {
        addEntry(table, entry->id, entry->title(), std::to_string(number++),
                 !document.ledger().hasErrors(entry->id));
    }
    return table;
}

} // namespace slipway
