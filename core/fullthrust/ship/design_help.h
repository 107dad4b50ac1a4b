#pragma once

#include "core/fullthrust/ship/evaluation.h"
#include "core/plot/plot.h"

namespace slipway::fullthrust {

/// The least mass that carries the design's hull boxes, armour and systems, other rules ignored. None within the
/// limit.
std::optional<int> smallestMass(const Design& design, const Rules& rules);

struct NearbyMass {
    int mass = 0;
    Rational room;
    Whole points = 0;
    bool isKind =
        false; ///< Rounding gives the drives and fields a smaller share of it than of the design's own mass.
};

/// The masses near the design's own that carry it.
std::vector<NearbyMass> nearbyMasses(const Design& design, const Rules& rules);

struct Budget {
    bool isMass = false; ///< Or else points.
    int amount = 0;

    bool operator==(const Budget&) const = default;
};

/// One way to carry the design's payload.
struct Trade {
    int mass = 0;
    int thrust = 0;
    int tankMass = 0;
    Whole boxes = 0;
    Rational room;
    Whole points = 0;

    Rational turns() const { return {boxes, thrust}; }
};

inline constexpr int heaviestTraded = 1000;

/// Every legal hull mass, thrust and tank within the budget that nothing beats on thrust, turns of fuel and room
/// left. Of several that tie on all three, it gives the lightest. They come by falling thrust, then falling room.
std::vector<Trade> bestTrades(const Design& design, const Rules& rules, const Budget& budget);
/// A series for each thrust, whose samples are the trades in order.
plot::Plot tradePlot(const std::vector<Trade>& trades);
void apply(const Trade& trade, Design& design);

/// A column for each design and a row for each figure and kind of system. Rows that differ are marked.
Table comparisonTable(const std::vector<const Design*>& designs, const Rules& rules);

} // namespace slipway::fullthrust
