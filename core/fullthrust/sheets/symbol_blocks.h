#pragma once

#include "core/fullthrust/ship/evaluation.h"
#include "core/sheet/blocks.h"
#include "core/sheet/print_options.h"

namespace slipway::fullthrust {

/// The design being drawn, with all that drawing it needs.
struct Drawing {
    const sheet::Press& press;
    const Rules& rules;
    const Design& design;
    const Evaluation& totals;
    const Fittings& fittings;
    Whole burned = 0;
};

/// The grid on which weapons stand.
inline constexpr double weaponCell = sheet::mm(9.8);

/// What fills in a symbol, and what a click on it picks.
struct SymbolUse {
    int size = 0;
    std::string code;
    Arcs arcs;
    bool beta = false;
    Id subject = 0;
    int part = 0;
};

sheet::Block symbolBlock(const sheet::TextMeasurer& measurer, const Symbol& symbol, const SymbolUse& use);
/// One item of a line, with the marks of its options and any note of ours beneath.
sheet::Block systemBlock(const Drawing& drawing, const Fitting& fitting, int part, int size,
                         const std::string& note = {});
/// A hangar with a group's mark inside it.
sheet::Block hangarBlock(const Drawing& drawing, const Fitting& hangar, int part, const Fitting& group);
/// The symbols of the rounds that a magazine or minelayer holds; none for other systems.
std::vector<const Symbol*> roundsOf(const Fitting& fitting, const Rules& rules);

} // namespace slipway::fullthrust
