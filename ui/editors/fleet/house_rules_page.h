#pragma once

#include "ui/editors/fleet/fleet_selection.h"
#include "ui/widgets/form.h"
#include "ui/widgets/table_view.h"

namespace slipway {

/// The fleet's own systems, prices and readings of the rules.
class HouseRulesPage : public Pane {
    Q_OBJECT

public:
    explicit HouseRulesPage(FleetSelection& selection);

protected:
    void refresh() override;

private:
    QWidget* systemsTab();
    QWidget* pricesTab();
    QWidget* readingsTab();
    QWidget* listTab(TableView* list, Form* form, QAction* add, QAction* remove);

    FleetSelection& selection_;
    Binding<fullthrust::HouseRules> house_;
    QList<Form*> forms_;
    TableView* systems_;
    TableView* prices_;
    Bookmark system_;
    Bookmark price_;
};

} // namespace slipway
