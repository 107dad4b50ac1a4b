#pragma once

#include "core/base/table.h"
#include "core/fullthrust/fleet/evaluations.h"

namespace slipway::fullthrust {

/// A fleet's vessels with their totals. It lives no longer than the fleet and its evaluations.
struct Roster {
    struct Entry {
        Vessel vessel;
        const Evaluation* totals = nullptr;
        const Standing* standing = nullptr; ///< Null for a design that has no named ship.
    };
    struct Sum {
        int ships = 0;
        Whole mass = 0;
        Whole points = 0;
        Whole cpv = 0;
    };

    std::vector<Entry> entries;
    std::map<std::string, Sum> squadrons; ///< Ships in none are under the empty name.
    Sum total;
    PointsSystem pointsSystem = PointsSystem::Npv;
    int pointsLimit = 0;
    Diagnostics problems; ///< Those of the fleet as a whole.

    Whole counted() const { return pointsSystem == PointsSystem::Npv ? total.points : total.cpv; }
    /// "1,188 / 1,500 pts"
    std::string totalText() const;
};

Roster rosterOf(const Fleet& fleet, const std::vector<Vessel>& vessels, const Evaluations& evaluations);
Table rosterTable(const Roster& roster);
/// For a narrow view: without the columns that say nothing of this fleet.
Table briefRosterTable(const Roster& roster);
Table squadronTable(const Roster& roster);

/// What other rules would do to a fleet: a line for each design that they reprice, and for each thing that they
/// forbid.
Diagnostics effectsOfChange(const Fleet& fleet, const Rules& before, const Rules& after);

} // namespace slipway::fullthrust
