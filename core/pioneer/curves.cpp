#include "core/pioneer/curves.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/pioneer/planning.h"

#include <cmath>

namespace slipway::pioneer {
namespace {

using plot::Axis;
using plot::Plot;
using plot::Series;

/// One loadout's curve: where it ends, and its value from the start of the chart to there.
struct Course {
    double end = 0;
    plot::Function value;
    std::vector<double> corners; ///< If it goes in steps.
};

Course fuelCourse(const Jumper& jumper) {
    Course course{jumper.maxRange(), [jumper](double distance) { return jumper.fuelFor(distance); }};
    for (int tonnes = 0; jumper.model.legacy && tonnes < jumper.capacity(); ++tonnes) {
        // The next tonne is needed only just past the distance that this many reach.
        course.corners.push_back(course.end * std::pow(tonnes / jumper.capacity(), 1 / jumper.model.fuelExponent) *
                                 (1 + 1e-12));
    }
    return course;
}

Course rangeByFuelCourse(const Jumper& jumper) {
    Course course{jumper.capacity(), [jumper](double fuel) {
                      Jumper with = jumper;
                      with.mass += fuel - std::min(jumper.ready, jumper.capacity());
                      with.ready = fuel;
                      return with.mass > 0 ? std::optional(with.presentRange()) : std::nullopt;
                  }};
    for (int tonnes = 0; jumper.model.legacy && tonnes < jumper.capacity(); ++tonnes) {
        course.corners.push_back(tonnes);
    }
    return course;
}

Course byMassCourse(const Outfit& outfit, bool duration, double heaviest) {
    Jumper full = outfit.jumper();
    full.ready = full.capacity();
    const double lightest = outfit.ship.hullTonnes + outfit.drive.massTonnes + outfit.driveFuel();
    return {heaviest, [full, lightest, duration](double mass) mutable -> std::optional<double> {
                full.mass = mass;
                if (mass < lightest) {
                    return std::nullopt;
                }
                return duration ? full.daysFor(full.maxRange()) : full.maxRange();
            }};
}

Course courseOf(JumpChart chart, const Outfit& outfit, double heaviest) {
    // Names would be copied for every sample.
    Jumper jumper = outfit.jumper();
    jumper.drive.name.clear();
    switch (chart) {
    case JumpChart::Fuel:
        return fuelCourse(jumper);
    case JumpChart::Duration:
        return {jumper.maxRange(), [jumper](double distance) { return jumper.daysFor(distance); }};
    case JumpChart::RangeByCargo:
        return {std::max({0.0, outfit.cargoRoom(), outfit.loadout.cargo}),
                [jumper, empty = outfit.jumperWith(0).mass](double cargo) mutable {
                    jumper.mass = empty + cargo;
                    return jumper.maxRange();
                }};
    case JumpChart::RangeByFuel:
        return rangeByFuelCourse(jumper);
    default:
        return byMassCourse(outfit, chart == JumpChart::LongestJump, heaviest);
    }
}

void addCourses(Plot& plot, JumpChart chart, const std::vector<std::pair<const Outfit*, int>>& shown) {
    double heaviest = 0;
    for (const auto& [outfit, colour] : shown) {
        heaviest = std::max({heaviest, 3 * outfit->laden().mass, outfit->jumper().mass});
    }
    std::vector<Course> courses;
    courses.reserve(shown.size());
    for (const auto& [outfit, colour] : shown) {
        courses.push_back(courseOf(chart, *outfit, heaviest));
    }
    const std::vector<double> xs = plot::grid(0, std::ranges::max(courses, {}, &Course::end).end);
    for (std::size_t index = 0; index < shown.size(); ++index) {
        const auto& [outfit, colour] = shown[index];
        const auto& [end, value, corners] = courses[index];
        // A curve much shorter than the longest would get too few of the shared samples.
        const std::vector<double> own = end < xs.back() / 8 ? plot::grid(0, end) : xs;
        plot.series.push_back(corners.empty() ? plot::curve(outfit->title(), colour, own, end, value)
                                              : plot::steps(outfit->title(), colour, corners, end, value));
    }
}

void addTrips(Plot& plot, const Trip& trip, const std::vector<std::pair<const Outfit*, int>>& shown) {
    std::vector<std::string> stranded;
    for (const auto& [outfit, colour] : shown) {
        Series series{.name = outfit->title(), .shape = plot::Shape::Dotted, .colour = colour};
        for (const Plan& plan : equalJumpPlans(*outfit, trip)) {
            series.samples.push_back({plan.fuel, plan.days});
            series.labels.push_back(counted(std::ssize(plan.legs), "jump", "jumps"));
        }
        if (series.samples.empty()) {
            stranded.push_back(shortened(series.name, 60));
        } else {
            plot.series.push_back(std::move(series));
        }
    }
    plot.title = phrase("{}: {} ly", plot.title, rounded(trip.length()));
    plot.note = stranded.empty() ? phrase("Each point is a number of equal jumps.")
                                 : phrase("No plan arrives for {}.", joined(stranded, "; "));
}

} // namespace

std::string titleOf(JumpChart chart) {
    const std::array titles{phrase("Fuel by distance"),
                            phrase("Duration by distance"),
                            phrase("Maximum range by mass"),
                            phrase("Maximum range by cargo"),
                            phrase("Range by fuel in the tank"),
                            phrase("Duration of a maximum-range jump"),
                            phrase("One trip, by number of jumps")};
    return titles.at(static_cast<std::size_t>(chart));
}

Plot plotOf(JumpChart chart, const std::vector<Outfit>& outfits, const Trip& trip, Id selected) {
    const Axis distance{phrase("Distance"), phrase("ly")};
    const Axis mass{phrase("Ship mass"), phrase("t")};
    const Axis range{phrase("Maximum range"), phrase("ly")};
    const Axis days{phrase("Duration"), phrase("days")};
    const std::array<std::pair<Axis, Axis>, jumpChartKeys.size()> axes{
        {{distance, {phrase("Fuel"), phrase("t")}},
         {distance, days},
         {mass, range},
         {{phrase("Cargo"), phrase("t")}, range},
         {{phrase("Fuel in the tank"), phrase("t")}, {phrase("Range"), phrase("ly")}},
         {mass, days},
         {{phrase("Total fuel"), phrase("t")}, {phrase("Total time"), phrase("days")}}}};
    const auto& [x, y] = axes.at(static_cast<std::size_t>(chart));
    Plot plot{titleOf(chart), x, y};
    const auto shown =
        plot::overlaid(outfits, [selected](const Outfit& outfit) { return outfit.loadout.id == selected; });
    if (shown.empty()) {
        plot.note = phrase("Add a loadout to see its curves.");
    } else if (chart == JumpChart::Trip) {
        addTrips(plot, trip, shown);
    } else {
        addCourses(plot, chart, shown);
    }
    plot.note = joined({plot.note, plot::overlayNote(shown.size(), outfits.size())}, " ");
    return plot;
}

} // namespace slipway::pioneer
