#include "ui/editors/hyperdrives/entry_pages.h"

#include "core/format/pioneer_data.h"
#include "core/pioneer/comparison.h"
#include "core/pioneer/study_edits.h"
#include "core/pioneer/tuning.h"
#include "ui/widgets/words.h"

namespace slipway {
namespace {

using namespace pioneer;

/// A figure of a ship or a drive, a change to which takes away its claim to be the game's.
template <class Entry, class V>
Field<V> figure(const Binding<Entry>& entry, V Entry::* member) {
    return entry.template derived<V>([member](const Entry& shown) { return shown.*member; },
                                     [member](Entry& edited, V value) {
                                         if (std::exchange(edited.*member, value) != value) {
                                             markChanged(edited.version);
                                         }
                                     });
}

QWidget* pageOf(const StudySelection& selection, Form* form, const QList<QWidget*>& beneath,
                const std::function<QString()>& note) {
    QLabel* remark = plainLabel({}, true);
    return followed(formPage(form, remark, beneath), selection, &Selection::changed, [=] {
        form->refresh();
        remark->setText(note());
    });
}

template <class Entry>
QString originOf(const Entry* entry) {
    return entry == nullptr || entry->version.empty()
               ? Words::tr("Your own figures.")
               : Words::tr("Figures: %1.").arg(qt(translated(entry->version)));
}

} // namespace

void addDriveSliders(Form& form, const StudySelection& selection) {
    const Binding<Drive> drive = selection.drive();
    form.newRow();
    form.slider(u"class"_s, classQuantity, figure(drive, &Drive::driveClass), 1, 9);
    form.newRow();
    form.slider(u"tank"_s, tankQuantity, figure(drive, &Drive::tankTonnes), 0.1, 500);
    form.newRow();
    form.slider(u"fuel_scalar"_s, fuelScalarQuantity, figure(drive, &Drive::fuelScalar), 10, 200);
    form.newRow();
    form.slider(u"time_scalar"_s, timeScalarQuantity, figure(drive, &Drive::timeScalar), 0.25, 4);
}

Choices modelChoices(const HyperdriveStudy& study) {
    return choicesOf(format::pioneerLibrary().models, &Model::title) + choicesOf(study.models, &Model::title);
}

QWidget* hyperdriveStudyPage(const StudySelection& selection) {
    auto* form = new Form;
    form->text(u"study_name"_s, Words::tr("Study name"), selection.binding()(&HyperdriveStudy::name));
    return pageOf(selection, form, {}, [] {
        return Words::tr(
            "A study compares loadouts, each a ship with a drive, a load and a model. Choose Add, on the "
            "left, for more of any of them.");
    });
}

QWidget* drivePage(const StudySelection& selection, QAction* copy) {
    const Binding<Drive> drive = selection.drive();
    auto* form = new Form;
    form->text(u"drive_name"_s, Words::tr("Drive"), drive(&Drive::name));
    form->newRow();
    form->number(u"drive_mass"_s, driveMassQuantity, figure(drive, &Drive::massTonnes));
    form->number(u"volume"_s, volumeQuantity, figure(drive, &Drive::volume));
    form->choice(u"military"_s, Words::tr("Fuel"), {Words::tr("Hydrogen"), Words::tr("Military")},
                 figure(drive, &Drive::military));
    addDriveSliders(*form, selection);
    return pageOf(selection, form, {buttonFor(copy), nullptr}, [drive] {
        return originOf(drive.get()) + u' ' + Words::tr("The legacy model uses only the class and the mass.") +
               (drive.get() ? u"\n\n"_s + qt(gameFields(*drive.get())) : QString());
    });
}

QWidget* shipPage(const StudySelection& selection) {
    const Binding<Ship> ship = selection.ship();
    auto* form = new Form;
    form->text(u"ship_name"_s, Words::tr("Ship"), ship(&Ship::name));
    form->newRow();
    form->number(u"hull"_s, hullQuantity, figure(ship, &Ship::hullTonnes));
    form->number(u"main_tank"_s, propellantQuantity, figure(ship, &Ship::tankTonnes));
    form->number(u"hold"_s, cargoQuantity, figure(ship, &Ship::cargoTonnes));
    form->newRow();
    form->number(u"capacity"_s, capacityQuantity, figure(ship, &Ship::capacity));
    form->choice(u"format"_s, Words::tr("Capacity is"),
                 {Words::tr("m³ for equipment"), Words::tr("t for equipment and cargo")},
                 figure(ship, &Ship::oldFormat), 2);
    form->newRow();
    form->number(u"smallest"_s, slotQuantity, figure(ship, &Ship::smallestDrive));
    form->number(u"largest"_s, slotQuantity, figure(ship, &Ship::largestDrive));
    form->setCaption(u"smallest"_s, Words::tr("Smallest drive (size)"));
    form->setCaption(u"largest"_s, Words::tr("Largest (0: no slot)"));
    return pageOf(selection, form, {}, [ship] { return originOf(ship.get()); });
}

QWidget* modelPage(const StudySelection& selection) {
    const Binding<Model> model = selection.model();
    auto* form = new Form;
    const auto number = [&](const QString& key, const QString& caption, const Quantity& quantity,
                            double Model::* member) {
        form->number(key, quantity, model(member));
        form->setCaption(key, caption);
    };
    form->text(u"model_name"_s, Words::tr("Model"), model(&Model::name));
    form->choice(u"legacy"_s, Words::tr("Fuel comes from"),
                 {Words::tr("The drive's tank"), Words::tr("The hold, by tonnes")}, model(&Model::legacy), 2);
    form->newRow();
    number(u"constant"_s, Words::tr("E: constant"), constantQuantity, &Model::constant);
    number(u"mass_exponent"_s, Words::tr("E: mass power"), exponentQuantity, &Model::massExponent);
    number(u"fuel_exponent"_s, Words::tr("Fuel: ly power"), fuelExponentQuantity, &Model::fuelExponent);
    form->newRow();
    number(u"time_constant"_s, Words::tr("Days: factor"), constantQuantity, &Model::timeConstant);
    number(u"time_divisor"_s, Words::tr("Days: divisor"), constantQuantity, &Model::timeDivisor);
    form->newRow();
    number(u"time_distance"_s, Words::tr("Days: ly power"), exponentQuantity, &Model::timeDistanceExponent);
    number(u"time_mass"_s, Words::tr("Days: mass power"), exponentQuantity, &Model::timeMassExponent);
    number(u"time_class"_s, Words::tr("Days: class power"), exponentQuantity, &Model::timeClassExponent);
    return pageOf(selection, form, {}, [form, model] {
        const QStringList about{
            Words::tr("The redesign as proposed in September 2024. The game never used these figures."),
            Words::tr("The game since January 2025."), Words::tr("The game until January 2025.")};
        const Id id = model.get()->id;
        form->setVisible(id >= firstOwnModel);
        return qt(formulasOf(*model.get())) + u"\n\n"_s +
               (id < firstOwnModel
                    ? about.value(id - 1) + u' ' + Words::tr("To vary it, choose Add, then New Model.")
                    : Words::tr("Your own model."));
    });
}

} // namespace slipway
