#pragma once

#include "ui/editors/editor.h"
#include "ui/editors/garage/garage_selection.h"

class QStackedWidget;

namespace slipway {

/// The editor of a Dark Future garage.
class GarageEditor : public Editor {
    Q_OBJECT

public:
    GarageEditor(Workspace& workspace, GarageDocument& document);

    QString menuTitle() const override { return tr("&Garage"); }
    QString status() const override;
    void begin() override;

private:
    void addResults();
    QList<QAction*> adders();
    QWidget* contents();
    void removeSelected();

    GarageSelection* selection_;
    QStackedWidget* pages_;
};

} // namespace slipway
