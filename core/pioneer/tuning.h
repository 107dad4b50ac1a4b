#pragma once

#include "core/base/table.h"
#include "core/pioneer/study.h"

namespace slipway::pioneer {

/// What would give the loadout this maximum range, or a jump of this distance this duration.
/// Each refuses a legacy model, which has no such figures, and a target that none within bounds meets.
double fuelScalarFor(const Outfit& outfit, double range);
/// A larger tank's fuel adds to the ship's mass, and is counted.
double tankFor(const Outfit& outfit, double range);
double timeScalarFor(const Outfit& outfit, double distance, double days);

/// The drive's figures under the game's own field names, to paste into an equipment file.
std::string gameFields(const Drive& drive);

enum class Measure { Range, Duration };

/// A column for each drive and two rows for each ship, empty and laden, filled where the drive fits.
/// Duration is that of a maximum-range jump. Cells have their heat.
Table balanceGrid(const HyperdriveStudy& study, const Model& model, Measure measure);
/// Both take only as many of the drives as keep the pairs few enough to follow an edit. This says so, if it must.
std::string balanceNote(const HyperdriveStudy& study);
/// The same as one row for each pair that fits, which suits paper.
Table balanceList(const HyperdriveStudy& study, const Model& model);

} // namespace slipway::pioneer
