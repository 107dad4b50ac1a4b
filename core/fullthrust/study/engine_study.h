#pragma once

#include "core/base/table.h"
#include "core/fullthrust/fuel/fuel_card.h"

namespace slipway::fullthrust {

inline constexpr std::size_t mostEngines = 1000;
inline constexpr Quantity ratingQuantity = wholeQuantity("Thrust rating", 1, limits::thrust);
inline constexpr Quantity hullMassQuantity = wholeQuantity("Hull mass", 1, limits::size);

/// Engines side by side under one set of game values.
struct EngineStudy {
    std::string name;
    GameValues game;
    CardKind card = CardKind::Published; ///< For printed fuel cards, and for a fleet that takes an engine.
    int rating = 6;
    int hullMass = 80;
    std::vector<Engine> engines;
    Id reference = 0;

    /// The chosen reference, or else the first engine; null if there are none.
    const Engine* referenceEngine() const;
    /// That engine, or the reference if there is no such.
    const Engine* engineOrReference(Id id) const;
    Setting settingOf(const Engine& engine) const;
    double tankBoxes() const { return game.turnsOfFuel * rating; }
    bool operator==(const EngineStudy&) const = default;
};

EngineStudy blankEngineStudy();
/// Refuses to pass the limit. Gives its id.
Id addEngine(EngineStudy& study, Engine engine);

/// The engine's setting for a fleet, whose drive percentage is its rule set's own.
Setting fleetSetting(const EngineStudy& study, const Engine& engine);
/// Whether even a ship that was all drive would carry enough fuel to reach the band.
bool reachesBand(const Performance& performance, int extraPer);

Table performanceTable(const EngineStudy& study);
Table bandTable(const EngineStudy& study);
/// The article's steps, with this engine's numbers.
Table workingTable(const Engine& engine, const GameValues& game, double shipMass = 1);
/// The equation's ten breakpoints for one engine.
Table breakpointTable(const Performance& performance);
/// What whole engines come to on one hull, in a few sentences.
std::string wholeDriveText(const Engine& engine, const GameValues& game, int hullMass, int rating);
/// Explains the dagger on an engine's name; empty if none has one.
std::string powerFootnote(const std::vector<Engine>& engines);

} // namespace slipway::fullthrust
