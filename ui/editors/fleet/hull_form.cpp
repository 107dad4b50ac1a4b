#include "ui/editors/fleet/hull_form.h"

#include "core/base/numbers.h"
#include "core/fullthrust/ship/design_help.h"
#include "core/fullthrust/ship/refit.h"

#include <QMenu>
#include <QToolButton>

namespace slipway {

using namespace fullthrust;

HullForm::HullForm(FleetSelection& selection) : selection_(selection) {
    const Binding<Design> design = selection.design();
    text(u"name"_s, tr("Class"), design(&Design::name), 3);
    text(u"type"_s, tr("Type"), design(&Design::type), 3);
    number(u"mass"_s, massQuantity, design(&Design::mass));
    add(u"fit_hull"_s, {}, fitHullButton(), 0);

    newRow();
    number(u"hull"_s, hullQuantity, design(&Design::hullBoxes));
    notation(u"armour"_s, tr("Armour"),
             design.derived<std::string>(
                 [](const Design& shown) { return armourText(shown.armour); },
                 [](Design& edited, const std::string& text) { edited.armour = parseArmour(text).value(); }),
             [](const std::string& text) { parseArmour(text).value(); });
    number(u"thrust"_s, thrustQuantity, design(&Design::thrust));
    number(u"tanks"_s, tankQuantity, design(&Design::tankMass));
    setCaption(u"tanks"_s, tr("Tanks (mass)"));
    choice(u"ftl"_s, tr("FTL"), {tr("None"), tr("Standard"), tr("Advanced")}, design(&Design::ftl));

    newRow();
    QStringList builders;
    for (std::size_t species = 0; species < speciesKeys.size(); ++species) {
        builders.append(qt(nameOf(static_cast<Species>(species))));
    }
    choice(u"species"_s, tr("Builder"), builders,
           design.derived<Species>([](const Design& shown) { return shown.species; }, &setBuilder));
    choice(u"streamlining"_s, tr("Streamlining"), {tr("None"), tr("Partial"), tr("Full")},
           design(&Design::streamlining));
    number(u"tow"_s, towQuantity, design(&Design::towedMass));
    number(u"rows"_s, rowsQuantity, design(&Design::hullRows));
    number(u"stealth"_s, stealthQuantity, design(&Design::stealth));
    choice(u"civilian"_s, tr("Crew"), {tr("Naval"), tr("Civilian")}, design(&Design::civilian));

    newRow();
    flag(u"advanced_drive"_s, tr("Advanced drive"), design(&Design::advancedDrive));
    flag(u"flawed"_s, tr("Flawed"), design(&Design::flawed));
    flag(u"beta"_s, tr("Beta arcs"), design(&Design::betaArcs));
    flag(u"battlerider"_s, tr("Battlerider"), design(&Design::battlerider));
}

void HullForm::setMass(const QString& label, const std::function<int(const Design&)>& mass) {
    selection_.design().edit(label, [&](Design& design) { design.mass = mass(design); });
}

QWidget* HullForm::fitHullButton() {
    QAction* fit = actionIn(this, tr("Fit &Hull"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, [this] {
        setMass(tr("Fit Hull"), [this](const Design& design) {
            const std::optional<int> mass = smallestMass(design, selection_.rules());
            if (!mass) {
                refuse(tr("No hull of up to %L1 mass carries all of this.").arg(limits::size).toStdString());
            }
            return *mass;
        });
    });
    fit->setToolTip(tr("Sets the least mass that carries the design. The arrow lists nearby masses and the room "
                       "that each leaves."));
    auto* nearby = new QMenu(this);
    nearby->setObjectName(u"nearby"_s);
    connect(nearby, &QMenu::aboutToShow, this, [this, nearby] {
        nearby->clear();
        nearby->addAction(tr("In bold, rounding favours the same drives"))->setEnabled(false);
        for (const NearbyMass& each : nearbyMasses(*selection_.vessel().design, selection_.rules())) {
            QAction* choice = nearby->addAction(
                tr("Mass %L1: %2 free\t%L3 points").arg(each.mass).arg(qt(figure(each.room))).arg(each.points),
                this, [this, each] { setMass(tr("Change Mass"), [&](const Design&) { return each.mass; }); });
            QFont font = choice->font();
            font.setBold(each.isKind);
            choice->setFont(font);
        }
    });
    auto* button = static_cast<QToolButton*>(buttonFor(fit));
    button->setMenu(nearby);
    button->setPopupMode(QToolButton::MenuButtonPopup);
    button->setFocusPolicy(Qt::NoFocus);
    nearby->setTitle(tr("Near&by Hull Masses"));
    addAction(nearby->menuAction());
    return button;
}

void HullForm::showDesign(const Design& design) {
    refresh();
    const Rules& rules = selection_.rules();
    const bool isContinuum = rules.ruleSet() == RuleSet::Continuum;
    // What a rule set lacks is shown only while the design still uses it.
    setShown(u"species"_s, !isContinuum || design.species == Species::SaVasku);
    setShown(u"thrust"_s, design.species != Species::SaVasku);
    setShown(u"rows"_s, isContinuum || design.hullRows != Design().hullRows);
    setShown(u"stealth"_s, isContinuum || design.stealth > 0);
    setShown(u"advanced_drive"_s, isContinuum || design.advancedDrive || design.species == Species::KraVak);
    setShown(u"flawed"_s, isContinuum || design.flawed);
    setShown(u"beta"_s, isContinuum || design.betaArcs);
    setShown(u"battlerider"_s, isContinuum || design.battlerider);
    for (const auto& [key, part] : {std::pair(u"mass"_s, HullPart::Basic),
                                    {u"hull"_s, HullPart::Integrity},
                                    {u"rows"_s, HullPart::Integrity},
                                    {u"thrust"_s, HullPart::Drive},
                                    {u"tanks"_s, HullPart::Tanks},
                                    {u"ftl"_s, HullPart::Ftl},
                                    {u"tow"_s, HullPart::Ftl},
                                    {u"streamlining"_s, HullPart::Streamlining},
                                    {u"stealth"_s, HullPart::Stealth}}) {
        setTip(key, workingOf(part, design, rules));
    }
    setTip(u"armour"_s, workingOf(HullPart::Armour, design, rules) + '\n' +
                            tr("Layers go from the inside: 6+3. Two regenerative boxes: 4r2.").toStdString());
}

} // namespace slipway
