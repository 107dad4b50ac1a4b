#pragma once

#include "ui/charts/chart_scene.h"

#include <QGraphicsView>

namespace slipway {

/// A chart on screen, with a cursor that reads out exact values, and zoom and pan by mouse or keys.
class ChartView : public QGraphicsView {
    Q_OBJECT

public:
    ChartView();

    /// Any zoom is kept for as long as the axes mean the same.
    void showPlot(plot::Plot plot, const QSet<QString>& hidden);
    const plot::Plot& plot() const { return plot_; }
    const plot::View& view() const { return view_; }
    Look look(std::size_t series) const { return scene_->look(series); }
    /// The plot without its hidden series.
    plot::Plot visiblePlot() const;
    void resetZoom();
    /// What the cursor shows, a line each.
    QStringList readout() const;
    QPointF pointOf(const plot::Sample& sample) const { return scene_->pointAt(view_.positionOf(sample)); }

Q_SIGNALS:
    /// A point of a scatter.
    void pointChosen(std::size_t series, std::size_t sample);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using PointIndex = std::pair<std::size_t, std::size_t>;
    struct Line {
        std::optional<std::size_t> series;
        QString text;
    };

    void zoom(plot::Sample about, double factor);
    void pan(double across, double up);
    void showView(const plot::View& view);
    void pointCursorAt(QPointF point);
    void stepCursor(int direction);
    void cursorMoved();
    std::vector<PointIndex> visiblePoints() const;
    std::vector<Line> readoutLines() const;
    void paintCursor(QPainter& painter) const;

    ChartScene* scene_;
    plot::Plot plot_;
    plot::View view_;
    QSet<QString> hidden_;
    bool isZoomed_ = false;
    std::optional<double> cursorX_;
    std::optional<PointIndex> cursorPoint_;
    std::optional<QPointF> draggedFrom_;
    bool hasDragged_ = false;
};

} // namespace slipway
