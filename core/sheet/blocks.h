#pragma once

#include "core/sheet/page.h"

namespace slipway::sheet {

enum class Align { Start, Centre, End };

inline constexpr TextStyle titleStyle{13, true};
inline constexpr TextStyle headingStyle{9, true};
inline constexpr TextStyle bodyStyle{7.5};
inline constexpr TextStyle smallStyle{6.5};
inline constexpr TextStyle noteStyle{smallestType, false, darkGrey};

Block space(double height, double width = 0);
Block rule(double width, double thickness = 0.8);
Item solidBar(const Rect& bounds, Role role = Role::Backdrop);

Block label(const TextMeasurer& measurer, const std::string& text, const TextStyle& style);
/// Text centred on a point, to be written on a box or a symbol.
Item mark(const TextMeasurer& measurer, const std::string& text, const TextStyle& style, Point centre);
/// One block a line, so that a page can break between any two.
Blocks paragraph(const TextMeasurer& measurer, const std::string& text, const TextStyle& style, double width);

Block stack(Blocks blocks, double gap = 0, Align align = Align::Start);
Block row(Blocks blocks, double gap = 0, Align align = Align::Centre);
/// The block, set within a greater width.
Block within(Block block, double width, Align align);
/// Blocks side by side, in as many rows as the width demands.
Blocks flow(Blocks blocks, double width, double gap, Align align = Align::Centre);

double heightOf(const Blocks& blocks, double gap = 0);
double widthOf(const Blocks& blocks);
void extend(Blocks& blocks, Blocks more);

/// Moves its arguments into a list; a braced list would copy them.
template <class... Each>
Blocks listOf(Each... each) {
    Blocks blocks;
    (blocks.push_back(std::move(each)), ...);
    return blocks;
}

} // namespace slipway::sheet
