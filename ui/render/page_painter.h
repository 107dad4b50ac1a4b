#pragma once

#include "ui/render/fonts.h"

#include <QGlyphRun>
#include <QPainter>
#include <QPainterPath>

#include <functional>
#include <map>

namespace slipway {

/// Draws a chart into a rectangle of a painter whose unit is the point.
using PlotPainter = std::function<void(QPainter&, const QRectF&, const plot::Plot&)>;

inline QRectF toQt(const sheet::Rect& rect, double scale = 1) {
    return {rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
}

/// The one painter of pages, for screen, file and printer alike.
class PagePainter {
public:
    explicit PagePainter(PlotPainter paintPlot = {}) : paintPlot_(std::move(paintPlot)) {}

    /// The painter's unit is the point. Items wholly outside `visible` are skipped.
    void paint(QPainter& painter, const sheet::Page& page, std::optional<sheet::Rect> visible = {});

private:
    void paintBoxes(QPainter& painter);
    void paintItem(QPainter& painter, const sheet::Rect& bounds, const sheet::Box& box);
    void paintItem(QPainter& painter, const sheet::Rect& bounds, const sheet::Text& text);
    void paintItem(QPainter& painter, const sheet::Rect& bounds, const sheet::Stamp& stamp);
    void paintItem(QPainter& painter, const sheet::Rect& bounds, const sheet::PlotSlot& slot);
    const QList<QGlyphRun>& glyphsOf(const std::string& text, const Face& face);
    void use(QPainter& painter, const sheet::Paint& paint);

    PlotPainter paintPlot_;
    std::map<std::pair<const sheet::Figure*, long>, std::vector<QPainterPath>> paths_;
    std::map<Face, QFont> fonts_;
    std::map<Face, std::unordered_map<std::string, QList<QGlyphRun>>> runs_;
    QList<QRectF> boxes_; ///< Like boxes wait here, to be drawn in one call.
    sheet::Paint boxPaint_;
    std::optional<sheet::Paint> inUse_;
};

} // namespace slipway
