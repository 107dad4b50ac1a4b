#pragma once

#include "core/base/quantity.h"
#include "core/sheet/page.h"

#include <array>
#include <functional>

namespace slipway::sheet {

enum class Paper { A4, Letter };
inline constexpr std::array<std::string_view, 2> paperKeys{"a4", "letter"};

/// Below 3 mm a band's number, at the smallest type, no longer fits its box.
inline constexpr Quantity boxSizeQuantity{marked("Box size"), marked("mm"), 3, 10};
inline constexpr Quantity marginQuantity{marked("Margin"), marked("mm"), 0, 40};

struct PrintOptions {
    Paper paper = Paper::A4;
    double boxMm = 4;
    double marginMm = 10;
    bool landscape = false;

    double box() const { return mm(boxMm); }
    Rect paperRect() const {
        const Rect upright = paper == Paper::A4 ? Rect{0, 0, mm(210), mm(297)} : Rect{0, 0, 612, 792};
        return landscape ? Rect{0, 0, upright.height, upright.width} : upright;
    }
    Rect printable() const { return paperRect().inset(mm(marginMm)); }
    bool operator==(const PrintOptions&) const = default;
};

/// What every layout needs to know.
struct Press {
    const TextMeasurer& measurer;
    PrintOptions options;
    /// Only the cards' sizes are wanted, so anything that cannot change them may be left out.
    bool sizesOnly = false;
};

} // namespace slipway::sheet
