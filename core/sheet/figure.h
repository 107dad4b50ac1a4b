#pragma once

#include "core/sheet/geometry.h"

#include <optional>
#include <string>
#include <vector>

namespace slipway::sheet {

/// Sheets are drawn in greys, from 0 for black to 1 for white.
using Ink = double;
inline constexpr Ink black = 0;
inline constexpr Ink darkGrey = 0.35;
inline constexpr Ink white = 1;

struct Paint {
    std::optional<Ink> fill;
    double line = 0.6; ///< The outline's width in points, whatever the scale; 0 for none.
    Ink lineInk = black;

    bool operator==(const Paint&) const = default;
};

inline constexpr Paint solid{black, 0};
inline constexpr Paint hollow{white};

/// One outline: a start, then cubic curves of three points each, or straight sides of one.
struct Shape {
    std::vector<Point> points;
    bool curved = false;
    bool closed = true;
    Paint paint;

    bool operator==(const Shape&) const = default;
};

/// A drawing about the origin, within ±1 each way. Figures last as long as the program, so painters cache by
/// address.
using Figure = std::vector<Shape>;

Shape circle(Point centre, double radius, Paint paint);
/// Part of a ring, or of a disc if the inner radius is 0. Angles are degrees clockwise from straight up.
Shape sector(Point centre, double inner, double outer, double from, double to, Paint paint);
/// A regular polygon with a corner at `turn` degrees; with an inner radius, a star.
Shape regular(Point centre, int corners, double radius, double inner, double turn, Paint paint);

const Figure& discFigure();
const Figure& diamondFigure();
const Figure& starFigure();
/// A cross, or half of one. A bold one has a white edge, so that it shows on a black symbol.
const Figure& crossFigure(bool half, bool bold);

} // namespace slipway::sheet
