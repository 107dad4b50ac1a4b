#include "ui/editors/hyperdrives/result_panes.h"

#include "core/base/limits.h"
#include "core/format/pioneer_data.h"
#include "core/pioneer/comparison.h"
#include "core/pioneer/planning.h"
#include "core/pioneer/tuning.h"
#include "ui/editors/hyperdrives/entry_pages.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/words.h"

#include <QRegularExpression>

namespace slipway {
namespace {

using namespace pioneer;

std::vector<double> legsFrom(const std::string& text) {
    const QRegularExpression separators(QLocale().decimalPoint() == u"," ? u",?[\\s;+]+"_s : u"[\\s;+,]+"_s);
    std::vector<double> legs;
    for (const QString& leg : qt(text).split(separators, Qt::SkipEmptyParts)) {
        checkRoomFor(legs.size(), mostEntries, Words::tr("legs").toStdString());
        legs.push_back(numberFrom(leg, distanceQuantity));
    }
    return legs;
}

std::string legsText(const Trip& trip) {
    QStringList legs;
    for (const double leg : trip.legs) {
        legs.append(plainNumber(leg));
    }
    return legs.join(u' ').toStdString();
}

Form* tripForm(const Binding<Trip>& trip) {
    auto* form = new Form;
    form->number(
        u"trip_distance"_s, distanceQuantity,
        trip.derived<double>([](const Trip& shown) { return shown.distance; }, std::mem_fn(&Trip::setDistance)));
    form->notation(u"legs"_s, Words::tr("or legs (ly, such as 6 4 7)"),
                   trip.derived<std::string>(
                       legsText, [](Trip& edited, const std::string& text) { edited.legs = legsFrom(text); }),
                   legsFrom);
    form->choice(u"refills"_s, Words::tr("Between jumps"),
                 {Words::tr("Refill the drive"), Words::tr("Do not refill")}, trip(&Trip::noRefills));
    form->newRow();
    form->number(u"budget"_s, fuelQuantity, trip(&Trip::fuelBudget))->setPlaceholder(Words::tr("none"));
    form->number(u"deadline"_s, daysQuantity, trip(&Trip::deadline))->setPlaceholder(Words::tr("none"));
    form->number(u"most_jumps"_s, jumpsQuantity, trip(&Trip::mostJumps));
    form->setCaption(u"budget"_s, Words::tr("Fuel budget (t)"));
    form->setCaption(u"deadline"_s, Words::tr("Deadline (days)"));
    return form;
}

} // namespace

QWidget* comparisonPane(StudySelection& selection) {
    auto* form = new Form;
    form->number(u"distance"_s, Words::tr("Compare a jump of (ly)"), distanceQuantity, selection.jumpCompared());
    form->padRow(2);
    auto* table = new TableView(Words::tr("Comparison"), TableView::Sorting::ByHeading);
    table->setObjectName(u"comparison"_s);
    table->setEmptyText(Words::tr("Add loadouts to compare them."));
    QObject::connect(table, &TableView::picked, &selection,
                     [&selection](Id id) { selection.show(StudySelection::Loadouts, id); });
    QWidget* page =
        columnOf({form, table,
                  hintLabel(Words::tr("Empty and Laden are the maximum range with no cargo and with a full "
                                      "hold. Now is the range as loaded, on present fuel."))});
    return followed(page, selection, &Selection::changed, [=, &selection] {
        form->refresh();
        table->showTable(comparisonTable(selection.outfits(), selection.study().trip.jumpCompared()),
                         selection.id(StudySelection::Loadouts));
    });
}

QWidget* planPane(const StudySelection& selection) {
    Form* form = tripForm(selection.binding().part(&HyperdriveStudy::trip));
    QLabel* heading = headingLabel();
    QLabel* verdict = plainLabel({}, true);
    auto* plans = new TableView(Words::tr("Plans"));
    auto* legs = new TableView(Words::tr("Legs"));
    verdict->setObjectName(u"verdict"_s);
    plans->setObjectName(u"plans"_s);
    plans->setFixedHeight(plans->fontMetrics().height() * 5 + 40);
    plans->setEmptyText(Words::tr("Add a loadout to plan its trip."));
    legs->setObjectName(u"leg_table"_s);
    legs->setEmptyText(Words::tr("This plan has no legs to show."));
    QWidget* page = columnOf({form, heading, plans, verdict, legs});
    Pane* pane = followed(page, selection, &Selection::changed, [=, &selection] {
        const std::optional<Outfit> outfit = selection.outfit();
        const Trip& trip = selection.study().trip;
        const std::vector<Offer> offers = outfit ? offersFor(*outfit, trip) : std::vector<Offer>();
        const Id chosen = std::max(1, std::min(plans->currentId(), static_cast<Id>(offers.size())));
        const Offer offer = offers.empty() ? Offer() : offers[chosen - 1];
        form->refresh();
        heading->setText(outfit ? Words::tr("%1 ly: %2").arg(plainNumber(trip.length(), 6), qt(outfit->title()))
                                : QString());
        plans->showTable(offerTable(offers), chosen);
        verdict->setText(qt(offer.verdict));
        setTextColour(*verdict, colourOf(offer.plan && offer.plan->arrives() ? Tone::Normal : Tone::Bad));
        legs->showTable(legTable(offer.plan.value_or(Plan())));
    });
    QObject::connect(plans, &TableView::picked, pane, &Pane::invalidate);
    // A new list of offers starts at its first, which is the user's own legs if there are any.
    QObject::connect(form->findChild<QLineEdit*>(u"legs"_s), &QLineEdit::textEdited, plans,
                     [plans] { plans->selectRow(0); });
    return pane;
}

QWidget* balancePane(const StudySelection& selection) {
    struct Shown {
        Id model = shippedModel;
        Measure measure = Measure::Range;
    };
    const auto choice = std::make_shared<Shown>();
    auto* form = new Form;
    auto* grid = new TableView(Words::tr("Balance"), TableView::Sorting::ByHeading);
    grid->setObjectName(u"balance"_s);
    grid->setWideColumn(-1);
    grid->setEmptyText(Words::tr("Add ships and drives to see every drive on every ship that it fits."));
    QLabel* note = hintLabel();
    QWidget* page = columnOf({form, grid, note});
    Pane* pane = followed(page, selection, &Selection::changed, [=, &selection] {
        const HyperdriveStudy& study = selection.study();
        choice->model = findModel(study, format::pioneerLibrary(), choice->model) ? choice->model : shippedModel;
        note->setText(
            Words::tr("Every drive of the study on every ship that it fits, with both tanks full. Stronger "
                      "colour is a larger figure. %1")
                .arg(qt(balanceNote(study))));
        form->refresh();
        grid->showTable(
            balanceGrid(study, *findModel(study, format::pioneerLibrary(), choice->model), choice->measure));
    });
    const Binding<Shown> chosen = bindingTo(*choice, [pane] { pane->invalidate(); });
    form->pick(
        u"balance_model"_s, Words::tr("Model"), [&selection] { return modelChoices(selection.study()); },
        Form::ids(chosen(&Shown::model)));
    form->choice(u"measure"_s, Words::tr("Show"), {Words::tr("Maximum range"), Words::tr("Duration of that jump")},
                 chosen(&Shown::measure));
    return pane;
}

} // namespace slipway
