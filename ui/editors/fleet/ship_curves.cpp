#include "ui/editors/fleet/ship_curves.h"

#include "core/fullthrust/study/engine_curves.h"
#include "ui/editors/chart_panel.h"

namespace slipway {

using namespace fullthrust;

QWidget* shipCurves(const FleetSelection& selection) {
    auto* panel = new ChartPanel(
        {qt(titleOf(EngineChart::Breakpoints)), qt(titleOf(EngineChart::DeltaV))}, [&selection](int chart) {
            std::vector<NamedTrack> ships;
            const Vessel vessel = selection.vessel();
            if (const auto fuel =
                    vessel.design ? selection.document().totals(vessel.design->id).fuel : std::nullopt) {
                ships.push_back({vessel.title(), *fuel});
            }
            return plotOf(chart == 0 ? EngineChart::Breakpoints : EngineChart::DeltaV, ships);
        });
    QObject::connect(&selection, &FleetSelection::changed, panel, &Pane::invalidate);
    return panel;
}

} // namespace slipway
