#pragma once

#include "core/pioneer/study.h"
#include "core/sheet/pagination.h"

namespace slipway::pioneer {

/// The comparison, the plans of the selected loadout or else the first, every chart, and the balance of drives.
void addReport(sheet::Packer& packer, const sheet::Press& press, const HyperdriveStudy& study,
               const Library& library, Id selected);

} // namespace slipway::pioneer
