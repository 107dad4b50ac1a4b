#pragma once

#include "core/base/id.h"
#include "core/sheet/figure.h"

#include <string>
#include <variant>
#include <vector>

namespace slipway::plot {
struct Plot;
}

namespace slipway::sheet {

inline constexpr double smallestType = 6;

struct TextStyle {
    double size = 7;
    bool bold = false;
    Ink ink = black;

    double lineHeight() const { return size * 1.2; }
    double capitalHeight() const { return size * 0.7; }
    bool operator==(const TextStyle&) const = default;
};

struct Box {
    Paint paint;
    double cornerRadius = 0;

    bool operator==(const Box&) const = default;
};

/// One line that starts at the left of its bounds, with its capitals centred between their top and bottom.
struct Text {
    std::string text;
    TextStyle style;

    bool operator==(const Text&) const = default;
};

/// A figure scaled to the longer side of its bounds.
struct Stamp {
    const Figure* figure = nullptr;

    bool operator==(const Stamp&) const = default;
};

/// Where a chart goes. The chart component draws it.
struct PlotSlot {
    std::shared_ptr<const plot::Plot> plot;

    bool operator==(const PlotSlot&) const = default;
};

/// What an item is for. Frames and backdrops lie under the rest, marks and crosses lie on something, and nothing
/// else touches. A handle is not drawn: it is where something can be dragged from.
enum class Role { Frame, Backdrop, Handle, Mark, Cross, Label, Symbol, Shot, HullBox, ArmourBox, FuelBox };

struct Item {
    Rect bounds;
    std::variant<Box, Text, Stamp, PlotSlot> content;
    Role role = Role::Label;
    Id subject = 0; ///< What a click on it picks.
    int part = 0;   ///< Which of several: a box's number, or the second gun of a pair.

    bool operator==(const Item&) const = default;
};

/// Items in drawing order, within a size. It serves as a whole page and as any block of one.
struct Page {
    double width = 0;
    double height = 0;
    std::vector<Item> items;

    /// Adds a block's items with its corner at this point, growing to hold it.
    void place(Page block, Point at);
    void add(Item item);
    bool operator==(const Page&) const = default;
};

using Block = Page;
using Blocks = std::vector<Block>;

/// How wide text is, and where it may break. The core has no fonts, so the painter's layer supplies this.
class TextMeasurer {
public:
    virtual ~TextMeasurer() = default;
    virtual double width(const std::string& text, const TextStyle& style) const = 0;
    virtual std::vector<std::string> wrap(const std::string& text, const TextStyle& style, double width) const = 0;
};

} // namespace slipway::sheet
