#include "tests/support/tour.h"

#include "tests/support/geometry.h"
#include "ui/charts/chart_view.h"
#include "ui/widgets/page_view.h"

#include <QComboBox>
#include <QMenu>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

namespace slipway::test {
namespace {

template <class Widget>
QList<Widget*> visibleIn(const QWidget& parent, const QString& name = {}) {
    QCoreApplication::processEvents();
    QList<Widget*> widgets = parent.findChildren<Widget*>(name);
    widgets.removeIf([](const Widget* widget) { return !widget->isVisible(); });
    return widgets;
}

void lookAtCharts(const QWidget& editor, const std::function<void()>& look) {
    for (const PageView* pages : visibleIn<PageView>(editor, u"pages"_s)) {
        if (!QTest::qWaitFor(
                [pages] { return !pages->pages().empty() && !pages->pages().front().items.empty(); })) {
            throw std::runtime_error("no pages were laid out");
        }
    }
    look();
    for (QComboBox* charts : visibleIn<QComboBox>(editor, u"which_chart"_s)) {
        for (int chart = charts->count() - 1; chart >= 0; --chart) {
            charts->setCurrentIndex(chart);
            QCoreApplication::processEvents();
            look();
        }
    }
}

void addItems(QStringList& texts, const QAbstractItemView& view, int role = Qt::DisplayRole) {
    const QAbstractItemModel& model = *view.model();
    for (QModelIndex top = model.index(0, 0); top.isValid(); top = model.index(0, top.column() + 1)) {
        if (qobject_cast<const QTableView*>(&view)) {
            texts << model.headerData(top.column(), Qt::Horizontal, role).toString();
        }
        for (QModelIndex cell = top; cell.isValid(); cell = cell.siblingAtRow(cell.row() + 1)) {
            texts << cell.data(role).toString();
        }
    }
}

void addPlot(QStringList& texts, const plot::Plot& plot) {
    texts << qt(plot.title) << qt(plot.x.heading()) << qt(plot.y.heading()) << qt(plot.note);
    for (const plot::Series& series : plot.series) {
        texts << qt(series.name) << (series.labels.empty() ? QString() : qt(series.labels.front()));
    }
    for (const plot::Marker& marker : plot.markers) {
        texts << qt(marker.label);
    }
}

void addActions(QStringList& texts, const QList<QAction*>& actions) {
    for (const QAction* action : actions) {
        texts << action->text();
        if (const auto* menu = action->menu<QMenu*>()) {
            addActions(texts, menu->actions());
        }
    }
}

} // namespace

void tour(Studio& studio, const std::function<void()>& look) {
    const Editor& editor = *studio.window().editor();
    auto& contents = studio.find<QTableView>(u"contents"_s);
    for (int row = 0; row < contents.model()->rowCount(); ++row) {
        contents.setCurrentIndex(contents.model()->index(row, 0));
        for (QTabWidget* tabs : visibleIn<QTabWidget>(editor)) {
            for (int tab = tabs->count() - 1; tab >= 0; --tab) {
                tabs->setCurrentIndex(tab);
                lookAtCharts(editor, look);
            }
        }
    }
}

QStringList tipsOnShow(const QWidget& window) {
    QStringList tips;
    for (const QWidget* widget : visibleIn<QWidget>(window)) {
        tips << widget->toolTip();
        if (const auto* view = qobject_cast<const QAbstractItemView*>(widget)) {
            addItems(tips, *view, Qt::ToolTipRole);
        }
    }
    return tips;
}

QStringList textsOnShow(const QWidget& window) {
    QStringList texts = tipsOnShow(window) << window.windowTitle();
    for (const QWidget* widget : visibleIn<QWidget>(window)) {
        for (const char* property : {"text", "placeholderText", "accessibleName", "description"}) {
            texts << widget->property(property).toString();
        }
        addActions(texts, widget->actions());
        if (const auto* box = qobject_cast<const QComboBox*>(widget)) {
            addItems(texts, *box->view());
        } else if (const auto* view = qobject_cast<const QAbstractItemView*>(widget)) {
            addItems(texts, *view);
        } else if (const auto* pages = qobject_cast<const PageView*>(widget)) {
            texts << textOf(pages->pages());
        } else if (const auto* chart = qobject_cast<const ChartView*>(widget)) {
            addPlot(texts, chart->plot());
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                texts << tabs->tabText(tab);
            }
        }
    }
    texts.removeDuplicates();
    return texts;
}

} // namespace slipway::test
