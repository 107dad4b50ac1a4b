#pragma once

#include "core/fullthrust/ship/evaluation.h"

namespace slipway::fullthrust {

/// What is wrong with a design, errors first. A problem's place is a field's key; its subject, a system's id.
Diagnostics problemsOf(const Design& design, const Rules& rules, const Fittings& fittings,
                       const Evaluation& totals);

/// Whether the rule set lets this builder fit the system at all.
bool isAvailable(const Fitting& fitting, const Design& design, const Rules& rules);

} // namespace slipway::fullthrust
