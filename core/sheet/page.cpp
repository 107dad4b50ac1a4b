#include "core/sheet/page.h"

namespace slipway::sheet {

void Page::place(Page block, Point at) {
    for (Item& item : block.items) {
        item.bounds.x += at.x;
        item.bounds.y += at.y;
    }
    items.insert(items.end(), std::make_move_iterator(block.items.begin()),
                 std::make_move_iterator(block.items.end()));
    width = std::max(width, at.x + block.width);
    height = std::max(height, at.y + block.height);
}

void Page::add(Item item) {
    width = std::max(width, item.bounds.right());
    height = std::max(height, item.bounds.bottom());
    items.push_back(std::move(item));
}

} // namespace slipway::sheet
