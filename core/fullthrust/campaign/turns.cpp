#include "core/fullthrust/campaign/turns.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

#include <cmath>

namespace slipway::fullthrust {
namespace {

/// Ten boxes of 0.4 × 33 t are ten boxes, whatever the last binary digit says.
constexpr double slack = 1e-12;

Result<Burn> burnOf(const TurnEntry& turn, const FuelTrack& track, const DriveState& state,
                    const BurnOptions& options) {
    return turn.boxes ? burnBoxes(*turn.boxes, track, state, options) : burnFor(turn.order, track, state, options);
}

} // namespace

TurnResult playTurn(std::string_view text, const FuelTrack& track, DriveState& state, const BurnOptions& options) {
    const Result<TurnEntry> turn = text.empty() ? TurnEntry() : parseTurn(text);
    const Result<Burn> burn = turn ? burnOf(turn.value(), track, state, options) : turn.failure();
    if (burn) {
        state.burned += burn.value().boxes;
        state.carried = burn.value().carried;
    }
    state.driveHits = std::clamp(state.driveHits + (turn ? turn.value().driveHits : 0), 0, fatalDriveHits);
    return {burn ? burn.value() : Burn(), track.boxes - state.burned,
            burn ? std::nullopt : std::optional(burn.failure())};
}

std::string turnText(const std::string& order, const TurnResult& result) {
    if (!result.refusal) {
        const Burn& burn = result.burn;
        return phrase("{} thrust from {}{}; {} left.", burn.thrust, counted(burn.boxes, "box", "boxes"),
                      burn.bonus() > 0 ? phrase(", with a bonus of {}", burn.bonus()) : "", figure(result.left));
    }
    if (result.refusal->code != "BADORDER") {
        return result.refusal->message;
    }
    const std::size_t at = offsetOfCharacter(order, result.refusal->subject - 1);
    return phrase("{}▸{} at {}", order.substr(0, at), order.substr(at), result.refusal->placeAndMessage());
}

Whole boxesIn(double tons, const FuelTrack& track) {
    return static_cast<Whole>(std::min(static_cast<double>(track.boxes), tons / track.tonsPerBox * (1 + slack)));
}

Passage transfer(std::optional<double> tons, const FuelTrack& giver, Whole giverBurned, const FuelTrack& receiver,
                 Whole receiverBurned) {
    const Whole has = giver.boxes - giverBurned;
    const double offered = std::min(tons.value_or(tonsQuantity.most), static_cast<double>(has) * giver.tonsPerBox);
    const Whole received = std::min(boxesIn(offered, receiver), receiverBurned);
    const double given =
        std::ceil(static_cast<double>(received) * receiver.tonsPerBox / giver.tonsPerBox * (1 - slack));
    return {received, std::min(has, static_cast<Whole>(given))};
}

} // namespace slipway::fullthrust
