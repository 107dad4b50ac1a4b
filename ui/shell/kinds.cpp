#include "ui/shell/kinds.h"

#include "core/darkfuture/garage_edits.h"
#include "core/format/dark_future_rules.h"
#include "core/format/pioneer_data.h"
#include "core/pioneer/study_edits.h"
#include "ui/editors/engines/engine_study_editor.h"
#include "ui/editors/fleet/fleet_editor.h"
#include "ui/editors/garage/garage_editor.h"
#include "ui/editors/hyperdrives/hyperdrive_editor.h"
#include "ui/widgets/words.h"

namespace slipway {
namespace {

template <class ItsEditor, class ItsDocument>
Editor* editorFor(Workspace& workspace, Document& document) {
    return new ItsEditor(workspace, static_cast<ItsDocument&>(document));
}

} // namespace

std::vector<Kind> documentKinds() {
    return {
        {Words::tr("&Fleet"), Words::tr("Design Full Thrust ships, and print control sheets with fuel boxes."),
         fullthrust::blankFleet, editorFor<FleetEditor, FleetDocument>},
        {Words::tr("&Engine Study"), Words::tr("Turn real engines into map scales, breakpoints and fuel cards."),
         fullthrust::blankEngineStudy, editorFor<EngineStudyEditor, DocumentOf<fullthrust::EngineStudy>>},
        {Words::tr("&Hyperdrive Study"), Words::tr("Compare and tune Pioneer's hyperdrives, and plan jumps."),
         [] { return pioneer::blankHyperdriveStudy(format::pioneerLibrary()); },
         editorFor<HyperdriveEditor, DocumentOf<pioneer::HyperdriveStudy>>},
        {Words::tr("&Garage"), Words::tr("Build Dark Future vehicles, plan their range, and print record sheets."),
         [] { return darkfuture::blankGarage(format::darkFutureCatalogue()); },
         editorFor<GarageEditor, GarageDocument>}};
}

} // namespace slipway
