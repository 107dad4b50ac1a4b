#pragma once

#include "core/base/phrase.h"

#include <optional>
#include <string>
#include <string_view>

namespace slipway {

/// A number that users supply, with its name and bounds. Files, fields and options all check against the same one.
/// Its name and unit are in English.
struct Quantity {
    std::string_view name;
    std::string_view unit;
    double least = 0;
    double most = 0;
    bool whole = false;

    bool allows(double value) const;
    /// "Margin (mm)"
    std::string caption() const;
    /// "Mass must be a whole number from 1 to 10,000, not 80.5"
    std::string complaint(std::string_view given) const;
};

constexpr Quantity wholeQuantity(std::string_view name, double least, double most, std::string_view unit = {}) {
    return {name, unit, least, most, true};
}

} // namespace slipway
