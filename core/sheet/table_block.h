#pragma once

#include "core/base/table.h"
#include "core/sheet/blocks.h"

namespace slipway::sheet {

/// The heading, then one block a row. Columns take the width they need, and wrap once `width` is used up.
Blocks tableRows(const TextMeasurer& measurer, const Table& table, const TextStyle& style, double width);

} // namespace slipway::sheet
