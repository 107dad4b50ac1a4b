#include "ui/editors/engines/engine_form.h"

#include "core/base/text.h"
#include "core/format/engine_library.h"
#include "core/fullthrust/study/engine_study.h"
#include "ui/model/table_model.h"

#include <QMenu>

namespace slipway {

using namespace fullthrust;

EngineForm::EngineForm(Subject subject)
    : subject_(std::move(subject)), form_(new Form), source_(hintLabel()), working_(new WorkingView) {
    source_->setObjectName(u"source"_s);
    source_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    working_->setObjectName(u"working"_s);

    addEngineFields();
    addGameFields();
    fillColumn(this, {form_, headingLabel(tr("Working, for thrust 1 on a ship of mass 1 (100 t)")), working_}, 0);
    setFocusProxy(form_);
}

void EngineForm::addEngineFields() {
    const Binding<Engine>& engine = subject_.engine;
    // Figures that the user has changed are no longer the source's.
    const auto figure = [&](double Engine::* member, double unit) {
        return engine.derived<double>([=](const Engine& shown) { return shown.*member / unit; },
                                      [=](Engine& edited, double value) {
                                          if (std::exchange(edited.*member, value * unit) != value * unit) {
                                              edited.source.clear();
                                              edited.note.clear();
                                          }
                                      });
    };
    form_->text(u"engine_name"_s, tr("Engine"), engine(&Engine::name));
    form_->number(u"engine_mass"_s, engineMassQuantity, figure(&Engine::massTons, 1));
    form_->setCaption(u"engine_mass"_s, tr("Mass (t)"));
    form_->number(u"engine_thrust"_s, engineThrustQuantity, figure(&Engine::thrustKn, 1));
    form_->newRow();
    form_->number(u"exhaust"_s, exhaustQuantity, figure(&Engine::exhaustKmS, 1));
    form_->setCaption(u"exhaust"_s, tr("Exhaust (km/s)"));
    form_->number(u"isp"_s, ispQuantity, figure(&Engine::exhaustKmS, exhaustFromIsp(1)));
    form_->setCaption(u"isp"_s, tr("or Isp (s)"));
    form_->number(u"isp_ks"_s, ispKilosecondsQuantity, figure(&Engine::exhaustKmS, exhaustFromIsp(1000)));
    form_->setCaption(u"isp_ks"_s, tr("or Isp (ks)"));
    form_->newRow();
    form_->add(u"source"_s, {}, source_);
}

void EngineForm::addGameFields() {
    const Binding<GameValues>& game = subject_.game;
    form_->newRow();
    form_->number(u"turn"_s, turnQuantity,
                  game.derived<double>(
                      [this](const GameValues& shown) {
                          return performance() ? performance()->turnSeconds : shown.turnSeconds;
                      },
                      [](GameValues& edited, double seconds) {
                          edited.turnSeconds = seconds;
                          edited.scaleKm.reset();
                      }));
    form_->number(u"scale"_s, scaleQuantity,
                  game.derived<std::optional<double>>(
                      [this](const GameValues& shown) {
                          return shown.scaleKm || !performance() ? shown.scaleKm : performance()->scaleKm;
                      },
                      [](GameValues& edited, std::optional<double> km) { edited.scaleKm = km; }),
                  false);
    form_->number(u"turns"_s, turnsOfFuelQuantity, game(&GameValues::turnsOfFuel));
    form_->newRow();
    form_->choice(u"physics"_s, tr("Movement"), {tr("Impulse"), tr("Real physics")},
                  game(&GameValues::realPhysics));
    const auto inForce = [this](CardKind asked) {
        const Engine* engine = subject_.engine.get();
        return engine ? FuelCard({*engine, subject_.gameInForce(), asked}).kind() : asked;
    };
    form_->pick(
        u"card"_s, tr("Fuel card"),
        [inForce] {
            const Choices all{{static_cast<int>(CardKind::Published), tr("Published")},
                              {static_cast<int>(CardKind::Computed), tr("Computed")},
                              {static_cast<int>(CardKind::Flat), tr("Flat")}};
            return all.mid(inForce(CardKind::Published) == CardKind::Published ? 0 : 1);
        },
        Form::ids(Field<CardKind>{[this, inForce] { return inForce(*subject_.card.get()); }, subject_.card.set}));
    form_->setTip(u"card"_s, phrase("The published card is only for D-T fusion with the article's game values."));
}

std::optional<Performance> EngineForm::performance() const {
    const Engine* engine = subject_.engine.get();
    return engine ? std::optional(performanceOf(*engine, subject_.gameInForce())) : std::nullopt;
}

void EngineForm::refresh() {
    form_->refresh();
    const Engine* engine = subject_.engine.get();
    const GameValues game = subject_.gameInForce();
    form_->setCaption(u"turn"_s, game.scaleKm ? tr("Resulting turn (s)") : tr("Turn length (s)"));
    form_->setCaption(u"scale"_s, game.scaleKm ? tr("Scale (km per MU)") : tr("Resulting km per MU"));
    if (!engine) {
        return;
    }
    const std::string origin = engine->source.empty()
                                   ? tr("Your own figures.").toStdString()
                                   : tr("Source: %1").arg(qt(translated(engine->source))).toStdString();
    source_->setText(qt(joined({translated(engine->note), engine->excludesPower ? powerFootnote({*engine}) : "",
                                shortened(origin.substr(0, origin.find(", http")), 120)},
                               " ")));
    source_->setToolTip(plainTip(qt(translated(engine->source))));

    working_->showSteps(workingTable(*engine, game));
}

QMenu* engineMenu(const QString& title, QWidget* parent, const std::function<void(const Engine&)>& use) {
    auto* menu = new QMenu(title, parent);
    QHash<QString, QMenu*> families;
    for (const Engine& engine : format::engineLibrary()) {
        QString name = qt(translated(engine.family));
        QMenu*& family = families[name.replace(0, 1, name.front().toUpper())];
        if (!family) {
            family = menu->addMenu(
                engine.excludesPower ? EngineForm::tr("%1 († mass without power source)").arg(name) : name);
        }
        family->addAction(withoutMnemonic(qt(engine.label())), menu, [use, &engine] { use(engine); });
    }
    return menu;
}

} // namespace slipway
