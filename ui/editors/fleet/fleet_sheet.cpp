#include "ui/editors/fleet/fleet_sheet.h"

#include "core/fullthrust/campaign/log_edits.h"
#include "core/fullthrust/sheets/control_sheet.h"
#include "core/fullthrust/sheets/system_area.h"
#include "core/fullthrust/ship/refit.h"
#include "ui/editors/card_preview.h"
#include "ui/widgets/words.h"

namespace slipway {
namespace {

using namespace fullthrust;

sheet::Blocks selectedSheet(const FleetSelection& selection, const sheet::Press& press) {
    const Vessel vessel = selection.vessel();
    if (!vessel.design) {
        return {};
    }
    const Evaluation& totals = selection.document().totals(vessel.design->id);
    const LogEntry* refit = selection.laterRefit();
    return refit ? controlSheetBefore(*refit, press, selection.rules(), vessel, totals, selection.crossedOff())
                 : controlSheet(press, selection.rules(), vessel, totals, selection.crossedOff());
}

/// A click goes into the battle or the marks on show; from a ship's own page, onto the end of the log.
void markOnSheet(const FleetSelection& selection, const sheet::Item& item) {
    const LogEntry* shown = selection.section() == FleetSelection::Log ? selection.entry().get() : nullptr;
    selection.document().edit(Words::tr("Mark Sheet"), [&](Fleet& fleet) {
        if (shown && shown->kind != EntryKind::Battle && shown->kind != EntryKind::Marks) {
            refuse(phrase("To mark a sheet, select a battle in the log, or the ship itself."));
        }
        const Id entry = shown ? shown->id : marksEntry(fleet);
        findById(fleet.log, entry)->update([&](LogEntry& edited) {
            changePart(edited, selection.shipId(),
                       [&](Involvement& part) { markItem(part, selection.crossedOff(), item); });
        });
        std::erase_if(fleet.log, [&](const Shared<LogEntry>& each) {
            return !shown && each->id == entry && each->ships.empty();
        });
    });
}

QString sheetHint(const FleetSelection& selection) {
    if (selection.vessel().ship == nullptr) {
        return Words::tr("Drag a symbol to move it, or F8, then Shift and arrows.");
    }
    return selection.laterRefit() ? Words::tr("Fuel and drive are as then; the rest is as refitted since.")
                                  : Words::tr("Click to cross off or clear; or F8, then arrows and Space.");
}

} // namespace

QWidget* fleetSheet(const Workspace& workspace, FleetSelection& selection) {
    auto* preview = new CardPreview(
        workspace, [&selection](const sheet::Press& press) { return selectedSheet(selection, press); },
        Words::tr("This fleet has no designs. Choose Add, then New Design."));
    PageView& view = preview->view();
    const auto follow = [&selection, preview] {
        preview->invalidate();
        preview->view().highlight(selection.section() == FleetSelection::Designs ? selection.systemId() : 0);
        preview->view().setDraggable(selection.vessel().ship == nullptr);
        preview->setHint(sheetHint(selection));
    };
    QObject::connect(&selection, &Selection::changed, preview, follow);
    follow();
    QObject::connect(&view, &PageView::clicked, preview, [&selection](const sheet::Item& item) {
        if (selection.vessel().ship) {
            markOnSheet(selection, item);
        } else if (item.subject > 0) {
            selection.showSystem(item.subject);
        }
    });
    QObject::connect(&view, &PageView::dragged, preview,
                     [&selection, &view](const sheet::Item& handle, sheet::Point by) {
                         const Place place = placeAfterDrag(view.pages().front(), handle, by);
                         selection.refit(Words::tr("Move Symbol"),
                                         [&](Design& design) { return moveSymbol(design, handle.subject, place); });
                     });
    return preview;
}

} // namespace slipway
