#pragma once

#include "core/sheet/blocks.h"
#include "core/sheet/print_options.h"

#include <functional>

namespace slipway::sheet {

inline constexpr int boxesInRow = 10;

/// Adds a box to the block, given its number from 1 and its place.
using BoxMaker = std::function<void(Block& block, int number, const Rect& bounds)>;

Item tickBox(const Rect& bounds, Role role, int number, std::optional<Ink> fill = std::nullopt);

/// A mark on a box's edge would otherwise be half covered by the next box.
void putMarksOnTop(Block& block);

/// Boxes in rows of ten, with the text of `rowNote` for each row's last box beside it.
/// A long track comes in blocks of at most `rowsInBlock` rows, to be set side by side.
Blocks boxGrid(const Press& press, int count, int rowsInBlock, const BoxMaker& addBox,
               const std::function<std::string(int)>& rowNote);

} // namespace slipway::sheet
