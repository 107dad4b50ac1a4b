#pragma once

#include "core/base/diagnostic.h"
#include "core/fullthrust/study/engine_study.h"
#include "core/sheet/booklet.h"

namespace slipway::fullthrust {

/// The tables, the working for one engine, and every chart.
void addReport(sheet::Booklet& booklet, const sheet::Press& press, const EngineStudy& study, Id selected);

/// Fuel tracks alone, for players who have their sheets already. One card for each rating listed.
void addFuelCards(sheet::Booklet& booklet, const sheet::Press& press, const FuelCard& card,
                  const std::vector<int>& ratings);
/// "4 6*3 8" is one card of thrust 4, three of 6 and one of 8.
Result<std::vector<int>> parseRatings(std::string_view text);

} // namespace slipway::fullthrust
