#include "core/base/numbers.h"

#include "core/base/phrase.h"

#include <algorithm>
#include <cmath>

namespace slipway {
namespace {

struct Marks {
    std::string decimal = ".";
    std::string thousands = ",";
};

Marks& marks() {
    static Marks current;
    return current;
}

std::string withMarks(std::string digits) {
    const std::size_t start = digits.starts_with('-') ? 1 : 0;
    std::size_t end = std::min(digits.find_first_not_of("0123456789", start), digits.size());
    if (end < digits.size() && digits[end] == '.') {
        digits.replace(end, 1, marks().decimal);
    }
    for (; end > start + 3; end -= 3) {
        digits.insert(end - 3, marks().thousands);
    }
    return digits;
}

} // namespace

void useNumberMarks(std::string decimal, std::string thousands) {
    marks() = {std::move(decimal), std::move(thousands)};
}

std::string figure(Whole value) {
    return withMarks(std::to_string(value));
}

std::string figure(Rational value) {
    return rounded(value.toDouble(), 9);
}

std::string fixed(double value, int places) {
    // Most figures are whole, and these are much quicker to write.
    if (places == 0 && value != 0 && std::abs(value) < 1e13 && value == std::floor(value)) {
        return figure(static_cast<Whole>(value));
    }
    return withMarks(fmt::format("{:.{}f}", value, places));
}

std::string rounded(double value, int digits) {
    const double size = std::abs(value);
    if (size == 0) {
        return "0";
    }
    if (size < 1e-6 || size >= 1e13 || !std::isfinite(size)) {
        return withMarks(fmt::format("{:.{}g}", value, digits));
    }
    if (value == std::floor(value)) {
        return fixed(value, 0);
    }
    const int places = std::max(0, digits - 1 - static_cast<int>(std::floor(std::log10(size))));
    std::string text = fmt::format("{:.{}f}", value, places);
    if (places > 0) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.')) {
            text.pop_back();
        }
    }
    return withMarks(text);
}

std::string duration(double seconds) {
    const double minutes = std::round(seconds / 60);
    if (seconds < 120) {
        return phrase("{} s", rounded(seconds, 3));
    }
    if (minutes < 120) {
        return phrase("{} min", rounded(seconds / 60, 3));
    }
    if (minutes >= 72 * 60) {
        return phrase("{} days", rounded(seconds / 86'400, 3));
    }
    const auto [hours, rest] = std::div(static_cast<int>(minutes), 60);
    return rest == 0 ? phrase("{} h", hours) : phrase("{} h {} min", hours, rest);
}

std::string counted(Whole count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", figure(count), translatedFor(count, one, many));
}

} // namespace slipway
