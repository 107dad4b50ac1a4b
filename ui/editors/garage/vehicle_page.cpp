#include "ui/editors/garage/vehicle_page.h"

#include "core/base/text.h"
#include "core/darkfuture/garage_edits.h"
#include "core/darkfuture/legality.h"
#include "ui/editors/garage/mounts_tab.h"

#include <QListWidget>
#include <QTabWidget>

namespace slipway {

using namespace darkfuture;

VehiclePage::VehiclePage(GarageSelection& selection)
    : selection_(selection), form_(new Form), cost_(headingLabel()), tabs_(new QTabWidget),
      problems_(new ProblemList) {
    addFields();
    cost_->setObjectName(u"total_cost"_s);
    QList<QWidget*> totals{cost_, nullptr};
    for (const char* name :
         {"weight_total", "speed_total", "acceleration_total", "braking_total", "handling_total"}) {
        totals.append(performance_.emplace_back(plainLabel()));
        performance_.back()->setObjectName(qt(name));
    }
    tabs_->setObjectName(u"vehicle_tabs"_s);
    tabs_->addTab(new MountsTab(selection), tr("Mounts"));
    tabs_->addTab(new Lazy([this] { return equipmentTab(); }), tr("Equipment"));
    tabs_->addTab(new Lazy([this] { return figuresTab(); }), tr("Figures"));
    tabs_->addTab(new Lazy([this] {
                      auto* bill = new TableView(tr("Bill"));
                      bill->setObjectName(u"bill"_s);
                      return followed(bill, selection_, &Selection::changed, [this, bill] {
                          bill->showTable(selection_.result() ? billTable(*selection_.result()) : Table());
                      });
                  }),
                  tr("Bill"));
    connect(problems_, &ProblemList::chosen, this, &VehiclePage::goTo);

    QVBoxLayout* layout = columnIn(this);
    layout->addWidget(form_);
    layout->addLayout(rowOf(totals));
    layout->addWidget(tabs_, 1);
    layout->addWidget(problems_);
    setFocusProxy(form_);
    watch(selection, &Selection::changed);
}

void VehiclePage::addFields() {
    const Binding<Vehicle> vehicle = selection_.vehicle();
    form_->text(u"vehicle_name"_s, tr("Vehicle"), vehicle(&Vehicle::name));
    form_->text(u"driver"_s, tr("Driver"), vehicle(&Vehicle::driver));
    form_->flag(u"outlaw"_s, tr("Outlaw"), vehicle(&Vehicle::outlaw))
        ->setToolTip(tr("Outlaws pay half as much again for some weapons and rounds."));
    form_->newRow();
    form_->pick(
        u"chassis"_s, tr("Chassis"),
        [this] { return keyedChoices(selection_.workshop().allChassis(), &darkfuture::Chassis::id); },
        Form::keys(vehicle(&Vehicle::chassis)), 2);
    form_->pick(
        u"engine"_s, tr("Engine"), [this] { return keyedChoices(selection_.workshop().engines(), &Engine::key); },
        Form::keys(vehicle(&Vehicle::engine)));
    form_->choice(u"body"_s, tr("Body"), {tr("Steel"), tr("Plastic"), tr("Stripped")}, vehicle(&Vehicle::body));
    form_->number(u"cargo"_s, weightQuantity, vehicle(&Vehicle::cargoWeight));
    form_->setCaption(u"cargo"_s, tr("Cargo weight"));
    form_->newRow();
    for (std::size_t facing = 0; facing < facingKeys.size(); ++facing) {
        const QString key = qt(facingKeys.at(facing));
        form_->notation(key, tr("%1 armour +").arg(qt(nameOf(static_cast<Facing>(facing)))),
                        vehicle.derived<std::string>(
                            [facing](const Vehicle& shown) { return armourText(shown.armour.at(facing)); },
                            [facing](Vehicle& edited, const std::string& text) {
                                edited.armour.at(facing) = parseArmour(text);
                            }),
                        parseArmour);
        form_->setTip(key, tr("Extra points: 2 for steel, 2p for plastic, 1+2p for both.").toStdString());
    }
}

QWidget* VehiclePage::equipmentTab() {
    auto* list = new QListWidget;
    list->setObjectName(u"equipment"_s);
    list->setAccessibleName(tr("Equipment"));
    connect(list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const std::string key = item->data(Qt::UserRole).toString().toStdString();
        selection_.vehicle().edit(tr("Change Equipment"), [&](Vehicle& vehicle) {
            setEquipment(vehicle, key, item->checkState() == Qt::Checked);
        });
    });
    return followed(list, selection_, &Selection::changed, [this, list] {
        const Vehicle* vehicle = selection_.vehicle().get();
        const QSignalBlocker quiet(list);
        int row = 0;
        // Rows are reused and hidden, never removed, as this runs while one of them is being ticked.
        for (const Part& part : vehicle ? std::span(selection_.workshop().parts()) : std::span<const Part>()) {
            if (part.kind == PartKind::Equipment) {
                QListWidgetItem* item = row < list->count() ? list->item(row) : new QListWidgetItem(list);
                item->setText(qt(equipmentText(part, *selection_.result()->chassis)));
                item->setData(Qt::UserRole, qt(part.key));
                item->setCheckState(vehicle->has(part.key) ? Qt::Checked : Qt::Unchecked);
                list->setRowHidden(row++, !vehicle->has(part.key) && !suits(part, *selection_.result()->chassis));
            }
        }
        for (; row < list->count(); ++row) {
            list->setRowHidden(row, true);
        }
    });
}

QWidget* VehiclePage::figuresTab() {
    const Binding<Vehicle> vehicle = selection_.vehicle();
    figures_ = new Form;
    addStatFields(*figures_, vehicle.part(&Vehicle::stats));
    figures_->newRow();
    figures_->notation(
        u"thresholds"_s, tr("Thresholds, with your own damage (such as 12 8 4)"),
        vehicle.derived<std::string>(
            [](const Vehicle& shown) { return thresholdText(shown.thresholds); },
            [](Vehicle& edited, const std::string& text) { edited.thresholds = parseThresholds(text); }),
        parseThresholds);
    auto* page = new QWidget;
    QVBoxLayout* layout = columnIn(page, 6);
    layout->addWidget(
        hintLabel(tr("Enter what the sources lack, or overrule them. Whatever rests on your figures is starred.")));
    layout->addWidget(figures_);
    layout->addStretch();
    return followed(page, selection_, &Selection::changed, [this] {
        figures_->refresh();
        if (const Evaluation* result = selection_.result()) {
            showUsualStats(*figures_, *result->chassis,
                           overlaid(result->chassis->stats, selection_.workshop().ownStats(result->chassis->id)));
        }
    });
}

void VehiclePage::goTo(const Diagnostic& problem) {
    const std::vector<Station>& stations = selection_.result()->stations;
    const auto station =
        std::ranges::find(stations, problem.place, [](const Station& each) { return each.mount.id; });
    // The roof is both a mount and a facing of armour.
    if (station != stations.end() && problem.code != "OVERARMOUR") {
        selection_.showStation(static_cast<int>(station - stations.begin()) + 1);
        tabs_->setCurrentIndex(0);
        tabs_->currentWidget()->setFocus();
    } else if (!form_->focusOn(qt(problem.place))) {
        tabs_->setCurrentIndex(problem.place == "equipment" ? 1 : 2);
        if (problem.place == "equipment" || !figures_->focusOn(qt(problem.place))) {
            tabs_->currentWidget()->setFocus();
        }
    }
}

void VehiclePage::refresh() {
    const Evaluation* result = selection_.result();
    if (!result) {
        return;
    }
    form_->refresh();
    form_->setShown(u"engine"_s, result->chassis->family == Family::Car);
    cost_->setText(qt(result->costText()));
    cost_->setToolTip(tr("The Bill tab has the sum."));
    const QStringList patterns{tr("Weight %1 ·"), tr("%1 mph ·"), tr("Acc. %1 ·"), tr("Braking %1 ·"),
                               tr("Handling %1")};
    const Table performance = performanceTable(*result);
    for (qsizetype index = 0; index < performance_.size(); ++index) {
        const Cell& cell = performance.rows.front().cells.at(index);
        performance_[index]->setText(patterns[index].arg(qt(cell.text)));
        performance_[index]->setToolTip(
            plainTip(qt(joined({cell.tip, cell.text.ends_with('*') ? unpublishedFootnote() : ""}, "\n"))));
    }
    problems_->showProblems(result->problems, tr("Legal."));
}

void addStatFields(Form& form, const Binding<Stats>& stats) {
    for (std::size_t stat = 0; stat < statCount; ++stat) {
        if (stat % 4 == 0 || static_cast<Stat>(stat) == Stat::WeaponMounts) {
            form.newRow();
        }
        form.number(qt(statKeys.at(stat)), statQuantities.at(stat),
                    stats.derived<std::optional<double>>(
                        [stat](const Stats& shown) { return shown.values.at(stat); },
                        [stat](Stats& edited, std::optional<double> value) { edited.values.at(stat) = value; }));
    }
}

void showUsualStats(Form& form, const darkfuture::Chassis& chassis, const Stats& usual) {
    for (std::size_t index = 0; index < statCount; ++index) {
        const auto stat = static_cast<Stat>(index);
        const QString key = qt(statKeys.at(index));
        form.findChild<NumberField*>(key)->setPlaceholder(usual[stat] ? plainNumber(*usual[stat])
                                                                      : qt(blankStatMeans(stat, chassis)));
        form.setShown(key, stat < Stat::WeaponMounts ||
                               std::ranges::count(chassis.series, stat, &MountSeries::count) > 0);
    }
}

} // namespace slipway
