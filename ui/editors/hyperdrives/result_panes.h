#pragma once

#include "ui/editors/hyperdrives/study_selection.h"

class QWidget;

/// The tables on the right of a hyperdrive study.
namespace slipway {

QWidget* comparisonPane(StudySelection& selection);
QWidget* planPane(const StudySelection& selection);
QWidget* balancePane(const StudySelection& selection);

} // namespace slipway
