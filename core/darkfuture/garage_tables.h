#pragma once

#include "core/base/results_of.h"
#include "core/darkfuture/range.h"

namespace slipway::darkfuture {

/// Each vehicle's evaluation, with the garage's total. It is worked out again only for vehicles that change.
class Inventory {
public:
    void update(const Garage& garage, const Workshop& workshop, bool rulesChanged);
    /// Without its stations and its bill, which are most of its size.
    const Evaluation& of(Id vehicle) const { return results_.of(vehicle); }
    /// "$143,500 of $200,000"
    const std::string& totalText() const { return totalText_; }
    const Diagnostics& problems() const { return problems_; }

private:
    ResultsOf<Vehicle, Evaluation> results_;
    std::string totalText_;
    Diagnostics problems_;
};

Table vehicleTable(const Garage& garage, const Inventory& inventory);
/// One row: weight, speed, acceleration, braking and handling.
Table performanceTable(const Evaluation& vehicle);
/// A row for each station, in order, with ids from 1.
Table stationTable(const Evaluation& vehicle);
Table billTable(const Evaluation& vehicle);
/// Its name, what it costs and weighs on this chassis, and what it does.
std::string equipmentText(const Part& part, const Chassis& chassis);
/// What stands in for a figure that a chassis does not have: "by weight", "house value", "not published".
std::string blankStatMeans(Stat stat, const Chassis& chassis);
/// "40 gal, linked, armoured"
std::string tankText(const Tank& tank);

} // namespace slipway::darkfuture
