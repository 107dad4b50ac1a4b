#include "core/sheet/booklet.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/phrase.h"

#include <utility>

namespace slipway::sheet {

std::optional<Point> Booklet::gapFor(const Block& card, const std::vector<Slot>& taken) const {
    const Rect area = options_.printable();
    std::vector<double> lefts{area.x};
    std::vector<double> tops{area.y};
    for (const Slot& other : taken) {
        lefts.push_back(other.place.right() + cardGap);
        tops.push_back(other.place.bottom() + cardGap);
    }
    std::ranges::sort(lefts);
    std::ranges::sort(tops);
    for (const double y : tops) {
        for (const double x : lefts) {
            const Rect place{x, y, card.width, card.height};
            const auto isInTheWay = [&](const Slot& other) { return other.place.inset(-cardGap).overlaps(place); };
            if (area.contains(place) && std::ranges::none_of(taken, isInTheWay)) {
                return Point{x, y};
            }
        }
    }
    return std::nullopt;
}

void Booklet::pack(const Blocks& cards) {
    // Looking further back would save little paper, and would cost time and the order of the fleet.
    constexpr std::size_t pagesKeptOpen = 4;
    std::size_t page = pages_.size() - std::min(pages_.size(), pagesKeptOpen);
    for (std::size_t index = 0; index < cards.size(); ++index) {
        const Block& card = cards[index];
        std::optional<Point> at;
        while (page < pages_.size() && !(at = gapFor(card, pages_[page]))) {
            ++page;
        }
        if (!at) {
            if (pages_.size() == limits::pages) {
                refuse(phrase("the job passes the limit of {} pages", figure(Whole{limits::pages})));
            }
            pages_.emplace_back();
            at = Point{options_.printable().x, options_.printable().y};
        }
        pages_[page].push_back({{at->x, at->y, card.width, card.height}, subjects_.size(), index});
    }
}

void Booklet::add(Blocks cards) {
    pack(cards);
    for (const Block& card : cards) {
        itemsToSpare_ -= std::min(itemsToSpare_, card.items.size());
    }
    subjects_.push_back({std::move(cards)});
}

void Booklet::add(const TextMeasurer& measurer, Layout layout) {
    if (itemsToSpare_ > 0) {
        add(layout({measurer, options_}));
    } else {
        pack(layout({.measurer = measurer, .options = options_, .sizesOnly = true}));
        subjects_.push_back({{}, std::move(layout)});
    }
}

void Booklet::cropToLoneCard() {
    isCropped_ = pages_.size() == 1 && pages_.front().size() == 1;
}

Page Booklet::blankPage() const {
    const Rect paper = isCropped_ ? pages_.front().front().place : options_.paperRect();
    return isCropped_ ? cardAlone({paper.width, paper.height}) : Page{paper.width, paper.height};
}

Page Booklet::page(std::size_t index, const TextMeasurer& measurer) {
    std::map<std::size_t, Blocks> before = std::exchange(lastLaidOut_, {});
    Page page = blankPage();
    for (const Slot& slot : pages_.at(index)) {
        const Subject& subject = subjects_[slot.subject];
        if (subject.layout && !lastLaidOut_.contains(slot.subject)) {
            lastLaidOut_[slot.subject] = before.contains(slot.subject) ? std::move(before[slot.subject])
                                                                       : subject.layout({measurer, options_});
        }
        const Block& card = (subject.layout ? lastLaidOut_[slot.subject] : subject.cards).at(slot.card);
        if (isCropped_) {
            return cardAlone(card);
        }
        page.place(card, {slot.place.x, slot.place.y});
    }
    return page;
}

Page cardAlone(Block card) {
    constexpr double border = mm(1.5);
    Page page{card.width + 2 * border, card.height + 2 * border};
    page.place(std::move(card), {border, border});
    return page;
}

} // namespace slipway::sheet
