#pragma once

#include "core/fullthrust/ship/arcs.h"
#include "core/fullthrust/ship/symbol.h"

namespace slipway::fullthrust {

/// The share of a ring's width that its centre takes.
inline constexpr double ringCentre = 0.66;

/// A ring whose white parts can fire.
const sheet::Figure& ringFigure(Ring ring, Arcs arcs, bool beta);

} // namespace slipway::fullthrust
