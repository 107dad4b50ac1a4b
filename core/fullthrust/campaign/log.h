#pragma once

#include "core/base/shared.h"
#include "core/fullthrust/fuel/burn.h"

namespace slipway::fullthrust {

/// A symbol or a round on a ship's sheet, as its item names it.
struct Mark {
    Id subject = 0;
    int part = 0;
    bool isShot = false;

    auto operator<=>(const Mark&) const = default;
};

/// What of a design decides its fuel.
struct Build {
    int rating = 0;
    int mass = 0;
    int tankMass = 0;
    bool advancedDrive = false;

    bool operator==(const Build&) const = default;
};

/// One ship's part in an entry of the log.
struct Involvement {
    Id ship = 0;
    std::vector<std::string> orders; ///< One for each turn, as typed.
    // Entered by hand or clicked on the sheet, and counted after the orders. Less than zero is a repair.
    int boxes = 0;
    int hull = 0;
    int armour = 0;
    int driveHits = 0;
    std::vector<Mark> lost;
    std::vector<Mark> mended;
    // For a refit.
    Build former;
    std::vector<Id> removedSystems;
    bool otherChanges = false;

    bool operator==(const Involvement&) const = default;
};

enum class EntryKind { Battle, Refuel, Transfer, Repair, Marks, Refit };
inline constexpr std::array<std::string_view, 6> entryKindKeys{"battle", "refuel", "transfer",
                                                               "repair", "marks",  "refit"};

struct LogEntry {
    Id id = 0;
    EntryKind kind = EntryKind::Battle;
    std::string name;
    std::vector<Involvement> ships; ///< For a transfer, the giver and then the receiver.
    int turns = 10;
    BurnOptions options;
    std::optional<double> tons; ///< For each ship refuelled, or to transfer; none for as much as will go.
    Setting formerSetting;      ///< For a refit: that under which all before it was fought.

    const Involvement* of(Id ship) const;
    std::string title() const;
    bool operator==(const LogEntry&) const = default;
};

using Log = std::vector<Shared<LogEntry>>;

/// The ship's first refit after this entry, which holds what it was until then. Null if there is none.
const LogEntry* refitAfter(const Log& log, Id entry, Id ship);

inline constexpr std::size_t mostLogEntries = 10'000;
inline constexpr std::size_t mostOrderCharacters = 200;
inline constexpr Quantity turnsQuantity = wholeQuantity("Turns", 1, 100);
inline constexpr Quantity tonsQuantity{marked("Fuel"), marked("t"), 0, 1e9};
inline constexpr Quantity boxesQuantity = wholeQuantity("Boxes burned", 0, limits::fuelBoxes);
inline constexpr Quantity markedQuantity = wholeQuantity("Boxes", -limits::size, limits::size);

/// A cell of a battle: an order or a bare number of boxes, and "hit" or "fix" for the drive at the turn's end.
struct TurnEntry {
    Order order;
    std::optional<int> boxes;
    int driveHits = 0;
};

Result<TurnEntry> parseTurn(std::string_view text);

} // namespace slipway::fullthrust
