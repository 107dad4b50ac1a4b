#include "ui/editors/chart_panel.h"

#include "core/base/text.h"
#include "ui/charts/plot_painter.h"
#include "ui/widgets/file_dialogs.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QStackedWidget>

namespace slipway {
namespace {

constexpr QSize swatchSize(36, 12);

QIcon swatchOf(const Look& look, double ratio) {
    QPixmap picture(swatchSize * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSwatch(painter, QRect({}, swatchSize), look, 2);
    painter.end();
    return picture;
}

} // namespace

ChartPanel::ChartPanel(const QStringList& titles, std::function<plot::Plot(int)> plotOf)
    : plotOf_(std::move(plotOf)), chart_(new QComboBox), asTable_(new QCheckBox(tr("Table"))),
      logarithmic_{new QCheckBox(tr("Log x")), new QCheckBox(tr("Log y"))}, stack_(new QStackedWidget),
      view_(new ChartView), table_(new TableView(tr("Chart data"))), legend_(new QListWidget), note_(hintLabel()) {
    chart_->setObjectName(u"which_chart"_s);
    chart_->setAccessibleName(tr("Chart"));
    chart_->addItems(titles);
    chart_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(chart_, &QComboBox::currentIndexChanged, this, [this] {
        chosenScale_ = {};
        invalidate();
    });
    asTable_->setObjectName(u"as_table"_s);
    connect(asTable_, &QCheckBox::clicked, this, &Pane::invalidate);
    for (std::size_t axis = 0; axis < logarithmic_.size(); ++axis) {
        connect(logarithmic_.at(axis), &QCheckBox::clicked, this, [this, axis](bool checked) {
            chosenScale_.at(axis) = checked;
            invalidate();
        });
    }
    table_->setObjectName(u"chart_table"_s);
    table_->setWideColumn(-1);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    stack_->addWidget(view_);
    stack_->addWidget(table_);

    legend_->setObjectName(u"legend"_s);
    legend_->setAccessibleName(tr("Legend"));
    legend_->setFlow(QListView::LeftToRight);
    legend_->setWrapping(true);
    legend_->setResizeMode(QListView::Adjust);
    legend_->setIconSize(swatchSize);
    legend_->setTextElideMode(Qt::ElideMiddle);
    legend_->setSelectionMode(QAbstractItemView::NoSelection);
    legend_->setFrameShape(QFrame::NoFrame);
    connect(legend_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        if (const QString name = item->data(Qt::UserRole).toString(); item->checkState() == Qt::Checked) {
            hidden_.remove(name);
        } else {
            hidden_.insert(name);
        }
        invalidate();
    });

    QAction* reset = actionIn(this, tr("Reset Zoom"), {}, [this] { view_->resetZoom(); });
    reset->setToolTip(
        tr("Wheel or + and − zoom; dragging or Shift and the arrows pan; ← and → move the cursor; Home resets."));
    QHBoxLayout* bar = rowOf({chart_, asTable_, logarithmic_[0], logarithmic_[1], buttonFor(reset),
                              buttonFor(actionIn(this, tr("Export…"), {}, [this] { exportChart(); }))});
    bar->setStretch(0, 1);
    QVBoxLayout* layout = columnIn(this, 6);
    layout->addLayout(bar);
    layout->setSpacing(0);
    layout->addSpacing(6);
    layout->addWidget(stack_, 1);
    layout->addWidget(legend_);
    layout->addWidget(note_);
    setFocusProxy(view_);
}

void ChartPanel::refresh() {
    plot::Plot plot = plotOf_(chart_->currentIndex());
    for (std::size_t index = 0; index < logarithmic_.size(); ++index) {
        plot::Axis& axis = index == 0 ? plot.x : plot.y;
        axis.logarithmic = chosenScale_.at(index).value_or(axis.logarithmic);
        logarithmic_.at(index)->setChecked(axis.logarithmic);
    }
    note_->setText(qt(plot.note));
    note_->setVisible(!plot.note.empty() && !plot.series.empty());
    table_->setEmptyText(qt(plot.note));
    view_->showPlot(std::move(plot), hidden_);
    stack_->setCurrentIndex(asTable_->isChecked() ? 1 : 0);
    if (asTable_->isChecked()) {
        table_->showTable(plot::tableOf(view_->visiblePlot()));
    }
    showLegend();
}

void ChartPanel::showLegend() {
    std::vector<std::pair<std::string, Look>> entries;
    for (const plot::Series& series : view_->plot().series) {
        entries.emplace_back(series.name, view_->look(entries.size()));
    }
    if (std::exchange(listed_, entries) == entries) {
        return;
    }
    legend_->clear();
    for (const auto& [name, look] : entries) {
        auto* item = new QListWidgetItem(swatchOf(look, devicePixelRatioF()), qt(printable(name)));
        item->setData(Qt::UserRole, qt(name));
        item->setToolTip(plainTip(qt(name)));
        item->setCheckState(hidden_.contains(qt(name)) ? Qt::Unchecked : Qt::Checked);
        legend_->addItem(item);
    }
    fitLegend();
}

void ChartPanel::fitLegend() {
    constexpr int mostRows = 6;
    constexpr int furniture = 72;
    const int room = width() - 40;
    int widest = 1;
    for (int row = 0; row < legend_->count(); ++row) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(legend_->item(row)->text()) + furniture);
    }
    const int columns = std::max(2, room / widest);
    const QSize cell(room / columns, fontMetrics().height() + 3);
    const QSignalBlocker quiet(legend_);
    for (int row = 0; row < legend_->count(); ++row) {
        legend_->item(row)->setSizeHint(cell);
    }
    legend_->setFixedHeight(std::min(mostRows, (legend_->count() + columns - 1) / columns) * cell.height() + 2);
}

void ChartPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitLegend();
}

void ChartPanel::exportChart() {
    exportFiles(
        this, qt(view_->plot().title), pageFilters() << tr("CSV (*.csv)"),
        [this](const QString& path, Waiter& waiter) { return plotFiles(view_->visiblePlot(), path, waiter); });
}

} // namespace slipway
