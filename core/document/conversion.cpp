#include "core/document/conversion.h"

#include "core/base/phrase.h"
#include "core/format/community_export.h"
#include "core/format/full_thrust_rules.h"
#include "core/fullthrust/campaign/log_tables.h"
#include "core/fullthrust/fleet/roster.h"

namespace slipway {

Converted convertedTo(const std::string& ending, const Content& content, bool wantsLog) {
    using namespace fullthrust;
    if (wantsLog && ending != "csv") {
        refuse(phrase("a log is written as .csv"));
    }
    if (ending == "slipway") {
        return {format::documentText(content)};
    }
    if (ending != "json" && ending != "csv") {
        refuse(phrase("the name must end in .slipway, .json or .csv"));
    }
    const auto* fleet = std::get_if<Fleet>(&content);
    if (!fleet) {
        refuse(phrase("only a fleet can be written as .{}", ending));
    }
    if (ending == "json") {
        format::CommunityFile file = format::communityFileOf(*fleet);
        return {std::move(file.text), std::move(file.losses)};
    }
    Evaluations evaluations;
    evaluations.update(*fleet, format::rulesOf(*fleet), false);
    return {csvOf(wantsLog ? logTable(*fleet, evaluations.ledger())
                           : rosterTable(rosterOf(*fleet, vesselsOf(*fleet), evaluations)))};
}

} // namespace slipway
