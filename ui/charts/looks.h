#pragma once

#include "core/plot/plot.h"

#include <QPainter>

namespace slipway {

/// How one series is drawn. Any eight in a row differ in their dashes, so colour is never the only sign.
struct Look {
    QColor colour;
    int style = 0;
    plot::Shape shape = plot::Shape::Line;

    QPen pen(double width) const;
    bool operator==(const Look&) const = default;
};

Look lookOf(const plot::Plot& plot, std::size_t series, bool isDark);
/// A stretch of the line, or the point's sign, for a legend.
void paintSwatch(QPainter& painter, const QRectF& bounds, const Look& look, double lineWidth);
void paintPoint(QPainter& painter, QPointF centre, double radius, const Look& look);

} // namespace slipway
