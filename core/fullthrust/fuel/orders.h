#pragma once

#include "core/base/diagnostic.h"

namespace slipway::fullthrust {

enum class Movement { Vector, Cinematic };

/// One ship's movement order for one turn, in thrust points.
struct Order {
    Movement movement = Movement::Vector;
    int mainDrive = 0; ///< A burn, or a change of speed.
    int manoeuvre = 0; ///< Rotations and pushes, or points of turn and rolls.

    int thrust() const { return mainDrive + manoeuvre; }
    bool operator==(const Order&) const = default;
};

/// Reads "RP2 MD2", "TP3, MD6", "P2+4" or "8P2+4: 12", in either letter case. Nothing at all is an order to coast.
/// A failure's subject is the position of the character at fault, from 1.
Result<Order> parseOrder(std::string_view text);

} // namespace slipway::fullthrust
