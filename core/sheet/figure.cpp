#include "core/sheet/figure.h"

#include <array>

namespace slipway::sheet {
namespace {

void addStraight(Shape& shape, Point to) {
    shape.points.insert(shape.points.end(), {shape.points.back(), to, to});
}

void addArc(Shape& shape, Point centre, double radius, double from, double to) {
    const int pieces = static_cast<int>(std::ceil(std::abs(to - from) / 90));
    const double step = (to - from) / pieces;
    const double handle = radius * 4 / 3 * std::tan(step * std::numbers::pi / 720);
    for (int piece = 0; piece < pieces; ++piece) {
        const double start = from + piece * step;
        const Point end = centre + polar(radius, start + step);
        shape.points.insert(shape.points.end(), {centre + polar(radius, start) + polar(handle, start + 90),
                                                 end + polar(handle, start + step - 90), end});
    }
}

} // namespace

Shape circle(Point centre, double radius, Paint paint) {
    Shape shape{{centre + polar(radius, 0)}, true, true, paint};
    addArc(shape, centre, radius, 0, 360);
    return shape;
}

Shape sector(Point centre, double inner, double outer, double from, double to, Paint paint) {
    Shape shape{{centre + polar(outer, from)}, true, true, paint};
    addArc(shape, centre, outer, from, to);
    addStraight(shape, centre + polar(inner, to));
    if (inner > 0) {
        addArc(shape, centre, inner, to, from);
    }
    return shape;
}

Shape regular(Point centre, int corners, double radius, double inner, double turn, Paint paint) {
    Shape shape{.paint = paint};
    const double step = 360.0 / corners;
    for (int corner = 0; corner < corners; ++corner) {
        shape.points.push_back(centre + polar(radius, turn + corner * step));
        if (inner > 0) {
            shape.points.push_back(centre + polar(inner, turn + (corner + 0.5) * step));
        }
    }
    return shape;
}

const Figure& discFigure() {
    static const Figure figure{circle({}, 0.92, {})};
    return figure;
}

const Figure& diamondFigure() {
    static const Figure figure{regular({}, 4, 0.95, 0, 0, {})};
    return figure;
}

const Figure& crossFigure(bool half, bool bold) {
    const auto drawn = [](bool isHalf, bool isBold) {
        const double reach = isBold ? 0.9 : 0.78;
        Figure figure;
        for (const Paint& paint : isBold ? std::vector<Paint>{{std::nullopt, 2.8, white}, {std::nullopt, 1.4}}
                                         : std::vector<Paint>{{std::nullopt, 0.7}}) {
            for (const double side : isHalf ? std::vector{reach} : std::vector{reach, -reach}) {
                figure.push_back({{{-side, reach}, {side, -reach}}, false, false, paint});
            }
        }
        return figure;
    };
    static const std::array figures{drawn(false, false), drawn(false, true), drawn(true, false), drawn(true, true)};
    return figures.at((half ? 2 : 0) + (bold ? 1 : 0));
}

const Figure& starFigure() {
    static const Figure figure{regular({0, 0.08}, 5, 1, 0.4, 0, solid)};
    return figure;
}

} // namespace slipway::sheet
