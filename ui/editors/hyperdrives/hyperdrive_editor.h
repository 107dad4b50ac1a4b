#pragma once

#include "ui/editors/editor.h"
#include "ui/editors/hyperdrives/study_selection.h"

namespace slipway {

/// The editor of a hyperdrive study.
class HyperdriveEditor : public Editor {
    Q_OBJECT
public:
    HyperdriveEditor(Workspace& workspace, DocumentOf<pioneer::HyperdriveStudy>& document)
        : HyperdriveEditor(workspace, new StudySelection(document)) {}

    QString menuTitle() const override { return tr("&Study"); }
    QString status() const override;
    /// Adds the ships of these files and folders, and reports any that give none.
    void addShipFiles(const QStringList& paths);

protected:
    Table contents() const override;
    bool canRemove() const override;
    void removeSelected() override;
    Id printedEntry() const override { return selection_.id(StudySelection::Loadouts); }

private:
    HyperdriveEditor(Workspace& workspace, StudySelection* selection);
    QList<QAction*> newEntryActions();
    QList<QAction*> sourceActions();

    StudySelection& selection_;
};

} // namespace slipway
