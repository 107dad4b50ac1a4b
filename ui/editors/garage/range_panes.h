#pragma once

#include "ui/editors/garage/garage_selection.h"
#include "ui/widgets/form.h"

namespace slipway {

void addUnits(Form& form, const GarageSelection& selection);

/// The selected vehicle's range, and the odds for each of its tanks.
QWidget* rangePane(const GarageSelection& selection);
/// The garage's trip, and how the selected vehicle fares on it.
QWidget* tripPane(const GarageSelection& selection);

} // namespace slipway
