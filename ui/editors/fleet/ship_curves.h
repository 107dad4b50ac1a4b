#pragma once

#include "ui/editors/fleet/fleet_selection.h"

class QWidget;

namespace slipway {

/// The selected ship's breakpoint and delta-v charts.
QWidget* shipCurves(const FleetSelection& selection);

} // namespace slipway
