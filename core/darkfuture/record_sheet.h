#pragma once

#include "core/darkfuture/range.h"
#include "core/sheet/blocks.h"
#include "core/sheet/print_options.h"

namespace slipway::darkfuture {

/// The vehicle from above, with a numbered circle for each mount: black if armed, grey for a tank.
/// A circle's subject is its station's number.
sheet::Block diagramBlock(const sheet::TextMeasurer& measurer, const Evaluation& vehicle);

/// One card: half a page wide if it can be, else the whole width, and in several parts if a page is too short.
sheet::Blocks recordSheet(const sheet::Press& press, const Workshop& workshop, const Vehicle& vehicle,
                          const Evaluation& result, const Garage& garage);

} // namespace slipway::darkfuture
