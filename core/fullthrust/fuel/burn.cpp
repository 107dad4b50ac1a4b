#include "core/fullthrust/fuel/burn.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"

namespace slipway::fullthrust {
namespace {

Rational exactThrust(Whole boxes, const FuelTrack& track, Whole burned, Rational carried) {
    const Band* band = track.bandAt(burned);
    return carried + boxes + (band ? Rational(boxes, band->extraPer) : 0);
}

Burn burnOf(int thrust, int boxes, const FuelTrack& track, const DriveState& state, const BurnOptions& options) {
    const Rational made = options.carryFractions ? exactThrust(boxes, track, state.burned, state.carried) : 0;
    return {thrust, boxes, made - made.floor()};
}

} // namespace

int ratingAfter(int driveHits, int rating) {
    return driveHits >= fatalDriveHits ? 0 : rating / (driveHits + 1);
}

Whole thrustFrom(Whole boxes, const FuelTrack& track, Whole burned, Rational carried) {
    return exactThrust(boxes, track, burned, carried).floor();
}

Result<Burn> burnFor(const Order& order, const FuelTrack& track, const DriveState& state,
                     const BurnOptions& options) {
    const int rating = ratingAfter(state.driveHits, track.rating);
    const bool hasThrusters = options.separateThrusters && order.movement == Movement::Vector;
    const int limit = rating + (hasThrusters ? rating / 2 : 0);
    const Whole left = track.boxes - state.burned;
    const auto gives = [&](Whole boxes) { return thrustFrom(boxes, track, state.burned, state.carried); };

    if (const Whole most = gives(std::min<Whole>(limit, left)); order.thrust() > most) {
        return left < limit ? error("NOFUEL", phrase("The order needs {} thrust; with {} left the most is {}.",
                                                     order.thrust(), counted(left, "box", "boxes"), most))
                            : error("OVERRATING", phrase("The order needs {} thrust; at rating {} the most is {}.",
                                                         order.thrust(), rating, most));
    }
    if (hasThrusters && order.mainDrive > gives(rating)) {
        return error("OVERRATING",
                     phrase("The main drive is asked for {}; the most is {}.", order.mainDrive, gives(rating)));
    }
    const bool turnsOnHalf = hasThrusters || (order.movement == Movement::Cinematic && !state.advanced);
    // A ship of thrust 1 may turn one point instead of changing speed.
    const int mostTurning = hasThrusters ? rating / 2 : std::max(rating / 2, std::min(rating, 1));
    if (turnsOnHalf && order.manoeuvre > mostTurning) {
        return error("OVERTURN", phrase("The order spends {} on turning; at rating {} the most is {}.",
                                        order.manoeuvre, rating, mostTurning));
    }
    int boxes = std::min(order.thrust(), limit);
    while (boxes > 0 && gives(boxes - 1) >= order.thrust()) {
        --boxes;
    }
    return burnOf(order.thrust(), boxes, track, state, options);
}

Result<Burn> burnBoxes(int boxes, const FuelTrack& track, const DriveState& state, const BurnOptions& options) {
    const int rating = ratingAfter(state.driveHits, track.rating);
    const Whole left = track.boxes - state.burned;
    if (const Whole most = std::min<Whole>(left, rating + (options.separateThrusters ? rating / 2 : 0));
        boxes > most) {
        return error(
            most == left ? "NOFUEL" : "OVERRATING",
            phrase("{} cannot be burned in this turn; the most is {}.", counted(boxes, "box", "boxes"), most));
    }
    return burnOf(static_cast<int>(thrustFrom(boxes, track, state.burned, state.carried)), boxes, track, state,
                  options);
}

} // namespace slipway::fullthrust
