#pragma once

#include "core/fullthrust/fuel/fuel_card.h"
#include "core/fullthrust/fuel/orders.h"

namespace slipway::fullthrust {

struct BurnOptions {
    bool carryFractions = false;
    bool separateThrusters = false; ///< Fleet Book 1's allowance of half the rating, on top of the main drive.

    bool operator==(const BurnOptions&) const = default;
};

/// A ship's drive and tank as a turn begins.
struct DriveState {
    Whole burned = 0;
    Rational carried;
    int driveHits = 0;
    bool advanced = false;
};

struct Burn {
    int thrust = 0;
    int boxes = 0;
    Rational carried; ///< The fraction of a point kept for the next turn.

    int bonus() const { return thrust - boxes; }
};

inline constexpr int fatalDriveHits = 2;

/// The first hit halves the rating, rounding down, and the second leaves nothing.
int ratingAfter(int driveHits, int rating);
/// The thrust that this many boxes give in a turn that starts with so many burned.
Whole thrustFrom(Whole boxes, const FuelTrack& track, Whole burned, Rational carried = 0);
/// The fewest boxes that carry out the order, or a refusal that gives the most that is possible.
Result<Burn> burnFor(const Order& order, const FuelTrack& track, const DriveState& state,
                     const BurnOptions& options = {});

/// For a turn of which only the boxes are known.
Result<Burn> burnBoxes(int boxes, const FuelTrack& track, const DriveState& state, const BurnOptions& options = {});

} // namespace slipway::fullthrust
