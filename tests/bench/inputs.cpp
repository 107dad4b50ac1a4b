#include "inputs.h"

#include "core/format/engine_library.h"
#include "core/format/pioneer_data.h"
#include "core/fullthrust/campaign/log_edits.h"
#include "core/fullthrust/ship/fit.h"
#include "core/pioneer/study_edits.h"
#include "tests/support/support.h"

#include <fmt/core.h>

namespace slipway::bench {

using namespace fullthrust;
using test::between;

Fleet mixedFleet(int ships) {
    std::mt19937 random(ships);
    const Rules rules = test::rulesFor(RuleSet::Continuum);
    const std::array fits{"B1",       "B2/3*2", "B2/6", "B3/3", "B3/3*2", "PT", "PDS", "PDS*2", "FC",
                          "SML MAG4", "HB FTR", "K2",   "PU/3", "GR2",    "SG", "SMR", "ADFC"};
    std::vector<Design> designs;
    for (int number = 1; number <= ships; ++number) {
        const int mass = static_cast<int>(test::logBetween(random, 6, 250));
        Design design = test::designOf(mass, mass * 3 / 10, 2 * between(random, 1, 3), "", rules);
        design.name = fmt::format("Resolute {}", number);
        design.type = "Cruiser";
        design.armour = {{mass / 20}};
        for (Design more = design; evaluate(more, rules).legal();
             addFit(more, fits.at(between(random, 0, 16)), rules)) {
            design = more;
        }
        designs.push_back(design);
    }
    return test::fleetOf(designs, RuleSet::Continuum);
}

Fleet oneShip(int mass, std::string_view fit) {
    return test::fleetOf({test::designOf(mass, mass * 3 / 10, 4, fit, test::rulesFor(RuleSet::FleetBooks))});
}

Fleet campaign(int ships, int battles) {
    std::mt19937 random(battles);
    const std::array orders{"MD2", "RP2 MD1", "P1+1", "TS3, MD1", "-2", "PP1"};
    Fleet fleet = mixedFleet(ships);
    for (Id design = 1; design <= ships; ++design) {
        addShip(fleet, design);
    }
    for (int number = 1; number <= battles; ++number) {
        findById(fleet.log, addEntry(fleet, EntryKind::Battle))->update([&](LogEntry& battle) {
            for (int cell = 0; cell < ships * battle.turns; ++cell) {
                setOrder(battle, cell % ships + 1, cell / ships + 1, orders.at(between(random, 0, 5)));
            }
        });
        addEntry(fleet, EntryKind::Refuel);
    }
    return fleet;
}

EngineStudy engines(int count) {
    EngineStudy study;
    for (int index = 0; index < count; ++index) {
        addEngine(study,
                  format::engineLibrary().at(static_cast<std::size_t>(index) * 7 % format::engineLibrary().size()));
    }
    return study;
}

pioneer::HyperdriveStudy hyperdrives(int loadouts, int ships, int drives) {
    const pioneer::Library& library = format::pioneerLibrary();
    pioneer::HyperdriveStudy study;
    for (int index = 0; index < ships; ++index) {
        pioneer::Ship ship = library.ships.at(index % library.ships.size());
        ship.name += std::to_string(index);
        addShip(study, ship);
    }
    for (int index = 0; index < drives; ++index) {
        pioneer::Drive drive = library.drives.at(index % library.drives.size());
        drive.name += std::to_string(index);
        addDrive(study, drive);
    }
    for (int index = 0; index < loadouts; ++index) {
        addLoadout(study, {.ship = index % ships + 1, .drive = 3, .model = index % 3 + 1});
    }
    return study;
}

darkfuture::Garage vehicles(int count) {
    auto garage = std::get<darkfuture::Garage>(test::opened(u":/examples/road-gang.slipway"_s));
    const auto kinds = std::exchange(garage.vehicles, {});
    for (int index = 0; index < count; ++index) {
        garage.vehicles.emplace_back(kinds.at(index % kinds.size())).update([index](darkfuture::Vehicle& vehicle) {
            vehicle.id = index + 1;
            vehicle.name += fmt::format(" {}", index + 1);
            vehicle.cargoWeight = index % 97;
        });
    }
    return garage;
}

} // namespace slipway::bench
