#include "ui/editors/hyperdrives/loadout_page.h"

#include "core/base/numbers.h"
#include "core/format/pioneer_data.h"
#include "core/pioneer/study_edits.h"
#include "core/pioneer/tuning.h"
#include "ui/editors/hyperdrives/entry_pages.h"
#include "ui/model/table_model.h"

namespace slipway {
namespace {

using namespace pioneer;

/// Lists the study's own entries, then the library's others, which are marked by a negative id and join it when
/// picked.
template <class Entry>
void addPicker(Form& form, const QString& key, const QString& caption, const StudySelection& selection,
               Id Loadout::* use, std::vector<Entry> HyperdriveStudy::* own, const std::vector<Entry>& library,
               Id (*add)(HyperdriveStudy&, Entry)) {
    const auto choices = [&selection, own, &library] {
        Choices all = choicesOf(selection.study().*own, versionedTitle<Entry>);
        for (const Entry& entry : library) {
            const auto isSame = [&](const Entry& other) {
                return other.name == entry.name && other.version == entry.version;
            };
            if (std::ranges::none_of(selection.study().*own, isSame)) {
                all.append({-entry.id, qt(versionedTitle(entry))});
            }
        }
        return all;
    };
    const auto set = [&selection, use, &library, add](Id id, const QString& label, const QString&) {
        selection.binding().edit(label, [&](HyperdriveStudy& study) {
            findById(study.loadouts, selection.id(StudySelection::Loadouts))->*use =
                id < 0 ? add(study, *findById(library, -id)) : id;
        });
    };
    form.pick(key, caption, choices, Form::ids(Field<Id>{selection.loadout()(use).get, set}));
}

} // namespace

LoadoutPage::LoadoutPage(StudySelection& selection, QAction* copy)
    : selection_(selection), form_(new Form), summary_(headingLabel()), problems_(new ProblemList) {
    summary_->setObjectName(u"summary"_s);
    summary_->setWordWrap(true);
    addLoadoutFields();
    addDriveSliders(*form_, selection);
    addTuning();
    connect(problems_, &ProblemList::chosen, this,
            [this](const Diagnostic& problem) { form_->focusOn(qt(problem.place)); });
    QVBoxLayout* layout = columnIn(this);
    layout->addWidget(form_);
    layout->addWidget(summary_);
    layout->addStretch();
    layout->addLayout(rowOf({buttonFor(copy), nullptr}));
    layout->addWidget(problems_);
    setFocusProxy(form_);
    watch(selection, &Selection::changed);
}

void LoadoutPage::addLoadoutFields() {
    const Binding<Loadout> loadout = selection_.loadout();
    const Library& library = format::pioneerLibrary();
    form_->text(u"loadout_name"_s, tr("Loadout"), loadout(&Loadout::name), 1)
        ->setPlaceholderText(tr("named for its ship and drive"));
    form_->pick(
        u"model"_s, tr("Model"), [this] { return modelChoices(selection_.study()); },
        Form::ids(loadout(&Loadout::model)));
    form_->newRow();
    addPicker(*form_, u"ship"_s, tr("Ship"), selection_, &Loadout::ship, &HyperdriveStudy::ships, library.ships,
              addShip);
    addPicker(*form_, u"drive"_s, tr("Drive"), selection_, &Loadout::drive, &HyperdriveStudy::drives,
              library.drives, addDrive);
    form_->newRow();
    form_->number(u"cargo"_s, cargoQuantity, loadout(&Loadout::cargo));
    form_->number(u"equipment"_s, equipmentQuantity, loadout(&Loadout::equipment));
    form_->number(u"propellant"_s, propellantQuantity, loadout(&Loadout::propellant))->setPlaceholder(tr("full"));
    form_->newRow();
    form_->number(u"drive_fuel"_s, fuelQuantity, loadout(&Loadout::driveFuel))->setPlaceholder(tr("full"));
    form_->number(u"hold_fuel"_s, fuelQuantity, loadout(&Loadout::holdFuel));
    form_->setCaption(u"drive_fuel"_s, tr("Fuel in the drive (t)"));
    form_->setCaption(u"hold_fuel"_s, tr("Spare fuel in the hold (t)"));
}

void LoadoutPage::addTuning() {
    const Binding<Targets> targets = bindingTo(targets_, [] {});
    form_->newRow();
    form_->number(u"target_range"_s, distanceQuantity, targets(&Targets::range));
    form_->setCaption(u"target_range"_s, tr("Target range (ly)"));
    form_->add(u"solve_fuel"_s, {},
               solver(tr("Solve Fuel Scalar"), &Drive::fuelScalar,
                      [this](const Outfit& outfit) { return fuelScalarFor(outfit, targets_.range); }),
               0);
    form_->add(u"solve_tank"_s, {},
               solver(tr("Solve Tank"), &Drive::tankTonnes,
                      [this](const Outfit& outfit) { return tankFor(outfit, targets_.range); }),
               0);
    form_->newRow();
    form_->number(u"target_days"_s, daysQuantity, targets(&Targets::days));
    form_->setCaption(u"target_days"_s, tr("Target (days)"));
    form_->number(u"jump_distance"_s, distanceQuantity, selection_.jumpCompared());
    form_->setCaption(u"jump_distance"_s, tr("for a jump of (ly)"));
    form_->add(u"solve_time"_s, {},
               solver(tr("Solve Time Scalar"), &Drive::timeScalar,
                      [this](const Outfit& outfit) {
                          return timeScalarFor(outfit, selection_.study().trip.jumpCompared(), targets_.days);
                      }),
               0);
}

QWidget* LoadoutPage::solver(const QString& text, double Drive::* figure,
                             const std::function<double(const Outfit&)>& solve) {
    return buttonFor(actionIn(this, text, {}, [=, this] {
        selection_.drive().edit(text, [&](Drive& drive) {
            drive.*figure = solve(*selection_.outfit());
            markChanged(drive.version);
        });
    }));
}

void LoadoutPage::refresh() {
    form_->refresh();
    const std::optional<Outfit> outfit = selection_.outfit();
    if (!outfit) {
        return;
    }
    const Jumper jumper = outfit->jumper();
    const double distance = selection_.study().trip.jumpCompared();
    const std::optional<Jump> made = jump(jumper, distance);
    summary_->setText(tr("%1 t · maximum range %2 ly · %3 ly: %4")
                          .arg(qt(rounded(jumper.mass, 5)), qt(rounded(jumper.maxRange())), qt(rounded(distance)),
                               made ? tr("%1 t, %2 days").arg(qt(rounded(made->fuel)), qt(rounded(made->days)))
                                    : tr("out of range")));
    summary_->setToolTip(plainTip(qt(outfit->massWorking())));
    Diagnostics problems = outfit->problems();
    if (const auto users = std::ranges::count(selection_.study().loadouts, outfit->drive.id, &Loadout::drive);
        users > 1) {
        problems.push_back(
            advice({}, tr("The sliders tune this drive for all %1 loadouts that use it.").arg(users).toStdString(),
                   "drive"));
    }
    problems_->showProblems(problems, tr("The drive and the load fit the ship."));
}

} // namespace slipway
