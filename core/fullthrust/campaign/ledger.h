#pragma once

#include "core/fullthrust/campaign/turns.h"
#include "core/fullthrust/fleet/fleet.h"

#include <unordered_map>

namespace slipway::fullthrust {

/// What is crossed off a ship's sheet.
struct ShipState {
    Whole burned = 0;
    int hull = 0;
    int armour = 0;
    int driveHits = 0;
    std::vector<Mark> marks; ///< Sorted.

    bool operator==(const ShipState&) const = default;
};

/// A ship at one moment of the log.
struct Standing {
    Shared<FuelTrack> track; ///< Of no boxes for a ship without a rating.
    bool advancedDrive = false;
    ShipState state;

    Whole left() const { return track->boxes - state.burned; }
    double tonsLeft() const { return static_cast<double>(left()) * track->tonsPerBox; }
    double tonsToFill() const { return static_cast<double>(state.burned) * track->tonsPerBox; }
    /// To five digits, and rounded up, so that a ship given this much is full.
    double tonsToOrder() const;
    bool operator==(const Standing&) const = default;
};

/// What one entry did to one ship.
struct Outcome {
    Standing before;
    Standing after;
    std::vector<TurnResult> turns;
    Diagnostics problems; ///< Each placed by its turn, if it has one.
};

Build buildOf(const Design& design);

/// The fuel and damage that follow from a fleet's log. An update replays only what a change can have affected.
class Ledger {
public:
    void update(const Fleet& fleet, const Rules& rules);

    const Standing& now(Id ship) const { return ships_.at(ship).now; }
    /// As it stood once this entry was done, whether or not it took part.
    const Standing& after(Id entry, Id ship) const;
    /// Null if it took no part.
    const Outcome* outcome(Id entry, Id ship) const;
    /// An entry's problems, with the ships' names. A subject is a ship, and a place a turn.
    Diagnostics problems(const LogEntry& entry, const Fleet& fleet) const;
    bool hasErrors(Id entry) const { return entries_.at(entry).hasErrors; }

private:
    struct Played {
        Shared<LogEntry> entry;
        std::size_t index = 0;
        std::vector<std::shared_ptr<const Outcome>> outcomes; ///< One for each of the entry's ships.
        bool hasErrors = false;
    };
    struct Career {
        Standing first;
        Standing now;
        std::vector<Standing> builds; ///< What each refit still to be played makes of it, the next one last.
        std::vector<std::pair<std::size_t, const Outcome*>> outcomes;
    };

    void startCareers(const Fleet& fleet, const Rules& rules);
    void play(Played& played, bool isUnchanged);

    std::unordered_map<Id, Played> entries_;
    std::unordered_map<Id, Career> ships_;
};

} // namespace slipway::fullthrust
