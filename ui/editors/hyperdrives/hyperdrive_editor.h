#pragma once

#include "ui/editors/editor.h"
#include "ui/editors/hyperdrives/study_selection.h"

namespace slipway {

/// The editor of a hyperdrive study.
class HyperdriveEditor : public Editor {
    Q_OBJECT

public:
    HyperdriveEditor(Workspace& workspace, DocumentOf<pioneer::HyperdriveStudy>& document);

    QString menuTitle() const override { return tr("&Study"); }
    PrintJob printJob() const override;
    /// Adds the ships of these files and folders, and reports any that give none.
    void addShipFiles(const QStringList& paths);

private:
    QList<QAction*> newEntryActions();
    QList<QAction*> sourceActions();
    QWidget* contents(const QList<QAction*>& adders);
    void removeSelected();

    StudySelection* selection_;
};

} // namespace slipway
