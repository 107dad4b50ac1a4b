#pragma once

#include "core/format/archive.h"
#include "core/fullthrust/fleet/fleet.h"

namespace slipway::format {

void describeLog(Archive& file, fullthrust::Fleet& fleet);

} // namespace slipway::format
