#include "core/format/full_thrust_rules.h"

#include "core/format/json.h"
#include "core/format/symbol_data.h"

#include <nlohmann/json.hpp>

#include <rule_data.h>

namespace slipway::format {
namespace {

using namespace fullthrust;

MassByArcs readTable(const Node& node) {
    MassByArcs table{.broadsideClass = node.wholeAt("broadside_class")};
    for (const Node& row : node.at("by_arcs").items()) {
        const std::vector<Node> cells = row.items();
        std::ranges::transform(cells, table.classes.emplace_back().begin(), [](const Node& cell) {
            return cell.isText() ? MassByArcs::Offer{std::nullopt, cell.text().back() - '0'}
                                 : MassByArcs::Offer{Rational::fromDecimal(cell.number())};
        });
    }
    return table;
}

MassRule readMassRule(const Node& price) {
    const std::optional<Node> rule = price.find("mass");
    if (!rule || !rule->isObject()) {
        return FixedMass{price.fractionAt("mass")};
    }
    if (rule->find("percent")) {
        return ShareOfHull{rule->fractionAt("percent"), rule->wholeAt("minimum", 1), rule->flagAt("rounded_once")};
    }
    if (rule->find("each")) {
        return MassPerUnit{rule->fractionAt("base"), rule->fractionAt("each") / rule->wholeAt("per", 1)};
    }
    return rule->find("by_arcs") ? MassRule(readTable(*rule)) : Housing{rule->at("housing").whole()};
}

std::vector<Option> readOptions(const Node& price, const Node& optionSets) {
    std::vector<Option> options;
    for (const std::string& set : price.textsAt("options")) {
        for (const Node& option : optionSets.at(set).items()) {
            options.push_back({option.textAt("id"), option.wordsAt("name"), option.wordsAt("mark"),
                               option.textAt("group"), option.wholeAt("points"), option.wholeAt("per_mass"),
                               option.wholeAt("extra_cpv")});
        }
    }
    return options;
}

Price readPrice(const Node& node, const Node& optionSets) {
    Price price{.readings = node.textsAt("readings"),
                .withTag = node.textAt("with"),
                .withOption = node.textAt("with_option"),
                .mass = readMassRule(node),
                .arcs = node.wholeAt("arcs"),
                .points = node.fractionAt("points"),
                .pointsPerMass = node.fractionAt("per_mass"),
                .pointsPerUnit = node.fractionAt("per_unit"),
                .pointsPerUnitAndBoat = node.fractionAt("per_unit_and_boat"),
                .pointsPerShipMass = node.fractionAt("per_ship_mass"),
                .extraCpv = node.wholeAt("extra_cpv"),
                .options = readOptions(node, optionSets)};
    if (const auto rules = node.find("rules")) {
        price.ruleSet = static_cast<RuleSet>(rules->choice(ruleSetKeys));
    }
    for (const Node& species : node.itemsAt("species")) {
        price.species.push_back(static_cast<Species>(species.choice(speciesKeys)));
    }
    if (node.find("cpv_per_mass")) {
        price.cpvPerMass = node.fractionAt("cpv_per_mass");
    }
    return price;
}

SystemType readType(const Node& node, const Node& root) {
    SystemType type{.id = node.textAt("id"),
                    .name = node.wordsAt("name"),
                    .code = node.textAt("code"),
                    .group = static_cast<Group>(node.at("group").choice(groupKeys)),
                    .symbol = node.textAt(node.find("symbol") ? "symbol" : "id"),
                    .hostTag = node.textAt("host"),
                    .tags = node.textsAt("tags")};
    if (const auto size = node.find("size")) {
        type.sizes = {size->textAt("name"), root.at("sizes").at(size->textAt("name")).textAt("description"),
                      size->wholeAt("least"), size->wholeAt("most"), size->wholeAt("usual")};
    }
    for (const Node& price : node.at("prices").items()) {
        type.prices.push_back(readPrice(price, root.at("options")));
    }
    return type;
}

HullFigures readHullRules(const Node& shared, const Node& own) {
    HullFigures hull{.streamliningPercent = {own.fractionAt("partial_streamlining_percent"),
                                             own.fractionAt("full_streamlining_percent")},
                     .streamliningPoints = own.fractionAt("streamlining_points"),
                     .drivePercent = shared.fractionAt("drive_percent"),
                     .ftlPercent = shared.fractionAt("ftl_percent"),
                     .driveNodePercent = shared.fractionAt("drive_node_percent"),
                     .towShare = shared.fractionAt("tow_share"),
                     .towRoundedUp = own.flagAt("tow_rounded_up"),
                     .flawedShare = shared.fractionAt("flawed_share"),
                     .thresholds = shared.textsAt("thresholds")};
    std::ranges::transform(shared.at("points_per_box_in_3_to_6_rows").items(), hull.pointsPerBoxByRows.begin(),
                           [](const Node& points) { return Rational::fromDecimal(points.number()); });
    for (const auto& [key, figure] :
         std::initializer_list<std::pair<const char*, int*>>{{"drive_points", &hull.drivePoints},
                                                             {"advanced_drive_points", &hull.advancedDrivePoints},
                                                             {"armour_points", &hull.armourPoints},
                                                             {"regenerative_points", &hull.regenerativePoints},
                                                             {"stealth_points", &hull.stealthPoints},
                                                             {"least_hull_percent", &hull.leastHullPercent},
                                                             {"mass_per_crew", &hull.massPerCrew},
                                                             {"mass_per_civilian_crew", &hull.massPerCivilianCrew},
                                                             {"mass_per_mount", &hull.massPerMount},
                                                             {"spinal_mass_per_mount", &hull.spinalMassPerMount},
                                                             {"least_flawed_mass", &hull.leastFlawedMass},
                                                             {"most_battlerider_mass", &hull.mostBattleriderMass},
                                                             {"least_advised_mass", &hull.leastAdvisedMass},
                                                             {"most_advised_mass", &hull.mostAdvisedMass},
                                                             {"most_armour_layers", &hull.mostArmourLayers},
                                                             {"most_boats", &hull.mostBoats},
                                                             {"power_percent", &hull.powerPercent}}) {
        *figure = shared.at(key).whole();
    }
    return hull;
}

Catalogue readCatalogue() {
    const Json json = parseJson(rule_data::full_thrust);
    const Node root(json);
    Catalogue catalogue{.symbols = &shipSymbols()};
    std::ranges::transform(ruleSetKeys, catalogue.hulls.begin(), [&](std::string_view key) {
        return readHullRules(root.at("hull"), root.at("hull").at(key));
    });
    for (const Node& reading : root.at("readings").items()) {
        catalogue.readings.push_back({reading.textAt("id"), reading.wordsAt("description")});
    }
    for (const Node& type : root.at("systems").items()) {
        catalogue.types.push_back(readType(type, root));
    }
    return catalogue;
}

} // namespace

const std::shared_ptr<const Catalogue>& fullThrustCatalogue() {
    static const auto catalogue = std::make_shared<const Catalogue>(readCatalogue());
    return catalogue;
}

Rules rulesOf(const Fleet& fleet) {
    return {fullThrustCatalogue(), fleet.ruleSet, fleet.house, fleet.setting};
}

} // namespace slipway::format
