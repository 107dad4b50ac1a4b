#pragma once

#include "core/fullthrust/fleet/fleet.h"

namespace slipway::format {

struct CommunityFile {
    std::string text;
    Diagnostics losses; ///< What the format cannot hold, placed by design.
};

/// One vessel as a ship, more as a fleet, with totals as ftLibShip computes them so that it accepts the file.
CommunityFile communityFileOf(const fullthrust::Fleet& fleet);

} // namespace slipway::format
