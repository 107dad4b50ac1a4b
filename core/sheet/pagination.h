#pragma once

#include "core/sheet/print_options.h"

namespace slipway::sheet {

/// Packs cards onto pages as they come, each into the highest gap that takes it on one of the last few pages.
class Packer {
public:
    explicit Packer(const PrintOptions& options) : options_(options) {}

    /// The parts of one subject, which stay in order. Refuses a job past the page limit.
    void add(Blocks cards);
    /// A job of just one card may be had without its page.
    std::vector<Page> takePages(bool loneCardAlone = false);

private:
    std::optional<Point> gapFor(const Block& card, const std::vector<Rect>& taken) const;

    PrintOptions options_;
    std::vector<Page> pages_;
    std::vector<std::vector<Rect>> taken_;
};

/// Refuses a job of more pages than the limit.
void checkPageCount(std::size_t pages);
/// A page just large enough for one card.
Page cardAlone(Block card);

} // namespace slipway::sheet
