#pragma once

#include "core/format/archive.h"
#include "core/fullthrust/study/engine_study.h"

namespace slipway::format {

void describe(Archive& file, fullthrust::EngineStudy& study);
void describeSetting(Archive& file, fullthrust::Setting& setting);

} // namespace slipway::format
