#pragma once

#include "core/base/progress.h"
#include "core/fullthrust/fleet/fleet.h"
#include "core/sheet/booklet.h"

#include <set>

namespace slipway::fullthrust {

/// What goes into a fleet's print job besides the cards, and which of those stay out.
struct PackChoices {
    bool roster = false;
    bool orderLog = false;
    bool key = false;
    bool fresh = false; ///< Without what the log has crossed off.
    std::set<VesselKey> leftOut;

    bool operator==(const PackChoices&) const = default;
};

void addPack(sheet::Booklet& booklet, const sheet::Press& press, const Fleet& fleet, const Rules& rules,
             const PackChoices& choices, const Progress& progress);

} // namespace slipway::fullthrust
