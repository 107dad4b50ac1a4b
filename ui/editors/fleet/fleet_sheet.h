#pragma once

#include "ui/editors/fleet/fleet_selection.h"
#include "ui/model/workspace.h"

class QWidget;

namespace slipway {

/// The selected design's or ship's control sheet. A design's symbols can be moved, and a ship's crossed off.
QWidget* fleetSheet(const Workspace& workspace, FleetSelection& selection);

} // namespace slipway
