#include "ui/editors/fleet/design_page.h"

#include "core/base/numbers.h"
#include "core/fullthrust/ship/refit.h"
#include "core/fullthrust/ship/system_table.h"

#include <QAction>
#include <QHeaderView>

namespace slipway {

using namespace fullthrust;

DesignPage::DesignPage(FleetSelection& selection)
    : selection_(selection), hull_(new HullForm(selection)), budget_(new BudgetBar), mass_(headingLabel()),
      points_(plainLabel()), fuel_(plainLabel()), fit_(new FitEntry(selection)),
      systems_(new TableView(tr("Systems"))), details_(new SystemDetails(selection)), problems_(new ProblemList) {
    mass_->setObjectName(u"mass_used"_s);
    points_->setObjectName(u"points"_s);
    QLabel* complaint = plainLabel({}, true);
    complaint->setObjectName(u"fit_complaint"_s);
    setTextColour(*complaint, colourOf(Tone::Bad));
    complaint->hide();
    connect(fit_, &FitEntry::complained, complaint, [complaint](const QString& reason) {
        complaint->setText(reason);
        complaint->setVisible(!reason.isEmpty());
    });
    setUpTable();
    connect(problems_, &ProblemList::chosen, this, [this](const Diagnostic& problem) {
        if (problem.subject != 0) {
            selection_.showSystem(problem.subject);
        }
        focusOn(problem.subject != 0 ? u"systems"_s : qt(problem.place));
    });

    QVBoxLayout* layout = columnIn(this);
    layout->addWidget(hull_);
    layout->addWidget(budget_);
    layout->addLayout(rowOf({mass_, nullptr, points_, fuel_}));
    QWidget* list = buttonFor(fit_->actions().front());
    list->setFocusPolicy(Qt::NoFocus);
    layout->addLayout(rowOf({fit_, list}));
    layout->addWidget(complaint);
    layout->addWidget(systems_, 1);
    layout->addWidget(details_);
    layout->addWidget(problems_);
    watch(selection, &Selection::changed);
}

void DesignPage::setUpTable() {
    systems_->setObjectName(u"systems"_s);
    systems_->setEmptyText(tr("No systems yet. Type a name or a fit above, or press List."));
    systems_->verticalHeader()->setDefaultSectionSize(std::max(28, fontMetrics().height() + 8));
    systems_->setItemDelegateForColumn(ArcsColumn, new ArcDelegate(selection_, this));
    systems_->fixColumn(ArcsColumn, 44);
    systems_->tableModel().setEditing(
        {[this](Id id, int column) {
             const System* system =
                 selection_.vessel().design ? findById(selection_.vessel().design->systems, id) : nullptr;
             const SystemType* type = system ? selection_.rules().type(system->type) : nullptr;
             return column == CountColumn && (!type || type->stacks());
         },
         [this](Id id, int, const QString& text) {
             selection_.design().edit(tr("Change Count"), [&](Design& design) {
                 setCount(design, id, static_cast<int>(numberFrom(text, countQuantity)));
             });
         }});
    connect(systems_, &TableView::picked, &selection_, &FleetSelection::showSystem);

    const auto turn = [this](int direction) {
        return [this, direction] {
            changeArcs(selection_,
                       [direction](const Mount& mount, Arcs arcs) { return mount.turned(arcs, direction); });
        };
    };
    actionIn(systems_, tr("One More"), Qt::Key_Plus, [this] {
        stepCount(1);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    actionIn(systems_, tr("One Fewer"), Qt::Key_Minus, [this] { stepCount(-1); });
    actionIn(systems_, tr("Turn to Port"), Qt::Key_BracketLeft, turn(-1));
    actionIn(systems_, tr("Turn to Starboard"), Qt::Key_BracketRight, turn(1));
    actionIn(systems_, tr("Remove"), QKeySequence::Delete, [this] { systemActions().back()->trigger(); });
}

void DesignPage::stepCount(int by) {
    const System* system = selection_.system().get();
    if (!system || system->count + by < 1) {
        return;
    }
    const SystemType* type = selection_.rules().type(system->type);
    selection_.refit(tr("Change Count"), [&](Design& design) {
        if (type && !type->stacks()) {
            return duplicateSystem(design, system->id);
        }
        setCount(design, system->id, system->count + by);
        return system->id;
    });
}

void DesignPage::focusOn(const QString& key) {
    if (key == u"fit") {
        fit_->setFocus();
    } else if (!hull_->focusOn(key)) {
        systems_->setFocus();
    }
}

void DesignPage::refresh() {
    const Design* design = selection_.vessel().design;
    if (!design) {
        return;
    }
    const Evaluation& totals = selection_.document().totals(design->id);
    hull_->showDesign(*design);
    showTotals(*design, totals);
    systems_->showTable(systemTable(*design, selection_.rules(), totals.problems), selection_.systemId());
    details_->refresh();
    problems_->showProblems(selection_.document().problems(design->id),
                            tr("Legal under %1.").arg(qt(selection_.rules().name())));
}

void DesignPage::showTotals(const Design& design, const Evaluation& totals) {
    budget_->showBudget(totals, design.mass);
    mass_->setText(tr("%1 of %L2 mass").arg(qt(figure(totals.massUsed))).arg(design.mass));
    setTextColour(*mass_, colourOf(totals.massUsed > design.mass ? Tone::Bad : Tone::Normal));
    points_->setText(tr("%L1 points · CPV %L2").arg(totals.points).arg(totals.cpv));
    const QString working = plainTip(qt(totalsWorking(design, selection_.rules())));
    mass_->setToolTip(working);
    points_->setToolTip(working);
    const std::optional<double> deltaV = totals.fuel ? totals.fuel->deltaV() : std::nullopt;
    fuel_->setText(deltaV ? tr("· Δv %1 km/s").arg(qt(rounded(*deltaV, 3))) : QString());
    fuel_->setToolTip(deltaV ? plainTip(qt(trackWorking(*totals.fuel, selection_.rules().fuelCard(), design.mass)))
                             : QString());
}

} // namespace slipway
