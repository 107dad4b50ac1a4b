#pragma once

#include "core/fullthrust/fleet/roster.h"
#include "ui/model/document.h"

namespace slipway {

/// A fleet, with its rules and evaluations kept up to date.
class FleetDocument : public DocumentOf<fullthrust::Fleet> {
public:
    explicit FleetDocument(fullthrust::Fleet fleet, Diagnostics importNotes = {});

    const fullthrust::Rules& rules() const { return rules_; }
    const fullthrust::Evaluation& totals(Id design) const { return evaluations_.of(design); }
    const fullthrust::Roster& roster() const { return roster_; }
    const fullthrust::Ledger& ledger() const { return evaluations_.ledger(); }
    /// With what importing found, for as long as the design is as it was imported.
    Diagnostics problems(Id design) const;
    /// The rules before the last change of rule set, while nothing else has been changed since.
    const std::optional<fullthrust::Rules>& formerRules() const { return formerRules_; }

protected:
    void recalculate() final;
    void complete(const fullthrust::Fleet& before, fullthrust::Fleet& edited) const override;

private:
    fullthrust::Fleet ruledBy_; ///< Only its rules matter.
    fullthrust::Rules rules_;
    std::optional<fullthrust::Rules> formerRules_;
    fullthrust::Evaluations evaluations_;
    fullthrust::Roster roster_;
    std::vector<Shared<fullthrust::Design>> imported_;
    Diagnostics importNotes_;
};

} // namespace slipway
