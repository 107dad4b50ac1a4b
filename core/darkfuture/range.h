#pragma once

#include "core/base/table.h"
#include "core/darkfuture/evaluation.h"

namespace slipway::darkfuture {

inline constexpr double litresPerGallon = 3.785;
inline constexpr double kmPerMile = 1.609344;

/// US or metric, for showing what is kept in miles and gallons.
struct Units {
    bool metric = false;

    double distance(double miles) const { return metric ? miles * kmPerMile : miles; }
    double volume(double gallons) const { return metric ? gallons * litresPerGallon : gallons; }
    /// Miles to the gallon, or litres to 100 km.
    double economy(double mpg) const { return metric ? 100 * volume(1) / distance(mpg) : mpg; }
    std::string distanceUnit() const { return metric ? phrase("km") : phrase("mi"); }
    std::string volumeUnit() const { return metric ? phrase("L") : phrase("gal"); }
    std::string economyUnit() const { return metric ? phrase("L/100 km") : phrase("MPG"); }
};

/// Economy and range, in town and on the highway.
Table rangeTable(const Evaluation& vehicle, Units units);

struct TripOutcome {
    struct Leg {
        double miles = 0; ///< As far as it was driven.
        double gallons = 0;
        double left = 0;
    };
    struct Stop {
        double mile = 0;
        double gallons = 0;
    };

    std::vector<Leg> legs;
    std::vector<Stop> stops;
    std::optional<double> dryAtMile;
    double miles = 0;
    double gallons = 0;
};

/// The built-in tank is drained first, then the linked ones. Each stop refills the built-in tank from the standard
/// ones.
TripOutcome drive(const Evaluation& vehicle, const std::vector<TripLeg>& trip);
/// The legs and the stops, in the order that they come.
Table tripTable(const Evaluation& vehicle, const Garage& garage);
/// "30 mi in town, 420 mi on the highway"
std::string tripText(const Garage& garage);
std::string tripVerdict(const Evaluation& vehicle, const Garage& garage);

/// What a critical hit does to a tank that holds fuel. The first three sum to 1; fire is part of the explosions.
struct Odds {
    Rational soaked;
    Rational leak;
    Rational explosion;
    Rational fire;
};

Odds oddsOf(const FittedTank& fitted, const Evaluation& vehicle, const Workshop& workshop);
Table oddsTable(const Evaluation& vehicle, const Workshop& workshop);
/// How to roll a hit on each kind of tank that the vehicle has.
Table criticalTable(const Evaluation& vehicle, const Workshop& workshop);
std::vector<std::string> criticalNotes(const Evaluation& vehicle);

} // namespace slipway::darkfuture
