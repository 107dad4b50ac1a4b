#pragma once

#include "core/fullthrust/sheets/symbol_blocks.h"

namespace slipway::fullthrust {

/// The symbols between a card's heading and its hull: weapons by bearing, then magazines, systems and spaces.
sheet::Blocks systemStrips(const Drawing& drawing, double width);

/// The place that a handle on the card asks for when dragged by this much.
Place placeAfterDrag(const sheet::Page& card, const sheet::Item& handle, sheet::Point by);

} // namespace slipway::fullthrust
