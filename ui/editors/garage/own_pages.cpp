#include "ui/editors/garage/own_pages.h"

#include "core/darkfuture/garage_edits.h"
#include "ui/editors/garage/range_panes.h"
#include "ui/editors/garage/vehicle_page.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/words.h"

namespace slipway {
namespace {

using namespace darkfuture;

QWidget* pageOf(const GarageSelection& selection, Form* form, const QString& hint,
                const std::function<void()>& after = {}) {
    return followed(formPage(form, hintLabel(hint)), selection, &Selection::changed, [=] {
        form->refresh();
        if (after) {
            after();
        }
    });
}

void addPrice(Form& form, const QString& key, const QString& what, const Binding<Price>& price,
              const QString& blank) {
    form.number(key + u"_cost"_s, Words::tr("%1 cost ($)").arg(what), costQuantity, price(&Price::cost))
        ->setPlaceholder(blank);
    form.number(key + u"_weight"_s, Words::tr("%1 weight").arg(what), weightQuantity, price(&Price::weight))
        ->setPlaceholder(blank);
}

} // namespace

QWidget* garagePage(GarageSelection& selection) {
    const Binding<Garage> garage = selection.binding();
    auto* form = new Form;
    form->text(u"garage_name"_s, Words::tr("Garage name"), garage(&Garage::name));
    form->number(u"budget"_s, budgetQuantity, garage(&Garage::budget))->setPlaceholder(Words::tr("none"));
    addUnits(*form, selection);
    QLabel* total = headingLabel();
    total->setObjectName(u"garage_total"_s);
    auto* vehicles = new TableView(Words::tr("Vehicles"));
    vehicles->setObjectName(u"vehicles"_s);
    vehicles->setEmptyText(Words::tr("The garage is empty. Choose Add, then New Vehicle."));
    QObject::connect(vehicles, &QAbstractItemView::activated, &selection,
                     [&selection, vehicles] { selection.show(GarageSelection::Vehicles, vehicles->currentId()); });
    auto* problems = new ProblemList;
    QObject::connect(problems, &ProblemList::chosen, form,
                     [form](const Diagnostic& problem) { form->focusOn(qt(problem.place)); });
    QWidget* page = columnOf({form, total, vehicles, hintLabel(qt(unpublishedFootnote())), problems});
    return followed(page, selection, &Selection::changed, [=, &selection] {
        const Inventory& inventory = selection.document().inventory();
        form->refresh();
        total->setText(Words::tr("Total: %1").arg(qt(inventory.totalText())));
        vehicles->showTable(vehicleTable(selection.garage(), inventory));
        problems->showProblems(inventory.problems(), selection.garage().budget
                                                         ? Words::tr("Within the budget.")
                                                         : Words::tr("There is no budget to keep to."));
    });
}

QWidget* houseValuesPage(GarageSelection& selection) {
    const Binding<HouseValues> house = selection.binding().part(&Garage::house);
    auto* form = new Form;
    form->number(u"bike_mpg"_s, Words::tr("Bike MPG"), mpgQuantity, house(&HouseValues::bikeMpg));
    for (std::size_t engine = 0; engine < engineKeys.size(); ++engine) {
        form->number(qt(engineKeys.at(engine)) + u"_mpg"_s,
                     Words::tr("%1 MPG").arg(qt(engineKeys.at(engine)).toUpper()), mpgQuantity,
                     house.derived<double>(
                         [engine](const HouseValues& shown) { return shown.engineMpg.at(engine); },
                         [engine](HouseValues& edited, double mpg) { edited.engineMpg.at(engine) = mpg; }));
    }
    form->newRow();
    form->number(u"explodes_on"_s, Words::tr("An extra tank explodes on (D6, or more)"), explodesOnQuantity,
                 house(&HouseValues::explodesOn));
    form->number(u"threshold"_s, Words::tr("Acceleration lost at a threshold"), thresholdQuantity,
                 house(&HouseValues::thresholdAcceleration));
    form->newRow();
    addPrice(*form, u"off_road"_s, Words::tr("OR suspension"), house.part(&HouseValues::offRoad),
             Words::tr("not published"));
    return pageOf(
        selection, form,
        Words::tr(
            "The range article's MPG for bikes and cars, and its table of tank criticals, are lost. These house "
            "values stand in for them. "
            "They are not published figures, and whatever rests on them is starred, on screen and on paper."));
}

QWidget* chassisPage(GarageSelection& selection) {
    const Binding<OwnChassis> chassis = selection.entryOf(GarageSelection::Chassis, &Garage::chassis);
    auto* form = new Form;
    form->text(u"chassis_name"_s, Words::tr("Chassis"), chassis(&OwnChassis::name));
    form->pick(
        u"chassis_like"_s, Words::tr("With the mounts and tables of"),
        [&selection] { return keyedChoices(selection.workshop().catalogue().chassis, &Chassis::id); },
        Form::keys(chassis(&OwnChassis::like)), 2);
    addStatFields(*form, chassis.part(&OwnChassis::stats));
    return pageOf(selection, form, Words::tr("A blank figure is taken from the chassis that it is like."),
                  [form, chassis, &selection] {
                      if (const Chassis* like =
                              chassis.get() ? selection.workshop().chassis(chassis.get()->like) : nullptr) {
                          showUsualStats(*form, *like, like->stats);
                      }
                  });
}

QWidget* enginePage(GarageSelection& selection) {
    const Binding<OwnEngine> engine = selection.entryOf(GarageSelection::Engines, &Garage::engines);
    auto* form = new Form;
    form->text(u"engine_name"_s, Words::tr("Engine"), engine(&OwnEngine::name));
    form->choice(u"engine_like"_s, Words::tr("Starts from"), {u"V6"_s, u"V8"_s, u"V12"_s},
                 engine(&OwnEngine::like));
    form->number(u"engine_mpg"_s, mpgQuantity, engine(&OwnEngine::mpg));
    form->newRow();
    form->number(u"engine_cost"_s, costChangeQuantity, engine(&OwnEngine::extraCost));
    form->number(u"engine_weight"_s, weightChangeQuantity, engine(&OwnEngine::extraWeight));
    form->number(u"engine_speed"_s, Words::tr("Speed ± (mph)"), changeQuantity, engine(&OwnEngine::speed));
    form->number(u"engine_acceleration"_s, Words::tr("Acceleration ±"), changeQuantity,
                 engine(&OwnEngine::acceleration));
    return pageOf(selection, form,
                  Words::tr("Any car can take this engine. It has the price and the performance by weight of the "
                            "one that it starts from, with these changes."));
}

QWidget* partPage(GarageSelection& selection) {
    const Binding<PartFigures> part = selection.entryOf(GarageSelection::Parts, &Garage::parts);
    const Binding<Effects> effects = part.part(&PartFigures::effects);
    QStringList kinds;
    for (std::size_t kind = 0; kind < partKindKeys.size(); ++kind) {
        kinds.append(qt(nameOf(static_cast<PartKind>(kind))));
    }
    auto* form = new Form;
    form->text(u"part_name"_s, Words::tr("Part"), part(&PartFigures::name));
    form->choice(u"part_kind"_s, Words::tr("Kind"), kinds,
                 Field<PartKind>{part(&PartFigures::kind).get,
                                 [&selection](PartKind kind, const QString& label, const QString&) {
                                     selection.document().edit(label, [&](Garage& garage) {
                                         setKind(garage, selection.id(GarageSelection::Parts), kind);
                                     });
                                 }});
    form->newRow();
    addPrice(*form, u"part"_s, Words::tr("Its"), part.part(&PartFigures::price), Words::tr("unknown"));
    form->newRow();
    form->text(u"part_range"_s, Words::tr("Range"), part(&PartFigures::range), 1);
    form->text(u"part_accuracy"_s, Words::tr("Accuracy"), part(&PartFigures::accuracy), 1);
    form->text(u"part_damage"_s, Words::tr("Damage"), part(&PartFigures::damage), 1);
    form->number(u"part_shots"_s, shotsQuantity, part(&PartFigures::shots));
    form->newRow();
    addPrice(*form, u"double"_s, Words::tr("Double load"), part.part(&PartFigures::doubleLoad),
             Words::tr("cannot be"));
    form->newRow();
    form->number(u"part_speed"_s, Words::tr("Speed ±"), changeQuantity, effects(&Effects::speed));
    form->number(u"part_acceleration"_s, Words::tr("Acceleration ±"), changeQuantity,
                 effects(&Effects::acceleration));
    form->number(u"part_braking"_s, Words::tr("Braking ±"), changeQuantity, effects(&Effects::braking));
    form->number(u"part_handling"_s, Words::tr("Handling ±"), changeQuantity, effects(&Effects::handling));
    form->number(u"part_mpg"_s, Words::tr("MPG ±"), mpgChangeQuantity, effects(&Effects::mpg));
    return pageOf(selection, form,
                  Words::tr("A weapon or passive is offered on every mount that takes its kind; equipment, on "
                            "every vehicle's Equipment tab."));
}

} // namespace slipway
