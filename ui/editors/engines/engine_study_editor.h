#pragma once

#include "ui/editors/editor.h"
#include "ui/editors/engines/engine_selection.h"

namespace slipway {

/// The editor of an engine study.
class EngineStudyEditor : public Editor {
    Q_OBJECT
public:
    EngineStudyEditor(Workspace& workspace, DocumentOf<fullthrust::EngineStudy>& document)
        : EngineStudyEditor(workspace, new EngineSelection(document)) {}

    QString menuTitle() const override { return tr("&Study"); }
    QString status() const override;
    PrintJob printJob() const override;

protected:
    Table contents() const override;
    void removeSelected() override;
    Id printedEntry() const override { return selection_.id(EngineSelection::Engines); }

private:
    struct Printing {
        bool fuelCards = false;
        std::string ratings = "4*2 6*4 8*2";
    };

    EngineStudyEditor(Workspace& workspace, EngineSelection* selection);
    QList<QAction*> adders(QAction* paste);
    QList<QAction*> useActions();
    QWidget* printLayout();
    void add(const QString& label, const std::function<std::vector<fullthrust::Engine>()>& engines);

    EngineSelection& selection_;
    Printing printing_;
    int printTab_ = 0;
};

} // namespace slipway
