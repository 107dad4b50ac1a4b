#include "core/format/dark_future_rules.h"

#include "core/format/json.h"
#include "core/format/symbol_data.h"

#include <nlohmann/json.hpp>

#include <rule_data.h>

namespace slipway::format {
namespace {

using namespace darkfuture;

std::optional<double> optionalAt(const Node& node, std::string_view key) {
    return node.find(key) ? std::optional(node.at(key).number()) : std::nullopt;
}

std::vector<int> wholesIn(const std::vector<Node>& items) {
    std::vector<int> wholes;
    std::ranges::transform(items, std::back_inserter(wholes), [](const Node& item) { return item.whole(); });
    return wholes;
}

Price readPrice(const std::optional<Node>& node) {
    return node ? Price{optionalAt(*node, "cost"), optionalAt(*node, "weight"), node->flagAt("starred")} : Price();
}

Mount readMount(const Node& node) {
    constexpr std::array<std::string_view, 3> aims{"front", "rear", "either"};
    const std::vector<Node> at = node.at("at").items();
    return {node.textAt("id"),
            node.wordsAt("name"),
            node.find("takes") ? std::optional(static_cast<PartKind>(node.at("takes").choice(partKindKeys)))
                               : std::nullopt,
            node.find("aim") ? static_cast<Aim>(node.at("aim").choice(aims)) : Aim::Front,
            wholesIn(node.itemsAt("tanks")),
            node.textsAt("tags"),
            {at[0].number(), at[1].number()}};
}

Chassis readChassis(const Node& node, const Node& layouts, const Catalogue& catalogue) {
    Chassis chassis{.id = node.textAt("id"),
                    .name = node.wordsAt("name"),
                    .family = static_cast<Family>(node.at("family").choice(familyKeys)),
                    .table = node.textAt("table"),
                    .plasticCost = optionalAt(node, "plastic_cost"),
                    .plasticWeight = optionalAt(node, "plastic_weight"),
                    .strippedWeight = optionalAt(node, "stripped_weight"),
                    .thresholds = wholesIn(node.itemsAt("thresholds")),
                    .diagram = &catalogue.diagrams.at(node.textAt("family"))};
    std::ranges::transform(statKeys, chassis.stats.values.begin(),
                           [&](std::string_view key) { return optionalAt(node, key); });
    for (const std::string_view engine : engineKeys) {
        if (const std::optional<double> cost = optionalAt(node, engine)) {
            chassis.costByEngine[std::string(engine)] = *cost;
        }
    }
    for (const Node& mount : layouts.at(node.textAt("mounts")).items()) {
        if (!mount.flagAt("series")) {
            chassis.mounts.push_back(readMount(mount));
        } else {
            chassis.series.push_back(
                {readMount(mount), mount.find("count")
                                       ? std::optional(static_cast<Stat>(mount.at("count").choice(statKeys)))
                                       : std::nullopt});
        }
    }
    return chassis;
}

Part readPart(const Node& node, const Node& rounds) {
    Part part{{0,
               node.wordsAt("name"),
               static_cast<PartKind>(node.at("kind").choice(partKindKeys)),
               readPrice(node),
               node.textAt("range"),
               node.textAt("accuracy"),
               node.textAt("damage"),
               node.wholeAt("shots"),
               readPrice(node.find("double_load")),
               {node.wholeAt("speed"), node.wholeAt("acceleration"), node.wholeAt("braking"),
                node.wholeAt("handling"), node.numberAt("mpg", 0)}},
              node.textAt("id"),
              node.wordsAt("note"),
              node.textAt("mount"),
              readPrice(node.find("reload")),
              node.numberAt("gunner", 0)};
    for (const std::string& id : node.textsAt("rounds")) {
        part.rounds.push_back(
            {id, rounds.at(id).wordsAt("name"), rounds.at(id).wordsAt("mark"), readPrice(rounds.at(id))});
    }
    for (const Node& family : node.itemsAt("for")) {
        part.families.push_back(static_cast<Family>(family.choice(familyKeys)));
    }
    for (const char* table : {"renegade", "interceptor", "bike"}) {
        if (node.find(table)) {
            part.priceByTable[table] = readPrice(node.at(table));
        }
    }
    std::ranges::transform(node.itemsAt("adds"), std::back_inserter(part.mounts), readMount);
    part.fills = node.textsAt("fills");
    part.excludes = node.textsAt("excludes");
    part.needs = node.textAt("needs");
    part.onlyTable = node.textAt("only");
    return part;
}

WeightBand readBand(const Node& node) {
    WeightBand band{node.wholeAt("up_to")};
    for (const auto& [engine, pace] : node.at("acceleration_and_speed").members()) {
        const std::vector<int> figures = wholesIn(pace.items());
        band.byEngine[std::string(engine)] = {figures.at(0), figures.at(1)};
    }
    for (const auto& [table, grip] : node.at("braking_and_handling").members()) {
        const std::vector<int> figures = wholesIn(grip.items());
        band.byTable[std::string(table)] = {figures.at(0), figures.at(1), figures.back()};
    }
    return band;
}

void readCatalogue(const Node& root, Catalogue& catalogue) {
    for (const auto& [family, shapes] : root.at("diagrams").members()) {
        catalogue.diagrams[std::string(family)] = readFigure(shapes.items());
    }
    for (const Node& chassis : root.at("chassis").items()) {
        catalogue.chassis.push_back(readChassis(chassis, root.at("mounts"), catalogue));
    }
    for (const Node& part : root.at("parts").items()) {
        catalogue.parts.push_back(readPart(part, root.at("rounds")));
    }
    for (const Node& tank : root.at("tanks").items()) {
        catalogue.tanks.push_back({tank.wholeAt("gallons"), tank.numberAt("cost", 0), tank.numberAt("weight", 0),
                                   optionalAt(tank, "armour_weight")});
    }
    for (const auto& [family, rates] : {std::pair("car", &catalogue.carArmour), {"bike", &catalogue.bikeArmour}}) {
        std::ranges::transform(
            facingKeys, rates->begin(), [node = root.at("armour").at(family)](std::string_view facing) {
                return ArmourRate{readPrice(node.at(facing).at("steel")), readPrice(node.at(facing).at("plastic")),
                                  node.at(facing).wholeAt("cap")};
            });
    }
    std::ranges::transform(root.at("performance").items(), std::back_inserter(catalogue.bands), readBand);
    const Node house = root.at("house_values");
    catalogue.house = {house.numberAt("bike_mpg", 0),
                       {house.numberAt("v6_mpg", 0), house.numberAt("v8_mpg", 0), house.numberAt("v12_mpg", 0)},
                       house.wholeAt("explodes_on"),
                       house.wholeAt("threshold_acceleration")};
    const Node rules = root.at("rules");
    catalogue.mostCarTanks = rules.wholeAt("most_car_tanks");
    catalogue.mostBikeTanks = rules.wholeAt("most_bike_tanks");
    catalogue.thresholdSpeed = rules.wholeAt("threshold_speed");
    catalogue.thresholdHandling = rules.wholeAt("threshold_handling");
    catalogue.bikeReducedHandling = rules.wholeAt("bike_reduced_handling");
    catalogue.standardTankModifier = rules.wholeAt("standard_tank_modifier");
    catalogue.highwayFactor = rules.fractionAt("highway_factor").toDouble();
    catalogue.outlawFactor = rules.numberAt("outlaw_factor", 1);
    catalogue.armouredTankFactor = rules.numberAt("armoured_tank_factor", 1);
}

} // namespace

const Catalogue& darkFutureCatalogue() {
    // Chassis point at its diagrams, so it is filled where it will stay.
    static const auto catalogue = [] {
        auto read = std::make_unique<Catalogue>();
        readCatalogue(Node(parseJson(rule_data::dark_future)), *read);
        return read;
    }();
    return *catalogue;
}

} // namespace slipway::format
