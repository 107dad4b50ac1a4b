#include "ui/shell/kinds.h"

#include "ui/editors/engines/engine_study_editor.h"
#include "ui/editors/fleet/fleet_editor.h"

#include <QCoreApplication>

namespace slipway {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Kinds)
};

template <class ItsEditor, class ItsDocument>
Editor* editorFor(Workspace& workspace, Document& document) {
    return new ItsEditor(workspace, static_cast<ItsDocument&>(document));
}

} // namespace

std::vector<Kind> documentKinds() {
    return {{Words::tr("Fleet"), Words::tr("Design Full Thrust ships, and print control sheets with fuel boxes."),
             fullthrust::blankFleet, editorFor<FleetEditor, FleetDocument>},
            {Words::tr("Engine Study"), Words::tr("Turn real engines into map scales, breakpoints and fuel cards."),
             fullthrust::blankEngineStudy, editorFor<EngineStudyEditor, DocumentOf<fullthrust::EngineStudy>>}};
}

} // namespace slipway
