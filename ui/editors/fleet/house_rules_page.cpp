#include "ui/editors/fleet/house_rules_page.h"

#include "core/format/full_thrust_rules.h"
#include "core/fullthrust/fleet/house_rules.h"

#include <QAction>
#include <QTabWidget>

namespace slipway {

using namespace fullthrust;

HouseRulesPage::HouseRulesPage(FleetSelection& selection)
    : selection_(selection), house_(selection.binding().part(&Fleet::house)),
      systems_(new TableView(tr("House systems"))), prices_(new TableView(tr("Changed prices"))) {
    auto* form = forms_.emplace_back(new Form);
    form->number(u"drive_percent"_s, drivePercentQuantity, house_(&HouseRules::drivePercent))
        ->setPlaceholder(
            tr("%1, as published")
                .arg(plainNumber(format::fullThrustCatalogue()->hulls.front().drivePercent.toDouble())));
    form->number(u"tank_price"_s, tankPriceQuantity, house_(&HouseRules::tankPointsPerMass));
    auto* tabs = new QTabWidget;
    tabs->setObjectName(u"house_tabs"_s);
    tabs->addTab(systemsTab(), tr("Own systems"));
    tabs->addTab(pricesTab(), tr("Prices"));
    tabs->addTab(readingsTab(), tr("Readings"));

    QVBoxLayout* layout = columnIn(this);
    layout->addWidget(
        hintLabel(tr("House rules travel in this fleet's file, and its sheets say that they are in use.")));
    layout->addWidget(form);
    layout->addWidget(tabs, 1);
    watch(selection, &Selection::changed);
}

QWidget* HouseRulesPage::listTab(TableView* list, Form* form, QAction* add, QAction* remove) {
    forms_.append(form);
    auto* tab = new QWidget;
    QVBoxLayout* layout = columnIn(tab);
    layout->addWidget(list, 1);
    layout->addLayout(rowOf({buttonFor(add), buttonFor(remove), nullptr}));
    layout->addWidget(form);
    return tab;
}

QWidget* HouseRulesPage::systemsTab() {
    const Binding<HouseSystem> system = house_.entry(&HouseRules::systems, [this] { return system_.id; });
    auto* form = new Form;
    form->text(u"house_name"_s, tr("Name"), system(&HouseSystem::name));
    form->notation(u"house_code"_s, tr("Code"), system(&HouseSystem::code),
                   [this](const std::string& code) { checkHouseCode(code, system_.id, selection_.rules()); });
    form->choice(u"house_group"_s, tr("Kind"), {tr("Weapon"), tr("Defence"), tr("Craft"), tr("Space"), tr("Other")},
                 system(&HouseSystem::group));
    form->number(u"house_arcs"_s, houseArcsQuantity, system(&HouseSystem::arcs));
    form->newRow();
    form->number(u"house_mass"_s, houseMassQuantity, system(&HouseSystem::mass));
    form->number(u"house_share"_s, hullShareQuantity, system(&HouseSystem::percentOfHull));
    form->number(u"house_points"_s, housePointsQuantity, system(&HouseSystem::points));
    form->number(u"house_per_mass"_s, pointsPerMassQuantity, system(&HouseSystem::pointsPerMass));
    systems_->setEmptyText(
        tr("Add a system of your own. It then goes on a design by its name or code, like any other."));
    connect(systems_, &TableView::picked, this, [this](Id id) {
        system_.id = id;
        invalidate();
    });
    QAction* add = actionIn(this, tr("Add System"), {}, [this, form] {
        house_.edit(tr("Add House System"),
                    [&](HouseRules& house) { system_.id = addHouseSystem(house, selection_.rules()); });
        form->focusOn(u"house_name"_s);
    });
    return listTab(systems_, form, add, actionIn(this, tr("Remove System"), {}, [this] {
                       selection_.document().edit(tr("Remove House System"),
                                                  [&](Fleet& fleet) { removeHouseSystem(fleet, system_.id); });
                   }));
}

QWidget* HouseRulesPage::pricesTab() {
    const Binding<PriceChange> price = house_.entry(&HouseRules::prices, [this] { return price_.id; });
    auto* form = new Form;
    form->pick(
        u"price_type"_s, tr("System"),
        [this] {
            Choices choices;
            for (const SystemType* type :
                 repriceable(*format::fullThrustCatalogue(), selection_.fleet().house, price_.id)) {
                choices.append({qt(type->id), qt(type->name)});
            }
            return choices;
        },
        Form::keys(price.derived<std::string>([](const PriceChange& shown) { return shown.type; },
                                              [this](PriceChange& edited, const std::string& type) {
                                                  edited = publishedPrice(edited.id, type,
                                                                          *format::fullThrustCatalogue(),
                                                                          selection_.rules().ruleSet());
                                              })));
    form->newRow();
    form->number(u"price_mass"_s, extraMassQuantity, price(&PriceChange::extraMass));
    form->number(u"price_points"_s, housePointsQuantity, price(&PriceChange::points));
    form->number(u"price_per_mass"_s, pointsPerMassQuantity, price(&PriceChange::pointsPerMass));
    prices_->setEmptyText(tr("Add a price to change what a published system weighs or costs."));
    connect(prices_, &TableView::picked, this, [this](Id id) {
        price_.id = id;
        invalidate();
    });
    QAction* add = actionIn(this, tr("Add Price"), {}, [this, form] {
        house_.edit(tr("Add Price"), [&](HouseRules& house) {
            price_.id = addPriceChange(house, *format::fullThrustCatalogue(), selection_.rules().ruleSet());
        });
        form->focusOn(u"price_type"_s);
    });
    return listTab(prices_, form, add, actionIn(this, tr("Remove Price"), {}, [this] {
                       house_.edit(tr("Remove Price"),
                                   [&](HouseRules& house) { eraseById(house.prices, price_.id); });
                   }));
}

QWidget* HouseRulesPage::readingsTab() {
    auto* form = forms_.emplace_back(new Form);
    for (const Reading& reading : format::fullThrustCatalogue()->readings) {
        form->flag(
            qt(reading.id), qt(reading.description),
            house_.derived<bool>(
                [&reading](const HouseRules& house) { return std::ranges::count(house.readings, reading.id) > 0; },
                [&reading](HouseRules& house, bool taken) { setReading(house, reading.id, taken); }));
        form->newRow();
    }
    auto* tab = new QWidget;
    QVBoxLayout* layout = columnIn(tab);
    layout->addWidget(
        hintLabel(tr("Where Project Continuum can be read two ways, tick the reading that your group takes.")));
    layout->addWidget(form);
    layout->addStretch();
    return tab;
}

void HouseRulesPage::refresh() {
    const HouseRules& house = selection_.fleet().house;
    system_.keepAmong(house.systems);
    price_.keepAmong(house.prices);
    systems_->showTable(houseSystemTable(house), system_.id);
    prices_->showTable(priceChangeTable(selection_.rules()), price_.id);
    for (Form* form : forms_) {
        form->refresh();
    }
}

} // namespace slipway
