#include "core/format/symbol_data.h"

#include "core/format/json.h"

#include <nlohmann/json.hpp>

#include <rule_data.h>

namespace slipway::format {
namespace {

using namespace sheet;
using namespace fullthrust;

Paint readPaint(const Node& node) {
    constexpr std::array<std::string_view, 7> keys{"black", "white", "line", "bold", "cut", "whiteline", "grey"};
    constexpr std::array<Paint, 7> paints{
        solid,     hollow, Paint{}, Paint{std::nullopt, 1.2}, Paint{white, 0}, Paint{std::nullopt, 0.6, white},
        Paint{0.6}};
    return paints.at(node.choice(keys));
}

/// ["kind", "paint", numbers...]; the file's own "about" gives the numbers of each kind.
Shape readShape(const Node& node) {
    const std::vector<Node> parts = node.items();
    const std::string kind = parts.at(0).text();
    const Paint paint = readPaint(parts.at(1));
    const auto number = [&](std::size_t index) { return parts.at(index + 2).number(); };
    const Point first{number(0), number(1)};
    if (kind == "circle") {
        return circle(first, number(2), paint);
    }
    if (kind == "sector") {
        return sector(first, number(2), number(3), number(4), number(5), paint);
    }
    if (kind == "regular") {
        return regular(first, static_cast<int>(number(2)), number(3), number(4), number(5), paint);
    }
    if (kind == "box") {
        return {{first, {number(2), first.y}, {number(2), number(3)}, {first.x, number(3)}}, false, true, paint};
    }
    Shape shape{{}, kind == "curve" || kind == "loop", kind == "polygon" || kind == "loop", paint};
    for (std::size_t index = 0; index + 2 < parts.size(); index += 2) {
        shape.points.push_back({number(index), number(index + 1)});
    }
    return shape;
}

Symbol readSymbol(const Node& node) {
    constexpr std::array<std::string_view, 4> rings{"none", "round", "hexagon", "star"};
    Symbol symbol;
    if (const auto ring = node.find("ring")) {
        symbol.ring = static_cast<Ring>(ring->choice(rings));
    }
    symbol.widthMm = node.numberAt("width", symbol.ring == Ring::None ? 5.4 : 8.6);
    symbol.heightMm = node.numberAt("height", symbol.widthMm);
    symbol.figure = readFigure(node.itemsAt("shapes"));
    for (const Node& text : node.itemsAt("texts")) {
        symbol.texts.push_back({text.wordsAt("text"), text.numberAt("down", 0), text.numberAt("points", 9.5),
                                text.flagAt("white") ? white : black});
    }
    for (const Node& load : node.itemsAt("loads")) {
        symbol.loads.push_back({load.textAt("symbol"), load.wholeAt("size", 1)});
    }
    return symbol;
}

} // namespace

Figure readFigure(const std::vector<Node>& shapes) {
    Figure figure;
    std::ranges::transform(shapes, std::back_inserter(figure), readShape);
    return figure;
}

const Symbols& shipSymbols() {
    static const Symbols symbols = [] {
        const Json json = parseJson(rule_data::full_thrust_symbols);
        Symbols read;
        for (const auto& [id, symbol] : Node(json).at("symbols").members()) {
            read.emplace(id, readSymbol(symbol));
        }
        return read;
    }();
    return symbols;
}

} // namespace slipway::format
