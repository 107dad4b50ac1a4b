#pragma once

#include "core/format/json.h"
#include "core/fullthrust/ship/symbol.h"

namespace slipway::format {

const fullthrust::Symbols& shipSymbols();
sheet::Figure readFigure(const std::vector<Node>& shapes);

} // namespace slipway::format
