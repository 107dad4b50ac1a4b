#pragma once

#include "core/format/archive.h"
#include "core/fullthrust/fleet/fleet.h"

namespace slipway::format {

void describe(Archive& file, fullthrust::Fleet& fleet);

/// What rides in a community ship under our private key.
void describeFuelData(Archive& file, int& tankMass, fullthrust::Setting& setting);

} // namespace slipway::format
