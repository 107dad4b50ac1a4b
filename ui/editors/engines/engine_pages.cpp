#include "ui/editors/engines/engine_pages.h"

#include "ui/editors/engines/engine_form.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/words.h"

namespace slipway {

using namespace fullthrust;

QWidget* engineStudyPage(const EngineSelection& selection) {
    auto* form = new Form;
    form->text(u"study_name"_s, Words::tr("Study name"), selection.binding()(&EngineStudy::name));
    QLabel* hint =
        hintLabel(Words::tr("A study compares engines under one turn length or map scale. Choose Add, on the "
                            "left, to pick an engine from the library or invent one."));
    return followed(formPage(form, hint), selection, &Selection::changed, [form] { form->refresh(); });
}

QWidget* studiedEnginePage(const EngineSelection& selection, const QList<QAction*>& uses) {
    const Binding<EngineStudy> study = selection.binding();
    auto* engine = new EngineForm({selection.engine(), study.part(&EngineStudy::game), study(&EngineStudy::card),
                                   [&selection] { return selection.study().game; }});
    Form& form = engine->form();
    form.number(u"drive_percent"_s, Words::tr("Drive, % per thrust"), drivePercentQuantity,
                study.part(&EngineStudy::game)(&GameValues::drivePercent));
    QLabel* whole = plainLabel({}, true);
    whole->setObjectName(u"whole_units"_s);
    auto* foot = new Form;
    foot->number(u"rating"_s, ratingQuantity, study(&EngineStudy::rating));
    foot->number(u"hull_mass"_s, hullMassQuantity, study(&EngineStudy::hullMass));
    for (QAction* use : uses) {
        foot->add(use->text(), {}, buttonFor(use), 0);
    }
    QWidget* page = columnOf({scrolling(columnOf({engine, nullptr}, 0)), whole, foot});
    return followed(page, selection, &Selection::changed, [&selection, engine, whole, foot] {
        foot->refresh();
        const EngineStudy& shown = selection.study();
        const Engine* selected = selection.engine().get();
        engine->refresh();
        whole->setText(selected ? qt(wholeDriveText(*selected, shown.game, shown.hullMass, shown.rating))
                                : QString());
    });
}

QWidget* engineComparison(EngineSelection& selection) {
    auto* form = new Form;
    form->pick(
        u"reference"_s, Words::tr("Reference engine, for relative thrust"),
        [&selection] { return choicesOf(selection.study().engines, &Engine::label); },
        Form::ids(selection.binding().derived<Id>(
            [](const EngineStudy& shown) { return shown.referenceEngine() ? shown.referenceEngine()->id : 0; },
            [](EngineStudy& edited, Id id) { edited.reference = id; })));
    auto* figures = new TableView(Words::tr("Comparison"), TableView::Sorting::ByHeading);
    auto* bands = new TableView(Words::tr("Bands"), TableView::Sorting::ByHeading);
    figures->setObjectName(u"comparison"_s);
    bands->setObjectName(u"bands"_s);
    for (TableView* table : {figures, bands}) {
        table->setEmptyText(Words::tr("Add engines to compare them."));
        QObject::connect(table, &TableView::picked, &selection,
                         [&selection](Id id) { selection.show(EngineSelection::Engines, id); });
    }
    QLabel* note = hintLabel();
    QWidget* page = columnOf(
        {form, figures, headingLabel(Words::tr("First box of each band, by thrust per box")), bands, note});
    return followed(page, selection, &Selection::changed, [=, &selection] {
        const EngineStudy& study = selection.study();
        form->refresh();
        figures->showTable(performanceTable(study), selection.id(EngineSelection::Engines));
        bands->showTable(bandTable(study), selection.id(EngineSelection::Engines));
        note->setText(Words::tr("“Never” means not without extra tanks. %1").arg(qt(powerFootnote(study.engines))));
    });
}

} // namespace slipway
