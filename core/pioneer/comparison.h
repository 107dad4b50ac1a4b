#pragma once

#include "core/base/table.h"
#include "core/pioneer/study.h"

namespace slipway::pioneer {

/// A row for each loadout, with its jump of this distance.
Table comparisonTable(const std::vector<Outfit>& outfits, double distance);
/// One ship under several models, for the command line.
Table modelTable(const std::vector<Jumper>& jumpers, std::optional<double> distance);
/// A model's three formulas, a line each.
std::string formulasOf(const Model& model);

/// The ship with its drive full under each model: a legacy jump takes what it needs from the hold.
std::vector<Jumper> underModels(Jumper jumper, const std::vector<Model>& models);
/// A loadout that comes to this jumper, with room for as much cargo again, so that charts can vary its load.
Outfit outfitLike(const Jumper& jumper);

} // namespace slipway::pioneer
