#include "core/format/log_file.h"

#include "core/base/phrase.h"
#include "core/format/engine_file.h"

namespace slipway::format {
namespace {

using namespace fullthrust;

void describeMark(Archive& file, Mark& mark) {
    file.id("system", mark.subject, 0);
    file.number("part", mark.part, wholeQuantity("Part", 0, 1e9), 0);
    file.flag("shot", mark.isShot);
}

void describePart(Archive& file, Involvement& part, EntryKind kind) {
    constexpr std::size_t mostMarks = 100'000;
    file.id("ship", part.ship);
    if (kind == EntryKind::Battle) {
        file.texts("orders", part.orders);
    }
    if (kind == EntryKind::Battle || kind == EntryKind::Marks) {
        file.number("boxes", part.boxes, markedQuantity, 0);
        file.number("hull", part.hull, markedQuantity, 0);
        file.number("armour", part.armour, markedQuantity, 0);
        file.number("drive_hits", part.driveHits, markedQuantity, 0);
        file.list("lost", part.lost, mostMarks, describeMark);
        file.list("mended", part.mended, mostMarks, describeMark);
    } else if (kind == EntryKind::Refit) {
        file.number("former_thrust", part.former.rating, thrustQuantity);
        file.number("former_mass", part.former.mass, massQuantity, 0);
        file.number("former_tank_mass", part.former.tankMass, tankQuantity, 0);
        file.flag("former_advanced_drive", part.former.advancedDrive);
        file.wholes("removed_systems", part.removedSystems, wholeQuantity("An id", 1, highestId));
        file.flag("other_changes", part.otherChanges);
    }
}

void describeEntry(Archive& file, LogEntry& entry, const std::set<Id>& shipIds) {
    file.id("id", entry.id);
    file.choice("kind", entry.kind, entryKindKeys);
    file.text("name", entry.name);
    if (entry.kind == EntryKind::Battle) {
        file.number("turns", entry.turns, turnsQuantity);
        file.flag("carry_fractions", entry.options.carryFractions);
        file.flag("separate_thrusters", entry.options.separateThrusters);
    } else if (entry.kind == EntryKind::Refuel || entry.kind == EntryKind::Transfer) {
        file.number("tons", entry.tons, tonsQuantity);
    } else if (entry.kind == EntryKind::Refit) {
        file.object("former_setting", [&](Archive& former) {
            describeSetting(former, entry.formerSetting);
            former.number("drive_percent", entry.formerSetting.game.drivePercent, drivePercentQuantity);
        });
    }
    std::set<Id> seen;
    file.list("ships", entry.ships, limits::ships, [&](Archive& each, Involvement& part) {
        describePart(each, part, entry.kind);
        each.refersTo("ship", part.ship, shipIds.contains(part.ship));
        each.check([&] {
            if (!seen.insert(part.ship).second) {
                refuse(phrase("ship {} is in this entry twice", part.ship));
            }
            if (std::cmp_greater(part.orders.size(), entry.turns)) {
                refuse(phrase("there are {} orders for {} turns", part.orders.size(), entry.turns));
            }
        });
    });
    file.check([&] {
        if (entry.kind == EntryKind::Transfer && entry.ships.size() != 2) {
            refuse(phrase("a transfer has two ships: the giver, then the receiver"));
        }
    });
}

} // namespace

void describeLog(Archive& file, Fleet& fleet) {
    std::set<Id> shipIds;
    std::ranges::transform(fleet.ships, std::inserter(shipIds, shipIds.end()), &Ship::id);
    file.list("log", fleet.log, mostLogEntries,
              [&](Archive& each, LogEntry& entry) { describeEntry(each, entry, shipIds); });
}

} // namespace slipway::format
