#pragma once

#include "ui/render/page_painter.h"
#include "ui/render/pages.h"

#include <QAbstractScrollArea>

namespace slipway {

/// Pages one above the other, as they will print, with zoom.
class PageView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PageView(PlotPainter paintPlot = {});

    void showPages(std::vector<sheet::Page> pages);
    /// Each page is drawn only while it is in view.
    void showBooklet(Pages booklet);
    /// A booklet's pages are blank while they are out of view.
    const std::vector<sheet::Page>& pages() const { return pages_; }
    /// Shown in place of pages when there are none.
    void setEmptyText(const QString& text);
    /// Outlines the symbols of this subject.
    void highlight(Id subject);
    void setDraggable(bool draggable) { isDraggable_ = draggable; }

    /// The one at the middle of the view, from 1.
    std::size_t pageInView() const;
    /// Pixels to a point.
    double scale() const;
    QRectF placeOf(std::size_t page, const sheet::Rect& bounds) const;
    /// Zoom out, Fit and Zoom in, with the present size between them.
    QWidget* makeZoomBar();

Q_SIGNALS:
    void clicked(const slipway::sheet::Item& item);
    void dragged(const slipway::sheet::Item& handle, slipway::sheet::Point by);
    void zoomed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    /// Arrows move a cursor, Space clicks, and Shift with an arrow drags.
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void zoomTo(std::optional<double> scale);
    void arrange();
    void drawPagesInView();
    std::optional<QRectF> cursorPlace() const;
    std::optional<sheet::Item> itemAt(QPointF position, bool handles) const;

    std::vector<sheet::Page> pages_;
    std::vector<double> tops_; ///< In points, with one more for the end.
    std::optional<Pages> booklet_;
    double widest_ = 0;
    PagePainter painter_;
    std::optional<double> zoom_; ///< None fits the first page to the view.
    QString emptyText_;
    Id highlighted_ = 0;
    bool isDraggable_ = false;
    std::optional<sheet::Item> held_;
    std::optional<sheet::Item> cursor_;
    bool showsCursor_ = false;
    QPointF pressedAt_;
    std::optional<QPointF> draggedBy_;
};

} // namespace slipway
