#pragma once

#include "core/plot/plot.h"
#include "ui/editors/fleet/fleet_selection.h"

class QWidget;

/// The charts on the right of a fleet.
namespace slipway {

/// The selected ship's breakpoints and delta-v, and every ship's fuel through the campaign.
QStringList shipChartTitles();
plot::Plot shipPlot(const FleetSelection& selection, int chart);
/// Designs side by side, over their curves.
QWidget* comparePane(const FleetSelection& selection);
/// What the selected design could be for a budget. A click applies a point.
QWidget* tradePane(const FleetSelection& selection);

} // namespace slipway
