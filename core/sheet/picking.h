#pragma once

#include "core/sheet/page.h"

/// The things on a sheet that can be clicked, and moving among them with arrow keys.
namespace slipway::sheet {

bool isPickable(const Item& item);

/// An item among pages that lie one above the other. It points into them.
struct Pick {
    std::size_t page = 0;
    const Item* item = nullptr;
};

/// The item that has this one's role, subject and part, wherever it now is; or else the first. Null if there is
/// none.
Pick pickLike(const std::vector<Page>& pages, const std::optional<Item>& like);
/// The nearest in the direction of a unit vector, preferring those in line; or the same if there is none.
Pick pickToward(const std::vector<Page>& pages, Pick from, Point direction);

} // namespace slipway::sheet
