#pragma once

#include "core/pioneer/study.h"
#include "core/sheet/booklet.h"

namespace slipway::pioneer {

/// The comparison, the plans of the selected loadout or else the first, every chart, and the balance of drives.
void addReport(sheet::Booklet& booklet, const sheet::Press& press, const HyperdriveStudy& study,
               const Library& library, Id selected);

} // namespace slipway::pioneer
