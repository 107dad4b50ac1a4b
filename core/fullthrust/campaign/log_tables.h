#pragma once

#include "core/fullthrust/campaign/ledger.h"
#include "core/plot/plot.h"

namespace slipway::fullthrust {

/// A row for each named ship: its name, a column for each turn, the boxes entered by hand, and what is left.
Table battleTable(const Fleet& fleet, const Ledger& ledger, const LogEntry& battle);
/// A row for each named ship, or for a transfer or refit each of its own, with fuel and damage before and after.
Table eventTable(const Fleet& fleet, const Ledger& ledger, const LogEntry& entry);
/// The whole log, a row for each order and each ship's part in an event.
Table logTable(const Fleet& fleet, const Ledger& ledger);
/// Each ship's boxes left after each entry. `selected` is never left off a crowded chart.
plot::Plot campaignPlot(const Fleet& fleet, const Ledger& ledger, Id selected = 0);

/// "3 hull, 5 armour, drive halved, 2 crossed off"
std::string damageText(const ShipState& state);

} // namespace slipway::fullthrust
