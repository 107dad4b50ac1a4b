#pragma once

#include "core/fullthrust/ship/pricing.h"

/// A fit is systems typed in short: code, size, /arcs, @first arc, +option, *count, as in "B3/3@FP PDS*2".
namespace slipway::fullthrust {

/// The lines that a fit asks for. A failure names the word at fault.
Result<std::vector<System>> parseFit(std::string_view text, const Design& design, const Rules& rules);
/// Adds the whole fit or refuses it, and gives the id of its last line.
Id addFit(Design& design, std::string_view text, const Rules& rules);

struct Suggestion {
    std::string fit; ///< The whole text, with its unfinished end replaced.
    std::string code;
    std::string name;
    std::string cost;
};

/// What the end of the text may mean, as the start of a code or as words of a name; best first.
std::vector<Suggestion> suggestionsFor(std::string_view text, const Design& design, const Rules& rules);

} // namespace slipway::fullthrust
