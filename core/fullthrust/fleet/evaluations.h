#pragma once

#include "core/fullthrust/campaign/ledger.h"

#include <unordered_map>

namespace slipway::fullthrust {

/// The evaluation of each design of a fleet, and its ledger, worked out again only where they change.
class Evaluations {
public:
    void update(const Fleet& fleet, const Rules& rules, bool rulesChanged);
    const Evaluation& of(Id design) const { return entries_.at(design).totals; }

    const Ledger& ledger() const { return ledger_; }

private:
    struct Entry {
        Shared<Design> design;
        Evaluation totals;
    };

    std::unordered_map<Id, Entry> entries_;
    Ledger ledger_;
};

} // namespace slipway::fullthrust
