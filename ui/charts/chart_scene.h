#pragma once

#include "core/plot/scale.h"
#include "ui/charts/looks.h"

#include <QGraphicsScene>
#include <QSet>

class QCategoryAxis;
class QChart;
class QLineSeries;

namespace slipway {

struct ChartStyle {
    QFont font;
    QColor paper;
    QColor ink;
    double lineWidth = 2;
};

/// A Plot as a QChart. Series and ticks are given to Qt as positions from 0 to 1, so that linear and logarithmic
/// axes are one case, and a zero on a logarithmic axis cannot erase its series.
class ChartScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit ChartScene(ChartStyle style, QObject* parent = nullptr);

    /// The plot must outlast its showing. Series named in `hidden` are not drawn.
    void showPlot(const plot::Plot& plot, const plot::View& view, const QSet<QString>& hidden = {});
    void resize(QSizeF size);

    QRectF plotArea() const;
    QPointF pointAt(plot::Sample position) const;
    plot::Sample positionAt(QPointF point) const;
    const ChartStyle& chartStyle() const { return style_; }
    Look look(std::size_t series) const { return lookOf(*plot_, series, style_.paper.lightness() < 128); }

protected:
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    struct AxisState {
        QCategoryAxis* axis = nullptr;
        std::optional<std::pair<plot::Scale, plot::Axis>> shown;
    };

    QCategoryAxis* addAxis(Qt::Alignment side);
    void showAxis(AxisState& state, const plot::Axis& axis, const plot::Scale& scale);
    QLineSeries& lineAt(std::size_t index);
    void drawMarkers(QPainter& painter) const;
    void drawPoints(QPainter& painter) const;

    ChartStyle style_;
    QChart* chart_;
    AxisState x_;
    AxisState y_;
    std::vector<QLineSeries*> lines_;
    const plot::Plot* plot_ = nullptr;
    plot::View view_;
    QSet<QString> hidden_;
};

} // namespace slipway
