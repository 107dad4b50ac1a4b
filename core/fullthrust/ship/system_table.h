#pragma once

#include "core/base/table.h"
#include "core/fullthrust/ship/evaluation.h"

namespace slipway::fullthrust {

enum SystemColumn { SystemNameColumn, CountColumn, ArcsColumn, MassColumn, PointsColumn };

/// A row for each line of the design, under the line's id.
Table systemTable(const Design& design, const Rules& rules, const Diagnostics& problems);

/// The lines with a tag, each with a name that tells it from the others.
std::vector<std::pair<Id, std::string>> hostsIn(const Design& design, const Rules& rules, std::string_view tag);

} // namespace slipway::fullthrust
