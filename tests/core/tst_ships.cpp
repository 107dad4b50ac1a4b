#include "core/fullthrust/fleet/copying.h"
#include "core/fullthrust/fleet/house_rules.h"
#include "core/fullthrust/fleet/roster.h"
#include "core/fullthrust/ship/design_help.h"
#include "core/fullthrust/ship/fit.h"
#include "core/fullthrust/ship/refit.h"
#include "tests/support/support.h"

using namespace slipway;
using namespace slipway::fullthrust;
using namespace slipway::test;

namespace {

const Rules& fleetBooks() {
    static const Rules rules = rulesFor(RuleSet::FleetBooks);
    return rules;
}

const Rules& continuum() {
    static const Rules rules = rulesFor(RuleSet::Continuum);
    return rules;
}

/// "mass points" of the systems alone.
QString priceOf(std::string_view fit, int mass, const Rules& rules) {
    const Evaluation with = evaluate(designOf(mass, mass / 4, 0, fit, rules), rules);
    const Evaluation bare = evaluate(designOf(mass, mass / 4, 0, "", rules), rules);
    return u"%1 %2"_s.arg((with.massUsed - bare.massUsed).toDouble()).arg(with.points - bare.points);
}

QString arcsOf(std::string_view fit) {
    QStringList lines;
    for (const System& system : designOf(80, 24, 4, fit, fleetBooks()).systems) {
        lines.append(u"%1×%2"_s.arg(system.count).arg(qt(system.arcs.names())));
    }
    return lines.join(u", "_s);
}

std::vector<std::tuple<int, Rational, Rational>> tradesByBruteForce(Design design, const Rules& rules,
                                                                    const Budget& budget) {
    std::vector<std::tuple<int, Rational, Rational>> all;
    for (design.mass = 1; design.mass <= 60; ++design.mass) {
        for (design.thrust = 1; design.thrust <= 20; ++design.thrust) {
            for (design.tankMass = 0; design.tankMass <= design.mass; ++design.tankMass) {
                const Evaluation totals = evaluate(design, rules);
                if (!totals.legal()) {
                    break;
                }
                if ((budget.isMass ? design.mass : totals.points) <= budget.amount) {
                    all.emplace_back(design.thrust, design.mass - totals.massUsed,
                                     Rational(totals.fuel->boxes, design.thrust));
                }
            }
        }
    }
    std::ranges::sort(all, std::greater());
    all.erase(std::ranges::unique(all).begin(), all.end());
    std::erase_if(all, [copy = all](const auto& one) {
        return std::ranges::any_of(copy, [&](const auto& other) {
            return other != one && get<0>(other) >= get<0>(one) && get<1>(other) >= get<1>(one) &&
                   get<2>(other) >= get<2>(one);
        });
    });
    return all;
}

} // namespace

/// Figures are from the Fleet Books and Project Continuum.
class TestShips : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBooksCheckDesignsAddUp() {
        const Evaluation first =
            evaluate(designOf(85, 26, 4, "B3/2*2 B2/6 B1*2 FC*2 SML MAG6 S1 PDS*3", fleetBooks()), fleetBooks());
        QVERIFY(first.massUsed == 85 && first.points == 290 && first.problems.empty());
        const Evaluation second =
            evaluate(designOf(86, 26, 4, "B3/3*2 B2/6 B1*2 FC*2 SML MAG6 S1 PDS*2", continuum()), continuum());
        QVERIFY(second.massUsed == 86 && second.points == 294 && second.problems.empty());
        const Evaluation cruiser = evaluate(heavyCruiser(), fleetBooks());
        QVERIFY(cruiser.massUsed == 80 && cruiser.points == 261 && cruiser.cpv == 245 && cruiser.crew == 4);
    }

    void carriersTakeTheFullCpv() {
        Design design = designOf(140, 42, 4, "B1*2 B2/6 B3/3*3 PT/1 PDS*3 S1 FC*3 HB", fleetBooks());
        design.armour = {{7}};
        QCOMPARE(evaluate(design, fleetBooks()).cpv, 486);
        addFit(design, "FTR", fleetBooks());
        QCOMPARE(evaluate(design, fleetBooks()).points, 490);
        QCOMPARE(evaluate(design, fleetBooks()).cpv, 534);
    }

    void roundingIsExact() {
        QCOMPARE(percentOf(90, 35), 32);
        QCOMPARE(percentOf(170, 35), 60);
        QCOMPARE(percentOf(85, 10), 9);
        QCOMPARE(percentOf(64, 20), 13);
        QCOMPARE(percentOf(4, 5), 1);
        QCOMPARE((Rational::fromDecimal(1.1) * 50).ceil(), 55);
    }

    void damageTracksAndStars() {
        QCOMPARE(sharedOut(26, 4), (std::vector{7, 7, 6, 6}));
        QCOMPARE(sharedOut(2, 4), (std::vector{1, 1, 0, 0}));
        QCOMPARE(crewStars(27, 5), (std::map<int, int>{{6, 1}, {12, 1}, {18, 1}, {24, 1}, {27, 1}}));
        QCOMPARE(crewStars(40, 13).at(40), 4);
    }

    void systemsCost_data() {
        QTest::addColumn<bool>("isContinuum");
        QTest::addColumn<QString>("reading");
        QTest::addColumn<int>("mass");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* fit, bool isContinuum, int mass, const char* expected,
                            const char* reading = "") {
            QTest::addRow("%s;%d%d%s", fit, static_cast<int>(isContinuum), mass, reading)
                << isContinuum << qt(reading) << mass << qt(expected);
        };
        add("B5/2", false, 200, "20 60");
        add("B6", false, 200, "32 96");
        add("NB SUB MSL ERSMR", false, 80, "10 30");
        add("NOVA WAVE", false, 200, "32 96");
        add("ML3 MS ORT", false, 80, "13 36");
        add("RF", false, 50, "10 60");
        add("RF", true, 50, "5 30");
        add("CLOAK", false, 10, "2 20");
        add("S1", false, 48, "3 9");
        add("S1", true, 48, "2 6");
        add("S1", true, 48, "3 9", "screen-minimum");
        add("S2", false, 70, "7 21");
        add("S2", true, 70, "8 24");
        add("S2", true, 70, "7 21", "screens-rounded-once");
        add("S2 SS", false, 100, "15 45");
        add("FTR+heavy", false, 80, "0 30");
        add("FTR+heavy", true, 80, "0 36");
        add("BAY20 LAND20", false, 120, "30 90");
        add("B5/2 GRAV4/2", true, 200, "30 90");
        add("VPT/2", true, 80, "10 50");
        add("PT/2+overload", true, 80, "5 20");
        add("K3+flak", true, 80, "5 22");
        add("WADFC BOGEY", true, 80, "0 28");
        add("YARD20", true, 80, "20 40");
        add("FR", true, 80, "6 18");
        add("FR", true, 80, "6 6", "cheap-racks");
        add("SK1", true, 80, "1.5 6");
        add("SK1", true, 80, "1 4", "light-short-k-gun");
        add("GAT/2", true, 80, "3 12", "whole-masses");
        add("GAT/2*2", true, 80, "5 20", "whole-masses");
        add("GB2+6beam", true, 80, "0 60");
        add("GB2+6beam", true, 80, "0 90", "ecm-per-boat");
    }

    void systemsCost() {
        QFETCH(bool, isContinuum);
        QFETCH(QString, reading);
        QFETCH(int, mass);
        const Rules rules =
            rulesFor(isContinuum ? RuleSet::Continuum : RuleSet::FleetBooks,
                     reading.isEmpty() ? std::vector<std::string>() : std::vector{reading.toStdString()});
        QTEST(priceOf(qt(QTest::currentDataTag()).section(u';', 0, 0).toStdString(), mass, rules), "expected");
    }

    void hullOptionsCost() {
        Design tug = designOf(60, 12, 0, "", fleetBooks());
        tug.towedMass = 100;
        tug.streamlining = Streamlining::Full;
        QVERIFY(costOf(HullPart::Ftl, tug, fleetBooks()) == (Cost{26, 52, 52}));
        QVERIFY(costOf(HullPart::Streamlining, tug, fleetBooks()) == (Cost{12, 24, 24}));
        QVERIFY(costOf(HullPart::Streamlining, tug, continuum()) == (Cost{6, 0, 0}));
        QVERIFY(costOf(HullPart::Streamlining, tug, rulesFor(RuleSet::Continuum, {"streamlining-points"})) ==
                (Cost{6, 12, 12}));
    }

    void theBooksLimitsAreErrors_data() {
        QTest::addColumn<QString>("codes");
        for (const auto& [fit, codes] :
             std::initializer_list<std::pair<const char*, const char*>>{{"S1 AS1", "MIXEDSCREENS"},
                                                                        {"S2 S1", ""},
                                                                        {"ARS2 ARS1", "OVERAREASCREEN"},
                                                                        {"HOLO S1", "EXCLUSIVEFIELD"},
                                                                        {"CD RF", "EXCLUSIVEFIELD"},
                                                                        {"SF*3", "OVERSTEALTH"},
                                                                        {"ECM*3 AECM", "OVERECM"},
                                                                        {"SML", "NOMAGAZINE"},
                                                                        {"SML MAG4", ""},
                                                                        {"BT MAG4", "NOMAGAZINE"},
                                                                        {"ML1", "FEWMINES"},
                                                                        {"LT LT+catapult", "CATAPULTS"},
                                                                        {"FR FTR", "ROBOTSONLY"},
                                                                        {"FR FTR+robot", ""},
                                                                        {"GR2+intense", "HIGHINTENSITY"},
                                                                        {"TUR/1", "BADARCS"},
                                                                        {"GAT/2", "UNPAIRED"},
                                                                        {"GAT/2*2", ""},
                                                                        {"SK1", "UNPAIRED"},
                                                                        {"B2/2@F", "BADARCS"},
                                                                        {"K3+flak K4", "FLAK"},
                                                                        {"PT+overload LPT", "OVERLOAD"},
                                                                        {"YARD20", "STATIONSONLY"},
                                                                        {"GB", "GUNBOATSQUADRONNORACK"},
                                                                        {"GB GBR", ""},
                                                                        {"B6", "NOTINRULES"},
                                                                        {"ST", "NOTINRULES"}}) {
            QTest::newRow(fit) << qt(codes);
        }
    }

    void theBooksLimitsAreErrors() {
        QTEST(
            errorCodes(evaluate(designOf(300, 30, 1, QTest::currentDataTag(), continuum()), continuum()).problems),
            "codes");
    }

    void problemsSayByHowMuch() {
        Design design = heavyCruiser();
        design.thrust = 7;
        QCOMPARE(evaluate(design, fleetBooks()).problems.at(0).message, "Over mass by 4: 84 used of 80.");
        design = designOf(64, 6, 0, "K3", fleetBooks());
        QCOMPARE(errorCodes(evaluate(design, fleetBooks()).problems), u"NOTINRULES"_s);
        QCOMPARE(errorCodes(evaluate(design, continuum()).problems), u"LOWHULL"_s);
        setBuilder(design, Species::KraVak);
        QVERIFY(evaluate(design, fleetBooks()).legal());
    }

    void fitsAreRead() {
        QCOMPARE(arcsOf("b3/3@fp, b1*2;B1"), u"1×FP F FS, 3×F FS AS A AP FP"_s);
        QCOMPARE(arcsOf("B3/3*3"), u"1×AP FP F, 1×F FS AS, 1×FP F FS"_s);
        QCOMPARE(arcsOf("B2/3@AP*2"), u"2×AP FP F"_s);
        const auto refusal = [](std::string_view fit) {
            return failureOf(parseFit(fit, heavyCruiser(), fleetBooks()));
        };
        VERIFY_CONTAINS(refusal("PDS Q9"), u"Q9: no system"_s);
        VERIFY_CONTAINS(refusal("B3/7"), u"Arcs must be a whole number from 1 to 6"_s);
        VERIFY_CONTAINS(refusal("B3@X"), u"first arc"_s);
        VERIFY_CONTAINS(refusal("PDS*0"), u"Count"_s);
        VERIFY_CONTAINS(refusal("FC/3"), u"no arcs"_s);
        Design design = heavyCruiser();
        VERIFY_CONTAINS(failureOf(attempt([&] { addFit(design, "FC PDS*2000", fleetBooks()); })),
                        u"limit of 2,000"_s);
        QVERIFY(design == heavyCruiser());
    }

    void namesAreCompleted() {
        const auto best = [](std::string_view typed) {
            const auto suggestions = suggestionsFor(typed, heavyCruiser(), fleetBooks());
            return suggestions.empty() ? QString() : qt(suggestions.front().fit);
        };
        QCOMPARE(best("beam 3"), u"B3"_s);
        QCOMPARE(best("B1 point def*2"), u"B1 PDS*2"_s);
        QCOMPARE(best("FC cargo 50"), u"FC H50"_s);
        QCOMPARE(best("screen level 2"), u"S2"_s);
        QCOMPARE(best("B99"), QString());
    }

    void clicksOnARingStayLegal() {
        std::mt19937 random(1);
        for (const SystemType& type : continuum().catalogue().types) {
            for (const Price& price : type.prices) {
                const Mount mount(price, between(random, 1, 4), false);
                Arcs arcs = mount.usual();
                for (int click = 0; click < 30 && mount.hasArcs(); ++click) {
                    arcs = click % 3 == 0 ? mount.widened(mount.turned(arcs, 1))
                                          : mount.afterClick(arcs, between(random, 0, 5));
                    QVERIFY2(mount.allows(arcs) && mount.allows(arcs.mirrored(false)), type.id.c_str());
                }
            }
        }
    }

    void changingTheRulesReportsItsEffects() {
        Design tibet = designOf(48, 14, 4, "B1*2 B2/3*2 B2/6 PDS*2 S1 FC*2", fleetBooks());
        tibet.armour = {{3}};
        const Diagnostics effects =
            effectsOfChange(fleetOf({tibet, designOf(50, 15, 4, "ECM", continuum())}), continuum(), fleetBooks());
        QCOMPARE(effects.size(), 2U);
        VERIFY_CONTAINS(qt(effects[0].message), u"was 159 points and 47 mass, is now 162 and 48"_s);
        VERIFY_CONTAINS(qt(effects[1].message), u"ECM is not in the Fleet Book rules"_s);
    }

    void houseRulesRepriceAndTravel() {
        Fleet fleet = fleetOf({heavyCruiser()});
        fleet.house = {.drivePercent = 4,
                       .prices = {{1, "fire-control", 1, 5, 0}},
                       .systems = {{1, "Tractor", "TRC", Group::Weapon, 3, 2, 5, 1, 4}}};
        const Rules rules = format::rulesOf(fleet);
        QCOMPARE(priceOf("FC", 80, rules), u"2 5"_s);
        QCOMPARE(priceOf("trc", 80, rules), u"6 25"_s);
        QVERIFY(costOf(HullPart::Drive, heavyCruiser(), rules).mass == 19);
        QCOMPARE(rules.fuelCard().kind(), CardKind::Computed);
        QVERIFY(!attempt([&] { checkHouseCode("pds", 1, rules); }));

        Fleet other{.house = {.systems = {{1, "Something else", "Q"}}}};
        copyDesign(designOf(80, 24, 4, "TRC", rules), fleet.house, other);
        QCOMPARE(fittingsOf(*other.designs.front(), format::rulesOf(other)).front().name(), "Tractor");
        QVERIFY(!attempt([&] { removeHouseSystem(other, 2); }));
    }

    void theSmallestMassAgreesWithBruteForce() {
        QCOMPARE(smallestMass(heavyCruiser(), fleetBooks()), 80);
        QCOMPARE(smallestMass(designOf(50, 10, 20, "", fleetBooks()), fleetBooks()), std::nullopt);
        std::mt19937 random(2);
        for (int trial = 0; trial < 150; ++trial) {
            Design design = randomDesign(random, continuum(), 5);
            const std::optional<int> found = smallestMass(design, continuum());
            design.mass = 1;
            while (design.mass <= 1200 &&
                   totalsOf(design, continuum(), fittingsOf(design, continuum())).massUsed > design.mass) {
                ++design.mass;
            }
            QCOMPARE(std::min(found.value_or(1201), 1201), design.mass);
        }
    }

    void nearbyMassesShowKindRounding() {
        // At thrust 4 with FTL, 64 pays 13 + 6 and 65 pays 13 + 7; 66 and 67 pay no more than 65.
        const std::vector<NearbyMass> masses = nearbyMasses(designOf(65, 20, 4, "", fleetBooks()), fleetBooks());
        const auto at = [&](int mass) { return *std::ranges::find(masses, mass, &NearbyMass::mass); };
        QVERIFY(at(64).room == 25 && at(65).room == 25 && at(67).room == 27);
        QVERIFY(at(64).isKind && !at(65).isKind && at(67).isKind);
    }

    void tradesAgreeWithBruteForce() {
        for (const Budget& budget : {Budget{true, 40}, Budget{false, 110}}) {
            for (const double tankPrice : {0.0, 1.5}) {
                const Rules rules = format::rulesOf({.house = {.tankPointsPerMass = tankPrice}});
                const Design design = designOf(30, 5, 4, "B2 FC S1", rules);
                std::vector<std::tuple<int, Rational, Rational>> found;
                for (const Trade& trade : bestTrades(design, rules, budget)) {
                    Design applied = design;
                    apply(trade, applied);
                    QVERIFY(evaluate(applied, rules).legal() && evaluate(applied, rules).points == trade.points);
                    found.emplace_back(trade.thrust, trade.room, trade.turns());
                }
                QVERIFY(found.size() > 20 && found == tradesByBruteForce(design, rules, budget));
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestShips)
#include "tst_ships.moc"
