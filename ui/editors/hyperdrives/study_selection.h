#pragma once

#include "core/pioneer/study.h"
#include "ui/editors/selection.h"

namespace slipway {

/// What is selected in a hyperdrive study's editor.
class StudySelection : public SelectionOf<pioneer::HyperdriveStudy> {
public:
    enum Section { Whole, Loadouts, Drives, Ships, Models };

    explicit StudySelection(DocumentOf<pioneer::HyperdriveStudy>& document);

    const pioneer::HyperdriveStudy& study() const { return document().value(); }
    Binding<pioneer::Loadout> loadout() const { return entryOf(Loadouts, &pioneer::HyperdriveStudy::loadouts); }
    Binding<pioneer::Ship> ship() const { return entryOf(Ships, &pioneer::HyperdriveStudy::ships); }
    Binding<pioneer::Model> model() const;
    /// On a loadout's page, that loadout's drive.
    Binding<pioneer::Drive> drive() const;
    Id driveId() const;
    Field<double> jumpCompared() const;

    std::optional<pioneer::Outfit> outfit() const;
    std::vector<pioneer::Outfit> outfits() const;

protected:
    void settle() final;
};

/// "Deneb [2024]"
template <class Entry>
std::string versionedTitle(const Entry& entry) {
    return entry.version.empty() ? entry.title() : entry.title() + " [" + translated(entry.version) + "]";
}

} // namespace slipway
