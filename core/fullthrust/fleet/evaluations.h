#pragma once

#include "core/base/results_of.h"
#include "core/fullthrust/campaign/ledger.h"

namespace slipway::fullthrust {

/// The evaluation of each design of a fleet, and its ledger, worked out again only where they change.
class Evaluations {
public:
    void update(const Fleet& fleet, const Rules& rules, bool rulesChanged);
    const Evaluation& of(Id design) const { return totals_.of(design); }

    const Ledger& ledger() const { return ledger_; }

private:
    ResultsOf<Design, Evaluation> totals_;
    Ledger ledger_;
};

} // namespace slipway::fullthrust
