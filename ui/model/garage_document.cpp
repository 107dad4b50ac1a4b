#include "ui/model/garage_document.h"

#include "core/format/dark_future_rules.h"

namespace slipway {

GarageDocument::GarageDocument(darkfuture::Garage garage)
    : DocumentOf(std::move(garage)), ruledBy_(value()), workshop_(format::darkFutureCatalogue(), value()) {
    recalculate();
}

void GarageDocument::recalculate() {
    const bool rulesChanged = !value().hasSameRules(ruledBy_);
    if (rulesChanged) {
        ruledBy_ = value();
        workshop_ = {format::darkFutureCatalogue(), value()};
    }
    inventory_.update(value(), workshop_, rulesChanged);
}

} // namespace slipway
