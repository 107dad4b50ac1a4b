#pragma once

#include "core/darkfuture/range.h"
#include "core/fullthrust/campaign/ledger.h"
#include "core/pioneer/study.h"

/// What the subcommands print with --json. The keys are a contract: add to them, and rename none.
namespace slipway::format {

struct CheckReport {
    struct DesignEntry {
        std::string file;
        Shared<fullthrust::Design> design;
        fullthrust::Evaluation totals;
        std::optional<int> smallestMass;
    };
    struct ShipEntry {
        std::string file;
        std::string name;
        std::string design;
        fullthrust::Standing standing;
    };

    struct VehicleEntry {
        std::string file;
        Shared<darkfuture::Vehicle> vehicle;
        darkfuture::Evaluation result;
    };

    std::vector<DesignEntry> designs;
    std::vector<ShipEntry> ships;
    std::vector<VehicleEntry> vehicles;
    std::vector<Table> vehicleTables; ///< One for each garage, in its own units.
    Diagnostics problems;             ///< Those of whole fleets, placed by file.

    bool legal() const;
};

std::string jsonOf(const CheckReport& report);
std::string jsonOf(const std::vector<fullthrust::Burn>& turns, Whole burned, Whole left,
                   const Diagnostics& problems);
/// A vehicle's range.
std::string jsonOf(const darkfuture::Evaluation& vehicle);
/// One ship under one or more of the built-in models.
std::string jsonOf(const std::vector<pioneer::Jumper>& jumpers, std::optional<double> distance,
                   const Diagnostics& problems);
std::string jsonOf(const fullthrust::Engine& engine, const fullthrust::GameValues& game, double shipMass);

} // namespace slipway::format
