#pragma once

#include "ui/editors/editor.h"
#include "ui/editors/engines/engine_form.h"
#include "ui/widgets/table_view.h"

namespace slipway {

/// The editor of an engine study.
class EngineStudyEditor : public Editor {
    Q_OBJECT

public:
    EngineStudyEditor(Workspace& workspace, DocumentOf<fullthrust::EngineStudy>& document);

    QString menuTitle() const override { return tr("&Study"); }
    PrintJob printJob() const override;

Q_SIGNALS:
    /// The study, or which engine is selected.
    void changed();

private:
    struct Printing {
        bool fuelCards = false;
        std::string ratings = "4*2 6*4 8*2";
    };

    const fullthrust::EngineStudy& study() const { return *study_.get(); }
    QWidget* contents();
    QWidget* middle();
    QWidget* comparison();
    QWidget* printLayout();
    void select(Id engine);
    void add(const QString& label, const std::function<std::vector<fullthrust::Engine>()>& engines);

    Binding<fullthrust::EngineStudy> study_;
    Id engine_ = 0;
    std::size_t row_ = 0;
    EngineForm* form_ = nullptr;
    QList<QAction*> needEngine_;
    Printing printing_;
    int printTab_ = 0;
};

} // namespace slipway
