#pragma once

#include "core/fullthrust/fuel/fuel_card.h"
#include "core/sheet/blocks.h"
#include "core/sheet/print_options.h"

namespace slipway::fullthrust {

/// The least width that a row of ten boxes and the table of bands each fit.
double narrowestFuelPanel(const sheet::PrintOptions& options);
/// How to read the track, the boxes with their bands marked, and the table of bands.
sheet::Blocks fuelStrips(const sheet::Press& press, const FuelTrack& track, const std::string& contents,
                         double width);
/// Small print, broken between its phrases.
sheet::Blocks footnoteStrips(const sheet::Press& press, const std::vector<std::string>& phrases, double width);

} // namespace slipway::fullthrust
