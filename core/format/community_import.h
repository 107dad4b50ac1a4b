#pragma once

#include "core/format/json.h"
#include "core/fullthrust/fleet/fleet.h"

namespace slipway::format {

/// A ship, fleet or preset list of ftLibShip and ftShipBuilder, as a fleet under the rules that they apply.
fullthrust::Fleet importCommunity(const Node& root, Diagnostics& notes);

} // namespace slipway::format
