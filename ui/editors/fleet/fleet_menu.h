#pragma once

#include "ui/model/fleet_document.h"
#include "ui/model/workspace.h"

class QMenu;

namespace slipway {

/// A menu of the open fleets but one, and a new fleet that starts as `fresh`. The one picked is used, then shown.
QMenu* fleetMenu(const QString& title, QWidget* parent, Workspace& workspace, const Document* except,
                 const fullthrust::Fleet& fresh, const std::function<void(FleetDocument&)>& use);

} // namespace slipway
