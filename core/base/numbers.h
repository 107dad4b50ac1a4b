#pragma once

#include "core/base/rational.h"

#include <string>
#include <string_view>

namespace slipway {

/// Sets the marks with which numbers are shown to people. The program calls it once, before any other work.
void useNumberMarks(std::string decimal, std::string thousands);

/// "1,234"
std::string figure(Whole value);
/// "1,234.5"
std::string figure(Rational value);
/// With exactly this many decimal places: "6.0".
std::string fixed(double value, int places);
/// To this many significant digits, without trailing zeros, and never rounding off whole units: "0.4077", "12,345".
std::string rounded(double value, int digits = 4);
/// "15 min", "2 h 34 min", "45 s"
std::string duration(double seconds);
/// "1 box", "3 boxes"
std::string counted(Whole count, std::string_view one, std::string_view many);

} // namespace slipway
