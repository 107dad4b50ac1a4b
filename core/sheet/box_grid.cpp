#include "core/sheet/box_grid.h"

namespace slipway::sheet {

Item tickBox(const Rect& bounds, Role role, int number, std::optional<Ink> fill) {
    return {bounds, Box{{fill, 0.5}}, role, 0, number};
}

void putMarksOnTop(Block& block) {
    std::ranges::stable_partition(block.items, [](const Item& item) { return item.role != Role::Mark; });
}

Blocks boxGrid(const Press& press, int count, int rowsInBlock, const BoxMaker& addBox,
               const std::function<std::string(int)>& rowNote) {
    const double box = press.options.box();
    const double noteLeft = std::min(count, boxesInRow) * box + mm(0.9);
    const double width = noteLeft + press.measurer.width(rowNote(count), noteStyle);
    const int boxesInBlock = rowsInBlock * boxesInRow;
    Blocks blocks;
    for (int index = 0; index < count; ++index) {
        if (index % boxesInBlock == 0) {
            blocks.push_back(space(0, width));
        }
        const auto [line, column] = std::div(index % boxesInBlock, boxesInRow);
        const bool endsRow = column == boxesInRow - 1 || index == count - 1;
        if (endsRow || !press.sizesOnly) {
            addBox(blocks.back(), index + 1, {column * box, line * box, box, box});
        }
        if (endsRow) {
            blocks.back().place(label(press.measurer, rowNote(index + 1), noteStyle),
                                {noteLeft, (line + 0.5) * box - noteStyle.lineHeight() / 2});
        }
    }
    std::ranges::for_each(blocks, putMarksOnTop);
    return blocks;
}

} // namespace slipway::sheet
