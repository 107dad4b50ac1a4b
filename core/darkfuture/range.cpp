#include "core/darkfuture/range.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::darkfuture {
namespace {

/// Keeps a trip that ends on the last drop from running dry, or stopping, by a rounding error.
constexpr double lastDrop = 1e-9;

double costOf(double gallons, const Garage& garage) {
    return std::round(gallons * *garage.pricePerGallon * 100) / 100;
}

Cell starred(const Evaluation& vehicle, double value, std::string tip = {}) {
    const bool isUnpublished = vehicle.cruiseMpg.isUnpublished;
    return {Reading{value, isUnpublished}.text(), isUnpublished ? std::nullopt : std::optional(value),
            std::move(tip)};
}

Cell starredCost(const Evaluation& vehicle, double cost) {
    Cell cell = starred(vehicle, cost);
    cell.text = fixed(cost, 2) + (vehicle.cruiseMpg.isUnpublished ? "*" : "");
    return cell;
}

} // namespace

Table rangeTable(const Evaluation& vehicle, Units units) {
    Table table{{{phrase("Range")},
                 numberColumn(phrase("Economy"), units.economyUnit()),
                 numberColumn(phrase("No stop"), units.distanceUnit()),
                 numberColumn(phrase("In all"), units.distanceUnit())}};
    for (const bool highway : {false, true}) {
        const double mpg = vehicle.mpg(highway);
        const auto range = [&](double gallons) {
            return starred(
                vehicle, units.distance(gallons * mpg),
                phrase("{} gal × {} MPG = {} mi", rounded(gallons), rounded(mpg), rounded(gallons * mpg)));
        };
        const std::string bonus =
            highway && vehicle.highwayFactor > 1 ? phrase("; a third more on the highway") : "";
        if (mpg > 0) {
            table.add({{highway ? phrase("Highway") : phrase("Town")},
                       starred(vehicle, units.economy(mpg), vehicle.cruiseMpg.working + bonus),
                       range(vehicle.gallonsWithoutStop()),
                       range(vehicle.gallons())});
        }
    }
    return table;
}

TripOutcome drive(const Evaluation& vehicle, const std::vector<TripLeg>& trip) {
    TripOutcome outcome;
    double feeding = vehicle.gallonsWithoutStop();
    double carried = vehicle.gallons() - feeding;
    for (const TripLeg& leg : trip) {
        const double mpg = vehicle.mpg(leg.highway);
        TripOutcome::Leg& driven = outcome.legs.emplace_back();
        for (double wanted = mpg > 0 ? leg.miles / mpg : 0; wanted > lastDrop && feeding + carried > lastDrop;) {
            if (feeding <= lastDrop) {
                feeding = std::min<double>(carried, vehicle.tanks.front().tank.gallons);
                carried -= feeding;
                outcome.stops.push_back({outcome.miles + driven.miles, feeding});
            }
            const double burned = std::min(wanted, feeding);
            feeding -= burned;
            wanted -= burned;
            driven.gallons += burned;
            driven.miles += burned * mpg;
        }
        driven.left = feeding + carried;
        outcome.miles += driven.miles;
        outcome.gallons += driven.gallons;
        if (driven.miles < leg.miles - 1e-6 * leg.miles) {
            outcome.dryAtMile = outcome.miles;
            break;
        }
    }
    return outcome;
}

Table tripTable(const Evaluation& vehicle, const Garage& garage) {
    const Units units{garage.metric};
    const TripOutcome outcome = drive(vehicle, garage.trip);
    Table table{{{phrase("What happens")},
                 numberColumn(phrase("At"), units.distanceUnit()),
                 numberColumn(phrase("Fuel"), units.volumeUnit()),
                 numberColumn(phrase("Left"), units.volumeUnit()),
                 numberColumn(phrase("Cost"), "$")}};
    auto stop = outcome.stops.begin();
    double mile = 0;
    for (std::size_t index = 0; index < outcome.legs.size(); ++index) {
        const TripOutcome::Leg& leg = outcome.legs[index];
        mile += leg.miles;
        for (; stop != outcome.stops.end() && stop->mile < mile - lastDrop; ++stop) {
            table.add({mutedCell(phrase("Stop to transfer {} {}", rounded(units.volume(stop->gallons)),
                                        units.volumeUnit())),
                       starred(vehicle, units.distance(stop->mile)),
                       {},
                       {},
                       {}});
        }
        const bool isDry = outcome.dryAtMile && index + 1 == outcome.legs.size();
        const std::string road = garage.trip[index].highway ? phrase("highway") : phrase("town");
        table.add({isDry ? Cell{.text = phrase("Runs dry on leg {}, {}", index + 1, road), .tone = Tone::Bad}
                         : Cell{phrase("Ends leg {}, {}", index + 1, road)},
                   isDry ? starred(vehicle, units.distance(mile)) : numberCell(units.distance(mile)),
                   starred(vehicle, units.volume(leg.gallons),
                           phrase("{} mi ÷ {} MPG", rounded(leg.miles),
                                  rounded(vehicle.mpg(garage.trip[index].highway)))),
                   starred(vehicle, leg.left < lastDrop ? 0 : units.volume(leg.left)),
                   garage.pricePerGallon ? starredCost(vehicle, costOf(leg.gallons, garage)) : Cell{}});
    }
    return table;
}

std::string tripText(const Garage& garage) {
    const Units units{garage.metric};
    double town = 0;
    double highway = 0;
    for (const TripLeg& leg : garage.trip) {
        (leg.highway ? highway : town) += units.distance(leg.miles);
    }
    return joined({town > 0 ? phrase("{} {} in town", rounded(town), units.distanceUnit()) : "",
                   highway > 0 ? phrase("{} {} on the highway", rounded(highway), units.distanceUnit()) : ""},
                  ", ");
}

std::string tripVerdict(const Evaluation& vehicle, const Garage& garage) {
    const Units units{garage.metric};
    const TripOutcome outcome = drive(vehicle, garage.trip);
    const std::string star = vehicle.cruiseMpg.isUnpublished ? "*" : "";
    const std::string distance = rounded(units.distance(outcome.miles));
    const std::string cost =
        garage.pricePerGallon ? phrase(", which costs {}{}", dollars(costOf(outcome.gallons, garage)), star) : "";
    const std::string use = phrase(
        "It burns {}{} {}{}, with {}.", rounded(units.volume(outcome.gallons)), star, units.volumeUnit(), cost,
        outcome.stops.empty()
            ? phrase("no stop")
            : counted(std::ssize(outcome.stops), "stop to transfer fuel", "stops to transfer fuel"));
    return outcome.dryAtMile ? phrase("Runs dry after {}{} {}, on leg {}. {}", distance, star, units.distanceUnit(),
                                      outcome.legs.size(), use)
                             : phrase("Arrives after {} {}. {}", distance, units.distanceUnit(), use);
}

} // namespace slipway::darkfuture
