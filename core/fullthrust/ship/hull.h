#pragma once

#include "core/fullthrust/ship/pricing.h"

namespace slipway::fullthrust {

enum class HullPart { Basic, Integrity, Armour, Stealth, Streamlining, Drive, Ftl, Tanks };
inline constexpr std::array hullParts{HullPart::Basic,   HullPart::Integrity,    HullPart::Armour,
                                      HullPart::Stealth, HullPart::Streamlining, HullPart::Drive,
                                      HullPart::Ftl,     HullPart::Tanks};

/// What a part would weigh if the design had this mass.
Whole massOf(HullPart part, const Design& design, int shipMass, const HullFigures& figures);
Cost costOf(HullPart part, const Design& design, const Rules& rules);
/// "Main drive: 5% × thrust 6 of 80 = 24 mass, 48 points"
std::string workingOf(HullPart part, const Design& design, const Rules& rules);

/// Shares a number among rows as evenly as can be, the longer ones first.
std::vector<int> sharedOut(int total, int rows);
int crewFactors(const Design& design, const HullFigures& figures);
/// The stars in each starred hull box, by its number from 1. Any that overrun the track pile up in the last box.
std::map<int, int> crewStars(int hullBoxes, int crew);
int leastHullBoxes(int shipMass, const Rules& rules);
/// The power that a Sa'Vasku ship spends on this much thrust.
Whole powerFor(int thrust, const Design& design, bool damaged, const HullFigures& figures);

} // namespace slipway::fullthrust
