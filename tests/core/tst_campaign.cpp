#include "core/base/numbers.h"
#include "core/fullthrust/campaign/log_edits.h"
#include "core/fullthrust/campaign/log_tables.h"
#include "tests/support/support.h"
#include "ui/model/fleet_document.h"

using namespace slipway;
using namespace slipway::fullthrust;
using namespace slipway::test;

namespace {

/// "thrust/boxes" for each turn, or the refusal.
QString played(int rating, Whole burned, const QStringList& orders, BurnOptions options = {}) {
    const FuelTrack track = *FuelCard({}).trackFor(rating, 100);
    DriveState state{burned};
    QStringList results;
    for (const QString& order : orders) {
        const TurnResult result = playTurn(order.toStdString(), track, state, options);
        results.append(result.refusal ? qt(turnText(order.toStdString(), result))
                                      : u"%1/%2"_s.arg(result.burn.thrust).arg(result.burn.boxes));
    }
    return results.join(u' ');
}

/// Ship 1 is a cruiser of mass 80 and thrust 6; ship 2 a tanker of mass 120 and thrust 2, with 145 boxes.
Fleet cruiserAndTanker() {
    Fleet fleet =
        fleetOf({heavyCruiser(), {.name = "Tanker", .mass = 120, .hullBoxes = 12, .thrust = 2, .tankMass = 60}});
    addShip(fleet, 1);
    addShip(fleet, 2);
    return fleet;
}

Id log(FleetDocument& document, EntryKind kind, const std::function<void(LogEntry&)>& fill) {
    Id id = 0;
    document.edit({}, [&](Fleet& fleet) { findById(fleet.log, id = addEntry(fleet, kind))->update(fill); });
    return id;
}

Id fight(FleetDocument& document, const std::vector<std::string>& orders) {
    return log(document, EntryKind::Battle, [&](LogEntry& battle) { battle.ships = {{1, orders}}; });
}

void refit(FleetDocument& document, const std::function<void(Design&)>& change) {
    document.edit({}, [&](Fleet& fleet) { fleet.designs[0].update(change); });
}

void editAtRandom(Fleet& fleet, std::mt19937& random) {
    const std::array orders{"MD6", "RP2 MD2", "P2+4", "MD9", "3", "MD2 hit", "fix", "?"};
    const Id ship = between(random, 1, 2);
    const int action = between(random, 0, 11);
    if (action < 4 || fleet.log.empty()) {
        addEntry(fleet, static_cast<EntryKind>(action % 4));
        return;
    }
    Shared<LogEntry>& entry = fleet.log[between(random, 0, static_cast<int>(fleet.log.size()) - 1)];
    if (action == 4) {
        fleet.designs[ship - 1].update([&](Design& design) {
            std::tie(design.thrust, design.mass) = std::pair(between(random, 0, 8), between(random, 70, 200));
        });
    } else if (action == 5) {
        fleet.setting.game.turnSeconds = 900.0 * between(random, 1, 2);
    } else if (action == 6) {
        moveEntry(fleet, entry->id, -1);
    } else if (entry->kind == EntryKind::Battle) {
        entry.update([&](LogEntry& battle) {
            for (int turn = 1; turn <= 6; ++turn) {
                setOrder(battle, ship, turn, orders.at(between(random, 0, 7)));
            }
        });
    } else if (entry->kind == EntryKind::Transfer) {
        entry.update([&](LogEntry& transfer) {
            setTransferShip(transfer, 0, ship);
            transfer.tons = logBetween(random, 1, 5000);
        });
    } else {
        eraseById(fleet.log, Id(entry->id));
    }
}

} // namespace

class TestCampaign : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theArticlesExamples() {
        QCOMPARE(played(4, 0, {u"RP2 MD2"_s}), u"3/3"_s);
        QCOMPARE(played(7, 32, {u"MD8"_s}), u"8/7"_s);
    }

    void ordersAreReadAsPlayersWriteThem() {
        QCOMPARE(played(8, 0, u"TP3, MD6|p2+4|8P2+4: 12|+2,S1|S1-2"_s.split(u'|')), u"7/7 6/6 6/6 3/3 3/3"_s);
        QCOMPARE(played(8, 0, u"Roll|PP1|RS6 MD4 PR1|P1 S1||md 2|5"_s.split(u'|')),
                 u"1/1 1/1 6/6 2/2 0/0 2/2 5/5"_s);
    }

    void aMistypedOrderIsPointedOut() {
        VERIFY_CONTAINS(played(6, 0, {u"RP2 MX2"_s}), u"RP2 ▸MX2 at character 5"_s);
        VERIFY_CONTAINS(played(6, 0, {u"hit MD"_s}), u"hit MD▸ at character 7: a number is needed"_s);
        VERIFY_CONTAINS(played(6, 0, {u"MD2 P1"_s}), u"cannot be mixed"_s);
        VERIFY_CONTAINS(played(6, 0, {u"8+4: 11"_s}), u"comes to 12, not 11"_s);
    }

    void theBandIsThatOfTheBoxesBurnedBeforeTheTurn() {
        VERIFY_CONTAINS(played(6, 35, {u"MD7"_s}), u"the most is 6"_s);
        QCOMPARE(played(6, 36, {u"MD7"_s}), u"7/6"_s);
    }

    void impossibleOrdersGiveTheMostPossible() {
        VERIFY_CONTAINS(played(4, 38, {u"MD3"_s}), u"with 2 boxes left the most is 2"_s);
        VERIFY_CONTAINS(played(4, 40, {u"RP1"_s}), u"the most is 0"_s);
        VERIFY_CONTAINS(played(4, 0, {u"P3"_s}), u"on turning; at rating 4 the most is 2"_s);
        VERIFY_CONTAINS(played(5, 0, {u"MD5 hit"_s, u"MD3"_s}),
                        u"5/5 The order needs 3 thrust; at rating 2 the most is 2"_s);
        QCOMPARE(played(5, 0, {u"hit"_s, u"MD2 fix"_s, u"MD5"_s}), u"0/0 2/2 5/5"_s);
    }

    void theTwoOptions() {
        QCOMPARE(played(4, 0, {u"MD4 PP2"_s}, {.separateThrusters = true}), u"6/6"_s);
        VERIFY_CONTAINS(played(4, 0, {u"MD5"_s}, {.separateThrusters = true}), u"the most is 4"_s);
        // At 1 1/7, four boxes leave 4/7 over; three more then make 3 3/7 + 4/7, exactly 4.
        QCOMPARE(played(6, 31, {u"MD4"_s, u"MD4"_s}, {.carryFractions = true}), u"4/4 4/3"_s);
        QCOMPARE(played(6, 31, {u"MD4"_s, u"MD4"_s}), u"4/4 4/4"_s);
    }

    void noShipBelowThrustFiveGains() {
        for (int rating = 1; rating <= 5; ++rating) {
            const FuelTrack track = *FuelCard({}).trackFor(rating, 50);
            bool gains = false;
            for (Whole burned = 0; burned < track.boxes; ++burned) {
                const Whole boxes = std::min<Whole>(rating, track.boxes - burned);
                gains = gains || thrustFrom(boxes, track, burned) > boxes;
            }
            QCOMPARE(gains, rating == 5);
            QCOMPARE(std::ranges::any_of(track.bands, [&](const Band& band) { return track.gainsFrom(band); }),
                     gains);
        }
    }

    void theTonsShownToFillAShipDoFillIt() {
        std::mt19937 random(21);
        for (int trial = 0; trial < 500; ++trial) {
            const FuelTrack track{.boxes = 80, .tonsPerBox = logBetween(random, 1e-3, 1e5)};
            const Standing ship{track, false, {between(random, 0, 80)}};
            QCOMPARE(boxesIn(numberFrom(qt(rounded(ship.tonsToOrder(), 5)), tonsQuantity, QLocale::English), track),
                     ship.state.burned);
        }
        QCOMPARE((Standing{FuelTrack{.boxes = 60, .tonsPerBox = 9.6}, false, {24}}.tonsToOrder()), 230.4);
    }

    void transfersGoByTons() {
        FleetDocument document(cruiserAndTanker());
        fight(document, {"MD6", "MD6", "MD6", "MD6", "RP1"});
        QCOMPARE(document.ledger().now(1).left(), 35);
        log(document, EntryKind::Transfer, [](LogEntry& transfer) { transfer.tons = 10 * 32; });
        QCOMPARE(document.ledger().now(1).left(), 45);
        // 320 t is 6 2/3 of the tanker's 48 t boxes.
        QCOMPARE(document.ledger().now(2).left(), 145 - 7);
        log(document, EntryKind::Refuel, [](LogEntry& base) { base.tons = 100; });
        QCOMPARE(document.ledger().now(1).left(), 48);
        VERIFY_CONTAINS(qt(csvOf(rosterTable(document.roster()))), u",60,48,384,"_s);
        QVERIFY(!document.edit({}, [](Fleet& fleet) { removeShip(fleet, 2); }));
    }

    void correctingAnOldEntryFlagsLaterOnes() {
        FleetDocument document(cruiserAndTanker());
        fight(document, {"MD2"});
        const Id later = fight(document, {"MD6", "MD6"});
        QVERIFY(!document.ledger().hasErrors(later));
        document.edit(
            {}, [](Fleet& fleet) { fleet.log[0].update([](LogEntry& battle) { battle.ships[0].boxes = 51; }); });
        VERIFY_CONTAINS(qt(document.ledger().problems(*document.value().log[1], document.value()).at(0).message),
                        u"turn 2: The order needs 6 thrust; with 2 boxes left"_s);
    }

    void historyStandsThroughARefit() {
        FleetDocument document(cruiserAndTanker());
        const Id battle = fight(document, {"MD6", "MD6", "MD6", "MD6", "RP1"});
        refit(document, [](Design& design) { design.name = "Renamed"; });
        refit(document, [](Design& design) { design.thrust = 1; });
        refit(document, [](Design& design) { design.thrust = 6; });
        QCOMPARE(document.value().log.size(), 1U);

        refit(document, [](Design& design) { design.thrust = 4; });
        refit(document, [](Design& design) { design.mass = 90; });
        QCOMPARE(document.value().log.size(), 2U);
        QVERIFY(!document.ledger().hasErrors(battle));
        // 35 boxes of 32 t make 31 of 36 t.
        QCOMPARE(document.ledger().now(1).left(), 31);
        refit(document, [](Design& design) { design.thrust = 2; });
        QCOMPARE(document.ledger().now(1).left(), 20);
        document.edit({}, [](Fleet& fleet) { fleet.setting.game.turnsOfFuel = 2; });
        QCOMPARE(document.ledger().after(battle, 1).left(), 35);
        VERIFY_CONTAINS(qt(csvOf(logTable(document.value(), document.ledger()))),
                        u"1,battle,Battle 1,Vandenburg 1,5,RP1,1,1,35,1120,"_s);
    }

    void anyLogKeepsFuelHonestAndUndoes() {
        std::mt19937 random(4);
        for (int campaign = 0; campaign < 25; ++campaign) {
            FleetDocument document(cruiserAndTanker());
            const std::string start = format::documentText(document.value());
            for (int edit = 0; edit < 60; ++edit) {
                document.edit({}, [&](Fleet& fleet) { editAtRandom(fleet, random); });
                const FleetDocument reread(
                    fleetFrom(QByteArray::fromStdString(format::documentText(document.value()))));
                QVERIFY(reread.value() == document.value());
                for (const Shared<LogEntry>& entry : document.value().log) {
                    double gained = 0;
                    for (const Involvement& part : entry->ships) {
                        const Outcome& outcome = *document.ledger().outcome(entry->id, part.ship);
                        QVERIFY(outcome.after.left() >= 0 && outcome.after.state.burned >= 0);
                        QVERIFY(outcome.after == reread.ledger().after(entry->id, part.ship));
                        gained += outcome.after.tonsLeft() - outcome.before.tonsLeft();
                    }
                    QVERIFY(entry->kind == EntryKind::Refuel || gained < 1e-6);
                }
            }
            document.undoStack().setIndex(0);
            QCOMPARE(format::documentText(document.value()), start);
        }
    }
};

QTEST_GUILESS_MAIN(TestCampaign)
#include "tst_campaign.moc"
