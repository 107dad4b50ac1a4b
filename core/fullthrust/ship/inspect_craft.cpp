#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/fullthrust/ship/inspection.h"

namespace slipway::fullthrust {
namespace {

/// The places left in each hangar or rack, as groups claim them.
class Berths {
public:
    enum class Claim { Unassigned, Granted, NoSuchHost, Full };

    Berths(const Fittings& fittings, std::string_view tag) {
        for (const Fitting& fitting : fittings) {
            if (fitting.is(tag)) {
                free_[fitting.system->id] = fitting.system->count;
            }
        }
    }

    Claim claim(const System& system) {
        if (system.host == 0) {
            return Claim::Unassigned;
        }
        const auto found = free_.find(system.host);
        if (found == free_.end()) {
            return Claim::NoSuchHost;
        }
        return (found->second -= system.count) < 0 ? Claim::Full : Claim::Granted;
    }

private:
    std::map<Id, int> free_;
};

void inspectFighters(Inspection& ship) {
    const int groups = ship.count("fighters");
    if (groups == 0) {
        return;
    }
    const int hangars = ship.count("hangar");
    if (groups > hangars) {
        ship.faultLast("OVERFIGHTERS", "fighters",
                       phrase("{}, with {}.", counted(groups, "fighter group", "fighter groups"),
                              counted(hangars, "hangar", "hangars")));
    }
    Berths berths(ship.fittings, "hangar");
    Berths racks(ship.fittings, "fighter-rack");
    int crewedPlaces = hangars - ship.count("fighter-rack");
    for (const Fitting& group : ship.fittings) {
        if (!group.is("fighters")) {
            continue;
        }
        const Berths::Claim claim = berths.claim(*group.system);
        if (claim == Berths::Claim::NoSuchHost) {
            ship.fault("UNKNOWNFIGHTERHANGAR", group,
                       phrase("{} name a hangar that the ship lacks.", group.name()));
        } else if (claim == Berths::Claim::Full) {
            ship.fault("DUPLICATEFIGHTERHANGAR", group,
                       phrase("{} name a hangar that is already taken.", group.name()));
        }
        if (!group.system->has("robot")) {
            crewedPlaces -= group.system->count;
            if (racks.claim(*group.system) == Berths::Claim::Granted || (crewedPlaces < 0 && groups <= hangars)) {
                ship.fault("ROBOTSONLY", group,
                           phrase("{} are crewed, and fighter racks take robots only.", group.name()));
            }
        }
    }
}

void inspectGunboats(Inspection& ship) {
    Berths racks(ship.fittings, "gunboat-rack");
    for (const Fitting& squadron : ship.fittings) {
        if (!squadron.is("gunboats")) {
            continue;
        }
        if (const int boats = boatsOf(squadron); boats > ship.rules.hull().mostBoats) {
            ship.fault("OVERGUNBOATS", squadron,
                       phrase("A squadron has {} gunboats; {} is the most.", boats, ship.rules.hull().mostBoats));
        } else if (boats == 0) {
            ship.fault("NOGUNBOATS", squadron, phrase("A squadron has no gunboats."));
        }
        const Berths::Claim claim = racks.claim(*squadron.system);
        const bool hasFtl = squadron.system->has("ftl");
        if (hasFtl && claim != Berths::Claim::Unassigned) {
            ship.fault("FTLONRACK", squadron, phrase("An FTL gunboat squadron cannot ride in a rack."));
        } else if (!hasFtl && claim == Berths::Claim::Unassigned) {
            ship.fault("GUNBOATSQUADRONNORACK", squadron, phrase("A gunboat squadron without FTL needs a rack."));
        }
        if (claim == Berths::Claim::NoSuchHost) {
            ship.fault("UNKNOWNGUNBOATRACK", squadron,
                       phrase("A gunboat squadron names a rack that the ship lacks."));
        } else if (claim == Berths::Claim::Full) {
            ship.fault("DUPLICATEGUNBOATRACK", squadron,
                       phrase("A gunboat squadron names a rack that is already taken."));
        }
    }
}

void inspectLanders(Inspection& ship) {
    const int landers = levelsOf(ship.fittings, "priced-apart");
    if (const int room = landers == 0 ? 0 : levelsOf(ship.fittings, "craft-bay"); landers > room) {
        ship.faultLast("OVERLANDERS", "priced-apart",
                       phrase("Landers of mass {}, with bays for {}.", landers, room));
    }
}

} // namespace

void inspectCraft(Inspection& ship) {
    inspectFighters(ship);
    inspectGunboats(ship);
    inspectLanders(ship);
}

} // namespace slipway::fullthrust
