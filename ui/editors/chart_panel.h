#pragma once

#include "ui/charts/chart_view.h"
#include "ui/widgets/pane.h"
#include "ui/widgets/table_view.h"

class QCheckBox;
class QComboBox;
class QListWidget;
class QStackedWidget;

namespace slipway {

/// One of an editor's charts at a time, with its legend, its table and its export.
class ChartPanel : public Pane {
    Q_OBJECT

public:
    ChartPanel(const QStringList& titles, std::function<plot::Plot(int chart)> plotOf);

    ChartView& view() const { return *view_; }

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showLegend();
    void fitLegend();
    void exportChart();

    std::function<plot::Plot(int)> plotOf_;
    QComboBox* chart_;
    QCheckBox* asTable_;
    std::array<QCheckBox*, 2> logarithmic_;
    std::array<std::optional<bool>, 2> chosenScale_;
    QStackedWidget* stack_;
    ChartView* view_;
    TableView* table_;
    QListWidget* legend_;
    QLabel* note_;
    QSet<QString> hidden_;
    std::vector<std::pair<std::string, Look>> listed_;
};

template <class Chart>
QStringList chartTitles(std::size_t count) {
    QStringList titles;
    for (std::size_t chart = 0; chart < count; ++chart) {
        titles.append(qt(titleOf(static_cast<Chart>(chart))));
    }
    return titles;
}

} // namespace slipway
