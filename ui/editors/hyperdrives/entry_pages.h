#pragma once

#include "ui/editors/hyperdrives/study_selection.h"
#include "ui/widgets/form.h"

/// The pages of a hyperdrive study's drives, ships and models.
namespace slipway {

/// Class, tank and the two scalars, each a field with a slider.
void addDriveSliders(Form& form, const StudySelection& selection);

Choices modelChoices(const pioneer::HyperdriveStudy& study);

QWidget* hyperdriveStudyPage(const StudySelection& selection);
QWidget* drivePage(const StudySelection& selection, QAction* copy);
QWidget* shipPage(const StudySelection& selection);
QWidget* modelPage(const StudySelection& selection);

} // namespace slipway
