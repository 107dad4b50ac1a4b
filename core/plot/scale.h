#pragma once

#include "core/plot/plot.h"

namespace slipway::plot {

/// The digits of a readout and of a chart's table.
inline constexpr int shownDigits = 5;

/// The least of 1, 2 or 5 times a power of ten that is no less than this.
double roundStep(double least);
double toDigits(double value, int digits);

/// The part of an axis that is in view. A position runs from 0 at one end to 1 at the other.
struct Scale {
    double from = 0;
    double to = 1;
    bool logarithmic = false;

    double positionOf(double value) const;
    double valueAt(double position) const;
    /// The scale between two of its own positions, which is how it zooms and pans.
    Scale between(double first, double last) const;
    std::vector<double> ticks(bool whole) const;
    /// The round value nearest to a position, about as fine as a pixel or three.
    double snapped(double position, bool whole) const;
    bool operator==(const Scale&) const = default;
};

struct View {
    Scale x;
    Scale y;

    Sample positionOf(const Sample& sample) const { return {x.positionOf(sample.x), y.positionOf(sample.y)}; }
    bool operator==(const View&) const = default;
};

/// Holds every sample, between round ends.
View viewOf(const Plot& plot);

/// What to draw of a series, as positions: steps given their corners, the rest thinned, and all of it within the
/// view.
std::vector<Sample> outline(const Series& series, const View& view);

} // namespace slipway::plot
