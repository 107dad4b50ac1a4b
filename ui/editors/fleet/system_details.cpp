#include "ui/editors/fleet/system_details.h"

#include "core/fullthrust/ship/refit.h"
#include "core/fullthrust/ship/system_table.h"

#include <QAction>

namespace slipway {
namespace {

using namespace fullthrust;

constexpr std::size_t optionSlots = 6;
constexpr std::size_t boatSlots = 6;

QString slotKey(const char* kind, std::size_t slot) {
    return qt(kind) + QString::number(slot);
}

} // namespace

SystemDetails::SystemDetails(FleetSelection& selection)
    : selection_(selection), ring_(new ArcRing(selection)), form_(new Form) {
    const auto action = [&](const QString& text, const QKeySequence& keys,
                            const std::function<Id(Design&, Id)>& change) {
        actions_.append(actionIn(this, text, keys, [this, text, change] {
            selection_.refit(QString(text).remove(u'&'),
                             [&](Design& design) { return change(design, selection_.systemId()); });
        }));
    };
    action(tr("D&uplicate System"), Qt::CTRL | Qt::Key_D, duplicateSystem);
    action(tr("&Mirror System"), Qt::CTRL | Qt::Key_M,
           [this](Design& design, Id id) { return mirrorSystem(design, id, selection_.rules()); });
    action(tr("&Remove System"), {}, [](Design& design, Id id) {
        removeSystem(design, id);
        return id;
    });
    actions_[0]->setIconText(tr("Duplicate"));
    actions_[1]->setIconText(tr("Mirror"));
    actions_[2]->setIconText(tr("Remove"));

    addMountFields();
    addOptionFields();
    auto* column = new QVBoxLayout;
    column->addWidget(form_);
    column->addLayout(rowOf({buttonFor(actions_[0]), buttonFor(actions_[1]), buttonFor(actions_[2]), nullptr}));
    QHBoxLayout* row = rowOf({});
    row->addLayout(column, 1);
    row->addWidget(ring_, 0, Qt::AlignTop);
    columnIn(this, 0)->addLayout(row);
}

void SystemDetails::addMountFields() {
    const Binding<System> system = selection_.system();
    form_->number(
        u"count"_s, countQuantity,
        Field<int>{system(&System::count).get, [this](int count, const QString& label, const QString& key) {
                       selection_.design().edit(
                           label, [&](Design& design) { setCount(design, selection_.systemId(), count); }, key);
                   }});
    size_ = form_->number(u"size"_s, capacityQuantity,
                          system.derived<int>([](const System& shown) { return shown.size; },
                                              [this](System& edited, int size) {
                                                  fullthrust::resize(edited, size, *selection_.vessel().design,
                                                                     selection_.rules());
                                              }));
    form_
        ->number(u"mass_per_unit"_s, massPerUnitQuantity,
                 system.derived<std::optional<double>>(
                     [](const System& shown) {
                         return shown.massPerUnit ? std::optional(shown.massPerUnit->toDouble()) : std::nullopt;
                     },
                     [](System& edited, std::optional<double> each) {
                         edited.massPerUnit = each ? std::optional(Rational::fromDecimal(*each)) : std::nullopt;
                     }))
        ->setPlaceholder(tr("by rule"));
    form_->pick(
        u"host"_s, tr("Magazine"),
        [this] {
            const Fitting line = fitting();
            return hosts(line.type ? line.type->hostTag : "", line.is("fighters") ? tr("Any") : tr("None"),
                         line.system->host);
        },
        Form::ids(system(&System::host)), 2);
    form_->pick(
        u"turret"_s, tr("Turret"), [this] { return hosts("turret", tr("None"), fitting().system->turret()); },
        Form::ids(system.derived<Id>(
            [](const System& shown) { return shown.turret(); },
            [](System& edited, Id turret) { edited.turrets.assign(turret == 0 ? 0 : 1, turret); })));
    form_->padRow(0);
    for (NumberField* field : form_->findChildren<NumberField*>()) {
        field->parentWidget()->setMaximumWidth(fontMetrics().averageCharWidth() * 15);
    }
}

void SystemDetails::addOptionFields() {
    const Binding<System> system = selection_.system();
    form_->newRow();
    for (std::size_t slot = 0; slot < optionSlots; ++slot) {
        optionBoxes_.append(form_->flag(slotKey("option", slot), tr("Option"),
                                        system.derived<bool>(
                                            [this, slot](const System& shown) {
                                                return slot < options().size() && shown.has(options()[slot].id);
                                            },
                                            [this, slot](System& edited, bool chosen) {
                                                choose(edited, *fitting().price, options().at(slot).id, chosen);
                                            })));
    }
    const auto boats = [this] {
        Choices choices{{QString(), tr("No boat")}};
        for (const Option& option : fitting().is("gunboats") ? fitting().price->options : std::vector<Option>()) {
            if (option.isBoat()) {
                choices.append({qt(option.id), qt(option.name)});
            }
        }
        return choices;
    };
    for (std::size_t slot = 0; slot < boatSlots; ++slot) {
        if (slot % 3 == 0) {
            form_->newRow();
        }
        form_
            ->pick(slotKey("boat", slot), {}, boats,
                   Form::keys(system.derived<std::string>(
                       [this, slot](const System& shown) {
                           const std::vector<std::string> all = fitting().is("gunboats")
                                                                    ? boatsIn(shown, *fitting().price)
                                                                    : std::vector<std::string>();
                           return slot < all.size() ? all[slot] : std::string();
                       },
                       [this, slot](System& edited, const std::string& boat) {
                           setBoat(edited, *fitting().price, slot, boat);
                       })))
            ->setAccessibleName(tr("Gunboat %1").arg(slot + 1));
    }
}

Fitting SystemDetails::fitting() const {
    const System* system = selection_.system().get();
    return system ? fittingOf(*system, *selection_.vessel().design, selection_.rules()) : Fitting();
}

std::vector<Option> SystemDetails::options() const {
    const Fitting line = fitting();
    if (!line.type) {
        return {};
    }
    std::vector<Option> options = line.price->options;
    for (const std::string& id : line.system->options) {
        if (!line.price->option(id)) {
            options.push_back({id, id});
        }
    }
    std::erase_if(options, [](const Option& option) { return option.isBoat(); });
    return options;
}

Choices SystemDetails::hosts(std::string_view tag, const QString& none, Id current) const {
    Choices choices{{0, none}};
    for (const auto& [id, name] : hostsIn(*selection_.vessel().design, selection_.rules(), tag)) {
        choices.append({id, qt(name)});
    }
    if (std::ranges::none_of(choices, [current](const Choice& choice) { return choice.value == current; })) {
        choices.append({current, tr("One that is missing")});
    }
    return choices;
}

void SystemDetails::refresh() {
    const Fitting line = fitting();
    const bool hasArcs = line.type != nullptr && line.mount(*selection_.vessel().design).hasArcs();
    const bool isSized = line.type != nullptr && line.type->sizes;
    if (isSized) {
        // The quantity only views its name, and the rules that hold it can be replaced.
        sizeName_ = line.type->sizes->name;
        Quantity quantity = line.type->sizeQuantity();
        quantity.name = sizeName_;
        size_->setQuantity(quantity);
        form_->setCaption(u"size"_s, qt(quantity.caption()));
    }
    form_->refresh();
    form_->setShown(u"count"_s, line.type == nullptr || line.type->stacks());
    form_->setShown(u"size"_s, isSized);
    form_->setShown(u"mass_per_unit"_s, line.is("bay") && (line.system->massPerUnit ||
                                                           selection_.rules().ruleSet() == RuleSet::Continuum));
    form_->setShown(u"host"_s, line.type != nullptr && !line.type->hostTag.empty());
    const QString craftHost = line.is("fighters") ? tr("Hangar") : tr("Rack");
    form_->setCaption(u"host"_s, line.is("launcher") ? tr("Magazine") : craftHost);
    form_->setShown(u"turret"_s, line.is("mountable") && hosts("turret", {}, line.system->turret()).size() > 1);
    const std::vector<Option> offered = options();
    for (std::size_t slot = 0; slot < optionSlots; ++slot) {
        form_->setShown(slotKey("option", slot), slot < offered.size());
        QCheckBox* box = optionBoxes_[static_cast<qsizetype>(slot)];
        box->setAccessibleName(slot < offered.size() ? qt(offered[slot].name) : tr("Option"));
        box->setText(withoutMnemonic(box->accessibleName()));
    }
    for (std::size_t slot = 0; slot < boatSlots; ++slot) {
        form_->setShown(slotKey("boat", slot), line.is("gunboats"));
    }
    ring_->setVisible(hasArcs);
    ring_->update();
    for (QAction* action : actions_) {
        action->setEnabled(line.system != nullptr && selection_.section() == FleetSelection::Designs);
    }
    actions_[1]->setEnabled(actions_[0]->isEnabled() && hasArcs &&
                            line.system->arcs.mirrored(selection_.vessel().design->betaArcs) != line.system->arcs);
}

} // namespace slipway
