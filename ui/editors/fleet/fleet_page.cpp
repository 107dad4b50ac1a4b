#include "ui/editors/fleet/fleet_page.h"

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/fullthrust/campaign/log_tables.h"

#include <QPushButton>

namespace slipway {

using namespace fullthrust;

FleetPage::FleetPage(FleetSelection& selection)
    : selection_(selection), form_(new Form), squadrons_(new TableView(tr("Squadrons"))),
      problems_(new ProblemList) {
    const Binding<Fleet> fleet = selection.binding();
    form_->text(u"fleet_name"_s, tr("Fleet name"), fleet(&Fleet::name));
    form_->newRow();
    form_->choice(u"rules"_s, tr("Rule set"), {tr("Fleet Books"), tr("Project Continuum")}, fleet(&Fleet::ruleSet),
                  2);
    form_->choice(u"points_system"_s, tr("Count in"), {tr("Points"), tr("CPV")}, fleet(&Fleet::pointsSystem));
    form_
        ->number(u"points_limit"_s, pointsLimitQuantity,
                 fleet.derived<std::optional<double>>(
                     [](const Fleet& shown) {
                         return shown.pointsLimit > 0 ? std::optional<double>(shown.pointsLimit) : std::nullopt;
                     },
                     [](Fleet& edited, std::optional<double> limit) {
                         edited.pointsLimit = static_cast<int>(limit.value_or(0));
                     }))
        ->setPlaceholder(tr("none"));
    problems_->setMaximumHeight(QWIDGETSIZE_MAX);
    connect(problems_, &ProblemList::chosen, this, [this](const Diagnostic& problem) {
        if (problem.place == "log") {
            selection_.show(FleetSelection::Log, problem.subject);
        } else if (problem.subject != 0) {
            selection_.show(FleetSelection::Designs, problem.subject);
        } else {
            form_->focusOn(qt(problem.place));
        }
    });

    QVBoxLayout* layout = columnIn(this);
    layout->addWidget(form_);
    layout->addWidget(
        hintLabel(tr("The fleet counts and prints each named ship, and one of each design that has none. "
                     "Add designs and ships on the left; give a ship a squadron on its own page.")));
    layout->addWidget(squadrons_, 1);
    layout->addWidget(problems_, 1);
    setFocusProxy(form_);
    watch(selection, &Selection::changed);
}

void FleetPage::refresh() {
    const FleetDocument& document = selection_.document();
    form_->refresh();
    squadrons_->showTable(squadronTable(document.roster()));
    Diagnostics problems = document.roster().problems;
    if (const std::optional<Rules>& former = document.formerRules()) {
        const Diagnostics effects = effectsOfChange(selection_.fleet(), *former, document.rules());
        problems.push_back(advice(
            {}, (effects.empty()
                     ? tr("The change of rule set leaves every price the same, and forbids nothing.")
                     : tr("The change of rule set has these effects. Nothing is removed, and Undo takes it back."))
                    .toStdString()));
        problems.insert(problems.end(), effects.begin(), effects.end());
    }
    for (const Shared<Design>& design : selection_.fleet().designs) {
        if (!document.totals(design->id).legal()) {
            problems.push_back(
                error({}, tr("%1 is not legal.").arg(qt(design->title())).toStdString(), {}, design->id));
        }
    }
    problems_->showProblems(problems, tr("The fleet is legal under %1.").arg(qt(document.rules().name())));
}

ShipPage::ShipPage(FleetSelection& selection)
    : selection_(selection), form_(new Form), state_(plainLabel({}, true)), sisters_(hintLabel()) {
    state_->setObjectName(u"ship_state"_s);
    const Binding<Ship> ship = selection.ship();
    form_->text(u"ship_name"_s, tr("Ship name"), ship(&Ship::name));
    form_->newRow();
    form_->pick(
        u"ship_design"_s, tr("Design"), [this] { return choicesOf(selection_.fleet().designs, &Design::title); },
        Form::ids(ship(&Ship::design)), 2);
    form_->text(u"squadron"_s, tr("Squadron"), ship(&Ship::squadron))->setPlaceholderText(tr("none"));
    auto* open = new QPushButton(tr("Open Its Design"));
    connect(open, &QPushButton::clicked, this,
            [this] { selection_.show(FleetSelection::Designs, selection_.designId()); });

    QVBoxLayout* layout = columnIn(this);
    layout->addWidget(form_);
    layout->addWidget(state_);
    layout->addWidget(hintLabel(tr("Click boxes and symbols on the sheet to cross them off, and again to repair "
                                   "them. It all goes into the log.")));
    layout->addWidget(sisters_);
    layout->addLayout(rowOf({open, nullptr}));
    layout->addStretch();
    setFocusProxy(form_);
    watch(selection, &Selection::changed);
}

void ShipPage::refresh() {
    form_->refresh();
    if (selection_.shipId() == 0) {
        return;
    }
    const Standing& now = selection_.document().ledger().now(selection_.shipId());
    state_->setText(
        tr("Fuel: %L1 of %L2 boxes left; %3 t to fill up.\nDamage: %4.")
            .arg(now.left())
            .arg(now.track->boxes)
            .arg(qt(rounded(now.tonsToOrder(), 5)), qt(orElse(damageText(now.state), tr("none").toStdString()))));
    const auto built = std::ranges::count(selection_.fleet().ships, selection_.designId(), &Ship::design);
    sisters_->setText(built > 1
                          ? tr("%1 ships are built to this design, and a change to it refits them all.").arg(built)
                          : tr("This is the only ship built to its design."));
}

} // namespace slipway
