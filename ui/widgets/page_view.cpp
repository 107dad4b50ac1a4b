#include "ui/widgets/page_view.h"

#include "ui/model/table_model.h"
#include "ui/widgets/pane.h"

#include <QApplication>
#include <QScrollBar>
#include <QWheelEvent>

namespace slipway {
namespace {

using namespace sheet;

constexpr double gap = 6;
constexpr double zoomStep = 1.25;

} // namespace

PageView::PageView(PlotPainter paintPlot) : painter_(std::move(paintPlot)) {
    setAccessibleName(tr("Preview"));
    setFrameShape(NoFrame);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    actionIn(this, tr("Zoom Out"), QKeySequence::ZoomOut, [this] {
        zoomTo(scale() / zoomStep);
    })->setIconText(u"−"_s);
    actionIn(this, tr("Zoom In"), QKeySequence::ZoomIn, [this] {
        zoomTo(scale() * zoomStep);
    })->setIconText(u"+"_s);
    actionIn(this, tr("Fit"), Qt::CTRL | Qt::Key_0, [this] { zoomTo(std::nullopt); });
    actions()[1]->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
}

QWidget* PageView::makeZoomBar() {
    // Only one view with a bar can be seen at a time, so its keys can work from anywhere.
    for (QAction* action : actions()) {
        action->setShortcutContext(Qt::WindowShortcut);
    }
    auto* bar = new QWidget;
    QLabel* size = plainLabel();
    size->setAlignment(Qt::AlignCenter);
    size->setMinimumWidth(fontMetrics().horizontalAdvance(u"0000%"_s));
    connect(this, &PageView::zoomed, size,
            [this, size] { size->setText(u"%1%"_s.arg(qRound(scale() * 7200 / logicalDpiX()))); });
    columnIn(bar, 0)->addLayout(
        rowOf({buttonFor(actions()[0]), size, buttonFor(actions()[1]), buttonFor(actions()[2])}));
    return bar;
}

void PageView::showPages(std::vector<Page> pages) {
    if (pages == pages_ && !pages.empty()) {
        return;
    }
    pages_ = std::move(pages);
    tops_ = {gap};
    widest_ = 0;
    for (const Page& page : pages_) {
        tops_.push_back(tops_.back() + page.height + gap);
        widest_ = std::max(widest_, page.width + 2 * gap);
    }
    arrange();
}

void PageView::showBooklet(Pages booklet) {
    pages_.clear();
    booklet_ = std::move(booklet);
    showPages(std::vector(booklet_->count, booklet_->blank));
    viewport()->update();
}

void PageView::drawPagesInView() {
    for (std::size_t index = 0; booklet_ && index < pages_.size(); ++index) {
        Page& page = pages_[index];
        if (!placeOf(index, {0, 0, page.width, page.height}).intersects(viewport()->rect())) {
            page.items = std::vector<Item>();
        } else if (page.items.empty()) {
            page = booklet_->at(index);
        }
    }
}

void PageView::setEmptyText(const QString& text) {
    emptyText_ = text;
    viewport()->update();
}

void PageView::highlight(Id subject) {
    if (std::exchange(highlighted_, subject) != subject) {
        viewport()->update();
    }
}

std::size_t PageView::pageInView() const {
    const double middle = (verticalScrollBar()->value() + viewport()->height() / 2.0) / scale();
    return std::min<std::size_t>(pages_.size(), std::ranges::upper_bound(tops_, middle) - tops_.begin());
}

double PageView::scale() const {
    if (zoom_ || pages_.empty()) {
        return zoom_.value_or(1);
    }
    // From the whole widget, so that a scroll bar's coming and going cannot change it.
    const int bar = pages_.size() > 1 ? verticalScrollBar()->sizeHint().width() : 0;
    constexpr double largestFitted = 2.4;
    return std::clamp(std::min((width() - bar - 1) / widest_, (height() - 1) / tops_[1]), 0.1, largestFitted);
}

void PageView::zoomTo(std::optional<double> scale) {
    const double before = this->scale();
    const QPointF middle = QRectF(viewport()->rect()).center();
    const QPointF looked =
        (QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value()) + middle) / before;
    zoom_ = scale ? std::optional(std::clamp(*scale, 0.25, 12.0)) : std::nullopt;
    arrange();
    horizontalScrollBar()->setValue(qRound(looked.x() * this->scale() - middle.x()));
    verticalScrollBar()->setValue(qRound(looked.y() * this->scale() - middle.y()));
}

void PageView::arrange() {
    const auto fit = [&](QScrollBar* bar, double content, int room) {
        bar->setRange(0, std::max(0, static_cast<int>(content * scale()) - room));
        bar->setPageStep(room);
        bar->setSingleStep(30);
    };
    fit(horizontalScrollBar(), widest_, zoom_ ? viewport()->width() : width());
    fit(verticalScrollBar(), pages_.empty() ? 0 : tops_.back(), zoom_ ? viewport()->height() : height());
    viewport()->update();
    Q_EMIT zoomed();
}

QRectF PageView::placeOf(std::size_t page, const Rect& bounds) const {
    const double left =
        (std::max<double>(viewport()->width(), widest_ * scale()) - pages_[page].width * scale()) / 2;
    return toQt(bounds, scale())
        .translated(std::round(left) - horizontalScrollBar()->value(),
                    std::round(tops_[page] * scale()) - verticalScrollBar()->value());
}

void PageView::paintEvent(QPaintEvent* event) {
    drawPagesInView();
    QPainter painter(viewport());
    painter.fillRect(event->rect(), palette().color(QPalette::Window).darker(112));
    if (pages_.empty()) {
        painter.setPen(colourOf(Tone::Muted));
        painter.drawText(viewport()->rect().marginsRemoved({24, 0, 24, 0}), Qt::AlignCenter | Qt::TextWordWrap,
                         emptyText_);
    }
    const QColor accent = palette().color(QPalette::Highlight);
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        const Page& page = pages_[index];
        const QRectF paper = placeOf(index, {0, 0, page.width, page.height});
        if (!paper.intersects(event->rect())) {
            continue;
        }
        painter.fillRect(paper, Qt::white);
        const QRectF seen = QRectF(event->rect()).translated(-paper.topLeft());
        painter.save();
        painter.translate(paper.topLeft());
        painter.scale(scale(), scale());
        painter_.paint(
            painter, page,
            Rect{seen.x() / scale(), seen.y() / scale(), seen.width() / scale(), seen.height() / scale()});
        painter.restore();
        for (const Item& item : page.items) {
            if (highlighted_ != 0 && item.subject == highlighted_ &&
                (item.role == Role::Symbol || item.role == Role::Backdrop)) {
                painter.fillRect(placeOf(index, item.bounds.inset(-1.5)),
                                 QColor(accent.red(), accent.green(), accent.blue(), 70));
            }
        }
    }
    if (const std::optional<QRectF> place = cursorPlace()) {
        painter.setPen(QPen(accent, 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(*place);
    }
    if (held_ && draggedBy_) {
        painter.setPen(QPen(accent, 2, Qt::DashLine));
        painter.drawRect(placeOf(0, held_->bounds).translated(*draggedBy_));
    }
}

void PageView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PageView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomTo(scale() * std::pow(zoomStep, event->angleDelta().y() / 120.0));
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

} // namespace slipway
