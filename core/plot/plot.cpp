#include "core/plot/plot.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/plot/scale.h"

#include <cmath>

namespace slipway::plot {
namespace {

Series sampled(Series series, const std::vector<double>& xs, double end, Function function) {
    const double start = xs.empty() ? 0 : xs.front();
    series.valueAt = [start, end, function = std::move(function)](double x) -> std::optional<double> {
        const std::optional<double> y = x < start || x > end ? std::nullopt : function(x);
        return y && std::isfinite(*y) ? y : std::nullopt;
    };
    const auto add = [&](double x) {
        if (const std::optional<double> y = series.valueAt(x)) {
            series.samples.push_back({x, *y});
        }
    };
    std::for_each(xs.begin(), std::ranges::lower_bound(xs, end), add);
    add(end);
    return series;
}

void sortUnique(std::vector<double>& values) {
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());
}

Table pointTable(const Plot& plot) {
    Table table{
        {{phrase("Name")}, numberColumn(plot.x.title, plot.x.unit), numberColumn(plot.y.title, plot.y.unit)}};
    for (const Series& series : plot.series) {
        for (std::size_t index = 0; index < series.samples.size(); ++index) {
            table.add({{joined({series.name, series.labels.empty() ? "" : series.labels[index]}, ": ")},
                       numberCell(series.samples[index].x, {}, shownDigits),
                       numberCell(series.samples[index].y, {}, shownDigits)});
        }
    }
    return table;
}

} // namespace

bool Plot::isScatter() const {
    return std::ranges::any_of(series, [](const Series& each) { return !each.valueAt; });
}

std::string overlayNote(std::size_t shown, std::size_t total) {
    return shown < total ? phrase("{} of {} are shown; the one selected always is.", shown, total) : "";
}

std::vector<double> grid(double from, double to, bool logarithmic) {
    constexpr int points = 200;
    std::vector<double> xs{from, to};
    const double step = roundStep((to - from) / points * 0.7);
    for (int index = 1; to > from && index < 2 * points; ++index) {
        const double x = logarithmic ? toDigits(from * std::pow(to / from, static_cast<double>(index) / points), 3)
                                     : toDigits((std::floor(from / step) + index) * step, 12);
        if (x > from && x < to) {
            xs.push_back(x);
        }
    }
    sortUnique(xs);
    return xs;
}

Series curve(std::string name, int colour, const std::vector<double>& xs, double end, Function function) {
    return sampled({.name = std::move(name), .colour = colour}, xs, end, std::move(function));
}

Series steps(std::string name, int colour, std::vector<double> corners, double end, Function function) {
    sortUnique(corners);
    return sampled({.name = std::move(name), .shape = Shape::Steps, .colour = colour}, corners, end,
                   std::move(function));
}

Table tableOf(const Plot& plot) {
    if (plot.isScatter()) {
        return pointTable(plot);
    }
    Table table{{numberColumn(plot.x.title, plot.x.unit)}};
    std::vector<double> xs;
    for (const Series& series : plot.series) {
        table.columns.push_back(numberColumn(series.name, plot.y.unit));
        std::ranges::transform(series.samples, std::back_inserter(xs), &Sample::x);
    }
    sortUnique(xs);
    for (const double x : xs) {
        std::vector<Cell> cells{numberCell(x, {}, shownDigits)};
        for (const Series& series : plot.series) {
            const std::optional<double> y = series.valueAt(x);
            cells.push_back(y ? numberCell(*y, {}, shownDigits) : Cell{});
        }
        table.add(std::move(cells));
    }
    return table;
}

} // namespace slipway::plot
