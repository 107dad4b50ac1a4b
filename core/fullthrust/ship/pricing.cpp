#include "core/fullthrust/ship/pricing.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::fullthrust {
namespace {

/// Weighs one item of a line by its rule, and says how if given somewhere to say it.
struct Scales {
    const Fitting& fitting;
    int shipMass;
    std::string* working;

    template <class Words>
    Rational said(Rational mass, const Words& words) const {
        if (working) {
            *working = words();
        }
        return mass;
    }

    Rational operator()(const FixedMass& rule) const {
        return said(rule.mass, [&] { return figure(rule.mass); });
    }

    Rational operator()(const ShareOfHull& rule) const {
        const int levels = std::max(1, fitting.system->size);
        const int together = rule.roundedOnce ? levels * fitting.system->count : 1;
        const Whole mass = std::max(Whole{rule.minimum} * together, percentOf(shipMass, rule.percent * together));
        return said(Rational(mass * levels, together), [&] {
            return phrase("{}% of {}, rounded, at least {}", figure(rule.percent * levels), shipMass,
                          rule.minimum * levels);
        });
    }

    Rational operator()(const MassPerUnit& rule) const {
        const Rational each = fitting.system->massPerUnit.value_or(rule.each);
        const int size = fitting.system->size;
        const Whole mass = fitting.multipliesInexactly ? static_cast<Whole>(std::ceil(each.toDouble() * size))
                                                       : (each * size).ceil();
        return said(rule.base + mass, [&] {
            return phrase("{}{} × {}, rounded up", rule.base == 0 ? "" : figure(rule.base) + " + ",
                          fitting.system->size, rounded(each.toDouble()));
        });
    }

    Rational operator()(const MassByArcs& rule) const {
        const auto& offers =
            rule.classes[std::clamp<std::size_t>(fitting.system->size, 1, rule.classes.size()) - 1];
        int arcs = std::max(1, fitting.system->arcs.count());
        arcs = offers.at(arcs - 1).mass ? arcs : offers.at(arcs - 1).readAs;
        const Rational mass = *offers.at(arcs - 1).mass;
        return said(mass, [&] { return phrase("{} with {}", figure(mass), counted(arcs, "arc", "arcs")); });
    }

    Rational operator()(const Housing& rule) const {
        const int divisor = rule.divisor - fitting.system->arcs.count();
        return said((fitting.housedMass / divisor).ceil(),
                    [&] { return phrase("{} of weapons ÷ {}, rounded up", figure(fitting.housedMass), divisor); });
    }
};

Rational massOfOne(const Fitting& fitting, int shipMass, std::string* working = nullptr) {
    const Rational byRule = std::visit(Scales{fitting, shipMass, working}, fitting.price->mass);
    return std::max(Rational(), byRule + fitting.price->extraMass);
}

/// One summand of an item's points.
struct Term {
    Rational quantity;
    Rational rate;
    std::string_view unit;
};

template <class Take>
void forEachTerm(const Fitting& fitting, int shipMass, const Take& take) {
    const Price& price = *fitting.price;
    const System& system = *fitting.system;
    const Rational mass = fitting.cost.mass / system.count;
    take(Term{mass, price.pointsPerMass, marked("mass")});
    take(Term{1, price.points, {}});
    take(Term{system.size, price.pointsPerUnit + price.pointsPerUnitAndBoat * boatsOf(fitting), marked("units")});
    take(Term{shipMass, price.pointsPerShipMass, marked("ship mass")});
    for (const std::string& id : system.options) {
        if (const Option* option = price.option(id)) {
            take(Term{1, mass * option->pointsPerMass + option->points, {}});
        }
    }
}

void addPoints(Fitting& fitting, int shipMass) {
    const Price& price = *fitting.price;
    const int count = fitting.system->count;
    Rational each;
    forEachTerm(fitting, shipMass, [&](const Term& term) { each += term.quantity * term.rate; });
    // A line rounded once may share its mass unevenly among its items.
    const auto* share = std::get_if<ShareOfHull>(&price.mass);
    fitting.cost.points = share && share->roundedOnce ? (each * count).round() : each.round() * count;

    Whole extra = price.extraCpv;
    for (const std::string& id : fitting.system->options) {
        extra += price.option(id) ? price.option(id)->extraCpv : 0;
    }
    fitting.cost.cpv =
        (price.cpvPerMass ? (fitting.cost.mass * *price.cpvPerMass).round() : fitting.cost.points) + extra * count;
}

void weighAndPrice(Fitting& fitting, int shipMass) {
    fitting.cost.mass = massOf(fitting, shipMass);
    addPoints(fitting, shipMass);
}

bool applies(const Price& price, const System& system, const Design& design, const Rules& rules) {
    const auto* table = std::get_if<MassByArcs>(&price.mass);
    const auto hasTag = [&](const System& other) {
        const SystemType* type = rules.type(other.type);
        return type && type->is(price.withTag);
    };
    return (table == nullptr || std::cmp_less_equal(system.size, table->classes.size())) &&
           std::ranges::all_of(price.readings, [&](const std::string& reading) { return rules.reads(reading); }) &&
           (price.withOption.empty() || system.has(price.withOption)) &&
           (price.withTag.empty() || std::ranges::any_of(design.systems, hasTag));
}

/// Under the other reading, the half mass that has no partner of its type is rounded up.
void roundLoneHalves(Fittings& fittings) {
    std::map<const SystemType*, Fitting*> lone;
    for (Fitting& fitting : fittings) {
        if (fitting.cost.mass != fitting.cost.mass.floor() && lone.erase(fitting.type) == 0) {
            lone[fitting.type] = &fitting;
        }
    }
    for (const auto& [type, fitting] : lone) {
        const Rational added = fitting->cost.mass.ceil() - fitting->cost.mass;
        const Whole points = (added * fitting->price->pointsPerMass).round();
        fitting->cost = {fitting->cost.mass + added, fitting->cost.points + points, fitting->cost.cpv + points};
    }
}

std::string timesCount(const std::string& working, int count) {
    return count == 1 ? working : phrase("{} × ({})", count, working);
}

} // namespace

std::string Fitting::name() const {
    return type ? type->nameAt(system->size) : phrase("Unknown system “{}”", system->foreignName());
}

Whole percentOf(int mass, Rational percent) {
    return std::max(Whole{1}, (percent * Rational(mass, 100)).round());
}

Fitting fittingOf(const System& system, const Design& design, const Rules& rules) {
    Fitting fitting{&system, rules.type(system.type)};
    if (!fitting.type) {
        return fitting;
    }
    const std::vector<Price>& prices = fitting.type->prices;
    auto found = std::ranges::find_if(prices, [&](const Price& price) {
        return price.ruleSet.value_or(rules.ruleSet()) == rules.ruleSet() && applies(price, system, design, rules);
    });
    fitting.offered = found != prices.end();
    if (!fitting.offered) {
        found =
            std::ranges::find_if(prices, [&](const Price& price) { return applies(price, system, design, rules); });
    }
    fitting.price = found == prices.end() ? &prices.back() : &*found;
    fitting.multipliesInexactly = system.massPerUnit && rules.reads(libraryFaults);
    weighAndPrice(fitting, design.mass);
    return fitting;
}

Fittings fittingsOf(const Design& design, const Rules& rules) {
    Fittings fittings;
    fittings.reserve(design.systems.size());
    std::map<Id, Rational> housed;
    for (const System& system : design.systems) {
        fittings.push_back(fittingOf(system, design, rules));
        for (const Id turret : system.turrets) {
            housed[turret] += fittings.back().cost.mass;
        }
    }
    for (Fitting& fitting : fittings) {
        if (fitting.is("turret")) {
            fitting.housedMass = housed[fitting.system->id];
            weighAndPrice(fitting, design.mass);
        }
    }
    if (rules.reads("whole-masses")) {
        roundLoneHalves(fittings);
    }
    return fittings;
}

Rational massOf(const Fitting& fitting, int shipMass) {
    return fitting.type ? massOfOne(fitting, shipMass) * fitting.system->count : 0;
}

std::string massWorking(const Fitting& fitting, const Design& design) {
    if (!fitting.type) {
        return {};
    }
    std::string working;
    massOfOne(fitting, design.mass, &working);
    if (fitting.price->extraMass != 0) {
        working = phrase("{}, and {} by house rule", working, figure(fitting.price->extraMass));
    }
    return phrase("{} = {} mass", timesCount(working, fitting.system->count), figure(fitting.cost.mass));
}

std::string pointsWorking(const Fitting& fitting, const Design& design) {
    if (!fitting.type) {
        return {};
    }
    std::vector<std::string> terms;
    forEachTerm(fitting, design.mass, [&](const Term& term) {
        if (term.quantity * term.rate != 0) {
            terms.push_back(term.unit.empty() ? figure(term.rate)
                                              : phrase("{} {} × {}", figure(term.quantity), translated(term.unit),
                                                       figure(term.rate)));
        }
    });
    return phrase("{} = {} points, CPV {}{}", timesCount(orElse(joined(terms, " + "), "0"), fitting.system->count),
                  figure(fitting.cost.points), figure(fitting.cost.cpv),
                  fitting.type->isHouseRule ? phrase(" (house rule)") : "");
}

int countOf(const Fittings& fittings, std::string_view tag) {
    int count = 0;
    for (const Fitting& fitting : fittings) {
        count += fitting.is(tag) ? fitting.system->count : 0;
    }
    return count;
}

int levelsOf(const Fittings& fittings, std::string_view tag) {
    int levels = 0;
    for (const Fitting& fitting : fittings) {
        levels += fitting.is(tag) ? fitting.system->count * std::max(1, fitting.system->size) : 0;
    }
    return levels;
}

int boatsOf(const Fitting& fitting) {
    return static_cast<int>(std::ranges::count_if(fitting.system->options, [&](const std::string& id) {
        const Option* option = fitting.price->option(id);
        return option && option->isBoat();
    }));
}

} // namespace slipway::fullthrust
