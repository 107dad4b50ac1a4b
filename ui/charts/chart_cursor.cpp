#include "core/base/numbers.h"
#include "core/base/text.h"
#include "ui/charts/chart_view.h"
#include "ui/files/strings.h"

namespace slipway {
namespace {

QString valueText(const std::string& name, double value, const plot::Axis& axis) {
    return qt(printable(shortened(name, 48)) + ": " + joined({rounded(value, plot::shownDigits), axis.unit}, " "));
}

} // namespace

std::vector<ChartView::PointIndex> ChartView::visiblePoints() const {
    std::vector<PointIndex> points;
    for (std::size_t series = 0; series < plot_.series.size(); ++series) {
        const plot::Series& each = plot_.series[series];
        for (std::size_t sample = 0; !hidden_.contains(qt(each.name)) && sample < each.samples.size(); ++sample) {
            if (scene_->plotArea().contains(pointOf(each.samples[sample]))) {
                points.emplace_back(series, sample);
            }
        }
    }
    return points;
}

void ChartView::pointCursorAt(QPointF point) {
    constexpr double reach = 24;
    cursorX_.reset();
    cursorPoint_.reset();
    if (plot_.isScatter()) {
        double nearest = reach;
        for (const PointIndex& index : visiblePoints()) {
            if (const double distance =
                    QLineF(point, pointOf(plot_.series[index.first].samples[index.second])).length();
                distance < nearest) {
                nearest = distance;
                cursorPoint_ = index;
            }
        }
    } else if (scene_->plotArea().contains(point)) {
        cursorX_ = view_.x.snapped(scene_->positionAt(point).x, plot_.x.whole);
    }
    cursorMoved();
}

void ChartView::stepCursor(int direction) {
    if (!plot_.isScatter()) {
        const double from = cursorX_ ? view_.x.positionOf(*cursorX_) : 0;
        const double before = view_.x.snapped(from, plot_.x.whole);
        double next = before;
        for (int tries = 1; cursorX_ && next == before && tries < 200; ++tries) {
            next = view_.x.snapped(std::clamp(from + direction * tries * 0.005, 0.0, 1.0), plot_.x.whole);
        }
        cursorX_ = next;
    } else if (const std::vector<PointIndex> points = visiblePoints(); !points.empty()) {
        const auto at = cursorPoint_ ? std::ranges::find(points, *cursorPoint_) - points.begin() + direction : 0;
        cursorPoint_ = points[(at % std::ssize(points) + std::ssize(points)) % std::ssize(points)];
    }
    cursorMoved();
}

void ChartView::cursorMoved() {
    setAccessibleDescription(readout().join(u"; "_s));
    viewport()->update();
}

std::vector<ChartView::Line> ChartView::readoutLines() const {
    std::vector<Line> lines;
    if (cursorPoint_) {
        const plot::Series& series = plot_.series[cursorPoint_->first];
        const plot::Sample& sample = series.samples[cursorPoint_->second];
        lines = {{cursorPoint_->first, qt(printable(shortened(series.name, 48)))},
                 {{}, valueText(plot_.x.title, sample.x, plot_.x)},
                 {{}, valueText(plot_.y.title, sample.y, plot_.y)}};
        if (!series.labels.empty()) {
            lines.insert(lines.begin() + 1, {{}, qt(series.labels[cursorPoint_->second])});
        }
    } else if (cursorX_) {
        lines.push_back({{}, valueText(plot_.x.title, *cursorX_, plot_.x)});
        for (std::size_t index = 0; index < plot_.series.size(); ++index) {
            const plot::Series& series = plot_.series[index];
            if (const std::optional<double> y = series.valueAt && !hidden_.contains(qt(series.name))
                                                    ? series.valueAt(*cursorX_)
                                                    : std::nullopt) {
                lines.push_back({index, valueText(series.name, *y, plot_.y)});
            }
        }
    }
    return lines;
}

QStringList ChartView::readout() const {
    QStringList texts;
    for (const Line& line : readoutLines()) {
        texts.append(line.text);
    }
    return texts;
}

void ChartView::paintCursor(QPainter& painter) const {
    constexpr double swatch = 30;
    constexpr double padding = 6;
    const std::vector<Line> lines = readoutLines();
    if (lines.empty()) {
        return;
    }
    const QRectF area = scene_->plotArea();
    const QPointF at = cursorPoint_ ? pointOf(plot_.series[cursorPoint_->first].samples[cursorPoint_->second])
                                    : pointOf({*cursorX_, view_.y.to});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().highlight(), 1.5));
    if (cursorPoint_) {
        painter.drawEllipse(at, 9, 9);
    } else if (at.x() >= area.left() && at.x() <= area.right()) {
        painter.drawLine(QPointF(at.x(), area.top()), QPointF(at.x(), area.bottom()));
    }
    const double lineHeight = fontMetrics().height();
    const auto shown =
        std::min(lines.size(), static_cast<std::size_t>(std::max(1.0, (height() - 4 * padding) / lineHeight)));
    double widest = 0;
    for (const Line& line : lines) {
        widest = std::max<double>(widest, fontMetrics().horizontalAdvance(line.text));
    }
    QRectF box(0, 0, widest + swatch + 3 * padding, static_cast<double>(shown) * lineHeight + 2 * padding);
    box.moveTo(std::max(2.0, at.x() + 14 + box.width() < width() ? at.x() + 14 : at.x() - 14 - box.width()),
               std::max(2.0, std::min(at.y() + padding +
                                          lineHeight * std::min(3.0, static_cast<double>(plot_.markers.size())),
                                      height() - box.height() - 2)));
    QColor paper = palette().color(QPalette::Base);
    paper.setAlpha(235);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(paper);
    painter.drawRoundedRect(box, 3, 3);
    QPointF corner = box.topLeft() + QPointF(padding, padding);
    for (const Line& line : std::span(lines).first(shown)) {
        if (line.series) {
            paintSwatch(painter, {corner, QSizeF(swatch, lineHeight)}, look(*line.series), 2);
        }
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(corner + QPointF(swatch + padding, fontMetrics().ascent()), line.text);
        corner.ry() += lineHeight;
    }
}

} // namespace slipway
