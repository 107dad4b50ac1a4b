#pragma once

#include "core/fullthrust/ship/pricing.h"

/// Changes to a design's system list. Those that add refuse to pass the limit on systems.
namespace slipway::fullthrust {

/// Whether two lines could be one line with a larger count.
bool areAlike(const System& a, const System& b);

/// Adds to the count of a like line, or adds a line, and pairs launchers and gunboats with any host that they lack.
/// Gives the id of the line.
Id addSystem(Design& design, System system, const Rules& rules);
Id duplicateSystem(Design& design, Id id);
/// Adds the line's mirror image across the keel.
Id mirrorSystem(Design& design, Id id, const Rules& rules);
void removeSystem(Design& design, Id id);
void setCount(Design& design, Id id, int count);
/// Gives the line's id.
Id moveSymbol(Design& design, Id id, const Place& place);
void resetPlaces(Design& design);
/// Changes the builder, and with it the kind of drive.
void setBuilder(Design& design, Species species);

/// Keeps the arcs legal, as near as can be to what they were.
void resize(System& system, int size, const Design& design, const Rules& rules);
/// Choosing an option drops any that it excludes.
void choose(System& system, const Price& price, const std::string& option, bool chosen);
/// The boats of a squadron, in order, and a change to one of them; an empty id takes the boat away.
std::vector<std::string> boatsIn(const System& system, const Price& price);
void setBoat(System& system, const Price& price, std::size_t index, const std::string& boat);

} // namespace slipway::fullthrust
