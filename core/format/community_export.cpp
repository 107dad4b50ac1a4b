#include "core/format/community_export.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/format/community_fit.h"
#include "core/format/community_names.h"
#include "core/format/fleet_file.h"
#include "core/format/full_thrust_rules.h"
#include "core/format/json_writing.h"

#include <set>

namespace slipway::format {
namespace {

using namespace fullthrust;

void addForeign(Json& object, const std::string& foreign) {
    if (!foreign.empty()) {
        const Json members = parseJson(foreign);
        for (const auto& [key, value] : members.items()) {
            object.emplace(key, Json(value));
        }
    }
}

/// Writes the lists of a design that `fittedToCommunity` has passed.
class EntryWriter {
public:
    EntryWriter(const Design& design, const Rules& rules) : design_(design), rules_(rules) {
        for (const System& system : design.systems) {
            for (int item = 0; item < system.count; ++item) {
                ids_[system.id].push_back(idFor(system.foreign));
            }
        }
        for (const System& system : design.systems) {
            if (system.host > 0 && ids_.contains(system.host)) {
                for (int item = 0; item < system.count; ++item) {
                    named_.insert(hostOf(system));
                }
            }
        }
        claims_.clear();
    }

    void write(Json& ship) {
        Json drive = objectOf("name", "drive", "thrust", design_.thrust, "advanced", design_.advancedDrive, "id",
                              idFor(design_.driveForeign));
        addForeign(ship["systems"].emplace_back(std::move(drive)), design_.driveForeign);
        if (design_.ftl != Ftl::None) {
            Json& ftl = ship["systems"].emplace_back(
                objectOf("name", "ftl", "advanced", design_.ftl == Ftl::Advanced, "id", idFor(design_.ftlForeign)));
            if (design_.towedMass > 0) {
                ftl["transferMass"] = design_.towedMass;
            }
            addForeign(ftl, design_.ftlForeign);
        }
        for (const System& system : design_.systems) {
            const Spelling* spelling = communityNames().ofType(system.type);
            for (int item = 0; item < system.count; ++item) {
                Json entry = spelling ? entryOf(system, *spelling, item) : objectOf("id", ids_[system.id][item]);
                addForeign(entry, system.foreign);
                ship[spelling ? spelling->list : listOfUnknown(system)].push_back(std::move(entry));
            }
        }
    }

private:
    static std::string listOfUnknown(const System& system) {
        for (const char* list : {"ordnance", "weapons", "fighters"}) {
            if (system.has(list)) {
                return list;
            }
        }
        return "systems";
    }

    /// The id that it came with, where a layout may refer to that, or else a new one.
    std::string idFor(const std::string& foreign) {
        const Json kept = foreign.empty() ? Json() : parseJson(foreign).value("id", Json());
        std::string id = kept.is_string() ? kept.get<std::string>() : "";
        while (id.empty() || !used_.insert(id).second) {
            id = fmt::format("sw{}", ++made_);
        }
        return id;
    }

    std::string hostOf(const System& system) {
        if (system.host != 0) {
            const auto ids = ids_.find(system.host);
            return ids == ids_.end() ? "missing" : ids->second[claims_[system.host]++ % ids->second.size()];
        }
        for (const System& hangar : design_.systems) {
            const SystemType* type = rules_.type(hangar.type);
            if (rules_.type(system.type)->is("fighters") && type && type->is("hangar") &&
                (system.has("robot") || !type->is("fighter-rack"))) {
                for (const std::string& id : ids_[hangar.id]) {
                    if (named_.insert(id).second) {
                        return id;
                    }
                }
            }
        }
        return {};
    }

    Json entryOf(const System& system, const Spelling& spelling, int item) {
        const bool isSquadron = spelling.list == "gunboatSquadrons";
        Json entry = isSquadron ? Json::object() : objectOf("name", spelling.name);
        for (const auto& [key, value] : spelling.when) {
            entry[key] = value.empty() ? Json(true) : Json(value);
        }
        if (!spelling.sizeKey.empty()) {
            entry[spelling.sizeKey] = system.size / spelling.unitsEach;
        }
        if (system.massPerUnit || spelling.ratio) {
            entry["ratio"] = numberOf(system.massPerUnit ? system.massPerUnit->toDouble() : spelling.ratio);
        }
        addArcs(entry, system, spelling);
        for (const OptionSpelling& option : spelling.options) {
            if (option.inList && !entry.contains(option.key)) {
                entry[option.key] = Json::array();
            }
            if (system.has(option.option) && option.inList) {
                entry[option.key].push_back(option.value);
            } else if (system.has(option.option)) {
                entry[option.key] = option.value.empty() ? Json(true) : Json(option.value);
            }
        }
        if (const std::string host = spelling.hostKey.empty() ? "" : hostOf(system); !host.empty()) {
            entry[spelling.hostKey] = host;
        }
        if (isSquadron) {
            entry["boats"] = boatsOf(system);
        }
        entry["id"] = ids_[system.id][item];
        return entry;
    }

    void addArcs(Json& entry, const System& system, const Spelling& spelling) {
        const std::string_view first = arcNames.at(system.arcs.first());
        if (spelling.name == "mkp") {
            entry["arc"] = first;
        } else if (spelling.arcsWhenAbsent > 0) {
            entry["leftArc"] = first;
            entry["numArcs"] = system.arcs.count();
        }
        if (spelling.name == "turret") {
            entry["facingArc"] = first;
            Json& housed = entry["weapons"] = Json::array();
            for (const System& weapon : design_.systems) {
                for (const std::string& id : std::ranges::count(weapon.turrets, system.id) > 0
                                                 ? ids_[weapon.id]
                                                 : std::vector<std::string>()) {
                    housed.push_back(id);
                }
            }
        }
    }

    /// The boats that it came with keep their own keys.
    static Json boatsOf(const System& system) {
        Json kept =
            system.foreign.empty() ? Json::array() : parseJson(system.foreign).value("boats", Json::array());
        Json boats = Json::array();
        for (const std::string& id : system.options) {
            if (const auto boat = std::ranges::find(communityNames().boats, id, &OptionSpelling::option);
                boat != communityNames().boats.end()) {
                const auto same = std::ranges::find_if(kept, [&](const Json& each) {
                    return each.is_object() && each.value("type", Json()) == boat->value;
                });
                boats.push_back(same == kept.end() ? objectOf("type", boat->value) : std::exchange(*same, nullptr));
            }
        }
        return boats;
    }

    const Design& design_;
    const Rules& rules_;
    std::map<Id, std::vector<std::string>> ids_;
    std::map<Id, std::size_t> claims_;
    std::set<std::string> used_;
    std::set<std::string> named_;
    int made_ = 0;
};

Json shipOf(const Design& design, const Rules& theirTool, const Evaluation& totals, Setting setting) {
    Json ship = objectOf(
        "name", design.name, "class", design.type, "mass", design.mass, "points", totals.points, "cpv",
        std::max(Whole{1}, totals.cpv), "orientation", design.betaArcs ? "beta" : "alpha", "civilian",
        design.civilian, "flawed", design.flawed, "hull",
        objectOf("points", design.hullBoxes, "rows", design.hullRows, "stealth", std::to_string(design.stealth),
                 "streamlining", streamliningKeys.at(static_cast<std::size_t>(design.streamlining))),
        "armour",
        arrayOf(design.armour,
                [](const ArmourLayer& layer) { return Json::array({layer.plain, layer.regenerative}); }),
        "systems", Json::array(), "ordnance", Json::array(), "weapons", Json::array(), "fighters", Json::array());
    EntryWriter(design, theirTool).write(ship);
    if (!design.notes.empty()) {
        ship["notes"] = design.notes;
    }
    if (int tankMass = design.tankMass; tankMass > 0 || setting != Setting()) {
        Archive::write(ship[privateKey], [&](Archive& file) { describeFuelData(file, tankMass, setting); });
    }
    addForeign(ship, design.foreign);
    ship.emplace("extras", Json::array());
    return ship;
}

void noteTotals(const Evaluation& before, const Evaluation& after, std::vector<std::string>& losses) {
    if (before.points != after.points || before.massUsed != after.massUsed) {
        losses.push_back(
            phrase("As written and priced by Continuum it comes to {} points and {} mass, not {} and {}.",
                   figure(after.points), figure(after.massUsed), figure(before.points), figure(before.massUsed)));
    }
    if (const auto fault = std::ranges::find_if(
            after.problems,
            [](const Diagnostic& one) { return one.severity == Severity::Error || one.code == "BADMASS"; });
        fault != after.problems.end()) {
        losses.push_back(phrase("Their tools may call it illegal. {}", fault->message));
    }
}

void noteTheirPricing(const Evaluation& right, const Evaluation& stored, std::vector<std::string>& losses) {
    if (right.points != stored.points || right.cpv != stored.cpv) {
        losses.push_back(
            phrase("Their tools depart from the book here, so the file says {} points and CPV {}, not {} and {}.",
                   figure(stored.points), figure(stored.cpv), figure(right.points), figure(right.cpv)));
    }
}

} // namespace

CommunityFile communityFileOf(const Fleet& fleet) {
    const Rules ours = rulesOf(fleet);
    const Rules theirs(fullThrustCatalogue(), RuleSet::Continuum, {.readings = {std::string(screenMinimum)}},
                       fleet.setting);
    const Rules theirTool(fullThrustCatalogue(), RuleSet::Continuum,
                          {.readings = {std::string(libraryFaults), std::string(screenMinimum)}}, {});
    CommunityFile file;
    Json ships = Json::array();
    const Design* last = nullptr;
    for (const Vessel& vessel : vesselsOf(fleet)) {
        if (std::exchange(last, vessel.design) == vessel.design) {
            ships.push_back(Json(ships.back()));
        } else {
            std::vector<std::string> losses;
            const Design written = fittedToCommunity(*vessel.design, ours, theirs, losses);
            const Evaluation byTheBook = evaluate(written, theirs);
            const Evaluation stored = totalsOf(written, theirTool, fittingsOf(written, theirTool));
            noteTotals(evaluate(*vessel.design, ours), byTheBook, losses);
            noteTheirPricing(byTheBook, stored, losses);
            for (std::string& loss : losses) {
                file.losses.push_back(advice("LOSS", std::move(loss), shortened(vessel.design->title())));
            }
            ships.push_back(shipOf(written, theirTool, stored, fleet.setting));
        }
        ships.back()["name"] = vessel.ship ? vessel.ship->name : vessel.design->name;
    }
    if (!fleet.ships.empty()) {
        file.losses.push_back(advice(
            "LOSS",
            phrase("Each named ship is written as a design of its own, without its class name, squadron or log.")));
    }
    if (ours.hasHouseRules()) {
        file.losses.push_back(advice("LOSS", phrase("House rules are not written.")));
    }
    if (ships.size() == 1) {
        file.text = jsonText(ships.front());
    } else {
        Json whole = objectOf("name", orElse(fleet.name, "Unnamed"));
        addForeign(whole, fleet.foreign);
        whole["ships"] = std::move(ships);
        file.text = jsonText(whole);
    }
    return file;
}

} // namespace slipway::format
