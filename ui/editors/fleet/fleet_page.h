#pragma once

#include "ui/editors/fleet/fleet_selection.h"
#include "ui/widgets/form.h"
#include "ui/widgets/problem_list.h"
#include "ui/widgets/table_view.h"

namespace slipway {

/// The fleet's name, rule set and points, with its squadrons' totals.
class FleetPage : public Pane {
    Q_OBJECT

public:
    explicit FleetPage(FleetSelection& selection);

protected:
    void refresh() override;

private:
    FleetSelection& selection_;
    Form* form_;
    TableView* squadrons_;
    ProblemList* problems_;
};

/// A named ship: what it is called, what it is built to, and where it serves.
class ShipPage : public Pane {
    Q_OBJECT

public:
    explicit ShipPage(FleetSelection& selection);

protected:
    void refresh() override;

private:
    FleetSelection& selection_;
    Form* form_;
    QLabel* state_;
    QLabel* sisters_;
};

} // namespace slipway
