#include "core/darkfuture/curves.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::darkfuture {
namespace {

using plot::Plot;

std::string nameOf(const Vehicle& vehicle, const Evaluation& result, const std::string& detail = {}) {
    return joined({vehicle.title(), detail}, ", ") + (result.cruiseMpg.isUnpublished ? "*" : "");
}

void addFuelLeft(Plot& plot, const Vehicle& vehicle, const Evaluation& result, int colour, Units units,
                 const std::vector<double>& xs) {
    for (const bool highway : result.highwayFactor > 1 ? std::vector{false, true} : std::vector{false}) {
        const double full = units.volume(result.gallons());
        const double range = units.distance(result.gallons() * result.mpg(highway));
        const std::string road = highway ? phrase("highway") : phrase("town");
        plot.series.push_back(plot::curve(nameOf(vehicle, result, result.highwayFactor > 1 ? road : ""), colour, xs,
                                          range, [=](double distance) { return full * (1 - distance / range); }));
    }
}

void addTrip(Plot& plot, const Vehicle& vehicle, const Evaluation& result, int colour, const Garage& garage) {
    const Units units{garage.metric};
    std::vector<plot::Sample> corners{{0, units.volume(result.gallons())}};
    std::vector<double> xs{0};
    for (const TripOutcome::Leg& leg : drive(result, garage.trip).legs) {
        xs.push_back(
            corners.emplace_back(plot::Sample{xs.back() + units.distance(leg.miles), units.volume(leg.left)}).x);
    }
    plot.series.push_back(plot::curve(nameOf(vehicle, result), colour, xs, xs.back(), [corners](double x) {
        const auto to = std::ranges::lower_bound(corners.begin() + 1, corners.end() - 1, x, {}, &plot::Sample::x);
        return to->x > (to - 1)->x ? std::lerp((to - 1)->y, to->y, (x - (to - 1)->x) / (to->x - (to - 1)->x))
                                   : to->y;
    }));
}

/// From no extra tanks, through its own one by one, to the usual size on every mount that is still free.
plot::Series tanksAdded(const Vehicle& vehicle, const Workshop& workshop, Units units) {
    Vehicle trial = vehicle;
    for (const MountUse& use : vehicle.mounts) {
        changeUse(trial, use.mount, [](MountUse& bare) { bare.tank = {}; });
    }
    plot::Series series{.shape = plot::Shape::Dotted};
    const auto addPoint = [&](bool isAsBuilt) {
        const Evaluation result = evaluate(trial, workshop);
        const bool hasPoint =
            result.speed.value && std::ranges::count(result.problems, "OVERTANKS", &Diagnostic::code) == 0;
        if (hasPoint) {
            series.samples.push_back({*result.speed.value, units.distance(result.gallons() * result.mpg(false))});
            series.labels.push_back(joined({counted(std::ssize(result.tanks) - 1, "extra tank", "extra tanks"),
                                            isAsBuilt ? phrase("as built") : ""},
                                           ", "));
        }
        return hasPoint;
    };
    auto own = std::ranges::count_if(vehicle.mounts, [](const MountUse& use) { return use.tank.gallons > 0; });
    addPoint(own == 0);
    for (const MountUse& use : vehicle.mounts) {
        if (use.tank.gallons > 0) {
            changeUse(trial, use.mount, [&](MountUse& bare) { bare.tank = use.tank; });
            addPoint(--own == 0);
        }
    }
    const std::vector<TankSize>& sizes = workshop.catalogue().tanks;
    const int usual = sizes.at(workshop.chassis(vehicle.chassis)->family == Family::Bike ? 0 : 2).gallons;
    for (int added = 0;
         added < workshop.catalogue().mostCarTanks && addTank(trial, workshop, {usual}) && addPoint(false);) {
        ++added;
    }
    return series;
}

} // namespace

std::string titleOf(RangeChart chart) {
    const std::array titles{phrase("Fuel left by distance"), phrase("Fuel left on the trip"),
                            phrase("Range against top speed as tanks are added")};
    return titles.at(static_cast<std::size_t>(chart));
}

Plot plotOf(RangeChart chart, const Garage& garage, const Workshop& workshop, Id selected) {
    const Units units{garage.metric};
    Plot plot{
        titleOf(chart), {phrase("Distance"), units.distanceUnit()}, {phrase("Fuel left"), units.volumeUnit()}};
    const auto shown = plot::overlaid(
        garage.vehicles, [selected](const Shared<Vehicle>& vehicle) { return vehicle->id == selected; },
        plot::mostOverlaid / 2);
    std::vector<Evaluation> results;
    double furthest = 0;
    for (const auto& [vehicle, colour] : shown) {
        const Evaluation& result = results.emplace_back(evaluate(**vehicle, workshop));
        furthest = std::max(furthest, units.distance(result.gallons() * result.mpg(true)));
    }
    const std::vector<double> xs = plot::grid(0, furthest);
    std::vector<std::string> leftOut;
    for (std::size_t index = 0; index < shown.size() && (chart != RangeChart::Trip || !garage.trip.empty());
         ++index) {
        const Vehicle& vehicle = **shown[index].first;
        const Evaluation& result = results[index];
        plot::Series bySpeed =
            chart == RangeChart::RangeBySpeed ? tanksAdded(vehicle, workshop, units) : plot::Series();
        if (!result.cruiseMpg.value || (chart == RangeChart::RangeBySpeed && bySpeed.samples.empty())) {
            leftOut.push_back(shortened(vehicle.title()));
        } else if (chart == RangeChart::FuelLeft) {
            addFuelLeft(plot, vehicle, result, shown[index].second, units, xs);
        } else if (chart == RangeChart::Trip) {
            addTrip(plot, vehicle, result, shown[index].second, garage);
        } else {
            bySpeed.name = nameOf(vehicle, result);
            bySpeed.colour = shown[index].second;
            plot.series.push_back(std::move(bySpeed));
        }
    }
    if (chart == RangeChart::RangeBySpeed) {
        plot.x = {.title = phrase("Top speed"), .unit = phrase("mph"), .fromZero = false};
        plot.y = {phrase("Range in town"), units.distanceUnit()};
    }
    const bool hasStar =
        std::ranges::any_of(plot.series, [](const plot::Series& series) { return series.name.ends_with('*'); });
    plot.note = joined(
        {shown.empty() ? phrase("Add a vehicle to see its curves.") : "",
         chart == RangeChart::Trip && garage.trip.empty()
             ? phrase("The garage has no trip. Add its legs under Trip.")
             : "",
         leftOut.empty() ? "" : phrase("Left out for want of a top speed or an MPG: {}.", joined(leftOut, "; ")),
         plot::overlayNote(shown.size(), garage.vehicles.size()), hasStar ? unpublishedFootnote() : ""},
        " ");
    return plot;
}

} // namespace slipway::darkfuture
