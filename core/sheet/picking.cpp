#include "core/sheet/picking.h"

#include <limits>

namespace slipway::sheet {

bool isPickable(const Item& item) {
    const Role role = item.role;
    return (role == Role::Backdrop && item.subject != 0) || role == Role::Symbol || role == Role::Shot ||
           role == Role::HullBox || role == Role::ArmourBox || role == Role::FuelBox;
}

Pick pickLike(const std::vector<Page>& pages, const std::optional<Item>& like) {
    Pick found;
    double nearest = std::numeric_limits<double>::infinity();
    for (std::size_t page = 0; page < pages.size(); ++page) {
        for (const Item& item : pages[page].items) {
            found = found.item == nullptr && isPickable(item) ? Pick{page, &item} : found;
            // A record sheet's weapons and tanks all number their boxes from 1.
            if (like && item.role == like->role && item.subject == like->subject && item.part == like->part) {
                const double distance = std::hypot(item.bounds.x - like->bounds.x, item.bounds.y - like->bounds.y);
                found = distance < nearest ? Pick{page, &item} : found;
                nearest = std::min(nearest, distance);
            }
        }
    }
    return found;
}

Pick pickToward(const std::vector<Page>& pages, Pick from, Point direction) {
    constexpr double costOfStraying = 2;
    Point origin = from.item->bounds.centre();
    for (std::size_t page = 0; page < from.page; ++page) {
        origin.y += pages[page].height;
    }
    Pick best = from;
    double cheapest = std::numeric_limits<double>::infinity();
    for (std::size_t page = 0; page < pages.size(); origin.y -= pages[page++].height) {
        for (const Item& item : pages[page].items) {
            const Point offset = item.bounds.centre() + origin * -1;
            const double along = offset.x * direction.x + offset.y * direction.y;
            const double cost = along + costOfStraying * std::abs(offset.x * direction.y - offset.y * direction.x);
            if (isPickable(item) && along > 1 && cost < cheapest) {
                best = {page, &item};
                cheapest = cost;
            }
        }
    }
    return best;
}

} // namespace slipway::sheet
