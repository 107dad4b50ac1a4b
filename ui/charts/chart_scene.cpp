#include "ui/charts/chart_scene.h"

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/plot/report.h"
#include "ui/files/strings.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>

namespace slipway {
namespace {

QColor faded(QColor ink, const QColor& paper, float strength) {
    const auto mixed = [strength](float from, float to) { return to + (from - to) * strength; };
    return QColor::fromRgbF(mixed(ink.redF(), paper.redF()), mixed(ink.greenF(), paper.greenF()),
                            mixed(ink.blueF(), paper.blueF()));
}

} // namespace

ChartScene::ChartScene(ChartStyle style, QObject* parent)
    : QGraphicsScene(parent), style_(std::move(style)), chart_(new QChart) {
    setItemIndexMethod(NoIndex);
    chart_->legend()->detachFromChart();
    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->setMargins({2, 8, 8, 2});
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    addItem(chart_);
    x_.axis = addAxis(Qt::AlignBottom);
    y_.axis = addAxis(Qt::AlignLeft);
}

QCategoryAxis* ChartScene::addAxis(Qt::Alignment side) {
    auto* axis = new QCategoryAxis;
    chart_->addAxis(axis, side);
    // A little air keeps a line along an end of the scale from being half cut off.
    axis->setRange(side == Qt::AlignLeft ? -0.012 : -0.001, side == Qt::AlignLeft ? 1.012 : 1.001);
    axis->setStartValue(-1);
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setLabelsFont(style_.font);
    axis->setTitleFont(style_.font);
    axis->setLabelsColor(style_.ink);
    axis->setTitleBrush(style_.ink);
    axis->setLinePenColor(faded(style_.ink, style_.paper, 0.5F));
    axis->setGridLineColor(faded(style_.ink, style_.paper, 0.14F));
    return axis;
}

void ChartScene::showAxis(AxisState& state, const plot::Axis& axis, const plot::Scale& scale) {
    if (std::exchange(state.shown, std::pair(scale, axis)) == state.shown) {
        return;
    }
    if (const QString title = qt(axis.heading()).toHtmlEscaped(); title != state.axis->titleText()) {
        state.axis->setTitleText(title);
    }
    QStringList old = state.axis->categoriesLabels();
    while (!old.isEmpty()) {
        state.axis->remove(old.takeLast());
    }
    const QFontMetrics metrics(style_.font);
    int overhang = 0;
    for (const double tick : scale.ticks(axis.whole)) {
        const QString label = qt(rounded(tick, 9));
        state.axis->append(label, scale.positionOf(tick));
        overhang = scale.positionOf(tick) > 0.95 ? metrics.horizontalAdvance(label) / 2 : 0;
    }
    if (&state == &x_) {
        chart_->setMargins({2, 8, std::max(8, overhang + 2), 2});
    }
}

QLineSeries& ChartScene::lineAt(std::size_t index) {
    while (lines_.size() <= index) {
        QLineSeries* line = lines_.emplace_back(new QLineSeries);
        chart_->addSeries(line);
        line->attachAxis(x_.axis);
        line->attachAxis(y_.axis);
    }
    return *lines_[index];
}

void ChartScene::showPlot(const plot::Plot& plot, const plot::View& view, const QSet<QString>& hidden) {
    plot_ = &plot;
    view_ = view;
    hidden_ = hidden;
    showAxis(x_, plot.x, view.x);
    showAxis(y_, plot.y, view.y);
    chart_->layout()->activate();
    std::size_t used = 0;
    for (std::size_t index = 0; index < plot.series.size(); ++index) {
        const plot::Series& series = plot.series[index];
        if (series.shape == plot::Shape::Points || hidden.contains(qt(series.name))) {
            continue;
        }
        QList<QPointF> points;
        for (const plot::Sample& position : outline(series, view)) {
            points.append({position.x, position.y});
        }
        QLineSeries& line = lineAt(used++);
        line.setPen(look(index).pen(style_.lineWidth));
        if (points != line.points()) {
            line.replace(points);
        }
    }
    for (; used < lines_.size(); ++used) {
        lines_[used]->clear();
    }
    update();
}

void ChartScene::resize(QSizeF size) {
    setSceneRect({{}, size});
    chart_->resize(size);
    chart_->layout()->activate();
}

QRectF ChartScene::plotArea() const {
    return chart_->plotArea();
}

QPointF ChartScene::pointAt(plot::Sample position) const {
    const auto share = [](const QCategoryAxis* axis, double value) {
        return (value - axis->min()) / (axis->max() - axis->min());
    };
    const QRectF area = plotArea();
    return {area.left() + share(x_.axis, position.x) * area.width(),
            area.bottom() - share(y_.axis, position.y) * area.height()};
}

plot::Sample ChartScene::positionAt(QPointF point) const {
    const QPointF origin = pointAt({0, 0});
    const QPointF span = pointAt({1, 1}) - origin;
    return {(point.x() - origin.x()) / span.x(), (point.y() - origin.y()) / span.y()};
}

void ChartScene::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (plot_) {
        painter->setFont(style_.font);
        drawMarkers(*painter);
        drawPoints(*painter);
    }
}

void ChartScene::drawMarkers(QPainter& painter) const {
    const QFontMetricsF metrics(style_.font);
    const QRectF area = plotArea();
    double baseline = area.top();
    for (const plot::Marker& marker : plot_->markers) {
        const double x = pointAt({view_.x.positionOf(marker.x), 0}).x();
        if (x >= area.left() && x <= area.right()) {
            const QString label = qt(printable(marker.label));
            const double width = metrics.horizontalAdvance(label);
            painter.setPen(QPen(faded(style_.ink, style_.paper, 0.7F), 1));
            painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
            baseline += metrics.height();
            painter.drawText(QPointF(x - width - 4 > area.left() ? x - width - 4 : x + 4, baseline), label);
        }
    }
}

void ChartScene::drawPoints(QPainter& painter) const {
    const QFontMetricsF metrics(style_.font);
    const QRectF area = plotArea();
    const double radius = style_.lineWidth * 2;
    QList<QRectF> taken;
    QList<std::pair<QPointF, QString>> named;
    for (std::size_t index = 0; index < plot_->series.size(); ++index) {
        const plot::Series& series = plot_->series[index];
        for (std::size_t at = 0;
             !series.valueAt && !hidden_.contains(qt(series.name)) && at < series.samples.size(); ++at) {
            if (const QPointF point = pointAt(view_.positionOf(series.samples[at])); area.contains(point)) {
                paintPoint(painter, point, radius, look(index));
                taken.append({point - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)});
                named.append(
                    {point, plot::hasLegend(*plot_) ? QString() : qt(printable(shortened(series.name, 24)))});
            }
        }
    }
    // A name goes on whichever side is free. Where none is, the cursor or the table gives it.
    painter.setPen(style_.ink);
    for (const auto& [point, name] : named) {
        const QSizeF size(metrics.horizontalAdvance(name), metrics.ascent());
        for (const QPointF& offset :
             {QPointF(radius + 3, -size.height() / 2), QPointF(-radius - 3 - size.width(), -size.height() / 2),
              QPointF(-size.width() / 2, -radius - 2 - size.height()), QPointF(-size.width() / 2, radius + 2)}) {
            const QRectF place(point + offset, size);
            if (!name.isEmpty() && area.contains(place) &&
                std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); })) {
                painter.drawText(QPointF(place.left(), place.bottom() - metrics.descent() / 2), name);
                taken.append(place);
                break;
            }
        }
    }
}

} // namespace slipway
