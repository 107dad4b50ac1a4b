#include "core/fullthrust/study/engine_curves.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/fullthrust/fuel/burn.h"

#include <cmath>
#include <set>

namespace slipway::fullthrust {
namespace {

using plot::Axis;
using plot::Plot;
using plot::Series;

struct Subject {
    Engine engine;
    Performance performance;
    int colour;
    bool isSelected;
};

using Subjects = std::vector<Subject>;

Axis boxesAxis() {
    return {.title = phrase("Fuel burned"), .unit = phrase("boxes"), .whole = true};
}

Plot framed(EngineChart chart) {
    const Axis turn{phrase("Turn length"), phrase("s"), true};
    const Axis acceleration{phrase("Acceleration of thrust 1"), "m/s²", true};
    const std::array<std::pair<Axis, Axis>, engineChartKeys.size()> axes{{
        {boxesAxis(), {.title = phrase("Thrust per box"), .unit = phrase("points"), .fromZero = false}},
        {boxesAxis(), {.title = phrase("Thrust gained in a full burn"), .unit = phrase("points"), .whole = true}},
        {boxesAxis(), {phrase("Delta-v left"), phrase("km/s")}},
        {turn, {phrase("Map scale"), phrase("km per MU"), true}},
        {turn, acceleration},
        {{.title = phrase("Hull"), .unit = phrase("mass")},
         {.title = phrase("Whole drive units"), .unit = phrase("units"), .whole = true}},
        {{phrase("Delta-v"), phrase("km/s"), true}, acceleration},
    }};
    const auto& [x, y] = axes.at(static_cast<std::size_t>(chart));
    return {titleOf(chart), x, y};
}

/// Steps that change where the track's bands start.
Series bandSteps(std::string name, int colour, const FuelTrack& track,
                 const std::function<double(const Band*, Whole)>& value, std::vector<double> corners = {}) {
    corners.push_back(0);
    std::ranges::transform(track.bands, std::back_inserter(corners),
                           [](const Band& band) { return static_cast<double>(band.from); });
    return plot::steps(std::move(name), colour, std::move(corners), static_cast<double>(track.boxes),
                       [track, value](double x) {
                           const auto burned = static_cast<Whole>(x);
                           return value(track.bandAt(burned), burned);
                       });
}

Series cardSteps(std::string name, int colour, const FuelTrack& track) {
    return bandSteps(std::move(name), colour, track,
                     [](const Band* band, Whole) { return band ? 1 + 1.0 / band->extraPer : 1; });
}

Series exactCurve(const std::string& name, int colour, const std::vector<double>& xs, double boxShare, double end) {
    // The curve runs off to infinity as the ship runs out of mass, and would flatten all the others.
    constexpr double highestShown = 4;
    end = std::min(end, std::floor(breakpoint(boxShare, highestShown)));
    return plot::curve(phrase("{}, exact", name), colour, xs, end,
                       [boxShare](double burned) { return thrustPerBox(boxShare, burned); });
}

void addDeltaV(Plot& plot, const std::string& name, int colour, const FuelTrack& track,
               const std::vector<double>& xs) {
    if (track.deltaV()) {
        plot.series.push_back(plot::curve(name, colour, xs, static_cast<double>(track.boxes),
                                          [track](double burned) { return track.deltaV(burned); }));
    } else {
        plot.note = joined({plot.note, phrase("{}: the fuel would weigh as much as the ship.", name)}, " ");
    }
}

FuelTrack trackOf(const EngineStudy& study, const Engine& engine, int rating, double boxes,
                  CardKind kind = CardKind::Computed) {
    return FuelCard({engine, study.game, kind}).trackOf(rating, static_cast<Whole>(boxes), study.hullMass);
}

void addBreakpoints(Plot& plot, const EngineStudy& study, const Subjects& subjects) {
    // Far enough for the articles' last band, at 125 of the 200 boxes that a ship all drive would carry.
    const double end =
        std::ceil(std::max(65 * study.game.turnsOfFuel / study.game.drivePercent, study.tankBoxes() * 1.05));
    const std::vector<double> xs = plot::grid(0, end);
    for (const Subject& subject : subjects) {
        plot.series.push_back(
            exactCurve(subject.engine.label(), subject.colour, xs, subject.performance.boxShare, end));
        plot.series.push_back(cardSteps(phrase("{}, card", subject.engine.label()), subject.colour,
                                        trackOf(study, subject.engine, study.rating, end)));
    }
    plot.series.push_back(
        cardSteps(phrase("Published card"), -1, FuelCard({}).trackOf(study.rating, static_cast<Whole>(end), 1)));
    plot.markers.push_back({study.tankBoxes(), phrase("Thrust {} is dry", study.rating)});
}

void addGains(Plot& plot, const EngineStudy& study, const Subjects& subjects) {
    int spareColour = static_cast<int>(subjects.size());
    for (const Subject& subject : subjects) {
        for (const int rating : subject.isSelected ? std::set{4, 6, 8, 10, study.rating} : std::set{study.rating}) {
            const FuelTrack track = trackOf(study, subject.engine, rating, study.game.turnsOfFuel * rating);
            // The last full burn starts with just that many boxes left.
            FuelTrack burnable = track;
            burnable.boxes -= rating;
            plot.series.push_back(bandSteps(phrase("{}, thrust {}", subject.engine.label(), rating),
                                            rating == study.rating ? subject.colour : spareColour++, burnable,
                                            [track](const Band*, Whole burned) {
                                                return static_cast<double>(thrustFrom(track.rating, track, burned) -
                                                                           track.rating);
                                            }));
        }
    }
}

void addByTurn(Plot& plot, const EngineStudy& study, const Subjects& subjects, double Performance::* result) {
    const auto [shortest, longest] =
        std::ranges::minmax(subjects, {}, [](const Subject& subject) { return subject.performance.turnSeconds; });
    const std::vector<double> xs =
        plot::grid(std::pow(10, std::floor(std::log10(shortest.performance.turnSeconds)) - 1),
                   std::pow(10, std::ceil(std::log10(longest.performance.turnSeconds)) + 2), true);
    for (const Subject& subject : subjects) {
        plot.series.push_back(plot::curve(subject.engine.label(), subject.colour, xs, xs.back(),
                                          [engine = subject.engine, game = study.game, result](double turn) {
                                              GameValues at = game;
                                              at.scaleKm.reset();
                                              at.turnSeconds = turn;
                                              return performanceOf(engine, at).*result;
                                          }));
    }
    if (!study.game.scaleKm) {
        plot.markers.push_back({study.game.turnSeconds, duration(study.game.turnSeconds)});
    }
}

void addUnits(Plot& plot, const EngineStudy& study, const Subjects& subjects) {
    constexpr int mostSteps = 200;
    const double end = 2.0 * study.hullMass;
    for (const Subject& subject : subjects) {
        const plot::Function units = [performance = subject.performance, game = study.game, rating = study.rating](
                                         double mass) { return wholeDrive(performance, game, mass, rating).units; };
        // Past this many, the steps are finer than the line that draws them.
        if (*units(end) > mostSteps) {
            plot.series.push_back(
                plot::curve(subject.engine.label(), subject.colour, plot::grid(0, end), end, units));
            continue;
        }
        std::vector<double> corners;
        for (int count = 0; count <= *units(end); ++count) {
            corners.push_back(hullMassFor(count, subject.performance, study.rating));
        }
        plot.series.push_back(plot::steps(subject.engine.label(), subject.colour, corners, end, units));
    }
    plot.title = phrase("{}, at thrust {}", plot.title, study.rating);
    plot.markers.push_back({end / 2, phrase("Mass {}", study.hullMass)});
    const auto [fewest, most] =
        std::ranges::minmax(subjects, {}, [](const Subject& subject) { return subject.performance.driveUnits; });
    plot.y.logarithmic = most.performance.driveUnits > 100 * fewest.performance.driveUnits;
}

void addPoints(Plot& plot, const EngineStudy& study) {
    int colour = 0;
    for (const Engine& engine : study.engines) {
        const Performance result = performanceOf(engine, study.game);
        if (const auto deltaV = deltaVLeft(engine.exhaustKmS, result.boxShare, study.tankBoxes(), 0)) {
            plot.series.push_back({.name = engine.label(),
                                   .shape = plot::Shape::Points,
                                   .samples = {{*deltaV, result.acceleration}},
                                   .colour = colour});
        }
        ++colour;
    }
    plot.x.title = phrase("Delta-v at thrust {}", study.rating);
    plot.note = plot.series.size() < study.engines.size()
                    ? phrase("Engines whose fuel would weigh as much as the ship are left out.")
                    : "";
}

Subjects subjectsOf(const EngineStudy& study, const Engine* selected) {
    Subjects subjects;
    for (const auto& [engine, colour] :
         plot::overlaid(study.engines, [selected](const Engine& each) { return &each == selected; })) {
        subjects.push_back({*engine, performanceOf(*engine, study.game), colour, engine == selected});
    }
    return subjects;
}

} // namespace

std::string titleOf(EngineChart chart) {
    const std::array titles{phrase("Breakpoints"),
                            phrase("Thrust gained in a full burn"),
                            phrase("Delta-v left"),
                            phrase("Map scale by turn length"),
                            phrase("Acceleration by turn length"),
                            phrase("Whole drive units by hull mass"),
                            phrase("Acceleration against delta-v")};
    return titles.at(static_cast<std::size_t>(chart));
}

Plot plotOf(EngineChart chart, const EngineStudy& study, Id selected) {
    Plot plot = framed(chart);
    const Subjects subjects = subjectsOf(study, study.engineOrReference(selected));
    if (subjects.empty()) {
        plot.note = phrase("Add an engine to see its curves.");
    } else if (chart == EngineChart::Breakpoints) {
        addBreakpoints(plot, study, subjects);
    } else if (chart == EngineChart::Gain) {
        addGains(plot, study, subjects);
    } else if (chart == EngineChart::DeltaV) {
        const std::vector<double> xs = plot::grid(0, study.tankBoxes());
        plot.title = phrase("{}, at thrust {}", plot.title, study.rating);
        for (const Subject& subject : subjects) {
            addDeltaV(plot, subject.engine.label(), subject.colour,
                      trackOf(study, subject.engine, study.rating, study.tankBoxes()), xs);
        }
    } else if (chart == EngineChart::Units) {
        addUnits(plot, study, subjects);
    } else if (chart == EngineChart::Map) {
        addPoints(plot, study);
    } else {
        addByTurn(plot, study, subjects,
                  chart == EngineChart::Scale ? &Performance::scaleKm : &Performance::acceleration);
    }
    const std::string cut =
        chart == EngineChart::Map ? "" : plot::overlayNote(subjects.size(), study.engines.size());
    plot.note = joined({plot.note, cut, powerFootnote(study.engines)}, " ");
    return plot;
}

Plot plotOf(EngineChart chart, const std::vector<NamedTrack>& ships) {
    Plot plot = framed(chart);
    if (ships.empty()) {
        plot.note = phrase("A ship needs a thrust rating to have fuel, and curves.");
        return plot;
    }
    const Whole longest =
        std::ranges::max(ships, {}, [](const NamedTrack& ship) { return ship.track.boxes; }).track.boxes;
    const std::vector<double> xs = plot::grid(0, static_cast<double>(longest));
    int colour = 0;
    for (const auto& [name, track] : ships) {
        if (chart == EngineChart::DeltaV) {
            addDeltaV(plot, name, colour, track, xs);
        } else {
            plot.series.push_back(exactCurve(name, colour, xs, track.boxShare, static_cast<double>(track.boxes)));
            plot.series.push_back(cardSteps(phrase("{}, card", name), ships.size() == 1 ? 1 : colour, track));
            plot.markers.push_back({static_cast<double>(track.boxes), phrase("{} is dry", shortened(name, 20))});
        }
        ++colour;
    }
    return plot;
}

} // namespace slipway::fullthrust
