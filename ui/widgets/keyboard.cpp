#include "ui/widgets/keyboard.h"

#include "ui/model/table_model.h"
#include "ui/widgets/pane.h"
#include "ui/widgets/words.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCommandLinkButton>
#include <QPainter>
#include <QPointer>
#include <QScreen>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace slipway {
namespace {

void addLaidOut(QList<QWidget*>& widgets, const QLayout& layout) {
    for (int index = 0; index < layout.count(); ++index) {
        if (QLayoutItem* item = layout.itemAt(index); item->layout()) {
            addLaidOut(widgets, *item->layout());
        } else if (item->widget()) {
            widgets.append(item->widget());
        }
    }
}

QList<QWidget*> partsOf(const QWidget& widget) {
    QList<QWidget*> parts;
    if (const auto* tabs = qobject_cast<const QTabWidget*>(&widget)) {
        parts = {tabs->tabBar(), tabs->currentWidget()};
    } else if (const auto* splitter = qobject_cast<const QSplitter*>(&widget)) {
        while (parts.size() < splitter->count()) {
            parts.append(splitter->widget(static_cast<int>(parts.size())));
        }
    } else if (widget.layout()) {
        addLaidOut(parts, *widget.layout());
    } else {
        parts = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    }
    return parts;
}

class FocusRing : public QWidget {
public:
    explicit FocusRing(QWidget& target) : QWidget(&target) {
        setObjectName(u"focus_ring"_s);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        target.installEventFilter(this);
        fit();
        show();
    }

protected:
    bool eventFilter(QObject* /*target*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            fit();
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), palette().highlight()); }

private:
    void fit() {
        setGeometry(parentWidget()->rect());
        setMask(QRegion(rect()) - rect().marginsRemoved({2, 2, 2, 2}));
    }
};

/// Stays until a key or a click.
class WorkingPopup : public QLabel {
public:
    explicit WorkingPopup(QWidget* parent) : QLabel(parent, Qt::Popup) {
        setAttribute(Qt::WA_DeleteOnClose);
        setFrameShape(QFrame::Box);
        setMargin(6);
        setWordWrap(true);
    }

protected:
    void keyPressEvent(QKeyEvent* /*event*/) override { close(); }
    void mousePressEvent(QMouseEvent* /*event*/) override { close(); }
};

QString tipAt(const QWidget* control) {
    const auto* view = qobject_cast<const QAbstractItemView*>(control);
    QStringList tips;
    for (QModelIndex cell = view ? view->currentIndex().siblingAtColumn(0) : QModelIndex(); cell.isValid();
         cell = cell.siblingAtColumn(cell.column() + 1)) {
        if (view->selectionBehavior() == QAbstractItemView::SelectRows || cell == view->currentIndex()) {
            tips.append(cell.data(Qt::ToolTipRole).toString());
        }
    }
    for (; control; control = control->parentWidget()) {
        tips.append(control->toolTip());
    }
    tips.removeDuplicates();
    return tips.join(QString());
}

} // namespace

QList<QWidget*> tabStops(QWidget& widget) {
    if (!widget.isVisible() || !widget.isEnabled()) {
        return {};
    }
    if ((widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr) {
        return {&widget};
    }
    QList<QWidget*> stops;
    for (QWidget* part : partsOf(widget)) {
        stops += part != nullptr && !part->isWindow() ? tabStops(*part) : QList<QWidget*>();
    }
    return stops;
}

bool moveFocus(QWidget& window, bool forward) {
    const QList<QWidget*> stops = tabStops(window);
    const qsizetype at = stops.indexOf(window.focusWidget());
    if (at >= 0) {
        window.setAttribute(Qt::WA_KeyboardFocusChange);
        stops[(at + (forward ? 1 : stops.size() - 1)) % stops.size()]->setFocus(forward ? Qt::TabFocusReason
                                                                                        : Qt::BacktabFocusReason);
    }
    return at >= 0;
}

void focusWithin(QWidget& widget) {
    QWidget* wanted = &widget;
    while (wanted->focusProxy()) {
        wanted = wanted->focusProxy();
    }
    if (const QList<QWidget*> stops = tabStops(*wanted) + tabStops(widget); !stops.isEmpty()) {
        focusAfresh(*stops.front());
    }
}

void ringFocusIn(QWidget& window) {
    QObject::connect(qApp, &QApplication::focusChanged, &window,
                     [&window, ring = QPointer<FocusRing>()](QWidget*, QWidget* now) mutable {
                         delete ring;
                         const bool isUnmarked = qobject_cast<QAbstractScrollArea*>(now) != nullptr ||
                                                 qobject_cast<QCommandLinkButton*>(now) != nullptr;
                         if (isUnmarked && now->window() == &window &&
                             QApplication::mouseButtons() == Qt::NoButton) {
                             ring = new FocusRing(*now);
                         }
                     });
}

void showWorking(const QWidget& page) {
    const QWidget* control = QApplication::focusWidget() ? QApplication::focusWidget() : &page;
    QStringList tips{tipAt(control)};
    for (const QLabel* label : page.findChildren<QLabel*>()) {
        tips.append(label->isVisible() && page.isAncestorOf(control) ? label->toolTip() : QString());
    }
    tips.removeDuplicates();
    tips.removeAll(QString());
    // A tooltip would close at once if it opened under a resting pointer.
    auto* popup = new WorkingPopup(control->window());
    popup->setText(tips.isEmpty() ? Words::tr("There is no working here.") : tips.join(u"<hr>"_s));
    popup->adjustSize();
    const QRect room = control->screen()->availableGeometry();
    const QPoint below = control->mapToGlobal(QPoint(0, std::min(control->height(), 24)));
    popup->move(std::max(room.left(), std::min(below.x(), room.right() - popup->width())),
                std::max(room.top(), std::min(below.y(), room.bottom() - popup->height())));
    popup->show();
}

} // namespace slipway
