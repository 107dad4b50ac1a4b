#pragma once

#include "core/darkfuture/garage.h"
#include "core/format/archive.h"

namespace slipway::format {

void describe(Archive& file, darkfuture::Garage& garage);

} // namespace slipway::format
