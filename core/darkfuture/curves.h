#pragma once

#include "core/darkfuture/range.h"
#include "core/plot/plot.h"

namespace slipway::darkfuture {

enum class RangeChart { FuelLeft, Trip, RangeBySpeed };
inline constexpr std::array<std::string_view, 3> rangeChartKeys{"fuel", "trip", "speed"};

std::string titleOf(RangeChart chart);
/// `selected` is the vehicle that is never left off a crowded chart.
plot::Plot plotOf(RangeChart chart, const Garage& garage, const Workshop& workshop, Id selected = 0);

} // namespace slipway::darkfuture
