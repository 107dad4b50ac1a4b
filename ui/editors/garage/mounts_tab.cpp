#include "ui/editors/garage/mounts_tab.h"

#include "core/darkfuture/record_sheet.h"
#include "core/sheet/booklet.h"

#include <QHeaderView>

namespace slipway {
namespace {

using namespace darkfuture;

constexpr std::size_t roundSlots = 6;

QString roundKey(std::size_t slot) {
    return u"round%1"_s.arg(slot);
}

} // namespace

MountsTab::MountsTab(GarageSelection& selection)
    : selection_(selection), diagram_(new PageView), list_(new TableView(tr("Mounts"))), form_(new Form) {
    diagram_->setObjectName(u"diagram"_s);
    diagram_->setAccessibleName(tr("Diagram"));
    diagram_->setFixedWidth(150);
    diagram_->setFocusPolicy(Qt::NoFocus);
    connect(diagram_, &PageView::clicked, this, [this](const sheet::Item& item) {
        selection_.showStation(item.subject);
        list_->setFocus();
    });
    list_->setObjectName(u"mounts"_s);
    list_->setWideColumn(2);
    list_->horizontalHeader()->hide();
    list_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    list_->setEmptyText(tr("This vehicle has no mounts. Enter how many under Figures."));
    connect(list_, &TableView::picked, &selection, &GarageSelection::showStation);
    actionIn(list_, tr("Empty This Mount"), QKeySequence::Delete,
             [this] { selection_.use().edit(tr("Empty Mount"), [](MountUse& use) { use = {}; }); });
    addWeaponFields();
    addTankFields();
    addRoundFields();

    QVBoxLayout* layout = columnIn(this, 6);
    layout->addLayout(rowOf({diagram_, list_}), 1);
    // Room for every row that a mount can need, so that no control moves while it is in use.
    QWidget* foot = columnOf({form_, nullptr}, 0);
    foot->setMinimumHeight(3 * (fontMetrics().height() + QLineEdit().sizeHint().height() + 5));
    layout->addWidget(foot);
    setFocusProxy(list_);
    watch(selection, &Selection::changed);
}

void MountsTab::addWeaponFields() {
    const Binding<MountUse> use = selection_.use();
    form_->pick(
        u"weapon"_s, tr("Weapon"),
        [this] {
            const Station& station = *selection_.station();
            Choices choices{{QString(), tr("None")}};
            for (const Part& part : selection_.workshop().parts()) {
                if (&part == station.weapon || station.takes(part, selection_.result()->chassis->family)) {
                    choices.append({qt(part.key), tr("%1 (%2, weight %3)")
                                                      .arg(qt(part.name), qt(dollars(part.price.cost.value_or(0))),
                                                           plainNumber(part.price.weight.value_or(0)))});
                }
            }
            return choices;
        },
        Form::keys(use.derived<std::string>([](const MountUse& shown) { return shown.weapon; }, setWeapon)), 4);
    form_->choice(u"link"_s, tr("Link"),
                  {tr("None"), u"1"_s, u"2"_s, u"3"_s, u"4"_s, u"5"_s, u"6"_s, u"7"_s, u"8"_s, u"9"_s},
                  use(&MountUse::link));
    form_->flag(u"double_load"_s, tr("Double load"), use(&MountUse::doubleLoad));
    form_->flag(u"faces_rear"_s, tr("Rear"), use(&MountUse::facesRear));
    form_->flag(u"paired"_s, tr("Two"), use(&MountUse::paired));
}

void MountsTab::addRoundFields() {
    const Binding<MountUse> use = selection_.use();
    form_->newRow();
    for (std::size_t slot = 0; slot < roundSlots; ++slot) {
        form_->number(roundKey(slot), shotsQuantity,
                      use.derived<int>(
                          [this, slot](const MountUse& shown) {
                              return roundAt(slot) && shown.rounds.contains(roundAt(slot)->id)
                                         ? shown.rounds.at(roundAt(slot)->id)
                                         : 0;
                          },
                          [this, slot](MountUse& edited, int count) {
                              edited.rounds[roundAt(slot)->id] = count;
                              std::erase_if(edited.rounds, [](const auto& bought) { return bought.second == 0; });
                          }));
    }
}

void MountsTab::addTankFields() {
    const Binding<Tank> tank = selection_.use().part(&MountUse::tank);
    form_->newRow();
    form_->pick(
        u"tank"_s, tr("Extra tank"),
        [this] {
            Choices choices{{0, tr("None")}};
            std::vector<TankSize> sizes = selection_.workshop().catalogue().tanks;
            std::ranges::stable_partition(
                sizes, [this](const TankSize& size) { return selection_.station()->takesTank(size.gallons); });
            for (const TankSize& size : sizes) {
                const QString text =
                    tr("%1 gallons (%2, weight %3)").arg(size.gallons).arg(qt(dollars(size.cost))).arg(size.weight);
                choices.append({size.gallons, selection_.station()->takesTank(size.gallons)
                                                  ? text
                                                  : tr("%1: not for this mount").arg(text)});
            }
            return choices;
        },
        Form::ids(tank(&Tank::gallons)), 4);
    form_->flag(u"tank_linked"_s, tr("Linked"), tank(&Tank::linked));
    form_->flag(u"tank_armoured"_s, tr("Armoured"), tank(&Tank::armoured));
}

const Round* MountsTab::roundAt(std::size_t slot) const {
    const Part* weapon = selection_.station() ? selection_.station()->weapon : nullptr;
    return weapon && slot < weapon->rounds.size() ? &weapon->rounds[slot] : nullptr;
}

void MountsTab::refresh() {
    const Evaluation* result = selection_.result();
    if (!result) {
        return;
    }
    diagram_->showPages({sheet::cardAlone(diagramBlock(measurer_, *result))});
    diagram_->highlight(selection_.stationNumber());
    list_->showTable(stationTable(*result), selection_.stationNumber());
    form_->refresh();
    const Station station = selection_.station() ? *selection_.station() : Station();
    const Part* weapon = station.weapon;
    const bool isBike = result->chassis->family == Family::Bike;
    form_->setShown(u"weapon"_s, station.mount.largest || weapon != nullptr);
    form_->setShown(u"link"_s, weapon != nullptr);
    form_->setShown(u"double_load"_s, station.use.doubleLoad || (weapon != nullptr && weapon->doubleLoad.cost));
    form_->setShown(u"faces_rear"_s, weapon != nullptr && weapon->isWeapon() && station.mount.aim == Aim::Either);
    form_->setShown(u"paired"_s, station.use.paired || (weapon != nullptr && weapon->needsTag == "tube" &&
                                                        station.mount.is("outrigger")));
    form_->setShown(u"tank_linked"_s, station.use.tank.gallons > 0 && !isBike);
    form_->setShown(u"tank_armoured"_s, station.use.tank.gallons > 0 && (!isBike || station.use.tank.armoured));
    for (std::size_t slot = 0; slot < roundSlots; ++slot) {
        form_->setShown(roundKey(slot), roundAt(slot) != nullptr);
        form_->setCaption(roundKey(slot),
                          roundAt(slot) ? tr("%1 (shots)").arg(qt(roundAt(slot)->name)) : tr("Rounds"));
    }
}

} // namespace slipway
