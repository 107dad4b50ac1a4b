#include "core/fullthrust/ship/rules.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::fullthrust {
namespace {

SystemType typeOf(const HouseSystem& system) {
    Price price{.mass = FixedMass{},
                .arcs = system.arcs,
                .extraMass = Rational::fromDecimal(system.mass),
                .points = Rational::fromDecimal(system.points),
                .pointsPerMass = Rational::fromDecimal(system.pointsPerMass)};
    if (system.percentOfHull > 0) {
        price.mass = ShareOfHull{Rational::fromDecimal(system.percentOfHull)};
    }
    return {.id = system.typeId(),
            .name = orElse(system.name, phrase("House system")),
            .code = uppered(system.code),
            .group = system.group,
            .symbol = system.arcs > 0 ? "house-weapon" : "house-system",
            .prices = {price},
            .isHouseRule = true};
}

void apply(const PriceChange& change, SystemType& type) {
    type.isHouseRule = true;
    for (Price& price : type.prices) {
        price.extraMass = Rational::fromDecimal(change.extraMass);
        price.points = Rational::fromDecimal(change.points);
        price.pointsPerMass = Rational::fromDecimal(change.pointsPerMass);
    }
}

std::shared_ptr<const Catalogue> amended(std::shared_ptr<const Catalogue> published, const HouseRules& house) {
    if (house.prices.empty() && house.systems.empty()) {
        return published;
    }
    auto catalogue = std::make_shared<Catalogue>(*published);
    for (const PriceChange& change : house.prices) {
        if (const auto type = std::ranges::find(catalogue->types, change.type, &SystemType::id);
            type != catalogue->types.end()) {
            apply(change, *type);
        }
    }
    std::ranges::transform(house.systems, std::back_inserter(catalogue->types), typeOf);
    return catalogue;
}

HullFigures hullFigures(const Catalogue& catalogue, RuleSet ruleSet, const HouseRules& house) {
    HullFigures hull = catalogue.hulls.at(static_cast<std::size_t>(ruleSet));
    if (house.drivePercent) {
        hull.drivePercent = Rational::fromDecimal(*house.drivePercent);
    }
    if (std::ranges::count(house.readings, "streamlining-points") > 0) {
        hull.streamliningPoints = catalogue.hulls.front().streamliningPoints;
    }
    return hull;
}

Setting withDrivePercent(Setting setting, const HullFigures& hull) {
    setting.game.drivePercent = hull.drivePercent.toDouble();
    return setting;
}

} // namespace

Rules::Rules(std::shared_ptr<const Catalogue> published, RuleSet ruleSet, HouseRules house, Setting setting)
    : catalogue_(amended(std::move(published), house)), ruleSet_(ruleSet), house_(std::move(house)),
      hull_(hullFigures(*catalogue_, ruleSet, house_)), fuelCard_(withDrivePercent(std::move(setting), hull_)) {
    for (const SystemType& type : catalogue_->types) {
        types_[type.id] = &type;
    }
}

const SystemType* Rules::type(std::string_view id) const {
    const auto found = types_.find(id);
    return found == types_.end() ? nullptr : found->second;
}

const Symbol& Rules::symbol(std::string_view id) const {
    return catalogue_->symbols->at(std::string(id));
}

bool Rules::reads(std::string_view reading) const {
    return std::ranges::find(house_.readings, reading) != house_.readings.end();
}

bool Rules::hasHouseRules() const {
    HouseRules changes = house_;
    std::erase(changes.readings, screenMinimum);
    return changes != HouseRules{};
}

std::string Rules::name() const {
    return hasHouseRules() ? phrase("{} rules with house rules", nameOf(ruleSet_))
                           : phrase("{} rules", nameOf(ruleSet_));
}

} // namespace slipway::fullthrust
