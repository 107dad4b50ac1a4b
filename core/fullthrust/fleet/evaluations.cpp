#include "core/fullthrust/fleet/evaluations.h"

namespace slipway::fullthrust {

void Evaluations::update(const Fleet& fleet, const Rules& rules, bool rulesChanged) {
    ledger_.update(fleet, rules);
    if (rulesChanged) {
        entries_.clear();
    }
    for (const Shared<Design>& design : fleet.designs) {
        const auto known = entries_.find(design->id);
        if (known == entries_.end() || !known->second.design.isSameObject(design)) {
            entries_.insert_or_assign(design->id, Entry{design, evaluate(*design, rules)});
        }
    }
}

} // namespace slipway::fullthrust
