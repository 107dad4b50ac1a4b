#include "core/fullthrust/campaign/log_edits.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/fullthrust/sheets/hull_strips.h"

#include <set>

namespace slipway::fullthrust {
namespace {

Log::iterator positionOf(Log& log, Id entry) {
    return std::ranges::find(log, entry, [](const Shared<LogEntry>& each) { return each->id; });
}

/// A click on a box crosses off all up to it; a click on the last one crossed clears that.
int changeFor(int clicked, Whole crossed) {
    return static_cast<int>(clicked == crossed ? -1 : clicked - crossed);
}

bool isSameMake(Design a, Design b) {
    for (Design* design : {&a, &b}) {
        std::ranges::for_each(design->systems, [](System& system) { system.places.clear(); });
    }
    return std::tie(a.systems, a.hullBoxes, a.armour, a.ftl) == std::tie(b.systems, b.hullBoxes, b.armour, b.ftl);
}

void noteChanges(Involvement& part, const Design& was, const Design& is) {
    part.otherChanges = part.otherChanges || was.id != is.id || !isSameMake(was, is);
    for (const System& system : was.systems) {
        if ((was.id != is.id || !findById(is.systems, system.id)) &&
            std::ranges::count(part.removedSystems, system.id) == 0) {
            part.removedSystems.push_back(system.id);
        }
    }
}

std::map<Id, const Design*> designsByShip(const Fleet& fleet) {
    std::map<Id, const Design*> designs;
    for (const Vessel& vessel : vesselsOf(fleet)) {
        if (vessel.ship) {
            designs[vessel.ship->id] = vessel.design;
        }
    }
    return designs;
}

/// A change of name alone is no change of engine.
bool isSameFuel(Setting a, const Setting& b) {
    a.engine = a.engine.performsLike(b.engine) ? b.engine : a.engine;
    a.game.realPhysics = a.game.scaleKm ? a.game.realPhysics : b.game.realPhysics;
    return a == b;
}

} // namespace

Id addEntry(Fleet& fleet, EntryKind kind, Id after) {
    checkRoomFor(fleet.log.size(), mostLogEntries, phrase("log entries"));
    if (fleet.ships.size() < (kind == EntryKind::Transfer ? 2U : 1U)) {
        refuse(
            phrase("The log is kept for named ships, and this needs {}. Choose Add, then New Ship of This Design.",
                   kind == EntryKind::Transfer ? phrase("two") : phrase("one")));
    }
    LogEntry entry{.id = nextId(fleet.log), .kind = kind};
    int battles = 0;
    for (const Shared<LogEntry>& other : fleet.log) {
        battles += other->kind == EntryKind::Battle ? 1 : 0;
        entry.options = kind == EntryKind::Battle && other->kind == kind ? other->options : entry.options;
    }
    entry.name = kind == EntryKind::Battle ? phrase("Battle {}", battles + 1) : "";
    if (kind == EntryKind::Transfer) {
        const Id tanker = std::ranges::max(vesselsOf(fleet), {}, [](const Vessel& vessel) {
                              return vessel.ship ? vessel.design->tankMass : -1;
                          }).ship->id;
        entry.ships = {{tanker}, {fleet.ships[fleet.ships[0].id == tanker ? 1 : 0].id}};
    } else if (kind == EntryKind::Refuel || kind == EntryKind::Repair) {
        std::ranges::transform(fleet.ships, std::back_inserter(entry.ships),
                               [](const Ship& ship) { return Involvement{ship.id}; });
    }
    const auto position = positionOf(fleet.log, after);
    return (*fleet.log.emplace(position == fleet.log.end() ? position : position + 1, std::move(entry)))->id;
}

void moveEntry(Fleet& fleet, Id entry, int direction) {
    const std::ptrdiff_t from = positionOf(fleet.log, entry) - fleet.log.begin();
    const std::ptrdiff_t to = std::clamp<std::ptrdiff_t>(from + direction, 0, std::ssize(fleet.log) - 1);
    if (fleet.log[from]->kind != EntryKind::Refit || fleet.log[to]->kind != EntryKind::Refit) {
        std::swap(fleet.log[from], fleet.log[to]);
    }
}

void changePart(LogEntry& entry, Id ship, const std::function<void(Involvement&)>& change) {
    auto part = std::ranges::find(entry.ships, ship, &Involvement::ship);
    if (part == entry.ships.end()) {
        part = entry.ships.insert(part, {ship});
    }
    change(*part);
    while (!part->orders.empty() && part->orders.back().empty()) {
        part->orders.pop_back();
    }
    if (*part == Involvement{ship}) {
        entry.ships.erase(part);
    }
}

void setOrder(LogEntry& battle, Id ship, int turn, const std::string& order) {
    if (characterCount(order) > mostOrderCharacters) {
        refuse(phrase("An order is limited to {} characters", mostOrderCharacters));
    }
    changePart(battle, ship, [&](Involvement& part) {
        part.orders.resize(std::max<std::size_t>(part.orders.size(), turn));
        part.orders[turn - 1] = order;
    });
}

void setTurns(LogEntry& battle, int turns) {
    battle.turns = turns;
    for (const Involvement& part : battle.ships) {
        battle.turns = std::max(battle.turns, static_cast<int>(part.orders.size()));
    }
}

void setInvolved(LogEntry& entry, Id ship, bool involved) {
    std::erase_if(entry.ships, [ship](const Involvement& part) { return part.ship == ship; });
    if (involved) {
        entry.ships.insert(std::ranges::upper_bound(entry.ships, ship, {}, &Involvement::ship), {ship});
    }
}

void setTransferShip(LogEntry& transfer, std::size_t side, Id ship) {
    if (transfer.ships.at(1 - side).ship == ship) {
        std::swap(transfer.ships[0], transfer.ships[1]);
    }
    transfer.ships.at(side).ship = ship;
}

void markItem(Involvement& part, const ShipState& shown, const sheet::Item& item) {
    using sheet::Role;
    if (item.role == Role::FuelBox) {
        part.boxes += changeFor(item.part, shown.burned);
    } else if (item.role == Role::HullBox) {
        part.hull += changeFor(item.part, shown.hull);
    } else if (item.role == Role::ArmourBox) {
        part.armour += changeFor(item.part, shown.armour);
    } else if (item.subject == driveSubject) {
        part.driveHits += shown.driveHits == fatalDriveHits ? -fatalDriveHits : 1;
    } else if (item.subject != 0) {
        const Mark mark{item.subject, item.part, item.role == Role::Shot};
        const bool isCrossed = std::ranges::binary_search(shown.marks, mark);
        if (std::erase(isCrossed ? part.lost : part.mended, mark) == 0) {
            (isCrossed ? part.mended : part.lost).push_back(mark);
        }
    }
}

Id marksEntry(Fleet& fleet) {
    return !fleet.log.empty() && fleet.log.back()->kind == EntryKind::Marks ? fleet.log.back()->id
                                                                            : addEntry(fleet, EntryKind::Marks);
}

void recordRefits(const Fleet& before, const Setting& settingBefore, Fleet& after, const Setting& settingAfter) {
    if (after.log.empty() ||
        (before.designs == after.designs && before.ships == after.ships && settingBefore == settingAfter)) {
        return;
    }
    const bool continues = after.log.back()->kind == EntryKind::Refit;
    LogEntry refit =
        continues ? *after.log.back()
                  : LogEntry{.id = nextId(after.log), .kind = EntryKind::Refit, .formerSetting = settingBefore};
    const bool isNewEngine = !isSameFuel(refit.formerSetting, settingAfter);
    std::set<Id> veterans;
    for (const Shared<LogEntry>& entry : after.log) {
        std::ranges::transform(entry->ships, std::inserter(veterans, veterans.end()), &Involvement::ship);
    }
    const std::map<Id, const Design*> were = designsByShip(before);
    const std::map<Id, const Design*> are = designsByShip(after);
    std::vector<Involvement> parts;
    for (const Id ship : veterans) {
        const Design& is = *are.at(ship);
        const Design& was = were.contains(ship) ? *were.at(ship) : is;
        Involvement part = refit.of(ship) ? *refit.of(ship) : Involvement{.ship = ship, .former = buildOf(was)};
        if (&was != &is) {
            noteChanges(part, was, is);
        }
        if (isNewEngine || part.otherChanges || part.former != buildOf(is)) {
            parts.push_back(std::move(part));
        }
    }
    refit.ships = std::move(parts);
    after.log.resize(after.log.size() - (continues ? 1 : 0));
    if (!refit.ships.empty()) {
        checkRoomFor(after.log.size(), mostLogEntries, phrase("log entries"));
        after.log.emplace_back(std::move(refit));
    }
}

} // namespace slipway::fullthrust
