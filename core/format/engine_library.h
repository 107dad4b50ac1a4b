#pragma once

#include "core/fullthrust/fuel/rocketry.h"

namespace slipway::format {

/// The articles' engine, then the real and studied ones of `resources/rules/engines.json`.
const std::vector<fullthrust::Engine>& engineLibrary();

} // namespace slipway::format
