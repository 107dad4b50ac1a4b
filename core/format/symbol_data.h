#pragma once

#include "core/fullthrust/ship/symbol.h"

namespace slipway::format {

const fullthrust::Symbols& shipSymbols();

} // namespace slipway::format
