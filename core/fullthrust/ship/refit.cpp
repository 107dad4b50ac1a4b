#include "core/fullthrust/ship/refit.h"

namespace slipway::fullthrust {
namespace {

int guestsOf(const Design& design, Id host) {
    int guests = 0;
    for (const System& system : design.systems) {
        guests += system.host == host ? system.count : 0;
    }
    return guests;
}

/// The newest magazine for a launcher, or a rack with room for a squadron. Fighters need no set hangar.
Id hostFor(const System& guest, const Design& design, const Rules& rules) {
    const SystemType* type = rules.type(guest.type);
    if (!type || (!type->is("launcher") && (!type->is("gunboats") || guest.has("ftl")))) {
        return 0;
    }
    const System* host = findLast(design.systems, [&](const System& other) {
        const SystemType* otherType = rules.type(other.type);
        return otherType && otherType->is(type->hostTag) &&
               (type->is("launcher") || guestsOf(design, other.id) + guest.count <= other.count);
    });
    return host ? host->id : 0;
}

Id appendLine(Design& design, System system) {
    system.places.clear();
    const Id id = append(design.systems, std::move(system));
    checkLimits(design);
    return id;
}

} // namespace

bool areAlike(const System& a, const System& b) {
    return std::tie(a.type, a.size, a.arcs, a.options, a.host, a.turrets, a.massPerUnit, a.foreign) ==
           std::tie(b.type, b.size, b.arcs, b.options, b.host, b.turrets, b.massPerUnit, b.foreign);
}

Id addSystem(Design& design, System system, const Rules& rules) {
    const SystemType* type = rules.type(system.type);
    system.host = system.host == 0 ? hostFor(system, design, rules) : system.host;
    const auto like =
        std::ranges::find_if(design.systems, [&](const System& other) { return areAlike(system, other); });
    Id id = 0;
    if (type && !type->stacks()) {
        for (int left = std::exchange(system.count, 1); left > 0; --left) {
            id = appendLine(design, system);
        }
    } else if (like != design.systems.end()) {
        like->count += system.count;
        id = like->id;
        checkLimits(design);
    } else {
        id = appendLine(design, std::move(system));
    }
    for (System& guest : design.systems) {
        guest.host = guest.host == 0 ? hostFor(guest, design, rules) : guest.host;
    }
    return id;
}

Id duplicateSystem(Design& design, Id id) {
    return appendLine(design, *findById(design.systems, id));
}

Id mirrorSystem(Design& design, Id id, const Rules& rules) {
    System image = *findById(design.systems, id);
    image.arcs = image.arcs.mirrored(design.betaArcs);
    return addSystem(design, std::move(image), rules);
}

void removeSystem(Design& design, Id id) {
    eraseById(design.systems, id);
    for (System& system : design.systems) {
        system.host = system.host == id ? 0 : system.host;
        std::erase(system.turrets, id);
    }
}

void setCount(Design& design, Id id, int count) {
    findById(design.systems, id)->count = count;
    checkLimits(design);
}

Id moveSymbol(Design& design, Id id, const Place& place) {
    std::vector<Place>& places = findById(design.systems, id)->places;
    std::erase_if(places, [&](const Place& other) { return other.part == place.part; });
    places.push_back(place);
    return id;
}

void resetPlaces(Design& design) {
    for (System& system : design.systems) {
        system.places.clear();
    }
}

void setBuilder(Design& design, Species species) {
    design.species = species;
    design.advancedDrive = species == Species::KraVak;
}

void resize(System& system, int size, const Design& design, const Rules& rules) {
    system.size = size;
    const Mount mount = fittingOf(system, design, rules).mount(design);
    if (!mount.allows(system.arcs)) {
        const int arc = arcToward(system.arcs.bearing(design.betaArcs).value_or(0), design.betaArcs);
        system.arcs = mount.facing(arc, system.arcs.count());
    }
}

void choose(System& system, const Price& price, const std::string& option, bool chosen) {
    const Option* wanted = price.option(option);
    std::erase_if(system.options, [&](const std::string& id) {
        const Option* other = price.option(id);
        return id == option ||
               (chosen && wanted && other && !wanted->group.empty() && other->group == wanted->group);
    });
    if (chosen) {
        system.options.insert(std::ranges::upper_bound(system.options, option), option);
    }
}

std::vector<std::string> boatsIn(const System& system, const Price& price) {
    std::vector<std::string> boats = system.options;
    std::erase_if(boats, [&](const std::string& id) { return !price.option(id) || !price.option(id)->isBoat(); });
    return boats;
}

void setBoat(System& system, const Price& price, std::size_t index, const std::string& boat) {
    if (const std::vector<std::string> boats = boatsIn(system, price); index < boats.size()) {
        system.options.erase(std::ranges::find(system.options, boats[index]));
    }
    if (!boat.empty()) {
        system.options.insert(std::ranges::upper_bound(system.options, boat), boat);
    }
}

} // namespace slipway::fullthrust
