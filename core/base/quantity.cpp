#include "core/base/quantity.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"

#include <cmath>

namespace slipway {

bool Quantity::allows(double value) const {
    return value >= least && value <= most && (!whole || value == std::floor(value));
}

std::string Quantity::caption() const {
    return unit.empty() ? translated(name) : fmt::format("{} ({})", translated(name), translated(unit));
}

std::string Quantity::complaint(std::string_view given) const {
    const std::string span =
        phrase("from {} to {}{}{}", rounded(least), rounded(most), unit.empty() ? "" : " ", translated(unit));
    return whole ? phrase("{} must be a whole number {}, not {}", translated(name), span, given)
                 : phrase("{} must be a number {}, not {}", translated(name), span, given);
}

} // namespace slipway
