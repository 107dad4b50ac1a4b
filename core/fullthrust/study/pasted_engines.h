#pragma once

#include "core/base/diagnostic.h"
#include "core/fullthrust/fuel/rocketry.h"

namespace slipway::fullthrust {

/// Rows from a spreadsheet or a CSV file. Under headings, columns may come in any order and in other metric units;
/// without them they are name, mass in t, thrust in kN and exhaust velocity in km/s.
/// `usualDecimal` is the user's own decimal mark. A failure's place is the line.
Result<std::vector<Engine>> parseEngines(std::string_view text, char usualDecimal);

} // namespace slipway::fullthrust
