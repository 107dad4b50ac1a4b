#pragma once

#include "ui/model/fleet_document.h"

namespace slipway {

/// The list on the left: the fleet, its setting and rules, its designs, its ships and its log.
Table fleetContents(const FleetDocument& document);

} // namespace slipway
