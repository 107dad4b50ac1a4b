#pragma once

#include "core/sheet/card.h"

#include <map>

namespace slipway::sheet {

/// Cards packed onto pages as they come, each into the highest gap that takes it on one of the last few pages.
/// A long job keeps only its later cards' places, and lays each out again when its page is wanted.
class Booklet {
public:
    /// Gives the same cards each time, and owns all that it needs.
    using Layout = std::function<Blocks(const Press&)>;

    explicit Booklet(const PrintOptions& options = {}, std::size_t mostItemsKept = 500'000)
        : options_(options), itemsToSpare_(mostItemsKept) {}

    /// The parts of one subject, which stay in order. Both refuse a job past the page limit.
    void add(Blocks cards);
    void add(const TextMeasurer& measurer, Layout layout);
    /// Makes a job of just one card a page of that card's size.
    void cropToLoneCard();

    std::size_t size() const { return pages_.size(); }
    /// Every page has this size.
    Page blankPage() const;
    Page page(std::size_t index, const TextMeasurer& measurer);

private:
    struct Subject {
        Blocks cards;
        Layout layout; ///< For cards that were not kept.
    };
    struct Slot {
        Rect place;
        std::size_t subject = 0;
        std::size_t card = 0;
    };

    void pack(const Blocks& cards);
    std::optional<Point> gapFor(const Block& card, const std::vector<Slot>& taken) const;

    PrintOptions options_;
    std::size_t itemsToSpare_;
    bool isCropped_ = false;
    std::vector<Subject> subjects_;
    std::vector<std::vector<Slot>> pages_;
    std::map<std::size_t, Blocks> lastLaidOut_; ///< By subject, as one may run on to the next page.
};

/// A page just large enough for one card.
Page cardAlone(Block card);

} // namespace slipway::sheet
