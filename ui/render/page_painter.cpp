#include "ui/render/page_painter.h"

#include "ui/files/strings.h"

#include <QPaintEngine>
#include <QTextLayout>

namespace slipway {
namespace {

using namespace sheet;

QColor colourOf(Ink ink) {
    const int level = qRound(ink * 255);
    return {level, level, level};
}

/// A unit is too small to see, and whole numbers make a file shorter and quicker to compress.
QPointF snapped(QPointF point) {
    return point.toPoint();
}

QPainterPath pathOf(const Shape& shape, double scale) {
    const auto at = [&](std::size_t index) {
        return QPointF(shape.points[index].x, shape.points[index].y) * scale;
    };
    QPainterPath path(at(0));
    for (std::size_t index = 1; index < shape.points.size(); index += shape.curved ? 3 : 1) {
        if (shape.curved) {
            path.cubicTo(at(index), at(index + 1), at(index + 2));
        } else {
            path.lineTo(at(index));
        }
    }
    if (shape.closed) {
        path.closeSubpath();
    }
    return path;
}

} // namespace

void PagePainter::paint(QPainter& painter, const Page& page, std::optional<Rect> visible) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(1 / unitsPerPoint, 1 / unitsPerPoint);
    inUse_.reset();
    for (const Item& item : page.items) {
        if (item.role == Role::Handle || (visible && !visible->overlaps(item.bounds.inset(-2)))) {
            continue;
        }
        const Box* box = std::get_if<Box>(&item.content);
        if (!box || box->cornerRadius > 0 || box->paint != boxPaint_) {
            paintBoxes(painter);
        }
        std::visit([&](const auto& content) { paintItem(painter, item.bounds, content); }, item.content);
    }
    paintBoxes(painter);
    painter.restore();
}

void PagePainter::use(QPainter& painter, const Paint& paint) {
    if (std::exchange(inUse_, paint) != paint) {
        painter.setBrush(paint.fill ? QBrush(colourOf(*paint.fill)) : QBrush());
        painter.setPen(paint.line > 0 ? QPen(colourOf(paint.lineInk), paint.line * unitsPerPoint, Qt::SolidLine,
                                             Qt::FlatCap, Qt::MiterJoin)
                                      : QPen(Qt::NoPen));
    }
}

void PagePainter::paintBoxes(QPainter& painter) {
    if (!boxes_.isEmpty()) {
        use(painter, boxPaint_);
        painter.drawRects(boxes_);
        boxes_.clear();
    }
}

void PagePainter::paintItem(QPainter& painter, const Rect& bounds, const Box& box) {
    if (box.cornerRadius > 0) {
        use(painter, box.paint);
        painter.drawRoundedRect(toQt(bounds, unitsPerPoint), box.cornerRadius * unitsPerPoint,
                                box.cornerRadius * unitsPerPoint);
    } else {
        boxPaint_ = box.paint;
        const QRectF exact = toQt(bounds, unitsPerPoint);
        boxes_.append(QRectF(snapped(exact.topLeft()), snapped(exact.bottomRight())));
    }
}

void PagePainter::paintItem(QPainter& painter, const Rect& bounds, const Text& text) {
    const auto [font, isNew] = fonts_.try_emplace(Face::of(text.style, text.text));
    if (isNew) {
        font->second = font->first.font();
    }
    // Text takes only the pen's colour, and each change of pen is written out.
    if (!inUse_ || inUse_->line <= 0 || inUse_->lineInk != text.style.ink) {
        use(painter, {std::nullopt, 0.1, text.style.ink});
    }
    const QPointF start =
        snapped(QPointF(bounds.x, bounds.centre().y + text.style.capitalHeight() / 2) * unitsPerPoint);
    // Sheets repeat most of their words. Only a PDF keeps glyphs as text.
    if (!font->first.isShaped && painter.paintEngine()->type() == QPaintEngine::Pdf) {
        for (const QGlyphRun& run : glyphsOf(text.text, font->first)) {
            painter.drawGlyphRun(start, run);
        }
        return;
    }
    if (painter.font() != font->second) {
        painter.setFont(font->second);
    }
    painter.drawText(start, qt(text.text));
}

const QList<QGlyphRun>& PagePainter::glyphsOf(const std::string& text, const Face& face) {
    constexpr std::size_t mostRemembered = 5000;
    auto& known = runs_[face];
    if (known.size() > mostRemembered) {
        known.clear();
    }
    const auto [runs, isNew] = known.try_emplace(text);
    if (isNew) {
        QTextLayout layout(qt(text), fonts_.at(face));
        layout.beginLayout();
        QTextLine line = layout.createLine();
        layout.endLayout();
        line.setPosition({0, -line.ascent()});
        runs->second = layout.glyphRuns();
    }
    return runs->second;
}

void PagePainter::paintItem(QPainter& painter, const Rect& bounds, const Stamp& stamp) {
    const double scale = std::max(bounds.width, bounds.height) / 2 * unitsPerPoint;
    std::vector<QPainterPath>& paths = paths_[{stamp.figure, std::lround(scale * 100)}];
    while (paths.size() < stamp.figure->size()) {
        paths.push_back(pathOf((*stamp.figure)[paths.size()], scale));
    }
    const QTransform before = painter.worldTransform();
    painter.translate(snapped(toQt(bounds, unitsPerPoint).center()));
    for (std::size_t index = 0; index < paths.size(); ++index) {
        use(painter, (*stamp.figure)[index].paint);
        painter.drawPath(paths[index]);
    }
    painter.setWorldTransform(before);
}

void PagePainter::paintItem(QPainter& painter, const Rect& bounds, const PlotSlot& slot) {
    painter.save();
    painter.scale(unitsPerPoint, unitsPerPoint);
    paintPlot_(painter, toQt(bounds), *slot.plot);
    painter.restore();
}

} // namespace slipway
