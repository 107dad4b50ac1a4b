#include "core/plot/scale.h"

#include <cmath>
#include <limits>

namespace slipway::plot {
namespace {

constexpr int mostIntervals = 8;

Scale scaleOf(const Axis& axis, const Plot& plot, double Sample::* coordinate) {
    double least = std::numeric_limits<double>::infinity();
    double most = -least;
    for (const Series& series : plot.series) {
        for (const Sample& sample : series.samples) {
            if (!axis.logarithmic || sample.*coordinate > 0) {
                least = std::min(least, sample.*coordinate);
                most = std::max(most, sample.*coordinate);
            }
        }
    }
    if (least > most) {
        return {axis.logarithmic ? 1.0 : 0.0, 10, axis.logarithmic};
    }
    const double air = plot.isScatter() ? 0.04 : 0;
    if (axis.logarithmic) {
        const double margin = std::pow(10, air);
        const double low = 1 / roundStep(margin / least);
        return {low, std::max(10 * low, roundStep(most * margin)), true};
    }
    least = axis.fromZero ? std::min(0.0, least) : least - air * (most - least);
    most = most - least > 1e-9 * std::abs(most) ? most + air * (most - least)
                                                : least + std::max(1.0, std::abs(least) / 10);
    const double step = std::max(axis.whole ? 1.0 : 0.0, roundStep((most - least) / mostIntervals) / 2);
    return {std::floor(least / step + 1e-9) * step, std::ceil(most / step - 1e-9) * step};
}

/// Drops the points that lie, to a fraction of a pixel, on the line between their neighbours.
std::vector<Sample> thinned(const std::vector<Sample>& points) {
    constexpr double unseen = 0.0003;
    std::vector<Sample> kept;
    std::size_t anchor = 0;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const auto isOffLine = [&](const Sample& point) {
            const Sample a = points[anchor];
            const Sample b = points[index + 1];
            return std::abs((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)) >
                   unseen * std::hypot(b.x - a.x, b.y - a.y);
        };
        if (index == 0 || index + 1 == points.size() ||
            std::any_of(&points[anchor + 1], &points[index + 1], isOffLine)) {
            kept.push_back(points[anchor = index]);
        }
    }
    return kept;
}

std::vector<Sample> cornersOf(const Series& series, const View& view) {
    std::vector<Sample> corners;
    // Zoomed in, the samples would show as facets, so the function is asked again.
    const bool isClose = series.shape == Shape::Line && series.samples.size() > 1 &&
                         view.x.positionOf(series.samples.back().x) -
                                 view.x.positionOf(series.samples[series.samples.size() / 2].x) >
                             1;
    if (isClose) {
        const double from = std::max(view.x.from, series.samples.front().x);
        const double to = std::min(view.x.to, series.samples.back().x);
        return from < to ? curve({}, 0, grid(from, to, view.x.logarithmic), to, series.valueAt).samples : corners;
    }
    for (const Sample& sample : series.samples) {
        if (series.shape == Shape::Steps && !corners.empty()) {
            corners.push_back({sample.x, corners.back().y});
        }
        corners.push_back(sample);
    }
    return corners;
}

} // namespace

double roundStep(double least) {
    if (least <= 0) {
        return 1;
    }
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const int multiple : {1, 2, 5}) {
        if (multiple * power >= least * (1 - 1e-9)) {
            return multiple * power;
        }
    }
    return 10 * power;
}

double toDigits(double value, int digits) {
    const double places = value == 0 ? 0 : digits - 1 - std::floor(std::log10(std::abs(value)));
    const double power = std::pow(10, std::abs(places));
    return places >= 0 ? std::round(value * power) / power : std::round(value / power) * power;
}

double Scale::positionOf(double value) const {
    return logarithmic ? std::log(value / from) / std::log(to / from) : (value - from) / (to - from);
}

double Scale::valueAt(double position) const {
    return logarithmic ? from * std::pow(to / from, position) : from + position * (to - from);
}

Scale Scale::between(double first, double last) const {
    const Scale next{valueAt(first), valueAt(last), logarithmic};
    const double size = std::max(std::abs(next.from), std::abs(next.to));
    const bool isUsable =
        next.to - next.from > std::max(1e-6 * size, 1e-30) && size < 1e30 && (!logarithmic || next.from > 1e-30);
    return isUsable ? next : *this;
}

std::vector<double> Scale::ticks(bool whole) const {
    std::vector<double> ticks;
    const auto add = [&](double value) {
        if (const double position = positionOf(value); position > -1e-9 && position < 1 + 1e-9) {
            ticks.push_back(toDigits(value, 12));
        }
    };
    if (const double decades = logarithmic ? std::log10(to / from) : 0; decades > 0.99) {
        const int stride = static_cast<int>(std::ceil(decades / mostIntervals));
        for (int power = static_cast<int>(std::floor(std::log10(from) / stride)) * stride;
             std::pow(10, power - 1) < to; power += stride) {
            for (const int multiple : decades < 3 ? std::vector{1, 2, 5} : std::vector{1}) {
                add(multiple * std::pow(10, power));
            }
        }
        return ticks;
    }
    const double step = std::max(whole ? 1.0 : 0.0, roundStep((to - from) / mostIntervals));
    for (int index = 0; index <= mostIntervals + 1; ++index) {
        add((std::floor(from / step) + index) * step);
    }
    return ticks;
}

double Scale::snapped(double position, bool whole) const {
    const double value = valueAt(position);
    const double step = std::max(whole ? 1.0 : 0.0, roundStep((valueAt(position + 0.0035) - value)));
    return toDigits(std::round(value / step) * step, 12);
}

View viewOf(const Plot& plot) {
    return {scaleOf(plot.x, plot, &Sample::x), scaleOf(plot.y, plot, &Sample::y)};
}

std::vector<Sample> outline(const Series& series, const View& view) {
    std::vector<Sample> points;
    for (const Sample& corner : cornersOf(series, view)) {
        // A logarithmic axis has no place for zero.
        if (const Sample point = view.positionOf(corner); std::isfinite(point.x) && std::isfinite(point.y)) {
            points.push_back(point);
        }
    }
    const auto isInside = [](const Sample& point) {
        return std::max(std::abs(point.x - 0.5), std::abs(point.y - 0.5)) < 0.5 + 1e-9;
    };
    if (series.shape == Shape::Points) {
        std::erase_if(points, std::not_fn(isInside));
    }
    return series.shape == Shape::Line ? thinned(points) : points;
}

} // namespace slipway::plot
