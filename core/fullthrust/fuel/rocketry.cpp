#include "core/fullthrust/fuel/rocketry.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

#include <cmath>

namespace slipway::fullthrust {
namespace {

/// Keeps a count that is whole on paper from falling just short of it in floating point.
constexpr double slack = 1e-12;

Performance performanceAt(double turn, const Engine& engine, const GameValues& game) {
    Performance result{.turnSeconds = turn,
                       .propellantPerEngine = engine.thrustKn * turn / (1000 * engine.exhaustKmS)};
    const double fuel = game.turnsOfFuel * result.propellantPerEngine;
    result.driveUnits = game.drivePercent / (engine.massTons + fuel);
    result.boxShare = result.driveUnits * result.propellantPerEngine / tonsPerMass;
    result.fuelShare = fuel / (engine.massTons + fuel);
    const double kmPerSecondSquared = -engine.exhaustKmS / turn * std::log1p(-result.boxShare);
    result.acceleration = 1000 * kmPerSecondSquared;
    result.scaleKm = kmPerSecondSquared * turn * turn / (game.realPhysics ? 2 : 1);
    return result;
}

/// The scale rises steadily with the turn, so halving a range of logarithms finds it.
double turnFor(double scaleKm, const Engine& engine, const GameValues& game) {
    double low = 1e-15;
    double high = 1e25;
    for (int step = 0; step < 62; ++step) {
        const double middle = std::sqrt(low * high);
        (performanceAt(middle, engine, game).scaleKm < scaleKm ? low : high) = middle;
    }
    return high;
}

} // namespace

std::string Engine::title() const {
    return orElse(name, phrase("Unnamed engine"));
}

bool Engine::performsLike(const Engine& other) const {
    return massTons == other.massTons && thrustKn == other.thrustKn && exhaustKmS == other.exhaustKmS;
}

Engine fusionEngine() {
    return {.name = "D-T fusion",
            .massTons = 10,
            .thrustKn = 108,
            .exhaustKmS = 22,
            .family = std::string(marked("fusion")),
            .source = std::string(
                marked("Keith Watt's article on realistic engines (1999), after Phil Eklund's Rocket Flight"))};
}

double exhaustFromIsp(double seconds) {
    return seconds * gravity / 1000;
}

Performance performanceOf(const Engine& engine, const GameValues& game) {
    return performanceAt(game.scaleKm ? turnFor(*game.scaleKm, engine, game) : game.turnSeconds, engine, game);
}

double breakpoint(double boxShare, double thrustPerBox) {
    return 1 / boxShare + 1 / std::expm1(thrustPerBox * std::log1p(-boxShare));
}

std::optional<double> thrustPerBox(double boxShare, double burned) {
    const double massLeft = 1 - burned * boxShare;
    if (massLeft <= boxShare) {
        return std::nullopt;
    }
    return std::log1p(-boxShare / massLeft) / std::log1p(-boxShare);
}

std::optional<double> deltaVLeft(double exhaustKmS, double boxShare, double boxes, double burned) {
    if (boxes * boxShare >= 1) {
        return std::nullopt;
    }
    return exhaustKmS * (std::log1p(-burned * boxShare) - std::log1p(-boxes * boxShare));
}

WholeDrive wholeDrive(const Performance& performance, const GameValues& game, double shipMass, int rating) {
    const double perThrust = performance.driveUnits * shipMass;
    const double units = std::floor(rating * perThrust * (1 + slack));
    const double real = units == 0 ? 0 : units / perThrust;
    return {units, real, std::max(0.0, rating - real) * game.drivePercent / 100 * shipMass,
            std::ceil(hullMassFor(units + 1, performance, rating) * (1 - slack))};
}

double hullMassFor(double units, const Performance& performance, int rating) {
    return units / (rating * performance.driveUnits);
}

} // namespace slipway::fullthrust
