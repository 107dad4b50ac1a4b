#pragma once

#include "ui/editors/fleet/budget_bar.h"
#include "ui/editors/fleet/fit_entry.h"
#include "ui/editors/fleet/hull_form.h"
#include "ui/editors/fleet/system_details.h"
#include "ui/widgets/problem_list.h"
#include "ui/widgets/table_view.h"

namespace slipway {

/// The ship designer.
class DesignPage : public Pane {
    Q_OBJECT

public:
    explicit DesignPage(FleetSelection& selection);

    void focusOn(const QString& key);
    QList<QAction*> hullActions() const { return hull_->actions(); }
    const QList<QAction*>& systemActions() const { return details_->systemActions(); }

protected:
    void refresh() override;

private:
    void setUpTable();
    void stepCount(int by);
    void showTotals(const fullthrust::Design& design, const fullthrust::Evaluation& totals);

    FleetSelection& selection_;
    HullForm* hull_;
    BudgetBar* budget_;
    QLabel* mass_;
    QLabel* points_;
    QLabel* fuel_;
    FitEntry* fit_;
    TableView* systems_;
    SystemDetails* details_;
    ProblemList* problems_;
};

} // namespace slipway
