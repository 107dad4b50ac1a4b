#pragma once

#include "ui/editors/fleet/fleet_selection.h"
#include "ui/widgets/form.h"
#include "ui/widgets/problem_list.h"
#include "ui/widgets/table_view.h"

namespace slipway {

/// Any entry of the log that is not a battle, with what it does to each ship.
class EventPage : public Pane {
    Q_OBJECT

public:
    explicit EventPage(FleetSelection& selection);

protected:
    void refresh() override;

private:
    void addTransferFields();
    static QString hintFor(fullthrust::EntryKind kind);

    FleetSelection& selection_;
    Form* form_;
    QLabel* hint_;
    TableView* ships_;
    ProblemList* problems_;
};

} // namespace slipway
