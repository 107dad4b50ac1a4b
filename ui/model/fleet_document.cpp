#include "ui/model/fleet_document.h"

#include "core/format/full_thrust_rules.h"
#include "core/fullthrust/campaign/log_edits.h"

namespace slipway {

using namespace fullthrust;

FleetDocument::FleetDocument(Fleet fleet, Diagnostics importNotes)
    : DocumentOf(std::move(fleet)), ruledBy_(value()), rules_(format::rulesOf(value())), imported_(value().designs),
      importNotes_(std::move(importNotes)) {
    recalculate();
}

void FleetDocument::recalculate() {
    const Fleet& fleet = value();
    const bool rulesChanged = !fleet.hasSameRules(ruledBy_);
    formerRules_ = fleet.ruleSet == ruledBy_.ruleSet ? std::nullopt : std::optional(rules_);
    if (rulesChanged) {
        ruledBy_ = fleet;
        rules_ = format::rulesOf(fleet);
    }
    evaluations_.update(fleet, rules_, rulesChanged);
    roster_ = rosterOf(fleet, vesselsOf(fleet), evaluations_);
}

void FleetDocument::complete(const Fleet& before, Fleet& edited) const {
    const auto settingOf = [this](const Fleet& fleet) -> Setting {
        const bool mayDiffer = !fleet.log.empty() && !fleet.hasSameRules(value());
        return mayDiffer ? format::rulesOf(fleet).fuelCard().setting() : rules_.fuelCard().setting();
    };
    recordRefits(before, settingOf(before), edited, settingOf(edited));
}

Diagnostics FleetDocument::problems(Id design) const {
    Diagnostics problems = totals(design).problems;
    const Shared<Design>* original = findById(imported_, design);
    if (original && &**original == value().design(design)) {
        for (const Diagnostic& note : importNotes_) {
            if (note.subject == design) {
                // Importing has already given every system an id of its own, so nothing here is left to mend.
                problems.push_back(advice(note.code, note.message));
            }
        }
    }
    return problems;
}

} // namespace slipway
