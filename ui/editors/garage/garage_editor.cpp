#include "ui/editors/garage/garage_editor.h"

#include "core/base/limits.h"
#include "core/base/phrase.h"
#include "core/darkfuture/curves.h"
#include "core/darkfuture/garage_edits.h"
#include "core/darkfuture/record_sheet.h"
#include "ui/editors/card_preview.h"
#include "ui/editors/chart_panel.h"
#include "ui/editors/contents_list.h"
#include "ui/editors/garage/own_pages.h"
#include "ui/editors/garage/range_panes.h"
#include "ui/editors/garage/vehicle_page.h"
#include "ui/editors/print_layout.h"

#include <QAction>
#include <QStackedWidget>

namespace slipway {
namespace {

using namespace darkfuture;

template <class Entry>
Id addOwn(std::vector<Entry>& entries, const QString& name) {
    checkRoomFor(entries.size(), mostOwnEntries, phrase("of its own of each kind"));
    return append(entries, Entry{.name = name.toStdString()});
}

} // namespace

GarageEditor::GarageEditor(Workspace& workspace, GarageDocument& document)
    : Editor(workspace, document), selection_(new GarageSelection(document)), pages_(new QStackedWidget) {
    selection_->setParent(this);
    // In the order of GarageSelection::Section.
    for (const auto page : {garagePage, houseValuesPage, chassisPage, enginePage, partPage}) {
        pages_->addWidget(new Lazy([this, page] { return page(*selection_); }));
    }
    pages_->insertWidget(GarageSelection::Vehicles, new VehiclePage(*selection_));
    pages_->setCurrentIndex(selection_->section());
    connect(selection_, &GarageSelection::changed, this,
            [this] { pages_->setCurrentIndex(selection_->section()); });
    addResults();
    arrange(contents(), pages_, 560);
}

void GarageEditor::addResults() {
    addResult(tr("Sheet"), [this] {
        auto* preview = new CardPreview(
            workspace(),
            [this](const sheet::Press& press) {
                const Evaluation* result = selection_->result();
                return result ? recordSheet(press, selection_->workshop(), *selection_->vehicle().get(), *result,
                                            {selection_->garage().metric})
                              : sheet::Blocks();
            },
            tr("The garage is empty. Choose Add, then New Vehicle."));
        connect(selection_, &GarageSelection::changed, preview, &Pane::invalidate);
        connect(&preview->view(), &PageView::clicked, this, [this](const sheet::Item& item) {
            if (item.role == sheet::Role::Symbol) {
                selection_->showStation(item.subject);
            }
        });
        return preview;
    });
    addResult(tr("Range"), [this] { return rangePane(*selection_); });
    addResult(tr("Trip"), [this] { return tripPane(*selection_); });
    addResult(tr("Curves"), [this] {
        auto* charts = new ChartPanel(chartTitles<RangeChart>(rangeChartKeys.size()), [this](int chart) {
            return plotOf(static_cast<RangeChart>(chart), selection_->garage(), selection_->workshop(),
                          selection_->id(GarageSelection::Vehicles));
        });
        connect(selection_, &GarageSelection::changed, charts, &Pane::invalidate);
        return charts;
    });
    addResult(tr("Print layout"), [this] { return new PrintLayout(*this); });
}

QList<QAction*> GarageEditor::adders() {
    const auto action = [this](const QString& text, const QKeySequence& keys, GarageSelection::Section section,
                               const std::function<Id(Garage&)>& change) {
        return actionIn(this, text, keys, [=, this] {
            selection_->add(QString(text).remove(u'&'), section, change);
            focusAfresh(*pages_->currentWidget());
        });
    };
    return {action(tr("New &Vehicle"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, GarageSelection::Vehicles,
                   [](Garage& garage) { return addVehicle(garage, {}); }),
            action(tr("&Duplicate Vehicle"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, GarageSelection::Vehicles,
                   [this](Garage& garage) {
                       Vehicle copy = selection_->vehicle().get() ? *selection_->vehicle().get() : Vehicle();
                       copy.name = phrase("{} copy", shortened(copy.title(), 100));
                       return addVehicle(garage, copy);
                   }),
            action(tr("New &Chassis"), {}, GarageSelection::Chassis,
                   [](Garage& garage) { return addOwn(garage.chassis, tr("New chassis")); }),
            action(tr("New &Engine"), {}, GarageSelection::Engines,
                   [](Garage& garage) { return addOwn(garage.engines, tr("New engine")); }),
            action(tr("New &Part"), {}, GarageSelection::Parts,
                   [](Garage& garage) { return addOwn(garage.parts, tr("New part")); })};
}

QWidget* GarageEditor::contents() {
    const QList<QAction*> add = adders();
    QAction* remove = actionIn(this, tr("&Remove"), {}, [this] { removeSelected(); });
    addToMenu(add);
    addToMenu({remove});
    auto* pane = new QWidget;
    TableView* list = fillWithContentsList(pane, add, remove);
    connect(list, &TableView::picked, this, [this](Id row) {
        if (const auto [section, id] = sectionAndEntry(row); id != 0 || section < GarageSelection::Vehicles) {
            selection_->show(static_cast<GarageSelection::Section>(section), id);
        }
    });
    return followed(pane, *selection_, &GarageSelection::changed, [this, list, remove] {
        const Garage& garage = selection_->garage();
        const Inventory& inventory = selection_->document().inventory();
        Table table = contentsTable();
        addHeading(table, contentsRow(GarageSelection::Whole), orElse(garage.name, phrase("Garage")),
                   {.text = inventory.problems().empty() ? "" : phrase("over budget"), .tone = Tone::Bad});
        addHeading(table, contentsRow(GarageSelection::HouseValues), phrase("House values"));
        addHeading(table, contentsRow(GarageSelection::Vehicles), phrase("Vehicles"));
        for (const Shared<Vehicle>& vehicle : garage.vehicles) {
            const Evaluation& result = inventory.of(vehicle->id);
            addEntry(table, contentsRow(GarageSelection::Vehicles, vehicle->id), vehicle->title(),
                     result.costText(), result.legal());
        }
        const auto addSection = [&](GarageSelection::Section section, const std::string& heading,
                                    const auto& entries) {
            if (!entries.empty()) {
                addHeading(table, contentsRow(section), heading);
            }
            for (const auto& entry : entries) {
                addEntry(table, contentsRow(section, entry.id), entry.name);
            }
        };
        addSection(GarageSelection::Chassis, phrase("Own chassis"), garage.chassis);
        addSection(GarageSelection::Engines, phrase("Own engines"), garage.engines);
        addSection(GarageSelection::Parts, phrase("Own parts"), garage.parts);
        list->showTable(std::move(table),
                        contentsRow(selection_->section(), selection_->id(selection_->section())));
        remove->setEnabled(selection_->section() >= GarageSelection::Vehicles);
    });
}

void GarageEditor::removeSelected() {
    const GarageSelection::Section section = selection_->section();
    selection_->document().edit(tr("Remove"), [&](Garage& garage) {
        if (section == GarageSelection::Vehicles) {
            eraseById(garage.vehicles, selection_->id(section));
        } else if (section > GarageSelection::Vehicles) {
            std::array{removeChassis, removeEngine, removePart}.at(section - GarageSelection::Chassis)(
                garage, selection_->id(section));
        }
    });
}

QString GarageEditor::status() const {
    return tr("Total %1").arg(qt(selection_->document().inventory().totalText()));
}

void GarageEditor::begin() {
    if (const Vehicle* vehicle = selection_->vehicle().get(); vehicle && vehicle->name.empty()) {
        pages_->currentWidget()->setFocus();
    } else {
        focusContents();
    }
}

} // namespace slipway
