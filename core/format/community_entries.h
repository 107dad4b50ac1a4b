#pragma once

#include "core/format/json.h"
#include "core/fullthrust/ship/rules.h"

namespace slipway::format {

/// Reads the drives, systems, weapons and craft of a community ship into the design, like entries as one line.
void readEntries(const Node& ship, fullthrust::Design& design, const fullthrust::Rules& rules, Diagnostics& notes);

/// The object's other members as JSON text, or nothing if it has none.
std::string foreignKeys(const Node& object, std::span<const std::string_view> known);

} // namespace slipway::format
