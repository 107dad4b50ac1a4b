#pragma once

#include "core/fullthrust/sheets/symbol_blocks.h"

namespace slipway::fullthrust {

/// Something that is placed, and dragged, as a whole: a symbol, or a magazine or turret with its weapons.
struct Piece {
    sheet::Block block;
    const Fitting* fitting = nullptr;
    int part = 0;
};

using Pieces = std::vector<Piece>;

/// A design's pieces, by the band of the card that they go in.
struct SortedPieces {
    Pieces weapons;
    Pieces clusters;
    Pieces small;
    Pieces spaces;
};

/// No piece is wider than `width`.
SortedPieces piecesOf(const Drawing& drawing, double width);

} // namespace slipway::fullthrust
