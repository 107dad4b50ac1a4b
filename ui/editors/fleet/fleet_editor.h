#pragma once

#include "ui/editors/editor.h"
#include "ui/editors/fleet/design_page.h"

namespace slipway {

/// The editor of a Full Thrust fleet.
class FleetEditor : public Editor {
    Q_OBJECT
public:
    FleetEditor(Workspace& workspace, FleetDocument& document)
        : FleetEditor(workspace, new FleetSelection(document)) {}

    QString menuTitle() const override { return tr("F&leet"); }
    QString status() const override;
    PrintJob printJob() const override;
    void begin() override;

protected:
    Table contents() const override;
    int pageIndex() const override;
    void removeSelected() override;

private:
    FleetEditor(Workspace& workspace, FleetSelection* selection);
    QList<QAction*> designActions();
    QList<QAction*> logActions();
    void addSystemActions();
    void addResults();
    void enableActions();

    FleetSelection& selection_;
    DesignPage* designPage_;
    QList<QAction*> needDesign_;
    QList<QAction*> needEntry_;
    fullthrust::PackChoices pack_;
    int libraryTab_ = 0;
};

} // namespace slipway
