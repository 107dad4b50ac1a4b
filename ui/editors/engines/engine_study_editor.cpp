#include "ui/editors/engines/engine_study_editor.h"

#include "core/base/numbers.h"
#include "core/format/engine_library.h"
#include "core/fullthrust/sheets/study_pages.h"
#include "core/fullthrust/study/engine_curves.h"
#include "core/fullthrust/study/pasted_engines.h"
#include "ui/editors/chart_panel.h"
#include "ui/editors/engines/engine_form.h"
#include "ui/editors/engines/engine_pages.h"
#include "ui/editors/fleet/fleet_menu.h"
#include "ui/editors/print_layout.h"
#include "ui/widgets/file_dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace slipway {
namespace {

using namespace fullthrust;

std::vector<Engine> enginesIn(const std::string& text, const QString& origin) {
    Result<std::vector<Engine>> engines = parseEngines(text, QLocale().decimalPoint() == u"," ? ',' : '.');
    if (!engines) {
        throw Refusal(inFile(origin, engines.failure()));
    }
    return std::move(engines).value();
}

} // namespace

EngineStudyEditor::EngineStudyEditor(Workspace& workspace, EngineSelection* selection)
    : Editor(workspace, selection->document(), selection), selection_(*selection) {
    QAction* paste = actionIn(this, tr("&Paste Engines"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, [this] {
        add(tr("Paste Engines"),
            [] { return enginesIn(QApplication::clipboard()->text().toStdString(), tr("Pasted text")); });
    });
    const QList<QAction*> add = adders(paste);
    const QList<QAction*> uses = useActions();
    addToMenu(add + QList<QAction*>{removeAction(), nullptr} + uses);
    addPage([this] { return engineStudyPage(selection_); });
    addPage([this, uses] { return studiedEnginePage(selection_, uses); });
    addCharts(chartTitles<EngineChart>(engineChartKeys.size()), [this](int chart) {
        return plotOf(static_cast<EngineChart>(chart), selection_.study(), selection_.id(EngineSelection::Engines));
    });
    addResult(tr("Comparison"), [this] { return engineComparison(selection_); });
    printTab_ = addResult(tr("Print layout"), [this] { return printLayout(); });
    arrange(add, 420);
    actionIn(findChild<QWidget*>(u"contents"_s), tr("Paste"), QKeySequence::Paste, [paste] { paste->trigger(); });

    const auto follow = [this, uses] {
        for (QAction* action : uses) {
            action->setEnabled(selection_.engine().get() != nullptr);
        }
    };
    connect(&selection_, &Selection::changed, this, follow);
    follow();
}

void EngineStudyEditor::add(const QString& label, const std::function<std::vector<Engine>()>& engines) {
    selection_.add(label, EngineSelection::Engines, [&](EngineStudy& edited) {
        Id last = 0;
        for (const Engine& engine : engines()) {
            last = addEngine(edited, engine);
        }
        return last;
    });
}

QList<QAction*> EngineStudyEditor::adders(QAction* paste) {
    QMenu* library = engineMenu(tr("Engine from the &Library"), this, [this](const Engine& engine) {
        add(tr("Add Engine"), [&] { return std::vector{engine}; });
    });
    library->addAction(tr("All of Them"), this, [this] {
        add(tr("Add Engines"), [this] {
            std::vector<Engine> missing = format::engineLibrary();
            std::erase_if(missing, [&](const Engine& engine) {
                return std::ranges::count(selection_.study().engines, engine.name, &Engine::name) > 0;
            });
            return missing;
        });
    });
    return {
        adder(selection_, tr("&New Engine"), newKeys, EngineSelection::Engines,
              [](EngineStudy& study) {
                  const Engine like = fusionEngine();
                  return addEngine(study, {0, phrase("New engine"), like.massTons, like.thrustKn, like.exhaustKmS});
              }),
        adder(selection_, tr("&Duplicate Engine"), duplicateKeys, EngineSelection::Engines,
              [this](EngineStudy& study) {
                  Engine copy = selection_.engine().get() ? *selection_.engine().get() : fusionEngine();
                  copy.name = copyName(copy.title());
                  return addEngine(study, copy);
              }),
        library->menuAction(), paste, actionIn(this, tr("Engines from a &CSV File…"), {}, [this] {
            for (const QString& path : askFilesToOpen(this, tr("Add Engines"), tr("Tables (*.csv *.tsv *.txt)"))) {
                runWithProgress(this, tr("No engines were added."), [&](Waiter& waiter) {
                    auto read =
                        waiter.await([path](const Progress&) { return enginesIn(readText(path).value(), path); });
                    add(tr("Add Engines"), [&] { return std::move(read); });
                });
            }
        })};
}

QList<QAction*> EngineStudyEditor::useActions() {
    QMenu* use =
        fleetMenu(tr("&Use in Fleet"), this, workspace(), nullptr, blankFleet(), [this](FleetDocument& fleet) {
            const EngineStudy& study = selection_.study();
            fleet.edit(tr("Change Engine"),
                       [&](Fleet& edited) { edited.setting = fleetSetting(study, *selection_.engine().get()); });
            if (const double percent = fleet.rules().hull().drivePercent.toDouble();
                percent != study.game.drivePercent) {
                Q_EMIT workspace().noticed(
                    tr("The fleet keeps its own drive share of %1%, so its figures differ from "
                       "the study's. House rules can change it.")
                        .arg(plainNumber(percent)));
            }
        });
    return {use->menuAction(), actionIn(this, tr("&Fuel Cards"), {}, [this] {
                printing_.fuelCards = true;
                Q_EMIT printJobChanged();
                showResult(printTab_);
            })};
}

Table EngineStudyEditor::contents() const {
    const EngineStudy& study = selection_.study();
    Table table = contentsTable(orElse(study.name, untitled(study)));
    addHeading(table, EngineSelection::Engines, phrase("Engines"), mutedCell(phrase("g")));
    for (const Engine& engine : study.engines) {
        addEntry(table, engine.id, engine.label(), rounded(performanceOf(engine, study.game).accelerationInG(), 2));
    }
    return table;
}

void EngineStudyEditor::removeSelected() {
    const Id engine = selection_.id(EngineSelection::Engines);
    selection_.document().edit(tr("Remove Engine"), [engine](EngineStudy& edited) {
        eraseById(edited.engines, engine);
        edited.reference = edited.reference == engine ? 0 : edited.reference;
    });
}

QWidget* EngineStudyEditor::printLayout() {
    auto* layout = new PrintLayout(*this);
    const Binding<Printing> printing = bindingTo(printing_, [this] { Q_EMIT printJobChanged(); });
    Form& form = layout->form();
    form.newRow();
    form.choice(u"what"_s, tr("Print"), {tr("The report"), tr("Fuel cards for the selected engine")},
                printing(&Printing::fuelCards));
    form.notation(u"ratings"_s, tr("Thrust ratings of the cards (6*4 is four of thrust 6)"),
                  printing(&Printing::ratings), [](const std::string& text) { parseRatings(text).value(); });
    return layout;
}

QString EngineStudyEditor::status() const {
    return qt(counted(std::ssize(selection_.study().engines), "engine", "engines"));
}

PrintJob EngineStudyEditor::printJob() const {
    PrintJob job = Editor::printJob();
    job.fuelCards = printing_.fuelCards ? parseRatings(printing_.ratings).value() : std::vector<int>();
    return job;
}

} // namespace slipway
