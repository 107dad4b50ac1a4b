#pragma once

#include "core/fullthrust/fleet/fleet.h"

namespace slipway::fullthrust {

/// Copies a design into a fleet, with any house systems that it uses. Gives its id there.
Id copyDesign(Design design, const HouseRules& from, Fleet& to);

} // namespace slipway::fullthrust
