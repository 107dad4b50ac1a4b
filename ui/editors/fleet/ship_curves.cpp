#include "ui/editors/fleet/ship_curves.h"

#include "core/fullthrust/campaign/log_tables.h"
#include "core/fullthrust/ship/design_help.h"
#include "core/fullthrust/study/engine_curves.h"
#include "ui/editors/chart_panel.h"
#include "ui/widgets/form.h"
#include "ui/widgets/words.h"

#include <QSplitter>

namespace slipway {
namespace {

using namespace fullthrust;

plot::Plot fuelPlot(EngineChart chart, const std::vector<const Design*>& designs, const FleetDocument& document) {
    std::vector<NamedTrack> ships;
    for (const Design* design : designs) {
        if (const auto fuel = design ? document.totals(design->id).fuel : std::nullopt) {
            ships.push_back({design->title(), *fuel});
        }
    }
    return plotOf(chart, ships);
}

} // namespace

QStringList shipChartTitles() {
    return {qt(titleOf(EngineChart::Breakpoints)), qt(titleOf(EngineChart::DeltaV)),
            Words::tr("Fuel through the campaign")};
}

plot::Plot shipPlot(const FleetSelection& selection, int chart) {
    return chart == 2 ? campaignPlot(selection.fleet(), selection.document().ledger(), selection.shipId())
                      : fuelPlot(chart == 0 ? EngineChart::Breakpoints : EngineChart::DeltaV,
                                 {selection.vessel().design}, selection.document());
}

QWidget* comparePane(const FleetSelection& selection) {
    // Until the user picks, the first of the others stands beside the selected design.
    constexpr Id firstOther = -1;
    using Others = std::array<Id, 3>;
    const auto others = std::make_shared<Others>(Others{firstOther, 0, 0});
    const auto other = [others, &selection](std::size_t slot) {
        const auto& all = selection.fleet().designs;
        const auto first = std::ranges::find_if(
            all, [&](const Shared<Design>& design) { return design->id != selection.designId(); });
        return others->at(slot) == firstOther && first != all.end() ? &**first
                                                                    : selection.fleet().design(others->at(slot));
    };
    const auto designs = [other, &selection] {
        std::vector<const Design*> shown;
        for (const Design* design : {selection.vessel().design, other(0), other(1), other(2)}) {
            if (design && std::ranges::count(shown, design) == 0) {
                shown.push_back(design);
            }
        }
        return shown;
    };
    auto* form = new Form;
    auto* table = new TableView(Words::tr("Comparison"));
    table->setObjectName(u"compared"_s);
    table->setEmptyText(Words::tr("Add designs to compare them."));
    auto* charts = new ChartPanel({qt(titleOf(EngineChart::DeltaV)), qt(titleOf(EngineChart::Breakpoints))},
                                  [designs, &selection](int chart) {
                                      return fuelPlot(chart == 0 ? EngineChart::DeltaV : EngineChart::Breakpoints,
                                                      designs(), selection.document());
                                  });
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(table);
    splitter->addWidget(charts);
    splitter->setSizes({300, 300});
    Pane* pane = followed(columnOf({form, splitter}), selection, &Selection::changed, [=, &selection] {
        form->refresh();
        table->showTable(comparisonTable(designs(), selection.rules()));
        charts->invalidate();
    });
    for (std::size_t slot = 0; slot < others->size(); ++slot) {
        form->pick(
            u"with%1"_s.arg(slot), slot == 0 ? Words::tr("Compare with") : Words::tr("and"),
            [&selection] {
                return Choices{{0, Words::tr("Nothing")}} + choicesOf(selection.fleet().designs, &Design::title);
            },
            Form::ids(bindingTo(*others, [pane] { pane->invalidate(); })
                          .derived<Id>([=](const Others&) { return other(slot) ? other(slot)->id : 0; },
                                       [slot](Others& edited, Id id) { edited.at(slot) = id; })));
    }
    return pane;
}

QWidget* tradePane(const FleetSelection& selection) {
    struct State {
        Budget budget;
        Id design = -1;
        std::vector<Trade> trades;
    };
    const auto state = std::make_shared<State>();
    const auto present = [&selection](bool isMass) {
        const Design* design = selection.vessel().design;
        const Whole points = design ? selection.document().totals(design->id).points : 0;
        return Budget{isMass,
                      static_cast<int>(std::clamp<Whole>(design && isMass ? design->mass : points, 1, 1'000'000))};
    };
    auto* form = new Form;
    auto* chart =
        new ChartPanel({Words::tr("Thrust, fuel and room")}, [state](int) { return tradePlot(state->trades); });
    auto* page = new QWidget;
    QVBoxLayout* layout = columnIn(page, 6);
    layout->addWidget(form);
    layout->addWidget(hintLabel(Words::tr("The design's hull boxes, armour and systems stay as they are. Hull "
                                          "mass, up to %L1, thrust and extra tanks vary.")
                                    .arg(heaviestTraded)));
    layout->addWidget(chart, 1);
    Pane* pane = followed(page, selection, &Selection::changed, [=, &selection] {
        // The budget starts at what the design costs, and then stays while points are tried.
        if (std::exchange(state->design, selection.designId()) != selection.designId()) {
            state->budget = present(state->budget.isMass);
        }
        const Design* design = selection.vessel().design;
        state->trades = design ? bestTrades(*design, selection.rules(), state->budget) : std::vector<Trade>();
        form->refresh();
        chart->invalidate();
    });
    const Binding<Budget> budget = bindingTo(state->budget, [pane] { pane->invalidate(); });
    form->choice(u"budget_kind"_s, Words::tr("Budget in"), {Words::tr("Points"), Words::tr("Hull mass")},
                 budget.derived<bool>([](const Budget& shown) { return shown.isMass; },
                                      [present](Budget& edited, bool isMass) { edited = present(isMass); }));
    form->number(u"budget"_s, wholeQuantity("Budget", 1, 1e6), budget(&Budget::amount));
    form->padRow(2);
    QObject::connect(
        &chart->view(), &ChartView::pointChosen, pane, [=, &selection](std::size_t series, std::size_t sample) {
            for (const plot::Series& earlier : std::span(chart->view().plot().series).first(series)) {
                sample += earlier.samples.size();
            }
            selection.design().edit(Words::tr("Apply Trade-off"),
                                    [trade = state->trades.at(sample)](Design& design) { apply(trade, design); });
        });
    return pane;
}

} // namespace slipway
