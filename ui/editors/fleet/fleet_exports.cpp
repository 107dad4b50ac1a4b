#include "ui/editors/fleet/fleet_exports.h"

#include "core/base/text.h"
#include "core/document/conversion.h"
#include "core/format/community_export.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/pane.h"
#include "ui/widgets/words.h"

namespace slipway {
namespace {

using namespace fullthrust;

bool acceptsLosses(QWidget* parent, const Diagnostics& losses) {
    return losses.empty() ||
           confirm(parent,
                   Words::tr("The community's format cannot hold all of this. Your own file is not changed.") +
                       u"\n\n"_s + listed(losses),
                   Words::tr("Export Anyway"));
}

void exportCommunity(QWidget* parent, const Fleet& fleet, const QString& name) {
    format::CommunityFile file;
    if (runWithProgress(parent, Words::tr("Nothing was exported."),
                        [&](Waiter& waiter) {
                            file =
                                waiter.await([fleet](const Progress&) { return format::communityFileOf(fleet); });
                        }) &&
        acceptsLosses(parent, file.losses)) {
        exportText(parent, name, Words::tr("Full Thrust ship files (*.json)"),
                   [text = Shared(std::move(file.text))] { return *text; });
    }
}

void exportTable(QWidget* parent, const Fleet& fleet, const QString& name, bool wantsLog) {
    exportText(parent, name, Words::tr("CSV (*.csv)"),
               [fleet, wantsLog] { return convertedTo("csv", fleet, wantsLog).text; });
}

} // namespace

QList<QAction*> fleetExportActions(QWidget* owner, const FleetSelection& selection) {
    return {actionIn(owner, Words::tr("&Export Design for ftShipBuilder…"), {},
                     [owner, &selection] {
                         Fleet one = selection.fleet();
                         one.ships.clear();
                         one.log.clear();
                         one.name.clear();
                         std::erase_if(one.designs, [&](const Shared<Design>& design) {
                             return design->id != selection.designId();
                         });
                         exportCommunity(owner, one, qt(one.shortName()));
                     }),
            actionIn(owner, Words::tr("Export &Fleet for ftShipBuilder…"), {},
                     [owner, &selection] {
                         Fleet named = selection.fleet();
                         named.name = orElse(named.name, selection.document().title().toStdString());
                         exportCommunity(owner, named, selection.document().title());
                     }),
            actionIn(owner, Words::tr("Export R&oster as CSV…"), {},
                     [owner, &selection] {
                         exportTable(owner, selection.fleet(), selection.document().title(), false);
                     }),
            actionIn(owner, Words::tr("Export Lo&g as CSV…"), {}, [owner, &selection] {
                exportTable(owner, selection.fleet(), Words::tr("%1 log").arg(selection.document().title()), true);
            })};
}

} // namespace slipway
