#include "core/format/community_import.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/format/community_entries.h"
#include "core/format/community_names.h"
#include "core/format/fleet_file.h"
#include "core/format/full_thrust_rules.h"

#include <nlohmann/json.hpp>

namespace slipway::format {
namespace {

using namespace fullthrust;

void readHull(const Node& hull, Design& design) {
    constexpr std::array<std::string_view, 3> stealthLevels{"0", "1", "2"};
    design.hullBoxes = hull.at("points").whole(hullQuantity);
    design.hullRows = hull.wholeAt("rows", design.hullRows, rowsQuantity);
    if (const auto stealth = hull.find("stealth")) {
        design.stealth = static_cast<int>(stealth->choice(stealthLevels));
    }
    if (const auto streamlining = hull.find("streamlining")) {
        design.streamlining = static_cast<Streamlining>(streamlining->choice(streamliningKeys));
    }
}

ArmourLayers readArmour(const Node& ship) {
    ArmourLayers armour;
    for (const Node& layer : ship.itemsAt("armour", mostArmourLayers)) {
        const std::vector<Node> kinds = layer.isArray() ? layer.items(2) : std::vector{layer};
        armour.push_back({kinds.empty() ? 0 : kinds[0].whole(armourQuantity),
                          kinds.size() < 2 ? 0 : kinds[1].whole(armourQuantity)});
    }
    while (!armour.empty() && armour.back().boxes() == 0) {
        armour.pop_back();
    }
    return armour;
}

/// Continuum lets anyone fit anything, so the files do not say; under the Fleet Books it matters.
Species builderOf(const Design& design, const Rules& rules) {
    for (const System& system : design.systems) {
        const SystemType* type = rules.type(system.type);
        for (const Price& price : type ? std::span(type->prices) : std::span<const Price>()) {
            if (price.species.size() == 1 && price.species.front() != Species::Human) {
                return price.species.front();
            }
        }
    }
    return Species::Human;
}

void compareTotals(const Node& ship, const Design& design, const Rules& rules, Diagnostics& notes) {
    if (design.mass == 0 || (!ship.find("points") && !ship.find("cpv"))) {
        return;
    }
    const Evaluation totals = totalsOf(design, rules, fittingsOf(design, rules));
    for (const auto& [key, name, ours] :
         {std::tuple("points", marked("points"), totals.points), std::tuple("cpv", marked("CPV"), totals.cpv)}) {
        if (const double stored = ship.numberAt(key, static_cast<double>(ours));
            stored != static_cast<double>(ours)) {
            notes.push_back(advice("STOREDTOTAL",
                                   phrase("The file says {} {}; the rules give {}.", rounded(stored, 9),
                                          translated(name), figure(ours)),
                                   {}, design.id));
        }
    }
}

void readShip(const Node& ship, Fleet& fleet, const Rules& rules, Diagnostics& notes) {
    constexpr std::array<std::string_view, 2> orientations{"alpha", "beta"};
    constexpr std::array<std::string_view, 17> known{
        "name",        "class", "notes",  "mass",    "points",   "cpv",     "civilian", "flawed",
        "orientation", "hull",  "armour", "systems", "ordnance", "weapons", "fighters", "gunboatSquadrons",
        privateKey};
    if (!ship.find("hull") && !ship.find("mass") && !ship.find("systems") && !ship.find("weapons")) {
        ship.refuse(phrase(
            "this is neither a Slipway document nor a Full Thrust ship: it has no “mass”, “hull” or “systems”"));
    }
    if (fleet.designs.size() == limits::ships) {
        refuse(phrase("the file passes the limit of {} ships", figure(Whole{limits::ships})));
    }
    Design design{.id = static_cast<Id>(fleet.designs.size()) + 1,
                  .name = ship.textAt("name"),
                  .type = ship.textAt("class"),
                  .notes = ship.textAt("notes", limits::fileBytes),
                  .mass = ship.wholeAt("mass", 0, massQuantity),
                  .armour = readArmour(ship),
                  .civilian = ship.flagAt("civilian"),
                  .flawed = ship.flagAt("flawed"),
                  .betaArcs = ship.find("orientation") && ship.at("orientation").choice(orientations) == 1,
                  .foreign = foreignKeys(ship, known)};
    if (const auto hull = ship.find("hull")) {
        readHull(*hull, design);
    }
    readEntries(ship, design, rules, notes);
    design.species = builderOf(design, rules);
    ship.check([&] { checkLimits(design); });
    if (const auto ours = ship.find(privateKey)) {
        Archive::read(*ours, [&](Archive& file) { describeFuelData(file, design.tankMass, fleet.setting); });
    }
    compareTotals(ship, design, rules, notes);
    fleet.designs.emplace_back(std::move(design));
}

} // namespace

Fleet importCommunity(const Node& root, Diagnostics& notes) {
    Fleet fleet{.ruleSet = RuleSet::Continuum, .house = {.readings = {std::string(screenMinimum)}}};
    const Rules rules = rulesOf(fleet);
    if (!root.isArray() && !root.isObject()) {
        root.refuse(phrase("this is neither a Slipway document nor a Full Thrust ship"));
    }
    const std::vector<Node> groups = root.isArray() ? root.items() : std::vector{root};
    for (const Node& group : groups) {
        const std::optional<Node> ships = group.find("ships");
        for (const Node& ship : ships ? ships->items(limits::ships) : std::vector{group}) {
            readShip(ship, fleet, rules, notes);
        }
        if (ships && groups.size() == 1) {
            constexpr std::array<std::string_view, 2> known{"name", "ships"};
            fleet.name = group.textAt("name");
            fleet.foreign = foreignKeys(group, known);
        }
    }
    return fleet;
}

} // namespace slipway::format
