#include "core/darkfuture/curves.h"
#include "core/darkfuture/garage_edits.h"
#include "core/darkfuture/garage_tables.h"
#include "core/format/dark_future_rules.h"
#include "tests/support/support.h"

#include <fmt/core.h>

using namespace slipway;
using namespace slipway::darkfuture;
using namespace slipway::test;

namespace {

const Workshop& workshop() {
    static const Workshop shop(format::darkFutureCatalogue(), blankGarage(format::darkFutureCatalogue()));
    return shop;
}

Vehicle withTanks(const std::string& chassis, const std::vector<Tank>& tanks) {
    Vehicle vehicle{.chassis = chassis};
    for (const Tank& tank : tanks) {
        addTank(vehicle, workshop(), tank);
    }
    return vehicle;
}

QString faults(const Vehicle& vehicle) {
    return errorCodes(evaluate(vehicle, workshop()).problems);
}

QString figures(const Vehicle& vehicle, const Workshop& shop = workshop()) {
    const Evaluation result = evaluate(vehicle, shop);
    return qt(fmt::format("{} {} {} {} {} {}", result.costText(), result.weight.text(), result.speed.text(),
                          result.acceleration.text(), result.braking.text(), result.handlingText()));
}

} // namespace

/// Figures are from White Line Fever and the Future Highways range article.
class TestVehicles : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBooksExamples() {
        Vehicle odyssey{.chassis = "interceptor",
                        .engine = "v12",
                        .mounts = {{"passive-1", "mine-layer"},
                                   {"passive-2", "smoke-layer"},
                                   {.mount = "left-front-wing", .weapon = "15mm-autocannon", .link = 1},
                                   {.mount = "right-front-wing", .weapon = "15mm-autocannon", .link = 1}},
                        .equipment = {"ejector-seat", "passenger-cage"}};
        odyssey.armour.fill({2});
        QCOMPARE(figures(odyssey), u"$143,500 2,080 112 20 20 4/5"_s);
        QVERIFY(evaluate(odyssey, workshop()).problems.empty());
        odyssey.outlaw = true;
        QCOMPARE(evaluate(odyssey, workshop()).cost.value, 146'000);
        VERIFY_CONTAINS(figures({.chassis = "interceptor", .engine = "v6", .body = Body::Plastic}),
                        u"$65,000 650 120 24 38"_s);

        Vehicle honda{.chassis = "civilian-car", .engine = "v6"};
        QCOMPARE(figures(honda), u"$0 + ? – – – – –"_s);
        honda.stats[Stat::Weight] = 1150;
        honda.stats[Stat::Cost] = 15'000;
        QCOMPARE(figures(honda), u"$15,000* 1,150* 106* 18* 24* 3/3*"_s);
    }

    void equipmentChangesPerformance() {
        QCOMPARE(figures({.chassis = "bike", .equipment = {"charger", "computer-drive", "two-wheel-drive"}}),
                 u"$25,000 200 141 69 65 9/6"_s);
        QCOMPARE(figures({.equipment = {"active-suspension", "robotic-upgrade"}}),
                 figures({.equipment = {"robotic-drive"}}).replace(u"47,000"_s, u"50,000"_s));
        VERIFY_CONTAINS(figures({.mounts = {{.mount = "hood", .weapon = "6mm-machine-gun", .doubleLoad = true}}}),
                        u"$42,000 1,300"_s);
        VERIFY_CONTAINS(figures({.mounts = {{.mount = "turret-1",
                                             .weapon = "missile-pod",
                                             .rounds = {{"he", 3}, {"cannister", 1}, {"smoke", 1}, {"hivap", 1}}}},
                                 .equipment = {"missile-computer", "turret"}}),
                        u" 1,450 "_s);
    }

    void theArticlesRanges() {
        for (const auto& [chassis, town, highway] : {std::tuple("short-tractor", 975.0, 1300.0),
                                                     {"standard-tractor", 1200, 1600},
                                                     {"sleeper-tractor", 1250, 5000.0 / 3},
                                                     {"small-jetcopter", 1000, 1000},
                                                     {"standard-jetcopter", 1170, 1170},
                                                     {"large-jetcopter", 1600, 1600}}) {
            const Evaluation result = evaluate({.chassis = chassis}, workshop());
            QCOMPARE(result.gallons() * result.mpg(false), town);
            QCOMPARE(result.gallons() * result.mpg(true), highway);
            QVERIFY(!result.cruiseMpg.isUnpublished);
        }
        VERIFY_NEAR(evaluate({.chassis = "short-tractor", .equipment = {"charger"}}, workshop()).mpg(true), 7.33,
                    0.005);
        const Evaluation armoured = evaluate(withTanks("interceptor", {{40, false, true}}), workshop());
        QVERIFY(armoured.tankCost == 10'000 && armoured.tankWeight == 240);
    }

    void eachMisfitIsANamedProblem() {
        QCOMPARE(faults(withTanks("interceptor", std::vector(5, Tank{20}))), QString());
        VERIFY_CONTAINS(faults(withTanks("interceptor", std::vector(6, Tank{20}))), u"OVERTANKS"_s);
        QCOMPARE(faults(withTanks("renegade", std::vector(4, Tank{20}))), u"NOTANKMOUNT"_s);
        QCOMPARE(faults(withTanks("bike", std::vector(3, Tank{5}))), QString());
        QCOMPARE(faults(withTanks("bike", std::vector(4, Tank{5}))), u"OVERTANKS"_s);
        QCOMPARE(faults(withTanks("standard-tractor", {{40}, {100}})), u"NOTANKMOUNT"_s);
        QCOMPARE(faults(withTanks("large-jetcopter", {{40}, {200}, {200}})), QString());
        QCOMPARE(faults(withTanks("renegade", {{200}, {200}, {20}})), u"OVERWEIGHT"_s);
        QCOMPARE(faults({.mounts = {{.mount = "tailgate", .weapon = "combat-laser", .tank = {20}}}}),
                 u"ARMEDMOUNT"_s);
        QCOMPARE(faults({.mounts = {{.mount = "hood", .tank = {20}}}}), u"NOTANKMOUNT"_s);
        QCOMPARE(faults({.mounts = {{"left-front-wing", "chain-gun"}, {"hood", "missile-pod"}}}),
                 u"WRONGMOUNT WRONGMOUNT"_s);
        QCOMPARE(faults({.mounts = {{.mount = "roof", .weapon = "combat-laser", .facesRear = true},
                                    {"tailgate", "combat-laser"}}}),
                 u"TAILGATE"_s);
        QCOMPARE(faults({.mounts = {{.mount = "hood", .weapon = "combat-laser", .link = 1},
                                    {.mount = "roof", .weapon = "minigun", .link = 1}}}),
                 u"BADLINK"_s);
        QCOMPARE(faults({.mounts = {{"roof", "minigun"}}, .equipment = {"cupola", "twin-booster"}}),
                 u"MOUNTTAKEN NOTFORCHASSIS"_s);
        QCOMPARE(faults({.armour = {{{4}}}}), u"OVERARMOUR"_s);
        Vehicle thirsty{.equipment = {"charger", "or-suspension"}};
        thirsty.stats[Stat::Mpg] = 2;
        QCOMPARE(faults(thirsty), u"NOMPG"_s);
    }

    void theOddsOfAHit() {
        const Evaluation result =
            evaluate(withTanks("interceptor", {{20, true}, {20}, {20, true, true}, {20, false, true}}), workshop());
        const auto odds = [&](std::size_t tank) { return oddsOf(result.tanks.at(tank), result, workshop()); };
        QVERIFY(odds(1).explosion == Rational(1, 2) && odds(2).explosion == Rational(1, 3) &&
                odds(3).explosion == Rational(1, 4) && odds(4).explosion == Rational(1, 6));
        QVERIFY(odds(1).fire == 0 && odds(2).fire == Rational(1, 6) &&
                odds(4).soaked + odds(4).leak + odds(4).explosion == 1);
        QVERIFY(evaluate(withTanks("bike", {{5}}), workshop()).tanks.back().tank.linked);
    }

    void aTripStopsAndRunsDry() {
        // 18 MPG in town and 24 on the highway; 40 + 20 gallons feed the engine, and 100 must be moved by hand.
        const Evaluation result = evaluate(withTanks("interceptor", {{20, true}, {100}}), workshop());
        const TripOutcome outcome = drive(result, {{1, 540}, {2, 1200, true}, {3, 2000}});
        QCOMPARE(outcome.stops.size(), 3U);
        QCOMPARE(outcome.stops[0].mile, 540.0 + 30 * 24);
        QCOMPARE(outcome.stops[2].gallons, 20.0);
        QCOMPARE(*outcome.dryAtMile, 1740.0 + 80 * 18);
        const TripOutcome exact = drive(result, {{1, 60 * 24, true}});
        QVERIFY(exact.stops.empty() && !exact.dryAtMile);
        VERIFY_CONTAINS(qt(tripVerdict(result, {.pricePerGallon = 2.5, .trip = {{1, 180}}})),
                        u"It burns 10* gal, which costs $25*"_s);
        VERIFY_CONTAINS(qt(aligned(rangeTable(evaluate({.chassis = "standard-tractor"}, workshop()), {true}))),
                        u"1,931"_s);
    }

    void houseValuesAreAlwaysStarred() {
        Garage garage = blankGarage(format::darkFutureCatalogue());
        addVehicle(garage, {.name = "Rig", .chassis = "short-tractor"});
        for (const Shared<Vehicle>& vehicle : garage.vehicles) {
            for (const Row& row : rangeTable(evaluate(*vehicle, workshop()), {}).rows) {
                QVERIFY(std::all_of(row.cells.begin() + 1, row.cells.end(), [&](const Cell& cell) {
                    return cell.text.ends_with('*') == (vehicle->id == 1);
                }));
            }
        }
        const plot::Plot plot = plotOf(RangeChart::FuelLeft, garage, workshop());
        QVERIFY(plot.series.front().name.ends_with('*') && !plot.series.back().name.ends_with('*') &&
                plot.note.find("house value") != std::string::npos);
    }

    void tanksTradeSpeedForRange() {
        // A V8 Renegade weighs 1,000, and each of its three 40-gallon tanks 220.
        const plot::Plot plot =
            plotOf(RangeChart::RangeBySpeed, blankGarage(format::darkFutureCatalogue()), workshop());
        QVERIFY(plot.series.at(0).samples ==
                (std::vector<plot::Sample>{{136, 720}, {120, 1440}, {116, 2160}, {112, 2880}}));
    }

    void ownChassisEnginesAndParts() {
        Garage garage = blankGarage(format::darkFutureCatalogue());
        garage.chassis = {{1, "Van", "renegade"}};
        garage.chassis[0].stats[Stat::Weight] = 1300;
        garage.engines = {{1, "Diesel", 0, 500, 50, -10, 0, 30}};
        garage.parts = {{1, "Ram", PartKind::Equipment, {900, 100}}};
        addVehicle(garage, {.chassis = ownKey(1), .engine = ownKey(1), .equipment = {ownKey(1)}});
        const Workshop own(format::darkFutureCatalogue(), garage);
        QCOMPARE(figures(*garage.vehicles[1], own), u"$21,400* 1,450* 86* 14* 20* 4/4*"_s);
        QCOMPARE(evaluate(*garage.vehicles[1], own).mpg(false), 30.0);
        QVERIFY(std::get<Garage>(format::readDocument(format::documentText(garage)).value().content) == garage);
        QVERIFY(!attempt([&] { removePart(garage, 1); }));
        garage.budget = 50'000;
        Inventory inventory;
        inventory.update(garage, own, true);
        QCOMPARE(inventory.problems().at(0).message, "The garage is $6,400 over its budget of $50,000.");
    }
};

QTEST_GUILESS_MAIN(TestVehicles)
#include "tst_vehicles.moc"
