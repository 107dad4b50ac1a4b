#pragma once

#include "ui/editors/editor.h"
#include "ui/editors/garage/garage_selection.h"

namespace slipway {

/// The editor of a Dark Future garage.
class GarageEditor : public Editor {
    Q_OBJECT
public:
    GarageEditor(Workspace& workspace, GarageDocument& document)
        : GarageEditor(workspace, new GarageSelection(document)) {}

    QString menuTitle() const override { return tr("&Garage"); }
    QString status() const override;

protected:
    Table contents() const override;
    void removeSelected() override;

private:
    GarageEditor(Workspace& workspace, GarageSelection* selection);
    void addResults();
    QList<QAction*> adders();

    GarageSelection& selection_;
};

} // namespace slipway
