#pragma once

#include "ui/editors/garage/garage_selection.h"

class QWidget;

/// A garage's pages other than the vehicle designer.
namespace slipway {

QWidget* garagePage(GarageSelection& selection);
QWidget* houseValuesPage(GarageSelection& selection);
QWidget* chassisPage(GarageSelection& selection);
QWidget* enginePage(GarageSelection& selection);
QWidget* partPage(GarageSelection& selection);

} // namespace slipway
