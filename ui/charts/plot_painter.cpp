#include "ui/charts/plot_painter.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/plot/report.h"
#include "ui/charts/chart_scene.h"
#include "ui/render/fonts.h"

#include <QFileInfo>

namespace slipway {
namespace {

/// The chart is laid out in pixels as on a screen, this many to the point.
constexpr double pixelsPerPoint = 2;

void paintLegend(QPainter& painter, const ChartScene& scene, const plot::Plot& plot, const QRectF& bounds) {
    constexpr double swatchWidth = 52;
    const QFontMetricsF metrics(scene.chartStyle().font);
    const QSizeF cell(bounds.width() / plot::legendColumns, plot::legendRowHeight * pixelsPerPoint);
    painter.setFont(scene.chartStyle().font);
    for (std::size_t index = 0; index < plot.series.size(); ++index) {
        const auto [row, column] = std::div(static_cast<int>(index), plot::legendColumns);
        const QPointF corner = bounds.topLeft() + QPointF(column * cell.width(), row * cell.height());
        paintSwatch(painter, {corner, QSizeF(swatchWidth, cell.height())}, scene.look(index),
                    scene.chartStyle().lineWidth);
        painter.setPen(Qt::black);
        painter.drawText(corner + QPointF(swatchWidth + 6, (cell.height() + metrics.capHeight()) / 2),
                         metrics.elidedText(qt(printable(plot.series[index].name)), Qt::ElideMiddle,
                                            cell.width() - swatchWidth - 12));
    }
}

} // namespace

void paintPlot(QPainter& painter, const QRectF& bounds, const plot::Plot& plot) {
    QFont font = Face{.size = 1}.font();
    font.setPixelSize(qRound(7 * pixelsPerPoint));
    const QSizeF size = QSizeF(bounds.width(), bounds.height() - plot::legendHeight(plot)) * pixelsPerPoint;
    ChartScene scene({font, Qt::white, Qt::black, 2.2});
    scene.resize(size);
    scene.showPlot(plot, plot::viewOf(plot));
    painter.translate(bounds.topLeft());
    painter.scale(1 / pixelsPerPoint, 1 / pixelsPerPoint);
    scene.render(&painter, {{}, size}, {{}, size});
    if (plot::hasLegend(plot)) {
        paintLegend(painter, scene, plot, {QPointF(0, size.height()), size});
    }
}

FileBatch plotFiles(const plot::Plot& plot, const QString& path, Waiter& waiter) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (!QStringList{u"pdf"_s, u"svg"_s, u"png"_s, u"csv"_s}.contains(ending)) {
        throw Refusal(inFile(path, error("FILE", phrase("the name must end in .pdf, .svg, .png or .csv"))));
    }
    if (plot.series.empty()) {
        refuse(phrase("There is nothing to plot. {}", plot.note));
    }
    if (ending == u"csv") {
        FileBatch files;
        files.add(path, QByteArray::fromStdString(csvOf(plot::tableOf(plot))));
        return files;
    }
    sheet::Page page = plot::chartPage(FontMeasurer(), plot);
    return renderPages({1, [&](std::size_t) { return page; }, page}, path, {qt(plot.title), paintPlot, waiter});
}

} // namespace slipway
