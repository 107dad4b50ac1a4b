#pragma once

#include "core/fullthrust/fleet/fleet.h"

#include <unordered_map>

namespace slipway::fullthrust {

/// The evaluation of each design of a fleet, worked out again only for those that change.
class Evaluations {
public:
    void update(const Fleet& fleet, const Rules& rules, bool rulesChanged);
    const Evaluation& of(Id design) const { return entries_.at(design).totals; }

private:
    struct Entry {
        Shared<Design> design;
        Evaluation totals;
    };

    std::unordered_map<Id, Entry> entries_;
};

} // namespace slipway::fullthrust
