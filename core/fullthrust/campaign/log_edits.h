#pragma once

#include "core/fullthrust/campaign/ledger.h"
#include "core/sheet/page.h"

#include <functional>

namespace slipway::fullthrust {

/// Adds an entry after that one, or at the end for 0, and gives its id. Refuses if the fleet has too few named
/// ships.
Id addEntry(Fleet& fleet, EntryKind kind, Id after = 0);
/// One place earlier, or later for +1. Refits keep their order among themselves.
void moveEntry(Fleet& fleet, Id entry, int direction);

/// Changes a ship's part in a battle or in marks, and forgets a part that is left empty.
void changePart(LogEntry& entry, Id ship, const std::function<void(Involvement&)>& change);
void setOrder(LogEntry& battle, Id ship, int turn, const std::string& order);
/// Keeps any turn that has orders.
void setTurns(LogEntry& battle, int turns);
/// For a refuelling or repairs.
void setInvolved(LogEntry& entry, Id ship, bool involved);
/// Side 0 gives and side 1 receives. Naming the ship that is on the other side swaps the two.
void setTransferShip(LogEntry& transfer, std::size_t side, Id ship);

/// Crosses off, or clears, what was clicked on a sheet that shows this state.
void markItem(Involvement& part, const ShipState& shown, const sheet::Item& item);
/// The entry that takes clicks made outside any battle: the last one if it is of marks, or else a new one.
Id marksEntry(Fleet& fleet);

/// Logs what an edit has done to the designs or the engine of ships that have a history, so that it stands.
/// Edits in a row make one refit, which goes again if they come back to where they began.
void recordRefits(const Fleet& before, const Setting& settingBefore, Fleet& after, const Setting& settingAfter);

} // namespace slipway::fullthrust
