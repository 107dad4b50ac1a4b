#pragma once

#include "ui/editors/garage/garage_selection.h"

class QWidget;

namespace slipway {

/// The selected vehicle's range, and the odds for each of its tanks.
QWidget* rangePane(const GarageSelection& selection);
/// The garage's trip, and how the selected vehicle fares on it.
QWidget* tripPane(const GarageSelection& selection);

} // namespace slipway
