#pragma once

#include "core/darkfuture/garage_tables.h"
#include "ui/model/document.h"

namespace slipway {

/// A garage, with its workshop and evaluations kept up to date.
class GarageDocument : public DocumentOf<darkfuture::Garage> {
public:
    explicit GarageDocument(darkfuture::Garage garage);

    const darkfuture::Workshop& workshop() const { return workshop_; }
    const darkfuture::Inventory& inventory() const { return inventory_; }

protected:
    void recalculate() final;

private:
    darkfuture::Garage ruledBy_; ///< Only its rules matter.
    darkfuture::Workshop workshop_;
    darkfuture::Inventory inventory_;
};

} // namespace slipway
