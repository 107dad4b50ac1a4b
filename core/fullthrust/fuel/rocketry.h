#pragma once

#include "core/base/id.h"
#include "core/base/quantity.h"

/// The equations of Keith Watt's articles on realistic engines and fuel consumption (1999).
namespace slipway::fullthrust {

inline constexpr double tonsPerMass = 100;
inline constexpr double gravity = 9.81; ///< m/s², as the articles have it.

struct Engine {
    Id id = 0;
    std::string name;
    double massTons = 0;
    double thrustKn = 0;
    double exhaustKmS = 0;
    std::string family;
    std::string note;
    std::string source;
    bool excludesPower = false; ///< As an electric engine's mass does.

    std::string title() const;
    /// The title, with a dagger if its mass leaves out its power source.
    std::string label() const { return excludesPower ? title() + " †" : title(); }
    bool performsLike(const Engine& other) const;
    bool operator==(const Engine&) const = default;
};

struct GameValues {
    double turnSeconds = 900;
    std::optional<double> scaleKm; ///< If given, the turn is as long as it takes to reach this scale.
    int turnsOfFuel = 10;
    double drivePercent = 5;
    bool realPhysics = false;

    bool operator==(const GameValues&) const = default;
};

// Within these bounds every result below is finite and above zero.
inline constexpr Quantity engineMassQuantity{marked("Engine mass"), marked("t"), 1e-6, 1e9};
inline constexpr Quantity engineThrustQuantity{marked("Thrust"), marked("kN"), 1e-9, 1e12};
inline constexpr Quantity exhaustQuantity{marked("Exhaust velocity"), marked("km/s"), 0.001, 300'000};
inline constexpr Quantity ispQuantity{marked("Specific impulse"), marked("s"), 1, 30'000'000};
inline constexpr Quantity ispKilosecondsQuantity{marked("Specific impulse"), marked("ks"), 0.001, 30'000};
inline constexpr Quantity turnQuantity{marked("Turn length"), marked("s"), 0.001, 1e10};
inline constexpr Quantity scaleQuantity{marked("Map scale"), marked("km per MU"), 1e-6, 1e12};
inline constexpr Quantity turnsOfFuelQuantity = wholeQuantity("Turns of fuel", 1, 100);
inline constexpr Quantity drivePercentQuantity{marked("Drive share"), marked("% per thrust"), 0.01, 99};

/// What one thrust point is, for one MASS of ship. The mass of the ship cancels from all but the drive units.
struct Performance {
    double turnSeconds = 0;
    double propellantPerEngine = 0; ///< Tons a turn.
    double driveUnits = 0;
    double boxShare = 0;     ///< One fuel box, as a share of the ship's mass.
    double fuelShare = 0;    ///< The fuel's share of the drive's mass.
    double acceleration = 0; ///< m/s²
    double scaleKm = 0;

    double tonsPerBox(double shipMass) const { return boxShare * tonsPerMass * shipMass; }
    double accelerationInG() const { return acceleration / gravity; }
};

/// The articles' own example.
Engine fusionEngine();
double exhaustFromIsp(double seconds);

Performance performanceOf(const Engine& engine, const GameValues& game);

/// The boxes to burn before each one gives this much thrust.
double breakpoint(double boxShare, double thrustPerBox);
/// The inverse: the thrust that a box gives after so many are burned. None once the ship has no mass left to burn.
std::optional<double> thrustPerBox(double boxShare, double burned);
/// In km/s. None if the fuel would weigh as much as the ship.
std::optional<double> deltaVLeft(double exhaustKmS, double boxShare, double boxes, double burned);

/// A drive built of whole engines only.
struct WholeDrive {
    double units = 0;
    double rating = 0;
    double spareMass = 0;    ///< MASS set aside for the drive that no whole unit fills.
    double nextHullMass = 0; ///< The least whole hull mass at which one more unit fits.
};

WholeDrive wholeDrive(const Performance& performance, const GameValues& game, double shipMass, int rating);
/// The exact hull mass at which this many units fit.
double hullMassFor(double units, const Performance& performance, int rating);

} // namespace slipway::fullthrust
