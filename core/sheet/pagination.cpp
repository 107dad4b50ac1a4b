#include "core/sheet/pagination.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/sheet/card.h"

namespace slipway::sheet {

std::optional<Point> Packer::gapFor(const Block& card, const std::vector<Rect>& taken) const {
    const Rect area = options_.printable();
    std::vector<double> lefts{area.x};
    std::vector<double> tops{area.y};
    for (const Rect& other : taken) {
        lefts.push_back(other.right() + cardGap);
        tops.push_back(other.bottom() + cardGap);
    }
    std::ranges::sort(lefts);
    std::ranges::sort(tops);
    for (const double y : tops) {
        for (const double x : lefts) {
            const Rect place{x, y, card.width, card.height};
            const auto isInTheWay = [&](const Rect& other) { return other.inset(-cardGap).overlaps(place); };
            if (area.contains(place) && std::ranges::none_of(taken, isInTheWay)) {
                return Point{x, y};
            }
        }
    }
    return std::nullopt;
}

void Packer::add(Blocks cards) {
    // Looking further back would save little paper, and would cost time and the order of the fleet.
    constexpr std::size_t pagesKeptOpen = 4;
    std::size_t page = pages_.size() - std::min(pages_.size(), pagesKeptOpen);
    for (Block& card : cards) {
        std::optional<Point> at;
        while (page < pages_.size() && !(at = gapFor(card, taken_[page]))) {
            ++page;
        }
        if (!at) {
            checkPageCount(pages_.size() + 1);
            pages_.push_back({options_.paperRect().width, options_.paperRect().height});
            taken_.emplace_back();
            at = Point{options_.printable().x, options_.printable().y};
        }
        taken_[page].push_back({at->x, at->y, card.width, card.height});
        pages_[page].place(std::move(card), *at);
    }
}

std::vector<Page> Packer::takePages(bool loneCardAlone) {
    if (loneCardAlone && taken_.size() == 1 && taken_.front().size() == 1) {
        const Rect& place = taken_.front().front();
        Block card;
        card.place(std::move(pages_.front()), {-place.x, -place.y});
        pages_.front() = cardAlone({place.width, place.height, std::move(card.items)});
    }
    return std::move(pages_);
}

void checkPageCount(std::size_t pages) {
    if (pages > limits::pages) {
        refuse(phrase("the job passes the limit of {} pages", figure(Whole{limits::pages})));
    }
}

Page cardAlone(Block card) {
    constexpr double border = mm(1.5);
    Page page{card.width + 2 * border, card.height + 2 * border};
    page.place(std::move(card), {border, border});
    return page;
}

} // namespace slipway::sheet
