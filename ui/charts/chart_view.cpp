#include "ui/charts/chart_view.h"

#include "ui/files/strings.h"

#include <QWheelEvent>

namespace slipway {
namespace {

constexpr double zoomStep = 1.25;

} // namespace

ChartView::ChartView()
    : scene_(new ChartScene({font(), palette().color(QPalette::Base), palette().color(QPalette::Text)}, this)) {
    setObjectName(u"chart"_s);
    setScene(scene_);
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setInteractive(false);
    setMinimumHeight(180);
    viewport()->setMouseTracking(true);
}

void ChartView::showPlot(plot::Plot plot, const QSet<QString>& hidden) {
    if (plot.x != plot_.x || plot.y != plot_.y) {
        isZoomed_ = false;
        cursorX_.reset();
    }
    cursorPoint_.reset();
    plot_ = std::move(plot);
    hidden_ = hidden;
    setAccessibleName(qt(plot_.title));
    if (isZoomed_) {
        showView(view_);
    } else {
        resetZoom();
    }
}

plot::Plot ChartView::visiblePlot() const {
    plot::Plot visible = plot_;
    std::erase_if(visible.series, [&](const plot::Series& series) { return hidden_.contains(qt(series.name)); });
    return visible;
}

void ChartView::resetZoom() {
    showView(hidden_.isEmpty() ? plot::viewOf(plot_) : plot::viewOf(visiblePlot()));
    isZoomed_ = false;
}

void ChartView::showView(const plot::View& view) {
    view_ = view;
    isZoomed_ = true;
    scene_->showPlot(plot_, view_, hidden_);
    viewport()->update();
}

void ChartView::zoom(plot::Sample about, double factor) {
    const auto zoomed = [factor](const plot::Scale& scale, double centre) {
        return scale.between(centre - centre / factor, centre + (1 - centre) / factor);
    };
    showView({zoomed(view_.x, about.x), zoomed(view_.y, about.y)});
}

void ChartView::pan(double across, double up) {
    showView({view_.x.between(across, across + 1), view_.y.between(up, up + 1)});
}

void ChartView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    scene_->resize(viewport()->size());
}

void ChartView::paintEvent(QPaintEvent* event) {
    if (plot_.series.empty()) {
        QPainter(viewport())
            .drawText(rect().marginsRemoved({24, 0, 24, 0}), Qt::AlignCenter | Qt::TextWordWrap, qt(plot_.note));
        return;
    }
    QGraphicsView::paintEvent(event);
    QPainter painter(viewport());
    paintCursor(painter);
}

void ChartView::wheelEvent(QWheelEvent* event) {
    zoom(scene_->positionAt(event->position()), std::pow(zoomStep, event->angleDelta().y() / 120.0));
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    draggedFrom_ = event->position();
    hasDragged_ = false;
    pointCursorAt(event->position());
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    if (draggedFrom_ && (hasDragged_ || (event->position() - *draggedFrom_).manhattanLength() > 4)) {
        const plot::Sample from = scene_->positionAt(*std::exchange(draggedFrom_, event->position()));
        const plot::Sample to = scene_->positionAt(event->position());
        hasDragged_ = true;
        pan(from.x - to.x, from.y - to.y);
    } else {
        pointCursorAt(event->position());
    }
}

void ChartView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(draggedFrom_, std::nullopt) && !hasDragged_ && cursorPoint_) {
        Q_EMIT pointChosen(cursorPoint_->first, cursorPoint_->second);
    }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    resetZoom();
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    cursorX_.reset();
    cursorPoint_.reset();
    cursorMoved();
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    constexpr double panStep = 0.1;
    constexpr int stride = 20;
    const int key = event->key();
    const int across = static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left);
    const int up = static_cast<int>(key == Qt::Key_Up) - static_cast<int>(key == Qt::Key_Down);
    const plot::Sample middle{cursorX_ ? std::clamp(view_.x.positionOf(*cursorX_), 0.0, 1.0) : 0.5, 0.5};
    if (across != 0 && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        stepCursor(event->modifiers().testFlag(Qt::ControlModifier) ? across * stride : across);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        stepCursor(key == Qt::Key_PageUp ? -stride : stride);
    } else if (across != 0 || up != 0) {
        pan(across * panStep, up * panStep);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom(middle, key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    } else if (key == Qt::Key_Home) {
        resetZoom();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && cursorPoint_) {
        Q_EMIT pointChosen(cursorPoint_->first, cursorPoint_->second);
    } else {
        event->ignore();
    }
}

} // namespace slipway
