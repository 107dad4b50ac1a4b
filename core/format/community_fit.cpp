#include "core/format/community_fit.h"

#include "core/base/phrase.h"
#include "core/format/community_names.h"
#include "core/fullthrust/ship/refit.h"

namespace slipway::format {
namespace {

using namespace fullthrust;

void fitHull(Design& design, const Rules& theirs, std::vector<std::string>& losses) {
    constexpr int towStep = 5;
    if (design.species == Species::SaVasku) {
        losses.push_back(phrase("The format has no Sa'Vasku ships; only the hull is written."));
        design.thrust = 0;
    }
    design.species = Species::Human;
    if (const int least = theirs.hull().leastAdvisedMass; design.mass < least) {
        losses.push_back(phrase("Mass {} is written as {}, the least that the format takes.",
                                std::exchange(design.mass, least), least));
    }
    if (design.hullBoxes == 0) {
        losses.push_back(phrase("A hull of no boxes is written with one."));
        design.hullBoxes = 1;
    }
    if (design.towedMass % towStep != 0) {
        design.towedMass += towStep - design.towedMass % towStep;
        losses.push_back(phrase("The tow is rounded up to {}.", design.towedMass));
    }
    if (design.tankMass > 0) {
        losses.push_back(
            phrase("Extra tanks are kept for Slipway, but their tools will show that mass as unused."));
    }
    if (std::exchange(design.battlerider, false)) {
        losses.push_back(phrase("It is no longer marked as a battlerider."));
    }
    if (std::ranges::any_of(design.systems, [](const System& system) { return !system.places.empty(); })) {
        losses.push_back(phrase("The places of dragged symbols are not written."));
    }
}

void fitSize(System& system, const Spelling& spelling, const SystemType& type, std::vector<std::string>& losses) {
    if (spelling.sizeKey.empty()) {
        return;
    }
    const int least = type.is("magazine") ? 2 : 0;
    const int most = spelling.name == "kgun" ? 6 : spelling.mostSize;
    const int size =
        std::clamp(system.size / spelling.unitsEach, least, most > 0 ? most : limits::size) * spelling.unitsEach;
    if (size != system.size) {
        losses.push_back(phrase("{} is written as {}.", type.nameAt(system.size), type.nameAt(size)));
        system.size = size;
    }
}

/// Gives false if it cannot be written at all.
bool fitSystem(System& system, const Design& design, const Rules& ours, const Rules& theirs,
               std::vector<std::string>& losses) {
    const Spelling* spelling = communityNames().ofType(system.type);
    if (!spelling) {
        const bool isTheirs = system.type.starts_with(unknownPrefix);
        losses.push_back(isTheirs ? phrase("“{}” is written as it came, and their tools may not know it either.",
                                           system.foreignName())
                                  : phrase("{} is left out.", fittingOf(system, design, ours).name()));
        return isTheirs;
    }
    fitSize(system, *spelling, *theirs.type(system.type), losses);
    const Fitting fitting = fittingOf(system, design, theirs);
    if (const Mount mount = fitting.mount(design); mount.hasArcs() &&
                                                   (!fitting.is("turret") || system.arcs.count() != 1) &&
                                                   (!mount.allows(system.arcs) || !system.arcs.isRun())) {
        system.arcs = mount.facing(arcToward(system.arcs.bearing(design.betaArcs).value_or(0), design.betaArcs),
                                   mount.standInFor(system.arcs.count()));
        losses.push_back(phrase("{} is written with the arcs {}.", fitting.name(), system.arcs.names()));
    }
    int boats = 0;
    std::erase_if(system.options, [&](const std::string& id) {
        const Option* option = fitting.price->option(id);
        const bool isWritten = option && option->isBoat()
                                   ? ++boats <= theirs.hull().mostBoats
                                   : std::ranges::count(spelling->options, id, &OptionSpelling::option) > 0;
        if (!isWritten) {
            losses.push_back(phrase("{} is written without “{}”.", fitting.name(), option ? option->name : id));
        }
        return !isWritten;
    });
    if (fitting.is("gunboats") && boats == 0) {
        losses.push_back(phrase("A squadron without gunboats is left out."));
        return false;
    }
    return true;
}

} // namespace

Design fittedToCommunity(Design design, const Rules& ours, const Rules& theirs, std::vector<std::string>& losses) {
    fitHull(design, theirs, losses);
    std::vector<Id> leftOut;
    for (System& system : design.systems) {
        if (!fitSystem(system, design, ours, theirs, losses)) {
            leftOut.push_back(system.id);
        }
    }
    for (const Id id : leftOut) {
        removeSystem(design, id);
    }
    return design;
}

} // namespace slipway::format
