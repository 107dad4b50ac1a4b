#include "ui/editors/garage/garage_editor.h"

#include "core/base/limits.h"
#include "core/darkfuture/curves.h"
#include "core/darkfuture/garage_edits.h"
#include "core/darkfuture/record_sheet.h"
#include "ui/editors/card_preview.h"
#include "ui/editors/chart_panel.h"
#include "ui/editors/garage/own_pages.h"
#include "ui/editors/garage/range_panes.h"
#include "ui/editors/garage/vehicle_page.h"
#include "ui/editors/print_layout.h"

#include <QAction>

namespace slipway {
namespace {

using namespace darkfuture;

template <class Entry>
Id addOwn(std::vector<Entry>& entries, const std::string& name) {
    checkRoomFor(entries.size(), mostOwnEntries, phrase("of its own of each kind"));
    return append(entries, Entry{.name = name});
}

} // namespace

GarageEditor::GarageEditor(Workspace& workspace, GarageSelection* selection)
    : Editor(workspace, selection->document(), selection), selection_(*selection) {
    const auto vehiclePage = +[](GarageSelection& shown) -> QWidget* { return new VehiclePage(shown); };
    for (const auto build : {garagePage, houseValuesPage, vehiclePage, chassisPage, enginePage, partPage}) {
        addPage([this, build] { return build(selection_); });
    }
    addResults();
    const QList<QAction*> add = adders();
    addToMenu(add + QList{removeAction()});
    arrange(add, 560);
}

void GarageEditor::addResults() {
    addResult(tr("Sheet"), [this] {
        auto* preview = new CardPreview(
            workspace(),
            [this](const sheet::Press& press) {
                const Evaluation* result = selection_.result();
                return result ? recordSheet(press, selection_.workshop(), *selection_.vehicle().get(), *result,
                                            selection_.garage())
                              : sheet::Blocks();
            },
            tr("The garage is empty. Choose Add, then New Vehicle."));
        connect(&selection_, &Selection::changed, preview, &Pane::invalidate);
        connect(&preview->view(), &PageView::clicked, this, [this](const sheet::Item& item) {
            if (item.role == sheet::Role::Symbol) {
                selection_.showStation(item.subject);
            }
        });
        return preview;
    });
    addResult(tr("Range"), [this] { return rangePane(selection_); });
    addResult(tr("Trip"), [this] { return tripPane(selection_); });
    addCharts(chartTitles<RangeChart>(rangeChartKeys.size()), [this](int chart) {
        return plotOf(static_cast<RangeChart>(chart), selection_.garage(), selection_.workshop(),
                      selection_.id(GarageSelection::Vehicles));
    });
    addResult(tr("Print layout"), [this] { return new PrintLayout(*this); });
}

QList<QAction*> GarageEditor::adders() {
    return {adder(selection_, tr("&New Vehicle"), newKeys, GarageSelection::Vehicles,
                  [](Garage& garage) { return addVehicle(garage, {}); }),
            adder(selection_, tr("&Duplicate Vehicle"), duplicateKeys, GarageSelection::Vehicles,
                  [this](Garage& garage) {
                      Vehicle copy = selection_.vehicle().get() ? *selection_.vehicle().get() : Vehicle();
                      copy.name = copyName(copy.title());
                      return addVehicle(garage, copy);
                  }),
            adder(selection_, tr("New &Chassis"), {}, GarageSelection::Chassis,
                  [](Garage& garage) { return addOwn(garage.chassis, phrase("New chassis")); }),
            adder(selection_, tr("New &Engine"), {}, GarageSelection::Engines,
                  [](Garage& garage) { return addOwn(garage.engines, phrase("New engine")); }),
            adder(selection_, tr("New &Part"), {}, GarageSelection::Parts,
                  [](Garage& garage) { return addOwn(garage.parts, phrase("New part")); })};
}

Table GarageEditor::contents() const {
    const Garage& garage = selection_.garage();
    const Inventory& inventory = selection_.document().inventory();
    Table table =
        contentsTable(orElse(garage.name, untitled(garage)),
                      {.text = inventory.problems().empty() ? "" : phrase("over budget"), .tone = Tone::Bad});
    addHeading(table, GarageSelection::HouseValues, phrase("House values"));
    addHeading(table, GarageSelection::Vehicles, phrase("Vehicles"));
    for (const Shared<Vehicle>& vehicle : garage.vehicles) {
        const Evaluation& result = inventory.of(vehicle->id);
        addEntry(table, vehicle->id, vehicle->title(), result.costText(), result.legal());
    }
    const auto addSection = [&](int section, const std::string& heading, const auto& entries) {
        if (!entries.empty()) {
            addHeading(table, section, heading);
        }
        for (const auto& entry : entries) {
            addEntry(table, entry.id, entry.name);
        }
    };
    addSection(GarageSelection::Chassis, phrase("Own chassis"), garage.chassis);
    addSection(GarageSelection::Engines, phrase("Own engines"), garage.engines);
    addSection(GarageSelection::Parts, phrase("Own parts"), garage.parts);
    return table;
}

void GarageEditor::removeSelected() {
    const int section = selection_.section();
    selection_.document().edit(tr("Remove"), [&](Garage& garage) {
        if (section == GarageSelection::Vehicles) {
            eraseById(garage.vehicles, selection_.id(section));
        } else {
            std::array{removeChassis, removeEngine, removePart}.at(section - GarageSelection::Chassis)(
                garage, selection_.id(section));
        }
    });
}

QString GarageEditor::status() const {
    return tr("Total %1").arg(qt(selection_.document().inventory().totalText()));
}

} // namespace slipway
