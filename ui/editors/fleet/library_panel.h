#pragma once

#include "core/fullthrust/fleet/library.h"
#include "ui/editors/fleet/fleet_selection.h"
#include "ui/widgets/form.h"
#include "ui/widgets/table_view.h"

namespace slipway {

/// Searches the example fleets and the user's folder for designs to add.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    explicit LibraryPanel(FleetSelection& selection);

private:
    void load();
    void search();
    void addSelected();

    FleetSelection& selection_;
    fullthrust::Library library_;
    fullthrust::LibrarySearch search_;
    Form* form_;
    TableView* found_;
    QLabel* folder_;
};

} // namespace slipway
