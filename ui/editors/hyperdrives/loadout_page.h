#pragma once

#include "ui/editors/hyperdrives/study_selection.h"
#include "ui/widgets/form.h"
#include "ui/widgets/problem_list.h"

namespace slipway {

/// A loadout, its drive's sliders, and solving those for a target.
class LoadoutPage : public Pane {
    Q_OBJECT

public:
    LoadoutPage(StudySelection& selection, QAction* copy);

protected:
    void refresh() override;

private:
    struct Targets {
        double range = 30;
        double days = 5;
    };

    void addLoadoutFields();
    void addTuning();
    QWidget* solver(const QString& text, double pioneer::Drive::* figure,
                    const std::function<double(const pioneer::Outfit&)>& solve);

    StudySelection& selection_;
    Targets targets_;
    Form* form_;
    QLabel* summary_;
    ProblemList* problems_;
};

} // namespace slipway
