#include "core/sheet/picking.h"
#include "ui/widgets/page_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>

namespace slipway {

using namespace sheet;

std::optional<Item> PageView::itemAt(QPointF position, bool handles) const {
    for (std::size_t index = 0; index < (handles ? std::min<std::size_t>(1, pages_.size()) : pages_.size());
         ++index) {
        if (!placeOf(index, {0, 0, pages_[index].width, pages_[index].height}).contains(position)) {
            continue;
        }
        // From the top down, so that a round is found before its magazine.
        for (auto item = pages_[index].items.rbegin(); item != pages_[index].items.rend(); ++item) {
            if ((handles ? item->role == Role::Handle : isPickable(*item)) &&
                placeOf(index, item->bounds).contains(position)) {
                return *item;
            }
        }
    }
    return std::nullopt;
}

void PageView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    held_ = isDraggable_ && event->button() == Qt::LeftButton ? itemAt(pressedAt_, true) : std::nullopt;
    showsCursor_ = false;
    viewport()->update();
}

void PageView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - pressedAt_;
    if (held_ && (draggedBy_ || moved.manhattanLength() >= QApplication::startDragDistance())) {
        draggedBy_ = moved;
        viewport()->update();
    }
}

void PageView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Item> held = std::exchange(held_, std::nullopt);
    if (const std::optional<QPointF> by = std::exchange(draggedBy_, std::nullopt); by && held) {
        viewport()->update();
        Q_EMIT dragged(*held, {by->x() / scale(), by->y() / scale()});
    } else if (const std::optional<Item> item = itemAt(event->position(), false);
               item && event->button() == Qt::LeftButton) {
        cursor_ = item;
        Q_EMIT clicked(*item);
    }
}

std::optional<QRectF> PageView::cursorPlace() const {
    const Pick pick = showsCursor_ && hasFocus() && !booklet_ ? pickLike(pages_, cursor_) : Pick();
    return pick.item ? std::optional(placeOf(pick.page, pick.item->bounds)) : std::nullopt;
}

void PageView::focusInEvent(QFocusEvent* event) {
    QAbstractScrollArea::focusInEvent(event);
    showsCursor_ = event->reason() != Qt::MouseFocusReason;
    viewport()->update();
}

void PageView::focusOutEvent(QFocusEvent* event) {
    QAbstractScrollArea::focusOutEvent(event);
    viewport()->update();
}

void PageView::keyPressEvent(QKeyEvent* event) {
    // Far enough to pass the next symbol.
    constexpr double stride = mm(10);
    const int key = event->key();
    const auto sign = [key](int less, int more) {
        return static_cast<double>(key == more) - static_cast<double>(key == less);
    };
    const Point direction{sign(Qt::Key_Left, Qt::Key_Right), sign(Qt::Key_Up, Qt::Key_Down)};
    const bool isPress = key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Home || key == Qt::Key_End) {
        verticalScrollBar()->triggerAction(key == Qt::Key_Home ? QScrollBar::SliderToMinimum
                                                               : QScrollBar::SliderToMaximum);
        return;
    }
    const Pick pick = booklet_ ? Pick() : pickLike(pages_, cursor_);
    if (pick.item == nullptr || (!isPress && direction == Point())) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    showsCursor_ = true;
    cursor_ = *pick.item;
    if (isPress) {
        Q_EMIT clicked(Item(*cursor_));
    } else if (!event->modifiers().testFlag(Qt::ShiftModifier)) {
        cursor_ = *pickToward(pages_, pick, direction).item;
    } else if (const auto handle = itemAt(placeOf(pick.page, cursor_->bounds).center(), true);
               handle && isDraggable_) {
        Q_EMIT dragged(*handle, direction * stride);
    }
    if (const std::optional<QRectF> place = cursorPlace(); place && !QRectF(viewport()->rect()).contains(*place)) {
        const QPoint off = place->center().toPoint() - viewport()->rect().center();
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + off.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + off.y());
    }
    viewport()->update();
}

} // namespace slipway
