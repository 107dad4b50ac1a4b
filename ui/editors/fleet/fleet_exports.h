#pragma once

#include "ui/editors/fleet/fleet_selection.h"

class QAction;

namespace slipway {

/// Exporting the design or the fleet in the community's format, and the roster as CSV.
QList<QAction*> fleetExportActions(QWidget* owner, const FleetSelection& selection);

} // namespace slipway
