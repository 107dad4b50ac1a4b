#pragma once

#include "core/fullthrust/fleet/fleet.h"

/// What the subcommands print with --json. The keys are a contract: add to them, and rename none.
namespace slipway::format {

struct CheckReport {
    struct DesignEntry {
        std::string file;
        Shared<fullthrust::Design> design;
        fullthrust::Evaluation totals;
    };

    std::vector<DesignEntry> designs;
    Diagnostics problems; ///< Those of whole fleets, placed by file.

    bool legal() const;
};

std::string jsonOf(const CheckReport& report);
std::string jsonOf(const fullthrust::Engine& engine, const fullthrust::GameValues& game, double shipMass);

} // namespace slipway::format
