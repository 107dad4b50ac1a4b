#pragma once

#include "core/fullthrust/campaign/ledger.h"
#include "core/sheet/blocks.h"
#include "core/sheet/print_options.h"

namespace slipway::fullthrust {

/// One card: half a page wide if it can be, else the whole width, and in several parts if a page is too short.
sheet::Blocks controlSheet(const sheet::Press& press, const Rules& rules, const Vessel& vessel,
                           const Evaluation& totals, const ShipState& crossedOff = {});
/// A named ship with the drive, mass and fuel that it had before this refit. The log keeps no former systems.
sheet::Blocks controlSheetBefore(const LogEntry& refit, const sheet::Press& press, const Rules& rules,
                                 const Vessel& vessel, const Evaluation& totals, const ShipState& crossedOff);

} // namespace slipway::fullthrust
