#pragma once

#include "ui/editors/selection.h"
#include "ui/model/garage_document.h"

namespace slipway {

/// What is selected in a garage's editor. The selected vehicle has a selected mount.
class GarageSelection : public SelectionOf<darkfuture::Garage, GarageDocument> {
public:
    enum Section { Whole, HouseValues, Vehicles, Chassis, Engines, Parts };

    explicit GarageSelection(GarageDocument& document);

    const darkfuture::Garage& garage() const { return document().value(); }
    const darkfuture::Workshop& workshop() const { return document().workshop(); }
    Binding<darkfuture::Vehicle> vehicle() const { return entryOf(Vehicles, &darkfuture::Garage::vehicles); }

    /// These two are null in a garage without vehicles.
    const darkfuture::Evaluation* result() const { return result_ ? &*result_ : nullptr; }
    const darkfuture::Station* station() const;
    /// Stations are numbered from 1.
    int stationNumber() const { return station_; }
    void showStation(int number);
    Binding<darkfuture::MountUse> use() const;

protected:
    void settle() final;

private:
    std::optional<darkfuture::Evaluation> result_;
    int station_ = 1;
};

} // namespace slipway
