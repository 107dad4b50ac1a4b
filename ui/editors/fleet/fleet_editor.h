#pragma once

#include "ui/editors/editor.h"
#include "ui/editors/fleet/design_page.h"

class QStackedWidget;

namespace slipway {

/// The editor of a Full Thrust fleet.
class FleetEditor : public Editor {
    Q_OBJECT

public:
    FleetEditor(Workspace& workspace, FleetDocument& document);

    QString menuTitle() const override { return tr("F&leet"); }
    QString status() const override;
    PrintJob printJob() const override;
    void begin() override;

private:
    QWidget* contentsWithActions();
    void addDesignActions();
    QList<QAction*> logActions();
    void markOnSheet(const sheet::Item& item);
    void addResults();
    QWidget* sheetPreview();
    void addDesign(const QString& label, const fullthrust::Design& design);
    void removeSelected();
    void followSelection();

    FleetSelection* selection_;
    QStackedWidget* pages_;
    DesignPage* designPage_;
    QList<QAction*> needDesign_;
    QList<QAction*> needEntry_;
    QAction* remove_ = nullptr;
    fullthrust::PackChoices pack_;
    int libraryTab_ = 0;
};

} // namespace slipway
