#pragma once

#include "core/pioneer/study.h"
#include "core/plot/plot.h"

namespace slipway::pioneer {

enum class JumpChart { Fuel, Duration, RangeByMass, RangeByCargo, RangeByFuel, LongestJump, Trip };
inline constexpr std::array<std::string_view, 7> jumpChartKeys{
    "fuel", "duration", "range-mass", "range-cargo", "range-fuel", "longest-jump", "trip"};

std::string titleOf(JumpChart chart);
/// `selected` is the loadout that is never left off a crowded chart.
plot::Plot plotOf(JumpChart chart, const std::vector<Outfit>& outfits, const Trip& trip, Id selected = 0);

} // namespace slipway::pioneer
