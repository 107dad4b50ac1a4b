#pragma once

#include "core/fullthrust/sheets/symbol_blocks.h"

namespace slipway::fullthrust {

/// The subjects of the symbols that stand for no line of the system list.
inline constexpr Id driveSubject = -10;
inline constexpr Id ftlSubject = -11;
inline constexpr Id coreSubject = -12;

/// The width in which no row of hull or armour wraps.
double unwrappedHullWidth(const Drawing& drawing);
/// Armour, the damage track, and the drives beneath.
sheet::Blocks hullStrips(const Drawing& drawing, double width);

} // namespace slipway::fullthrust
