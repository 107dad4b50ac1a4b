#include "core/sheet/blocks.h"

#include "core/base/text.h"

namespace slipway::sheet {
namespace {

double offset(double size, double room, Align align) {
    return (room - size) * static_cast<int>(align) / 2;
}

} // namespace

Block space(double height, double width) {
    return {width, height};
}

Item solidBar(const Rect& bounds, Role role) {
    return {bounds, Box{solid}, role};
}

Block rule(double width, double thickness) {
    Block block;
    block.add(solidBar({0, 0, width, thickness}));
    return block;
}

Block label(const TextMeasurer& measurer, const std::string& text, const TextStyle& style) {
    Block block = space(style.lineHeight());
    if (std::string shown = printable(text); !shown.empty()) {
        const double width = measurer.width(shown, style);
        block.add({{0, 0, width, style.lineHeight()}, Text{std::move(shown), style}});
    }
    return block;
}

Item mark(const TextMeasurer& measurer, const std::string& text, const TextStyle& style, Point centre) {
    return {Rect::around(centre, measurer.width(text, style), style.capitalHeight()), Text{text, style},
            Role::Mark};
}

Blocks paragraph(const TextMeasurer& measurer, const std::string& text, const TextStyle& style, double width) {
    Blocks lines = listOf(label(measurer, text, style));
    if (lines.front().width > width + tolerance) {
        lines.clear();
        for (const std::string& line : measurer.wrap(printable(text), style, width)) {
            lines.push_back(label(measurer, line, style));
        }
    }
    return lines;
}

Block stack(Blocks blocks, double gap, Align align) {
    Block result = space(0, widthOf(blocks));
    double y = 0;
    for (Block& block : blocks) {
        const Point at{offset(block.width, result.width, align), y};
        y += block.height + gap;
        result.place(std::move(block), at);
    }
    return result;
}

Block row(Blocks blocks, double gap, Align align) {
    Block result;
    for (const Block& block : blocks) {
        result.height = std::max(result.height, block.height);
    }
    double x = 0;
    for (Block& block : blocks) {
        const Point at{x, offset(block.height, result.height, align)};
        x += block.width + gap;
        result.place(std::move(block), at);
    }
    return result;
}

Block within(Block block, double width, Align align) {
    Block result = space(0, width);
    const double x = offset(block.width, width, align);
    result.place(std::move(block), {x, 0});
    return result;
}

Blocks flow(Blocks blocks, double width, double gap, Align align) {
    Blocks rows;
    Blocks current;
    double used = 0;
    for (Block& block : blocks) {
        if (!current.empty() && used + block.width > width + tolerance) {
            rows.push_back(row(std::exchange(current, {}), gap, align));
            used = 0;
        }
        used += block.width + gap;
        current.push_back(std::move(block));
    }
    if (!current.empty()) {
        rows.push_back(row(std::move(current), gap, align));
    }
    return rows;
}

double heightOf(const Blocks& blocks, double gap) {
    double height = 0;
    for (const Block& block : blocks) {
        height += block.height + gap;
    }
    return blocks.empty() ? 0 : height - gap;
}

double widthOf(const Blocks& blocks) {
    double width = 0;
    for (const Block& block : blocks) {
        width = std::max(width, block.width);
    }
    return width;
}

void extend(Blocks& blocks, Blocks more) {
    blocks.insert(blocks.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

} // namespace slipway::sheet
