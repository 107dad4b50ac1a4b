#pragma once

#include "core/format/archive.h"
#include "core/pioneer/study.h"

namespace slipway::format {

void describe(Archive& file, pioneer::HyperdriveStudy& study);

} // namespace slipway::format
