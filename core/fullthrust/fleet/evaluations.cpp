#include "core/fullthrust/fleet/evaluations.h"

namespace slipway::fullthrust {

void Evaluations::update(const Fleet& fleet, const Rules& rules, bool rulesChanged) {
    ledger_.update(fleet, rules);
    totals_.update(fleet.designs, rulesChanged, [&rules](const Design& design) { return evaluate(design, rules); });
}

} // namespace slipway::fullthrust
