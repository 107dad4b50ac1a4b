#pragma once

#include "core/base/diagnostic.h"
#include "core/sheet/blocks.h"
#include "core/sheet/print_options.h"

#include <functional>

namespace slipway::sheet {

inline constexpr double cardGap = mm(3);
inline constexpr double cardPadding = mm(2.8);

struct CardHeading {
    std::string title;
    std::string price;
    std::string subtitle;
    std::string figures;
};

/// The room inside a card, when this many stand side by side on a page.
double cardRoom(const PrintOptions& options, int across);
/// The room inside the usual card: two go across an upright page, and three across a wide one.
double narrowCardRoom(const PrintOptions& options);
/// Whether these strips make a card of one piece.
bool fitsOneCard(const Blocks& strips, const PrintOptions& options);

/// The heading and its rule, then a stamp if there are errors among the problems.
Blocks headingStrips(const Press& press, const CardHeading& heading, const Diagnostics& problems, double width);
/// A section's title with a remark beside it.
Blocks sectionStrips(const Press& press, const std::string& title, const std::string& remark, double width);
/// Frames the strips. Those that pass the foot of a page go on to further cards, each of which repeats the title
/// and whatever column headings belong above its first strip.
Blocks framed(const Press& press, Blocks strips, double width, const std::string& title,
              const std::function<Block(std::size_t strip)>& headingsAbove = {});

} // namespace slipway::sheet
