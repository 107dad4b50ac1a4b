#pragma once

#include "ui/editors/garage/garage_selection.h"
#include "ui/widgets/form.h"
#include "ui/widgets/problem_list.h"

class QTabWidget;

namespace slipway {

/// The vehicle designer.
class VehiclePage : public Pane {
    Q_OBJECT

public:
    explicit VehiclePage(GarageSelection& selection);

protected:
    void refresh() override;

private:
    void addFields();
    QWidget* equipmentTab();
    QWidget* figuresTab();
    void goTo(const Diagnostic& problem);

    GarageSelection& selection_;
    Form* form_;
    Form* figures_ = nullptr;
    QLabel* cost_;
    QList<QLabel*> performance_;
    QTabWidget* tabs_;
    ProblemList* problems_;
};

/// A field for each figure of a chassis. `usual` gives the one that a blank field stands for, if there is any.
void addStatFields(Form& form, const Binding<darkfuture::Stats>& stats);
void showUsualStats(Form& form, const darkfuture::Chassis& chassis, const darkfuture::Stats& usual);

} // namespace slipway
