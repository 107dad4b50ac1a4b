#include "core/format/pioneer_data.h"
#include "core/pioneer/comparison.h"
#include "core/pioneer/curves.h"
#include "core/pioneer/planning.h"
#include "core/pioneer/study_edits.h"
#include "core/pioneer/tuning.h"
#include "tests/support/support.h"
#include "ui/files/pioneer_files.h"

using namespace slipway;
using namespace slipway::pioneer;
using namespace slipway::test;

namespace {

enum ModelIndex { Proposal, Shipped, Legacy };

Jumper civilian(int model, int driveClass, double mass) {
    const Library& library = format::pioneerLibrary();
    return underModels({.drive = library.drives.at(driveClass - 1), .mass = mass}, library.models).at(model);
}

Outfit randomOutfit(std::mt19937& random, int model) {
    const Library& library = format::pioneerLibrary();
    return {{.cargo = logBetween(random, 0.1, 100),
             .holdFuel = 1.0 * between(random, 0, 9),
             .propellant = logBetween(random, 0.1, 20)},
            {.hullTonnes = logBetween(random, 10, 200)},
            library.drives.at(between(random, 0, 11)),
            library.models.at(model)};
}

} // namespace

/// Figures are from the game's own functions and the redesign proposal.
class TestHyperdrives : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void maximumJumpsUnderEachModel() {
        const std::vector<std::array<double, 8>> rows{
            {1, 30, 17.97, 5.10, 23.12, 7.64, 20.83, 41.08},     {2, 80, 26.96, 3.96, 37.29, 13.31, 31.25, 50.31},
            {3, 320, 21.28, 4.24, 32.63, 25.21, 17.58, 37.73},   {4, 1800, 13.84, 7.15, 24.12, 69.48, 5.56, 21.21},
            {5, 3000, 20.48, 12.64, 37.06, 163.23, 5.21, 20.54}, {3, 100, 50.37, 4.17, 70.85, 21.59, 56.25, 67.50},
            {3, 200, 30.14, 4.21, 44.63, 23.68, 28.12, 47.73},   {3, 400, 18.04, 4.26, 28.12, 25.97, 14.06, 33.75},
            {3, 800, 10.80, 4.30, 17.71, 28.49, 7.03, 23.86},    {3, 1000, 9.15, 4.31, 15.26, 29.35, 5.62, 21.35}};
        for (const auto& row : rows) {
            for (const int model : {Proposal, Shipped, Legacy}) {
                const Jumper jumper = civilian(model, static_cast<int>(row[0]), row[1]);
                VERIFY_NEAR(jumper.maxRange(), row.at(2 + 2 * model), 0.00501);
                VERIFY_NEAR(jump(jumper, jumper.maxRange())->days, row.at(3 + 2 * model), 0.00501);
            }
        }
    }

    void aJumpBeyondRangeIsNotFree() {
        const Jumper jumper = civilian(Legacy, 3, 117);
        VERIFY_NEAR(jumper.maxRange(), 48.08, 0.005);
        QVERIFY(!jump(jumper, 50));
        QCOMPARE(modelTable({jumper}, 50).rows[0].cells.back().text, "out of range");
    }

    void massFallsAlongAChain() {
        const Plan plan = fly(outfitLike(civilian(Shipped, 1, 25.4)), std::array{6.0, 6.0, 6.0}, false);
        VERIFY_NEAR(plan.legs.at(0).jump.fuel, 0.2687, 5e-5);
        VERIFY_NEAR(plan.legs.at(1).jump.fuel, 0.2670, 5e-5);
        VERIFY_NEAR(plan.legs.at(2).jump.fuel, 0.2653, 5e-5);
        VERIFY_NEAR(plan.reach, 4.39, 0.005);
        const Offer dry = offersFor(outfitLike(civilian(Shipped, 1, 25.4)), {.legs = {6, 6, 6, 6}}).front();
        VERIFY_CONTAINS(qt(dry.verdict), u"Runs dry before leg 4, 18 ly out"_s);
        VERIFY_CONTAINS(qt(offersFor(outfitLike(civilian(Shipped, 1, 25.4)), {.legs = {6, 40}}).front().verdict),
                        u"Leg 2 is out of range"_s);
    }

    void refillsComeFromTheShipsOwnStores() {
        Outfit outfit = outfitLike(civilian(Shipped, 2, 80));
        outfit.loadout.propellant = 3.5;
        outfit.ship.hullTonnes -= 3.5;
        const std::array legs{24.0, 24.0, 24.0};
        const Plan hydrogen = fly(outfit, legs, true);
        VERIFY_NEAR(hydrogen.legs.at(0).jump.fuel, 2.690, 5e-4);
        VERIFY_NEAR(hydrogen.legs.at(1).refill, 2.690, 5e-4);
        VERIFY_NEAR(hydrogen.legs.at(1).mass, 80 - 2.690, 5e-4);
        QCOMPARE(hydrogen.end, Plan::End::RunsDry);
        outfit.drive.military = true;
        QCOMPARE(fly(outfit, legs, true).legs.size(), 1U);
        outfit.loadout.holdFuel = 5;
        QCOMPARE(fly(outfit, legs, true).legs.at(1).refill, 2.0);
    }

    void theTimeScalarChangesOnlyTime() {
        Jumper quick = civilian(Shipped, 3, 320);
        quick.drive.timeScalar = 2;
        const Jumper plain = civilian(Shipped, 3, 320);
        QCOMPARE(quick.maxRange(), plain.maxRange());
        QCOMPARE(jump(quick, 10)->fuel, jump(plain, 10)->fuel);
        QCOMPARE(jump(quick, 10)->days * 2, jump(plain, 10)->days);
    }

    void plansAgreeWithBruteForce() {
        std::mt19937 random(5);
        int arrivals = 0;
        for (int trial = 0; trial < 300; ++trial) {
            const Outfit outfit = randomOutfit(random, trial % 3);
            const Trip trip{logBetween(random, 3, 90), {}, trial % 5 == 0, 12, logBetween(random, 0.5, 30),
                            logBetween(random, 1, 100)};
            std::optional<double> leastDays;
            std::optional<double> leastFuel;
            for (int jumps = 1; jumps <= trip.mostJumps; ++jumps) {
                const Plan plan = fly(outfit, std::vector(jumps, trip.distance / jumps), !trip.noRefills);
                for (const Leg& leg : plan.legs) {
                    QVERIFY(
                        leg.distance <=
                        (Jumper{outfit.model, outfit.drive, leg.mass, leg.fuelLeft + leg.jump.fuel}.maxRange()) *
                            (1 + 1e-12));
                    QVERIFY(leg.fuelLeft >= 0 &&
                            (!outfit.model.legacy || leg.jump.fuel == std::floor(leg.jump.fuel)));
                }
                leastDays = plan.arrives() && plan.fuel <= trip.fuelBudget
                                ? std::min(plan.days, leastDays.value_or(plan.days))
                                : leastDays;
                leastFuel = plan.arrives() && plan.days <= trip.deadline
                                ? std::min(plan.fuel, leastFuel.value_or(plan.fuel))
                                : leastFuel;
            }
            const std::vector<Plan> plans = equalJumpPlans(outfit, trip);
            const Plan* quick = fastest(plans, trip.fuelBudget);
            const Plan* thrifty = thriftiest(plans, trip.deadline);
            QCOMPARE(quick ? std::optional(quick->days) : std::nullopt, leastDays);
            QCOMPARE(thrifty ? std::optional(thrifty->fuel) : std::nullopt, leastFuel);
            arrivals += quick ? 1 : 0;
        }
        QVERIFY(arrivals > 50);
    }

    void solvingReachesTheTarget() {
        std::mt19937 random(6);
        for (int trial = 0; trial < 100; ++trial) {
            const Outfit outfit = randomOutfit(random, trial % 2);
            const double range = logBetween(random, 5, 80);
            std::array tuned{outfit, outfit, outfit};
            tuned[0].drive.fuelScalar = fuelScalarFor(outfit, range);
            tuned[1].drive.tankTonnes = tankFor(outfit, range);
            tuned[2].drive.timeScalar = timeScalarFor(outfit, 1, 0.01);
            VERIFY_NEAR(tuned[0].jumper().maxRange(), range, 1e-9);
            VERIFY_NEAR(tuned[1].jumper().maxRange(), range, 1e-9);
            VERIFY_NEAR(tuned[2].jumper().daysFor(1), 0.01, 1e-12);
        }
        VERIFY_CONTAINS(failureOf(attempt([&] { return tankFor(randomOutfit(random, Legacy), 10); })),
                        u"no scalars or tank"_s);
        VERIFY_CONTAINS(qt(gameFields(format::pioneerLibrary().drives[2])),
                        u"fuel_resv_size = 10,\nfactor_eff = 55,\nfactor_time = 1,"_s);
    }

    void aNewStudyShowsAllThreeModelsAndCurvesEndAtRange() {
        const HyperdriveStudy study = blankHyperdriveStudy(format::pioneerLibrary());
        const std::vector<Outfit> outfits = outfitsOf(study, format::pioneerLibrary());
        QCOMPARE(outfits.size(), 3U);
        const plot::Plot plot = plotOf(JumpChart::Fuel, outfits, study.trip);
        for (std::size_t index = 0; index < outfits.size(); ++index) {
            VERIFY_CONTAINS(qt(plot.series[index].name), qt(outfits[index].model.name));
            QCOMPARE(plot.series[index].samples.back().x, outfits[index].jumper().maxRange());
            VERIFY_NEAR(plot.series[index].samples.back().y, outfits[index].jumper().capacity(), 1e-9);
            QVERIFY(!plot.series[index].valueAt(outfits[index].jumper().maxRange() + 0.01));
        }
    }

    void misfitsAreNamedAndStillFigured() {
        const Ship shuttle{.hullTonnes = 5, .cargoTonnes = 4, .capacity = 5.5, .largestDrive = 1};
        const Outfit outfit{
            {.cargo = 5}, shuttle, format::pioneerLibrary().drives[1], format::pioneerLibrary().models[Shipped]};
        QCOMPARE(errorCodes(outfit.problems()), u"OVERCAPACITY OVERCARGO SLOTSIZE"_s);
        QCOMPARE(outfit.jumper().mass, 5.0 + 4 + 4 + 5 + 5);
        const Table grid = balanceGrid({.ships = {shuttle}, .drives = format::pioneerLibrary().drives},
                                       outfit.model, Measure::Range);
        VERIFY_NEAR(*grid.rows[0].cells[1].value, 41.675, 5e-4);
        QVERIFY(!grid.rows[0].cells[2].value && grid.rows[1].cells[1].value < grid.rows[0].cells[1].value);
    }

    void shipFilesAsTheyReallyAre() {
        const auto read = [](const char* json) { return format::readPioneerShip(json, "file"); };
        QCOMPARE(
            read(
                R"({"hull_mass": 9, "equipment_slots": {"a": {"type": "hyperdrive", "size": 1}, "b": false, "a": {"type": "hyperdrive", "size": 4.0, "size_min": 3}}})")
                .value()
                .smallestDrive,
            3);
        QVERIFY(read(R"({"slots": {"cargo": 8}})").value().largestDrive > 0);
        QCOMPARE(read(R"({"slots": {"engine": 0}})").value().largestDrive, 0);
        VERIFY_CONTAINS(failureOf(read(R"({"hull_mass": -3})")), u"hull_mass: Hull must be a number"_s);
        const QTemporaryDir folder;
        written(folder.filePath(u"good.json"_s), R"({"hull_mass": 20})");
        written(folder.filePath(u"bad.json"_s), R"({"colour": "red"})");
        const PioneerShips ships = openPioneerShips({folder.path()});
        QCOMPARE(ships.ships.at(0).name, "good");
        VERIFY_CONTAINS(qt(ships.failures.at(0).placeAndMessage()), u"bad.json: this is not a Pioneer ship"_s);
    }

    void theGamesOwnResultsAgree() {
        SKIP_WITHOUT_SHARED_DATA();
        const QList<Record> rows = csvRecords(sharedPath(u"pioneer/jumps.csv"_s));
        QVERIFY(rows.size() > 300);
        for (const Record& row : rows) {
            const auto at = [&](const char* column) { return row[qt(column)].toDouble(); };
            const Jumper jumper{format::pioneerLibrary().models[row[u"model"_s] == u"legacy" ? Legacy : Shipped],
                                {.driveClass = row[u"class"_s].toInt(),
                                 .tankTonnes = at("tank_t"),
                                 .fuelScalar = at("S_f"),
                                 .timeScalar = at("S_t")},
                                at("mass_t"),
                                at("stored_fuel_t")};
            VERIFY_NEAR(jumper.maxRange(), at("max_range_ly"), 1e-9 * at("max_range_ly"));
            VERIFY_NEAR(jumper.presentRange(), at("current_range_ly"), 1e-9 * at("current_range_ly"));
            const std::optional<Jump> made = jump(jumper, at("distance_ly"));
            QCOMPARE(made.has_value(), at("jump_allowed") == 1);
            VERIFY_NEAR(made ? made->fuel : jumper.fuelFor(at("distance_ly")), at("fuel_t"), 1e-9 * at("fuel_t"));
            VERIFY_NEAR(jumper.daysFor(at("distance_ly")), at("duration_days"), 1e-9 * at("duration_days"));
        }
        const PioneerShips ships = openPioneerShips({sharedPath(u"pioneer/ships"_s)});
        QVERIFY(ships.failures.empty() && ships.ships.size() == 4);
        QVERIFY(ships.ships[1].oldFormat && ships.ships[1].cargoTonnes == 30 && ships.ships[2].cargoTonnes == 960 &&
                ships.ships[2].smallestDrive == 3);
    }
};

QTEST_GUILESS_MAIN(TestHyperdrives)
#include "tst_hyperdrives.moc"
