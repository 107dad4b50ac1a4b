#include "core/fullthrust/fleet/house_rules.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::fullthrust {

void setReading(HouseRules& house, const std::string& reading, bool taken) {
    std::erase(house.readings, reading);
    if (taken) {
        house.readings.insert(std::ranges::upper_bound(house.readings, reading), reading);
    }
}

Id addHouseSystem(HouseRules& house, const Rules& rules) {
    checkRoomFor(house.systems.size(), mostHouseRules, phrase("house systems"));
    for (int number = 0;; ++number) {
        std::string code = "X";
        for (int rest = number; rest > 0; rest = (rest - 1) / 26) {
            code += static_cast<char>('A' + (rest - 1) % 26);
        }
        if (attempt([&] { checkHouseCode(code, 0, rules); })) {
            return append(house.systems, HouseSystem{.code = code});
        }
    }
}

void checkHouseCode(const std::string& code, Id system, const Rules& rules) {
    constexpr std::size_t longest = 8;
    std::string_view rest = code;
    const std::string letters = takeLetters(rest);
    if (letters.empty() || !rest.empty() || letters.size() > longest) {
        refuse(phrase("A code is 1 to {} of the letters A to Z", longest));
    }
    for (const SystemType& type : rules.catalogue().types) {
        if (type.code == letters && type.id != HouseSystem{.id = system}.typeId()) {
            refuse(phrase("{} is already the code of {}", letters, type.name));
        }
    }
}

void removeHouseSystem(Fleet& fleet, Id system) {
    for (const Shared<Design>& design : fleet.designs) {
        if (std::ranges::count(design->systems, HouseSystem{.id = system}.typeId(), &System::type) > 0) {
            refuse(phrase("{} has this system. Take it off every design first.", shortened(design->title())));
        }
    }
    eraseById(fleet.house.systems, system);
}

std::vector<const SystemType*> repriceable(const Catalogue& published, const HouseRules& house, Id change) {
    std::vector<const SystemType*> types;
    for (const SystemType& type : published.types) {
        if (std::ranges::none_of(house.prices, [&](const PriceChange& other) {
                return other.type == type.id && other.id != change;
            })) {
            types.push_back(&type);
        }
    }
    std::ranges::sort(types, {}, &SystemType::name);
    return types;
}

PriceChange publishedPrice(Id id, const std::string& type, const Catalogue& published, RuleSet ruleSet) {
    const std::vector<Price>& prices = std::ranges::find(published.types, type, &SystemType::id)->prices;
    const Price* usual =
        findLast(prices, [&](const Price& price) { return price.ruleSet.value_or(ruleSet) == ruleSet; });
    const Price& price = usual ? *usual : prices.back();
    return {id, type, 0, price.points.toDouble(), price.pointsPerMass.toDouble()};
}

Id addPriceChange(HouseRules& house, const Catalogue& published, RuleSet ruleSet) {
    const std::vector<const SystemType*> free = repriceable(published, house, 0);
    if (free.empty()) {
        refuse(phrase("Every system already has a price of yours."));
    }
    return append(house.prices, publishedPrice(0, (*std::ranges::min_element(free))->id, published, ruleSet));
}

Table houseSystemTable(const HouseRules& house) {
    Table table{{{phrase("System")},
                 {phrase("Code")},
                 numberColumn(phrase("Mass")),
                 numberColumn(phrase("% of hull")),
                 numberColumn(phrase("Points")),
                 numberColumn(phrase("Per mass"))}};
    for (const HouseSystem& system : house.systems) {
        table.rows.push_back({system.id,
                              {{orElse(system.name, phrase("House system"))},
                               {uppered(system.code)},
                               numberCell(system.mass),
                               numberCell(system.percentOfHull),
                               numberCell(system.points),
                               numberCell(system.pointsPerMass)}});
    }
    return table;
}

Table priceChangeTable(const Rules& rules) {
    Table table{{{phrase("System")},
                 numberColumn(phrase("Mass change")),
                 numberColumn(phrase("Points")),
                 numberColumn(phrase("Per mass"))}};
    for (const PriceChange& change : rules.house().prices) {
        const SystemType* type = rules.type(change.type);
        table.rows.push_back({change.id,
                              {{type ? type->name : change.type},
                               numberCell(change.extraMass),
                               numberCell(change.points),
                               numberCell(change.pointsPerMass)}});
    }
    return table;
}

} // namespace slipway::fullthrust
