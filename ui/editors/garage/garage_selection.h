#pragma once

#include "ui/model/binding.h"
#include "ui/model/garage_document.h"

namespace slipway {

/// What is selected in a garage's editor: one entry of each section, the section on show, and a mount.
class GarageSelection : public QObject {
    Q_OBJECT

public:
    enum Section { Whole, HouseValues, Vehicles, Chassis, Engines, Parts };

    explicit GarageSelection(GarageDocument& document);

    GarageDocument& document() const { return document_; }
    const darkfuture::Garage& garage() const { return document_.value(); }
    const darkfuture::Workshop& workshop() const { return document_.workshop(); }
    Binding<darkfuture::Garage> binding() const { return bindingOf(document_); }
    Section section() const { return section_; }
    Id id(Section section) const { return ids_.at(section); }
    void show(Section section, Id id = 0);
    /// Edits the garage, and shows the entry whose id the change gives.
    void add(const QString& label, Section section, const std::function<Id(darkfuture::Garage&)>& change);

    template <class Entry>
    auto entry(Section section, std::vector<Entry> darkfuture::Garage::* list) const {
        return binding().entry(list, [this, section] { return id(section); });
    }
    Binding<darkfuture::Vehicle> vehicle() const { return entry(Vehicles, &darkfuture::Garage::vehicles); }
    /// These two are null in a garage without vehicles.
    const darkfuture::Evaluation* result() const;
    const darkfuture::Station* station() const;
    /// Stations are numbered from 1.
    int stationNumber() const { return station_; }
    void showStation(int number);
    Binding<darkfuture::MountUse> use() const;

Q_SIGNALS:
    /// The garage, or what is selected in it.
    void changed();

private:
    void settle();

    GarageDocument& document_;
    Section section_ = Vehicles;
    std::array<Id, 6> ids_{};
    std::array<std::size_t, 6> rows_{};
    int station_ = 1;
};

} // namespace slipway
