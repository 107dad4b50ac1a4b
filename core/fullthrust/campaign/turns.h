#pragma once

#include "core/fullthrust/campaign/log.h"

namespace slipway::fullthrust {

struct TurnResult {
    Burn burn;
    Whole left = 0;
    std::optional<Diagnostic> refusal; ///< The ship then coasts, and burns nothing.
};

/// Plays one cell of a battle, and moves the drive's state on.
TurnResult playTurn(std::string_view text, const FuelTrack& track, DriveState& state, const BurnOptions& options);

/// "3 thrust from 3 boxes; 57 left", or why not, with an arrow at the character at fault.
std::string turnText(const std::string& order, const TurnResult& result);

struct Passage {
    Whole received = 0; ///< In the receiver's boxes.
    Whole given = 0;    ///< In the giver's.
};

/// Whole boxes that these tons fill.
Whole boxesIn(double tons, const FuelTrack& track);
/// As much of the tonnage as the giver has and the receiver has room for. The giver's share is rounded up.
Passage transfer(std::optional<double> tons, const FuelTrack& giver, Whole giverBurned, const FuelTrack& receiver,
                 Whole receiverBurned);

} // namespace slipway::fullthrust
