#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/fullthrust/ship/inspection.h"
#include "core/fullthrust/ship/legality.h"

#include <set>

namespace slipway::fullthrust {
namespace {

void inspectAvailability(Inspection& ship, const Fitting& fitting) {
    if (!fitting.offered) {
        ship.fault("NOTINRULES", fitting,
                   phrase("{} is not in the {} rules.", fitting.name(), nameOf(ship.rules.ruleSet())));
    } else if (!isAvailable(fitting, ship.design, ship.rules)) {
        std::vector<std::string> builders;
        builders.reserve(fitting.price->species.size());
        for (const Species species : fitting.price->species) {
            builders.push_back(nameOf(species));
        }
        ship.fault("NOTINRULES", fitting,
                   phrase("{} is for {} ships, and this one's builder is {}.", fitting.name(),
                          alternatives(builders), nameOf(ship.design.species)));
    }
}

void inspectArcs(Inspection& ship, const Fitting& fitting) {
    const Mount mount = fitting.mount(ship.design);
    const Arcs arcs = fitting.system->arcs;
    if (mount.allows(arcs)) {
        return;
    }
    std::vector<std::string> counts;
    for (const int count : mount.counts()) {
        counts.push_back(std::to_string(count));
    }
    if (mount.standInFor(arcs.count()) != arcs.count()) {
        ship.fault("BADARCS", fitting,
                   phrase("{} has {}; it comes with {}.", fitting.name(), counted(arcs.count(), "arc", "arcs"),
                          alternatives(counts)));
    } else if (mount.isBroadside(arcs.count())) {
        ship.fault("BADARCS", fitting,
                   phrase("{} with 2 arcs must cover one flank: AP and FP, or FS and AS.", fitting.name()));
    } else {
        ship.fault("BADARCS", fitting, phrase("{} needs adjacent arcs.", fitting.name()));
    }
}

void inspectOptions(Inspection& ship, const Fitting& fitting) {
    std::map<std::string_view, const Option*> chosen;
    for (const std::string& id : fitting.system->options) {
        const Option* option = fitting.price->option(id);
        if (!option) {
            ship.fault("BADOPTION", fitting,
                       phrase("{} cannot be “{}” under {} rules.", fitting.name(), shortened(id),
                              nameOf(ship.rules.ruleSet())));
        } else if (!option->group.empty() && !option->isBoat() && !chosen.emplace(option->group, option).second) {
            ship.fault("BADOPTION", fitting,
                       phrase("{} can have only one of “{}” and “{}”.", fitting.name(), chosen[option->group]->name,
                              option->name));
        }
    }
    if (fitting.is("light-graser") && fitting.system->has("intense")) {
        ship.fault("HIGHINTENSITY", fitting, phrase("High intensity is for heavy grasers only."));
    }
    if (fitting.system->has("flak") && fitting.system->size < 2) {
        ship.fault("FLAK", fitting, phrase("Flak shells are for K-guns of class 2 and up."));
    }
}

void inspectHosts(Inspection& ship, const Fitting& fitting, const std::map<Id, const Fitting*>& byId) {
    const System& system = *fitting.system;
    const auto is = [&](Id id, std::string_view tag) { return byId.contains(id) && byId.at(id)->is(tag); };
    if (fitting.is("launcher") && system.host == 0) {
        ship.fault("NOMAGAZINE", fitting, phrase("{} has no magazine.", fitting.name()));
    } else if (fitting.is("launcher") && !is(system.host, fitting.type->hostTag)) {
        ship.fault("BADMAGAZINEPAIRING", fitting,
                   phrase("{} names a magazine that cannot feed it.", fitting.name()));
    }
    if (system.turrets.size() > 1) {
        ship.fault("SEVERALTURRETS", fitting,
                   phrase("{} is in {} turrets at once.", fitting.name(), system.turrets.size()));
    }
    if (fitting.is("spinal") && is(system.turret(), "turret")) {
        ship.fault("SPINALINTURRET", fitting,
                   phrase("{} is a spinal mount, which no turret can hold.", fitting.name()));
    }
}

void inspectConditions(Inspection& ship, const Fitting& fitting) {
    if (fitting.is("minelayer") && fitting.system->size < 2 && !ship.underFleetBooks()) {
        ship.fault("FEWMINES", fitting,
                   phrase("A minelayer needs 2 mines or more; this one has {}.", fitting.system->size));
    }
    if (fitting.is("stations-only") && ship.design.rating() > 0) {
        ship.fault("STATIONSONLY", fitting, phrase("{} is for stations, which have no thrust.", fitting.name()));
    }
    if (fitting.is("over-mass-20") && ship.design.mass <= 20) {
        ship.fault("SHIPTOOSMALL", fitting, phrase("{} needs a ship of more than 20 mass.", fitting.name()));
    }
}

} // namespace

void inspectEachSystem(Inspection& ship) {
    std::map<Id, const Fitting*> hosts;
    for (const Fitting& fitting : ship.fittings) {
        if (fitting.type && !fitting.type->stacks()) {
            hosts[fitting.system->id] = &fitting;
        }
    }
    for (const Fitting& fitting : ship.fittings) {
        if (!fitting.type) {
            ship.fault("UNKNOWNSYSTEM", fitting, phrase("{} is kept, but adds no mass or points.", fitting.name()));
            continue;
        }
        inspectAvailability(ship, fitting);
        inspectArcs(ship, fitting);
        inspectOptions(ship, fitting);
        inspectHosts(ship, fitting, hosts);
        inspectConditions(ship, fitting);
    }
}

} // namespace slipway::fullthrust
