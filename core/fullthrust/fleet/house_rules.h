#pragma once

#include "core/base/table.h"
#include "core/fullthrust/fleet/fleet.h"

/// Edits to a fleet's house rules, and their lists.
namespace slipway::fullthrust {

void setReading(HouseRules& house, const std::string& reading, bool taken);

/// Adds one with a code that nothing else has, and gives its id.
Id addHouseSystem(HouseRules& house, const Rules& rules);
/// Refuses a code that is not letters alone, or that another system has.
void checkHouseCode(const std::string& code, Id system, const Rules& rules);
/// Refuses while a design still has one.
void removeHouseSystem(Fleet& fleet, Id system);

/// The types whose price no other change has changed.
std::vector<const SystemType*> repriceable(const Catalogue& published, const HouseRules& house, Id change);
/// A change that changes nothing yet.
PriceChange publishedPrice(Id id, const std::string& type, const Catalogue& published, RuleSet ruleSet);
Id addPriceChange(HouseRules& house, const Catalogue& published, RuleSet ruleSet);

Table houseSystemTable(const HouseRules& house);
Table priceChangeTable(const Rules& rules);

} // namespace slipway::fullthrust
