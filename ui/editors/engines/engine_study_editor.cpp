#include "ui/editors/engines/engine_study_editor.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/format/engine_library.h"
#include "core/fullthrust/sheets/study_pages.h"
#include "core/fullthrust/study/engine_curves.h"
#include "core/fullthrust/study/pasted_engines.h"
#include "ui/editors/chart_panel.h"
#include "ui/editors/contents_list.h"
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

EngineStudyEditor::EngineStudyEditor(Workspace& workspace, DocumentOf<EngineStudy>& document)
    : Editor(workspace, document), study_(bindingOf(document)) {
    addResult(tr("Curves"), [this] {
        auto* charts = new ChartPanel(chartTitles<EngineChart>(engineChartKeys.size()), [this](int chart) {
            return plotOf(static_cast<EngineChart>(chart), study(), engine_);
        });
        connect(this, &EngineStudyEditor::changed, charts, &Pane::invalidate);
        return charts;
    });
    addResult(tr("Comparison"), [this] { return comparison(); });
    printTab_ = addResult(tr("Print layout"), [this] { return printLayout(); });
    QWidget* left = contents();
    arrange(left, middle(), 400);
    connect(&document, &Document::changed, this, [this] { select(engine_); });
    select(0);
}

void EngineStudyEditor::select(Id engine) {
    const Id settled = idNear(study().engines, engine, row_);
    if (std::exchange(engine_, settled) != settled) {
        Q_EMIT printJobChanged();
    }
    for (QAction* action : needEngine_) {
        action->setEnabled(engine_ != 0);
    }
    Q_EMIT changed();
}

void EngineStudyEditor::add(const QString& label, const std::function<std::vector<Engine>()>& engines) {
    study_.edit(label, [&](EngineStudy& edited) {
        Id last = engine_;
        for (const Engine& engine : engines()) {
            last = addEngine(edited, engine);
        }
        engine_ = last;
    });
}

QWidget* EngineStudyEditor::contents() {
    QMenu* library = engineMenu(tr("Engine from the &Library"), this, [this](const Engine& engine) {
        add(tr("Add Engine"), [&] { return std::vector{engine}; });
    });
    library->addAction(tr("All of Them"), this, [this] {
        add(tr("Add Engines"), [this] {
            std::vector<Engine> missing = format::engineLibrary();
            std::erase_if(missing, [&](const Engine& engine) {
                return std::ranges::count(study().engines, engine.name, &Engine::name) > 0;
            });
            return missing;
        });
    });
    QAction* own = actionIn(this, tr("&New Engine"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, [this] {
        const Engine like = engine_ != 0 ? *study().engineOrReference(engine_) : fusionEngine();
        add(tr("New Engine"), [&] {
            return std::vector{
                Engine{0, tr("New engine").toStdString(), like.massTons, like.thrustKn, like.exhaustKmS}};
        });
        focusAfresh(*form_);
    });
    QAction* paste = actionIn(this, tr("&Paste Engines"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, [this] {
        add(tr("Paste Engines"),
            [] { return enginesIn(QApplication::clipboard()->text().toStdString(), tr("Pasted text")); });
    });
    QAction* open = actionIn(this, tr("Engines from a &CSV File…"), {}, [this] {
        for (const QString& path : askFilesToOpen(this, tr("Add Engines"), tr("Tables (*.csv *.tsv *.txt)"))) {
            add(tr("Add Engines"), [&] { return enginesIn(readText(path).value(), path); });
        }
    });
    QAction* remove = actionIn(this, tr("&Remove Engine"), {}, [this] {
        study_.edit(tr("Remove Engine"), [this](EngineStudy& edited) {
            eraseById(edited.engines, engine_);
            edited.reference = edited.reference == engine_ ? 0 : edited.reference;
        });
    });
    QMenu* use = fleetMenu(tr("&Use in Fleet"), this, workspace(), nullptr, [this](FleetDocument& fleet) {
        fleet.edit(tr("Change Engine"), [this](Fleet& edited) {
            edited.setting = fleetSetting(study(), *study().engineOrReference(engine_));
        });
        if (const double percent = fleet.rules().hull().drivePercent.toDouble();
            percent != study().game.drivePercent) {
            Q_EMIT workspace().noticed(tr("The fleet keeps its own drive share of %1%, so its figures differ from "
                                          "the study's. House rules can change it.")
                                           .arg(plainNumber(percent)));
        }
    });
    QAction* cards = actionIn(this, tr("&Fuel Cards"), {}, [this] {
        printing_.fuelCards = true;
        Q_EMIT printJobChanged();
        showResult(printTab_);
    });
    needEngine_ = {remove, use->menuAction(), cards};
    const QList<QAction*> adders{library->menuAction(), own, paste, open};
    addToMenu(adders);
    addToMenu({remove, nullptr, use->menuAction(), cards});

    auto* pane = new QWidget;
    TableView* list = fillWithContentsList(pane, adders, remove);
    actionIn(list, tr("Paste"), QKeySequence::Paste, [paste] { paste->trigger(); });
    connect(list, &TableView::picked, this, [this](Id row) {
        if (const Id engine = sectionAndEntry(row).second; engine != 0) {
            select(engine);
        }
    });
    return followed(pane, *this, &EngineStudyEditor::changed, [this, list] {
        Table table = contentsTable();
        addHeading(table, contentsRow(0), phrase("Engines"), mutedCell(phrase("g")));
        for (const Engine& engine : study().engines) {
            addEntry(table, contentsRow(0, engine.id), engine.label(),
                     rounded(performanceOf(engine, study().game).accelerationInG(), 2));
        }
        list->showTable(std::move(table), contentsRow(0, engine_));
    });
}

QWidget* EngineStudyEditor::middle() {
    form_ = new EngineForm({study_.entry(&EngineStudy::engines, [this] { return engine_; }),
                            study_.part(&EngineStudy::game), study_(&EngineStudy::card),
                            [this] { return study().game; }});
    Form& form = form_->form();
    form.number(u"drive_percent"_s, drivePercentQuantity,
                study_.part(&EngineStudy::game)(&GameValues::drivePercent));
    form.setCaption(u"drive_percent"_s, tr("Drive (% a thrust)"));
    form.newRow();
    form.text(u"study_name"_s, tr("Study name"), study_(&EngineStudy::name), 1);
    form.number(u"rating"_s, ratingQuantity, study_(&EngineStudy::rating));
    form.number(u"hull_mass"_s, hullMassQuantity, study_(&EngineStudy::hullMass));
    QLabel* whole = plainLabel({}, true);
    whole->setObjectName(u"whole_units"_s);

    auto* page = new QWidget;
    QVBoxLayout* layout = columnIn(page);
    layout->addWidget(form_);
    layout->addWidget(whole);
    layout->addStretch();
    layout->addLayout(rowOf({buttonFor(needEngine_[1]), buttonFor(needEngine_[2]), nullptr}));
    return followed(scrolling(page), *this, &EngineStudyEditor::changed, [this, whole] {
        const Engine* engine = findById(study().engines, engine_);
        form_->refresh();
        whole->setText(engine ? qt(wholeDriveText(*engine, study().game, study().hullMass, study().rating))
                              : QString());
    });
}

QWidget* EngineStudyEditor::comparison() {
    auto* form = new Form;
    form->pick(
        u"reference"_s, tr("Reference engine, for relative thrust"),
        [this] { return choicesOf(study().engines, &Engine::label); },
        Form::ids(study_.derived<Id>(
            [](const EngineStudy& shown) { return shown.referenceEngine() ? shown.referenceEngine()->id : 0; },
            [](EngineStudy& edited, Id id) { edited.reference = id; })));
    auto* figures = new TableView(tr("Comparison"), TableView::Sorting::ByHeading);
    auto* bands = new TableView(tr("Bands"), TableView::Sorting::ByHeading);
    figures->setObjectName(u"comparison"_s);
    bands->setObjectName(u"bands"_s);
    QLabel* note = hintLabel();
    auto* page = new QWidget;
    QVBoxLayout* layout = columnIn(page, 6);
    layout->addWidget(form);
    layout->addWidget(figures, 1);
    layout->addWidget(headingLabel(tr("First box of each band, by thrust per box")));
    layout->addWidget(bands, 1);
    layout->addWidget(note);
    for (TableView* table : {figures, bands}) {
        table->setEmptyText(tr("Add engines to compare them."));
        connect(table, &TableView::picked, this, &EngineStudyEditor::select);
    }
    return followed(page, *this, &EngineStudyEditor::changed, [=, this] {
        form->refresh();
        figures->showTable(performanceTable(study()), engine_);
        bands->showTable(bandTable(study()), engine_);
        note->setText(tr("“Never” means not without extra tanks. %1").arg(qt(powerFootnote(study().engines))));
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

PrintJob EngineStudyEditor::printJob() const {
    PrintJob job = Editor::printJob();
    job.selected = engine_;
    job.fuelCards = printing_.fuelCards ? parseRatings(printing_.ratings).value() : std::vector<int>();
    return job;
}

} // namespace slipway
