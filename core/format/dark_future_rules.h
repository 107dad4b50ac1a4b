#pragma once

#include "core/darkfuture/catalogue.h"

namespace slipway::format {

/// The figures of `resources/rules/dark-future.json`, read on first use.
const darkfuture::Catalogue& darkFutureCatalogue();

} // namespace slipway::format
