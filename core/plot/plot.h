#pragma once

#include "core/base/table.h"

#include <functional>

namespace slipway::plot {

struct Axis {
    std::string title;
    std::string unit;
    bool logarithmic = false;
    bool whole = false; ///< It counts things, so its ticks and its cursor keep to whole numbers.
    bool fromZero = true;

    std::string heading() const { return Column{title, unit}.heading(); }
    bool operator==(const Axis&) const = default;
};

struct Sample {
    double x = 0;
    double y = 0;

    bool operator==(const Sample&) const = default;
};

/// None where there is no value.
using Function = std::function<std::optional<double>(double)>;

enum class Shape {
    Line,
    Steps,  ///< Each value holds until the next sample.
    Dotted, ///< A line through points that are the only values there are.
    Points
};

struct Series {
    std::string name;
    Shape shape = Shape::Line;
    std::vector<Sample> samples;     ///< Finite, and in order of x unless they are Dotted or Points.
    Function valueAt;                ///< Exact. Empty for Dotted and Points.
    int colour = 0;                  ///< Series of one subject share a colour.
    std::vector<std::string> labels; ///< For each sample, if they have names.
};

/// A labelled upright line.
struct Marker {
    double x = 0;
    std::string label;
};

/// A chart as data. The window, paper, CSV and the command line all read the same one.
struct Plot {
    std::string title;
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::vector<Marker> markers;
    std::string note; ///< Shown beneath; and in place of the chart if it has no series.

    bool isScatter() const;
};

/// More curves than this cannot be told apart.
inline constexpr std::size_t mostOverlaid = 24;

/// The entries that go on a chart, each with its colour: the first ones, and the selected one wherever it is.
template <class Entry, class IsSelected>
std::vector<std::pair<const Entry*, int>> overlaid(const std::vector<Entry>& entries, const IsSelected& isSelected,
                                                   std::size_t most = mostOverlaid) {
    std::vector<std::pair<const Entry*, int>> shown;
    for (const Entry& entry : entries) {
        if (shown.size() == most && isSelected(entry)) {
            shown.pop_back();
        }
        if (shown.size() < most) {
            shown.emplace_back(&entry, static_cast<int>(&entry - entries.data()));
        }
    }
    return shown;
}
/// Says so if some are left off.
std::string overlayNote(std::size_t shown, std::size_t total);

/// About 200 round values from one to the other, both ends included.
std::vector<double> grid(double from, double to, bool logarithmic = false);
/// The function at each x of the grid up to `end`, and at `end` itself. It has no value beyond.
Series curve(std::string name, int colour, const std::vector<double>& xs, double end, Function function);
/// A function that changes only at the corners, from the first of them to `end`.
Series steps(std::string name, int colour, std::vector<double> corners, double end, Function function);

/// A column for each series, or for a scatter a row for each point.
Table tableOf(const Plot& plot);

} // namespace slipway::plot
