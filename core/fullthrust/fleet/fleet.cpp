#include "core/fullthrust/fleet/fleet.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::fullthrust {
std::string Ship::title() const {
    return orElse(name, phrase("Unnamed ship"));
}

const Design* Fleet::design(Id id) const {
    const Shared<Design>* found = findById(designs, id);
    return found ? &**found : nullptr;
}

std::string Fleet::title() const {
    return orElse(name, phrase("Fleet"));
}

bool Fleet::hasSameRules(const Fleet& other) const {
    return ruleSet == other.ruleSet && house == other.house && setting == other.setting;
}

std::vector<Vessel> vesselsOf(const Fleet& fleet) {
    std::multimap<Id, const Ship*> byDesign;
    for (const Ship& ship : fleet.ships) {
        byDesign.emplace(ship.design, &ship);
    }
    std::vector<Vessel> vessels;
    for (const Shared<Design>& design : fleet.designs) {
        const auto [first, last] = byDesign.equal_range(design->id);
        std::for_each(first, last, [&](const auto& entry) { vessels.push_back({&*design, entry.second}); });
        if (first == last) {
            vessels.push_back({&*design});
        }
    }
    return vessels;
}

Fleet blankFleet() {
    Fleet fleet;
    addDesign(fleet, blankDesign());
    return fleet;
}

Id addDesign(Fleet& fleet, Design design) {
    checkRoomFor(fleet.designs.size(), limits::ships, phrase("designs"));
    return append(fleet.designs, std::move(design));
}

Id addShip(Fleet& fleet, Id design) {
    checkRoomFor(fleet.ships.size(), limits::ships, phrase("ships"));
    const auto sisters = std::ranges::count(fleet.ships, design, &Ship::design);
    return append(fleet.ships,
                  Ship{.name = phrase("{} {}", shortened(fleet.design(design)->title(), 100), sisters + 1),
                       .design = design});
}

void removeShip(Fleet& fleet, Id ship) {
    for (Shared<LogEntry>& entry : fleet.log) {
        if (entry->of(ship) && entry->kind == EntryKind::Transfer) {
            refuse(phrase(
                "{} is part of “{}” in the log, on which another ship's fuel depends. Remove that entry first.",
                shortened(findById(fleet.ships, ship)->title()), shortened(entry->title())));
        }
        if (entry->of(ship)) {
            entry.update([ship](LogEntry& edited) {
                std::erase_if(edited.ships, [ship](const Involvement& part) { return part.ship == ship; });
            });
        }
    }
    eraseById(fleet.ships, ship);
}

void removeDesign(Fleet& fleet, Id design) {
    for (const Ship& ship : std::vector(fleet.ships)) {
        if (ship.design == design) {
            removeShip(fleet, ship.id);
        }
    }
    eraseById(fleet.designs, design);
}

} // namespace slipway::fullthrust
