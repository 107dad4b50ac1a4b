#pragma once

#include "core/pioneer/study.h"
#include "ui/model/binding.h"

namespace slipway {

/// What is selected in a hyperdrive study's editor: one entry of each section, and the section on show.
class StudySelection : public QObject {
    Q_OBJECT

public:
    enum Section { Loadouts, Drives, Ships, Models };

    explicit StudySelection(DocumentOf<pioneer::HyperdriveStudy>& document);

    const pioneer::HyperdriveStudy& study() const { return *binding_.get(); }
    const Binding<pioneer::HyperdriveStudy>& binding() const { return binding_; }
    Section section() const { return section_; }
    Id id(Section section) const { return ids_.at(section); }
    void show(Section section, Id id);
    /// Edits the study, and shows the entry whose id the change gives.
    void add(const QString& label, Section section, const std::function<Id(pioneer::HyperdriveStudy&)>& change);

    Binding<pioneer::Loadout> loadout() const;
    Binding<pioneer::Ship> ship() const;
    Binding<pioneer::Model> model() const;
    /// On a loadout's page, that loadout's drive.
    Binding<pioneer::Drive> drive() const;
    Id driveId() const;
    std::optional<pioneer::Outfit> outfit() const;
    std::vector<pioneer::Outfit> outfits() const;

Q_SIGNALS:
    /// The study, or what is selected in it.
    void changed();

private:
    void settle();

    Binding<pioneer::HyperdriveStudy> binding_;
    Section section_ = Loadouts;
    std::array<Id, 4> ids_{};
    std::array<std::size_t, 4> rows_{};
};

/// "Deneb [2024]"
template <class Entry>
std::string versionedTitle(const Entry& entry) {
    return entry.version.empty() ? entry.title() : entry.title() + " [" + translated(entry.version) + "]";
}

} // namespace slipway
