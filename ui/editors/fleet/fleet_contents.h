#pragma once

#include "ui/editors/fleet/fleet_selection.h"
#include "ui/widgets/pane.h"
#include "ui/widgets/table_view.h"

namespace slipway {

/// The list on the left: the fleet, its setting and rules, its designs and its ships.
class FleetContents : public Pane {
    Q_OBJECT

public:
    FleetContents(FleetSelection& selection, const QList<QAction*>& adders, QAction* remover);

protected:
    void refresh() override;

private:
    void pick(Id row);

    FleetSelection& selection_;
    TableView* list_;
};

} // namespace slipway
