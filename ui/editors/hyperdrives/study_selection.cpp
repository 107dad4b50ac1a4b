#include "ui/editors/hyperdrives/study_selection.h"

#include "core/format/pioneer_data.h"

namespace slipway {

using namespace pioneer;

StudySelection::StudySelection(DocumentOf<HyperdriveStudy>& document) : binding_(bindingOf(document)) {
    connect(&document, &Document::changed, this, &StudySelection::settle);
    settle();
}

void StudySelection::show(Section section, Id id) {
    section_ = section;
    ids_.at(section) = id;
    settle();
}

void StudySelection::add(const QString& label, Section section, const std::function<Id(HyperdriveStudy&)>& change) {
    Id added = 0;
    if (binding_.edit(label, [&](HyperdriveStudy& study) { added = change(study); })) {
        show(section, added);
    }
}

void StudySelection::settle() {
    ids_[Loadouts] = idNear(study().loadouts, ids_[Loadouts], rows_[Loadouts]);
    ids_[Drives] = idNear(study().drives, ids_[Drives], rows_[Drives]);
    ids_[Ships] = idNear(study().ships, ids_[Ships], rows_[Ships]);
    ids_[Models] = findModel(study(), format::pioneerLibrary(), ids_[Models]) ? ids_[Models] : shippedModel;
    Q_EMIT changed();
}

Binding<Loadout> StudySelection::loadout() const {
    return binding_.entry(&HyperdriveStudy::loadouts, [this] { return ids_[Loadouts]; });
}

Binding<Ship> StudySelection::ship() const {
    return binding_.entry(&HyperdriveStudy::ships, [this] { return ids_[Ships]; });
}

Binding<Model> StudySelection::model() const {
    Binding<Model> model = binding_.entry(&HyperdriveStudy::models, [this] { return ids_[Models]; });
    // The built-in models can be read through it, though their page does not let them be changed.
    model.get = [this] { return findModel(study(), format::pioneerLibrary(), ids_[Models]); };
    return model;
}

Id StudySelection::driveId() const {
    const Loadout* shown = findById(study().loadouts, ids_[Loadouts]);
    if (section_ == Drives) {
        return ids_[Drives];
    }
    return shown ? shown->drive : 0;
}

Binding<Drive> StudySelection::drive() const {
    return binding_.entry(&HyperdriveStudy::drives, [this] { return driveId(); });
}

std::optional<Outfit> StudySelection::outfit() const {
    const Loadout* shown = loadout().get();
    return shown ? std::optional(outfitOf(study(), format::pioneerLibrary(), *shown)) : std::nullopt;
}

std::vector<Outfit> StudySelection::outfits() const {
    return outfitsOf(study(), format::pioneerLibrary());
}

} // namespace slipway
