#include "ui/editors/garage/range_panes.h"

#include "core/base/limits.h"
#include "core/base/phrase.h"
#include "ui/widgets/form.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/words.h"

#include <QAction>

namespace slipway {
namespace {

using namespace darkfuture;

TableView* namedTable(const QString& key, const QString& name, const QString& whenEmpty) {
    auto* table = new TableView(name);
    table->setObjectName(key);
    table->setEmptyText(whenEmpty);
    return table;
}

Table legTable(const Garage& garage) {
    const Units units{garage.metric};
    Table table{{{phrase("Leg")}, numberColumn(units.distanceUnit())}};
    for (const TripLeg& leg : garage.trip) {
        table.rows.push_back(
            {leg.id,
             {{phrase("{}: {}", table.rows.size() + 1, leg.highway ? phrase("highway") : phrase("town"))},
              numberCell(units.distance(leg.miles), {}, 6)}});
    }
    return table;
}

} // namespace

void addUnits(Form& form, const GarageSelection& selection) {
    form.choice(u"units"_s, Words::tr("Units"),
                {Words::tr("Miles and gallons"), Words::tr("Kilometres and litres")},
                selection.binding()(&Garage::metric), 2);
}

QWidget* rangePane(const GarageSelection& selection) {
    QLabel* heading = headingLabel();
    auto* form = new Form;
    addUnits(*form, selection);
    form->padRow(1);
    TableView* range = namedTable(u"range"_s, Words::tr("Range"),
                                  Words::tr("There is no range without a vehicle whose MPG is above 0."));
    TableView* odds =
        namedTable(u"odds"_s, Words::tr("Odds"), Words::tr("Add a vehicle to see what a hit does to its tanks."));
    range->setFixedHeight(range->fontMetrics().height() * 4 + 36);
    QWidget* page =
        columnOf({form, heading, range,
                  hintLabel(Words::tr(
                      "“No stop” uses the built-in and linked tanks. A standard tank needs a stop to empty.")),
                  headingLabel(Words::tr("What a critical hit does to a tank that holds fuel")), odds,
                  hintLabel(qt(unpublishedFootnote()))});
    return followed(page, selection, &Selection::changed, [=, &selection] {
        const Evaluation* result = selection.result();
        form->refresh();
        heading->setText(result ? qt(selection.vehicle().get()->title()) : QString());
        range->showTable(result ? rangeTable(*result, {selection.garage().metric}) : Table());
        odds->showTable(result ? oddsTable(*result, selection.workshop()) : Table());
    });
}

QWidget* tripPane(const GarageSelection& selection) {
    const auto picked = std::make_shared<Bookmark>();
    const auto units = [&selection] { return Units{selection.garage().metric}; };
    const Binding<TripLeg> leg = selection.binding().entry(&Garage::trip, [picked] { return picked->id; });
    auto* form = new Form;
    form->number(u"leg_distance"_s, legQuantity,
                 leg.derived<double>(
                     [units](const TripLeg& shown) { return units().distance(shown.miles); },
                     [units](TripLeg& edited, double distance) { edited.miles = distance / units().distance(1); }));
    form->choice(u"leg_road"_s, Words::tr("Road"), {Words::tr("Town"), Words::tr("Highway")},
                 leg(&TripLeg::highway));
    form->newRow();
    form->number(u"fuel_price"_s, {fuelPriceQuantity.name, "", 0, fuelPriceQuantity.most / 10},
                 selection.binding().derived<std::optional<double>>(
                     [units](const Garage& shown) {
                         return shown.pricePerGallon ? std::optional(*shown.pricePerGallon / units().volume(1))
                                                     : std::nullopt;
                     },
                     [units](Garage& edited, std::optional<double> price) {
                         edited.pricePerGallon = price ? std::optional(*price * units().volume(1)) : std::nullopt;
                     }))
        ->setPlaceholder(Words::tr("your price"));
    addUnits(*form, selection);

    auto* page = new QWidget;
    TableView* legs = namedTable(u"legs"_s, Words::tr("Legs"), Words::tr("No legs yet."));
    TableView* log = namedTable(
        u"trip_log"_s, Words::tr("Trip"),
        Words::tr(
            "Add the trip's legs to see the fuel that they take, the stops, and where the vehicle runs dry."));
    QLabel* verdict = headingLabel();
    verdict->setObjectName(u"verdict"_s);
    verdict->setWordWrap(true);
    legs->setFixedSize(190, 160);
    QAction* add = actionIn(page, Words::tr("Add Leg"), {}, [=, &selection] {
        selection.document().edit(Words::tr("Add Leg"), [&](Garage& garage) {
            checkRoomFor(garage.trip.size(), mostLegs, phrase("legs"));
            picked->id =
                append(garage.trip, TripLeg{.miles = 100 / units().distance(1),
                                            .highway = !garage.trip.empty() && !garage.trip.back().highway});
        });
        form->focusOn(u"leg_distance"_s);
    });
    QAction* remove = actionIn(page, Words::tr("Remove Leg"), {}, [=, &selection] {
        selection.document().edit(Words::tr("Remove Leg"),
                                  [&](Garage& garage) { eraseById(garage.trip, picked->id); });
    });
    auto* beside = new QVBoxLayout;
    beside->addLayout(rowOf({buttonFor(add), buttonFor(remove), nullptr}));
    beside->addWidget(form);
    beside->addStretch();
    QHBoxLayout* top = rowOf({legs});
    top->addLayout(beside, 1);
    QVBoxLayout* layout = columnIn(page, 6);
    layout->addLayout(top);
    layout->addWidget(verdict);
    layout->addWidget(log, 1);
    layout->addWidget(hintLabel(qt(unpublishedFootnote())));
    Pane* pane = followed(page, selection, &Selection::changed, [=, &selection] {
        const Garage& garage = selection.garage();
        const Evaluation* result = garage.trip.empty() ? nullptr : selection.result();
        picked->keepAmong(garage.trip);
        remove->setEnabled(picked->id != 0);
        form->refresh();
        form->setCaption(u"leg_distance"_s, Words::tr("This leg (%1)").arg(qt(units().distanceUnit())));
        form->setCaption(u"fuel_price"_s, Words::tr("Fuel price ($ per %1)").arg(qt(units().volumeUnit())));
        legs->showTable(legTable(garage), picked->id);
        verdict->setText(result ? qt(selection.vehicle().get()->title() + ": " + tripVerdict(*result, garage))
                                : QString());
        log->showTable(result ? tripTable(*result, garage) : Table());
    });
    QObject::connect(legs, &TableView::picked, pane, [=](Id id) {
        picked->id = id;
        pane->invalidate();
    });
    return pane;
}

} // namespace slipway
