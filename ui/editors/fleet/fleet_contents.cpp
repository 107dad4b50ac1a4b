#include "ui/editors/fleet/fleet_contents.h"

#include "core/base/numbers.h"
#include "ui/editors/contents_list.h"

namespace slipway {
namespace {

using namespace fullthrust;
using Page = FleetSelection::Page;

Id rowFor(Page page, Id entry = 0) {
    return contentsRow(static_cast<int>(page), entry);
}

} // namespace

FleetContents::FleetContents(FleetSelection& selection, const QList<QAction*>& adders, QAction* remover)
    : selection_(selection), list_(fillWithContentsList(this, adders, remover)) {
    connect(list_, &TableView::picked, this, &FleetContents::pick);
    watch(selection, &FleetSelection::changed);
}

void FleetContents::pick(Id row) {
    const auto [section, entry] = sectionAndEntry(row);
    const auto page = static_cast<Page>(section);
    if (page == Page::Design && entry != 0) {
        selection_.showDesign(entry);
    } else if (page == Page::Ship && entry != 0) {
        selection_.showShip(entry);
    } else if (page == Page::Entry && entry != 0) {
        selection_.showEntry(entry);
    } else if (page < Page::Design) {
        selection_.showPage(page);
    }
}

void FleetContents::refresh() {
    const Fleet& fleet = selection_.fleet();
    const FleetDocument& document = selection_.document();
    const Roster& roster = document.roster();
    Table table = contentsTable();
    addHeading(table, rowFor(Page::Fleet), fleet.title(),
               {.text = roster.totalText(), .tone = hasErrors(roster.problems) ? Tone::Bad : Tone::Normal});
    addHeading(table, rowFor(Page::Setting), tr("Setting").toStdString(),
               mutedCell(shortened(fleet.setting.engine.title(), 14)));
    addHeading(table, rowFor(Page::HouseRules), tr("House rules").toStdString());
    addHeading(table, rowFor(Page::Design), tr("Designs").toStdString(),
               mutedCell(fleet.pointsSystem == PointsSystem::Npv ? tr("pts").toStdString() : phrase("CPV")));
    for (const Shared<Design>& design : fleet.designs) {
        const Evaluation& totals = document.totals(design->id);
        addEntry(table, rowFor(Page::Design, design->id), design->title(),
                 figure(fleet.pointsSystem == PointsSystem::Npv ? totals.points : totals.cpv), totals.legal());
    }
    if (!fleet.ships.empty()) {
        addHeading(table, rowFor(Page::Ship), tr("Ships").toStdString(), mutedCell(tr("fuel").toStdString()));
    }
    for (const Ship& ship : fleet.ships) {
        const Standing& now = document.ledger().now(ship.id);
        addEntry(table, rowFor(Page::Ship, ship.id), ship.title(),
                 now.track->boxes > 0 ? figure(now.left()) + "/" + figure(now.track->boxes) : "");
    }
    if (!fleet.log.empty()) {
        addHeading(table, rowFor(Page::Entry), tr("Log").toStdString());
    }
    for (int number = 1; const Shared<LogEntry>& entry : fleet.log) {
        addEntry(table, rowFor(Page::Entry, entry->id), entry->title(), std::to_string(number++),
                 !document.ledger().hasErrors(entry->id));
    }
    const std::array<Id, 6> entries{0, 0, 0, selection_.designId(), selection_.shipId(), selection_.entryId()};
    list_->showTable(std::move(table),
                     rowFor(selection_.page(), entries.at(static_cast<std::size_t>(selection_.page()))));
}

} // namespace slipway
