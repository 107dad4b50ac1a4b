#pragma once

#include "core/fullthrust/study/engine_study.h"
#include "core/plot/plot.h"

namespace slipway::fullthrust {

enum class EngineChart { Breakpoints, Gain, DeltaV, Scale, Acceleration, Units, Map };
inline constexpr std::array<std::string_view, 7> engineChartKeys{"breakpoints",  "gain",  "delta-v", "scale",
                                                                 "acceleration", "units", "map"};

std::string titleOf(EngineChart chart);
/// `selected` is the engine that is shown at several ratings, and that is never left off a crowded chart.
plot::Plot plotOf(EngineChart chart, const EngineStudy& study, Id selected = 0);

struct NamedTrack {
    std::string name;
    FuelTrack track;
};

/// The breakpoint or delta-v chart of particular ships.
plot::Plot plotOf(EngineChart chart, const std::vector<NamedTrack>& ships);

} // namespace slipway::fullthrust
