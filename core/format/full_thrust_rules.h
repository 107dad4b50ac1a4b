#pragma once

#include "core/fullthrust/fleet/fleet.h"

namespace slipway::format {

/// The Full Thrust figures and symbols in `resources/rules`, read on first use.
const std::shared_ptr<const fullthrust::Catalogue>& fullThrustCatalogue();

fullthrust::Rules rulesOf(const fullthrust::Fleet& fleet);

} // namespace slipway::format
