#pragma once

#include "core/fullthrust/ship/rules.h"

namespace slipway::format {

/// The nearest design that the community's schema can hold, with a sentence for each thing changed or left out.
fullthrust::Design fittedToCommunity(fullthrust::Design design, const fullthrust::Rules& ours,
                                     const fullthrust::Rules& theirs, std::vector<std::string>& losses);

} // namespace slipway::format
