#include "ui/editors/hyperdrives/study_selection.h"

#include "core/format/pioneer_data.h"

namespace slipway {

using namespace pioneer;

StudySelection::StudySelection(DocumentOf<HyperdriveStudy>& document) : SelectionOf(document, Loadouts) {
    update();
}

void StudySelection::settle() {
    bookmark(Loadouts).keepAmong(study().loadouts);
    bookmark(Drives).keepAmong(study().drives);
    bookmark(Ships).keepAmong(study().ships);
    bookmark(Models).id = findModel(study(), format::pioneerLibrary(), id(Models)) ? id(Models) : shippedModel;
}

Binding<Model> StudySelection::model() const {
    Binding<Model> model = entryOf(Models, &HyperdriveStudy::models);
    // The built-in models can be read through it, though their page does not let them be changed.
    model.get = [this] { return findModel(study(), format::pioneerLibrary(), id(Models)); };
    return model;
}

Id StudySelection::driveId() const {
    if (section() == Drives) {
        return id(Drives);
    }
    const Loadout* shown = findById(study().loadouts, id(Loadouts));
    return shown ? shown->drive : 0;
}

Binding<Drive> StudySelection::drive() const {
    return binding().entry(&HyperdriveStudy::drives, [this] { return driveId(); });
}

Field<double> StudySelection::jumpCompared() const {
    return binding()
        .part(&HyperdriveStudy::trip)
        .derived<double>([](const Trip& shown) { return shown.jumpCompared(); },
                         [](Trip& edited, double distance) { edited.sample = distance; });
}

std::optional<Outfit> StudySelection::outfit() const {
    const Loadout* shown = loadout().get();
    return shown ? std::optional(outfitOf(study(), format::pioneerLibrary(), *shown)) : std::nullopt;
}

std::vector<Outfit> StudySelection::outfits() const {
    return outfitsOf(study(), format::pioneerLibrary());
}

} // namespace slipway
