#include "core/fullthrust/ship/design_help.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"

#include <span>

namespace slipway::fullthrust {
namespace {

/// What the design would use on a hull of any mass.
class HullGauge {
public:
    HullGauge(const Design& design, const Rules& rules, const Fittings& fittings) : design_(design), rules_(rules) {
        for (const Fitting& fitting : fittings) {
            if (fitting.type && std::holds_alternative<ShareOfHull>(fitting.price->mass)) {
                shares_.push_back(&fitting);
            } else {
                fixed_ += fitting.cost.mass;
            }
        }
    }

    Rational usedAt(int mass) const {
        Rational used = fixed_;
        for (const HullPart part : hullParts) {
            used += massOf(part, design_, mass, rules_.hull());
        }
        for (const Fitting* fitting : shares_) {
            used += massOf(*fitting, mass);
        }
        return used;
    }

private:
    const Design& design_;
    const Rules& rules_;
    Rational fixed_;
    std::vector<const Fitting*> shares_;
};

/// For one thrust: by whole mass of room left, the trade with the most fuel.
using BestByRoom = std::vector<Trade>;

void offerTanks(BestByRoom& best, const Trade& bare, Whole mostTanks, const FuelCard& card) {
    best.resize(std::max<std::size_t>(best.size(), bare.room.floor() + 1));
    for (int tanks = 0; tanks <= mostTanks; ++tanks) {
        const Whole boxes = card.boxesFor(bare.thrust, bare.mass, tanks);
        if (boxes > limits::fuelBoxes || static_cast<double>(boxes) * card.boxShare() >= 1) {
            return;
        }
        if (Trade& held = best[bare.room.floor() - tanks]; boxes > held.boxes) {
            held = {bare.mass, bare.thrust, tanks, boxes, bare.room - tanks, bare.points};
        }
    }
}

std::vector<Trade> unbeaten(const std::map<int, BestByRoom, std::greater<>>& byThrust) {
    std::vector<Trade> trades;
    // For each room, the most turns that any greater or equal thrust has with at least that room.
    std::vector<Rational> mostTurns(heaviestTraded + 2);
    for (const auto& [thrust, best] : byThrust) {
        for (std::size_t room = best.size(); room-- > 0;) {
            mostTurns[room] = std::max(mostTurns[room], mostTurns[room + 1]);
            if (best[room].boxes > 0 && best[room].turns() > mostTurns[room]) {
                mostTurns[room] = trades.emplace_back(best[room]).turns();
            }
        }
    }
    return trades;
}

} // namespace

std::optional<int> smallestMass(const Design& design, const Rules& rules) {
    // What is used never falls as the hull grows, so no hull lighter than what a lighter one needs can be enough.
    const Fittings fittings = fittingsOf(design, rules);
    const HullGauge scales(design, rules, fittings);
    for (Whole mass = 1; mass <= limits::size;) {
        const Rational used = scales.usedAt(static_cast<int>(mass));
        if (used <= mass) {
            return static_cast<int>(mass);
        }
        mass = used.ceil();
    }
    return std::nullopt;
}

std::vector<NearbyMass> nearbyMasses(const Design& design, const Rules& rules) {
    constexpr int reach = 10;
    Design trial = design;
    const auto at = [&](int mass) {
        trial.mass = mass;
        return totalsOf(trial, rules, fittingsOf(trial, rules));
    };

    const int own = std::max(1, design.mass);
    const Rational ownUse = at(own).massUsed;
    // The share that the drives and fields would take if nothing were rounded.
    const Rational rate = (at(2 * limits::size).massUsed - at(limits::size).massUsed) / limits::size;
    std::vector<NearbyMass> masses;
    for (int mass = std::max(1, own - reach); mass <= std::min(limits::size, own + reach); ++mass) {
        if (const Evaluation totals = at(mass); totals.massUsed <= mass) {
            masses.push_back(
                {mass, mass - totals.massUsed, totals.points, totals.massUsed - ownUse < rate * (mass - own)});
        }
    }
    return masses;
}

std::vector<Trade> bestTrades(const Design& design, const Rules& rules, const Budget& budget) {
    std::map<int, BestByRoom, std::greater<>> byThrust;
    Design trial = design;
    const int heaviest = design.species == Species::SaVasku
                             ? 0
                             : std::min(heaviestTraded, budget.isMass ? budget.amount : heaviestTraded);
    for (trial.mass = 1; trial.mass <= heaviest && leastHullBoxes(trial.mass, rules) <= design.hullBoxes;
         ++trial.mass) {
        const Fittings fittings = fittingsOf(trial, rules);
        const auto totalsWith = [&](Whole tanks) {
            trial.tankMass = static_cast<int>(tanks);
            return totalsOf(trial, rules, fittings);
        };
        const auto isAffordable = [&](const Evaluation& totals) {
            return budget.isMass || totals.points <= budget.amount;
        };
        for (trial.thrust = 1; trial.thrust <= limits::thrust; ++trial.thrust) {
            const Evaluation bare = totalsWith(0);
            if (bare.massUsed > trial.mass || !isAffordable(bare)) {
                break;
            }
            Whole mostTanks = (trial.mass - bare.massUsed).floor();
            for (Whole least = rules.house().tankPointsPerMass > 0 ? 0 : mostTanks; least < mostTanks;) {
                const Whole middle = (least + mostTanks + 1) / 2;
                std::tie(least, mostTanks) =
                    isAffordable(totalsWith(middle)) ? std::pair(middle, mostTanks) : std::pair(least, middle - 1);
            }
            offerTanks(byThrust[trial.thrust],
                       {trial.mass, trial.thrust, 0, 0, trial.mass - bare.massUsed, bare.points}, mostTanks,
                       rules.fuelCard());
        }
    }
    std::vector<Trade> trades = unbeaten(byThrust);
    for (Trade& trade : rules.house().tankPointsPerMass > 0 ? std::span(trades) : std::span<Trade>()) {
        apply(trade, trial);
        trade.points = totalsOf(trial, rules, fittingsOf(trial, rules)).points;
    }
    return trades;
}

plot::Plot tradePlot(const std::vector<Trade>& trades) {
    plot::Plot plot{phrase("Thrust, fuel and room"),
                    {phrase("Room left"), phrase("mass")},
                    {phrase("Fuel at full thrust"), phrase("turns"), true}};
    for (int thrust = 0; const Trade& trade : trades) {
        if (std::exchange(thrust, trade.thrust) != trade.thrust) {
            plot.series.push_back(
                {.name = phrase("Thrust {}", thrust), .shape = plot::Shape::Points, .colour = thrust});
        }
        plot.series.back().samples.push_back({trade.room.toDouble(), trade.turns().toDouble()});
        plot.series.back().labels.push_back(
            phrase("Mass {}, tanks {}, {} points", trade.mass, trade.tankMass, trade.points));
    }
    plot.note = trades.empty()
                    ? phrase("No hull within the budget carries these hull boxes, armour and systems with any "
                             "thrust. Raise the budget.")
                    : phrase("Nothing beats any of these on thrust, fuel and room at once. Click one to apply it.");
    return plot;
}

void apply(const Trade& trade, Design& design) {
    design.mass = trade.mass;
    design.thrust = trade.thrust;
    design.tankMass = trade.tankMass;
}

} // namespace slipway::fullthrust
