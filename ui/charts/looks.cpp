#include "ui/charts/looks.h"

#include "core/sheet/figure.h"

namespace slipway {

QPen Look::pen(double width) const {
    static const std::array<QList<qreal>, 8> dashes{
        {{}, {4, 2}, {1, 1.4}, {7, 1.6, 1, 1.6}, {11, 2.5}, {4, 1.4, 1, 1.4, 1, 1.4}, {2, 3.5}, {9, 1.6, 3, 1.6}}};
    QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    if (const QList<qreal>& pattern = dashes.at(style % dashes.size()); !pattern.isEmpty()) {
        pen.setDashPattern(pattern);
    }
    return pen;
}

Look lookOf(const plot::Plot& plot, std::size_t series, bool isDark) {
    // Okabe and Ito's colour-blind-safe set, without its yellow, and with one of Paul Tol's.
    constexpr std::array<QRgb, 7> colours{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x882255};
    const plot::Series& shown = plot.series[series];
    const QColor neutral = isDark ? 0xdddddd : 0x222222;
    const QColor colour =
        shown.colour < 0 ? neutral : QColor(colours.at(shown.colour % colours.size())).lighter(isDark ? 135 : 100);
    return {colour, static_cast<int>(series), shown.shape};
}

void paintSwatch(QPainter& painter, const QRectF& bounds, const Look& look, double lineWidth) {
    if (look.shape != plot::Shape::Points) {
        painter.setPen(look.pen(lineWidth));
        painter.drawLine(QPointF(bounds.left(), bounds.center().y()), QPointF(bounds.right(), bounds.center().y()));
    }
    if (look.shape == plot::Shape::Points || look.shape == plot::Shape::Dotted) {
        paintPoint(painter, bounds.center(), lineWidth * 2.2, look);
    }
}

void paintPoint(QPainter& painter, QPointF centre, double radius, const Look& look) {
    constexpr std::array<std::pair<int, double>, 4> cornersAndTurn{{{12, 0}, {4, 45}, {3, 0}, {4, 0}}};
    const auto [corners, turn] = cornersAndTurn.at(look.style % cornersAndTurn.size());
    QPolygonF outline;
    for (const sheet::Point& point :
         sheet::regular({}, corners, radius * (corners < 5 ? 1.25 : 1), 0, turn, {}).points) {
        outline.append(centre + QPointF(point.x, point.y));
    }
    const bool isHollow = look.style / cornersAndTurn.size() % 2 == 1;
    painter.setPen(QPen(look.colour, radius / 3));
    painter.setBrush(isHollow ? QBrush() : QBrush(look.colour));
    painter.drawPolygon(outline);
}

} // namespace slipway
