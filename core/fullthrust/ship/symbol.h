#pragma once

#include "core/sheet/figure.h"

#include <map>

namespace slipway::fullthrust {

/// How a symbol shows its arcs. White can fire.
enum class Ring { None, Round, Hexagon, Star };

struct SymbolText {
    std::string pattern; ///< May be "{size}", "{roman}" or "{code}".
    double down = 0;     ///< From the centre, as a share of half the symbol.
    double points = 8;
    sheet::Ink ink = sheet::black;
};

/// A kind of round in a magazine, and the capacity that one takes.
struct Load {
    std::string symbol;
    int size = 1;
};

struct Symbol {
    sheet::Figure figure;
    Ring ring = Ring::None;
    double widthMm = 5.4;
    double heightMm = 5.4;
    std::vector<SymbolText> texts;
    std::vector<Load> loads; ///< The usual round first; a second takes up any capacity left over.
};

using Symbols = std::map<std::string, Symbol, std::less<>>;

} // namespace slipway::fullthrust
