#include "core/format/engine_library.h"
#include "core/fullthrust/study/engine_curves.h"
#include "core/fullthrust/study/pasted_engines.h"
#include "core/plot/scale.h"
#include "tests/support/support.h"

using namespace slipway;
using namespace slipway::fullthrust;
using namespace slipway::test;

namespace {

std::vector<Whole> starts(const FuelCard& card) {
    std::vector<Whole> boxes;
    std::ranges::transform(card.bands(), std::back_inserter(boxes), &Band::from);
    return boxes;
}

/// From ion to chemical.
Setting randomSetting(std::mt19937& random) {
    return {{.massTons = logBetween(random, 0.003, 2000),
             .thrustKn = logBetween(random, 1e-5, 8000),
             .exhaustKmS = logBetween(random, 2, 100)},
            {.turnSeconds = logBetween(random, 10, 1e5),
             .turnsOfFuel = between(random, 1, 30),
             .drivePercent = logBetween(random, 1, 20),
             .realPhysics = between(random, 0, 1) == 1}};
}

QString pasted(const char* text, char decimal = '.') {
    const auto engines = parseEngines(text, decimal);
    QStringList rows;
    for (const Engine& engine : engines ? engines.value() : std::vector<Engine>()) {
        rows.append(
            u"%1 %2 %3 %4"_s.arg(qt(engine.name)).arg(engine.massTons).arg(engine.thrustKn).arg(engine.exhaustKmS));
    }
    return engines ? rows.join(u"; "_s) : failureOf(engines);
}

} // namespace

/// Figures are from Keith Watt's two articles.
class TestEngines : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWorkedExample() {
        const Performance result = performanceOf(fusionEngine(), {});
        VERIFY_NEAR(result.driveUnits, 0.09228, 5e-6);
        VERIFY_NEAR(result.tonsPerBox(1), 0.4077, 5e-5);
        VERIFY_NEAR(result.acceleration, 0.09987, 5e-6);
        VERIFY_NEAR(result.scaleKm, 80.89, 5e-3);
        VERIFY_NEAR(performanceOf(fusionEngine(), {.realPhysics = true}).scaleKm, 80.89 / 2, 5e-3);
        VERIFY_NEAR(performanceOf(fusionEngine(), {.scaleKm = 1000}).turnSeconds, 9268.0, 0.05);
        VERIFY_NEAR(hullMassFor(1, result, 1), 10.84, 5e-3);
        VERIFY_NEAR(exhaustFromIsp(1000), 9.81, 1e-12);
        const std::array breakpoints{22.25, 24.48, 27.20, 30.60, 34.97, 40.79, 48.95, 61.19, 81.59, 122.38};
        for (int band = 0; band < 10; ++band) {
            VERIFY_NEAR(bandStart(result.boxShare, 10 - band), breakpoints.at(band), 5e-3);
        }
    }

    void theThreeCards() {
        QCOMPARE(starts(FuelCard({})), (std::vector<Whole>{23, 25, 28, 31, 36, 42, 50, 63, 83, 125}));
        QCOMPARE(starts(FuelCard({.card = CardKind::Computed})),
                 (std::vector<Whole>{23, 25, 28, 31, 35, 41, 49, 62, 82, 123}));
        QVERIFY(FuelCard({.card = CardKind::Flat}).bands().empty());
        for (const GameValues& game :
             {GameValues{.turnSeconds = 901}, {.scaleKm = 80}, {.turnsOfFuel = 9}, {.drivePercent = 4}}) {
            QCOMPARE(FuelCard({.game = game}).kind(), CardKind::Computed);
        }
        QCOMPARE(FuelCard({.game = {.realPhysics = true}}).kind(), CardKind::Published);
    }

    void tracks() {
        const FuelCard card({});
        QCOMPARE(card.trackFor(4, 250)->boxes, 40);
        QCOMPARE(card.trackFor(6, 80)->tonsPerBox, 32.0);
        QCOMPARE(card.trackFor(6, 80)->bands.size(), 7U);
        QCOMPARE(card.trackFor(4, 80, 7)->boxes, 40 + 21);
        QCOMPARE(FuelCard({.card = CardKind::Computed}).trackFor(4, 100, 10)->boxes, 40 + 24);
        QVERIFY(!card.trackFor(0, 80, 10));
        QVERIFY(!card.trackFor(10, 100, 60)->deltaV());
        VERIFY_NEAR(*card.trackFor(6, 80)->deltaV(), 6.0, 0.05);
    }

    void wholeUnits() {
        const Performance result = performanceOf(fusionEngine(), {});
        QCOMPARE(wholeDrive(result, {}, 10, 1).units, 0.0);
        QCOMPARE(wholeDrive(result, {}, 10, 1).nextHullMass, 11.0);
        const WholeDrive drive = wholeDrive(result, {}, 20, 4);
        QCOMPARE(drive.units, 7.0);
        VERIFY_NEAR(drive.rating, 7 / (20 * 0.09228), 1e-3);
        VERIFY_NEAR(drive.spareMass, 4 - 7 * 0.5418, 1e-3);
    }

    void propertiesHoldFromIonToChemical() {
        std::mt19937 random(3);
        for (int trial = 0; trial < 500; ++trial) {
            Setting setting = randomSetting(random);
            const FuelCard card(setting);
            const Performance result = card.performance();
            const int mass = between(random, 2, 300);
            // The article's own steps, on a ship of any mass.
            const double units = setting.game.drivePercent * mass /
                                 (setting.engine.massTons + setting.game.turnsOfFuel * result.propellantPerEngine);
            const double share = units * result.propellantPerEngine / (100 * mass);
            VERIFY_NEAR(result.boxShare / share, 1, 1e-12);
            QCOMPARE(card.trackFor(6, mass)->bands, card.trackFor(6, 1)->bands);
            QVERIFY(std::ranges::adjacent_find(card.bands(), [](const Band& a, const Band& b) {
                        return b.from <= a.from || b.extraPer >= a.extraPer;
                    }) == card.bands().end());

            const double wanted = 1 + 1.0 / between(random, 1, 10);
            double low = 0;
            double high = 1 / share - 1;
            for (int step = 0; step < 200; ++step) {
                const double burned = (low + high) / 2;
                (std::log1p(share / (1 - burned * share - share)) < wanted * std::log1p(share / (1 - share))
                     ? low
                     : high) = burned;
            }
            VERIFY_NEAR(breakpoint(share, wanted) / low, 1, 1e-9);

            setting.game.scaleKm = result.scaleKm;
            VERIFY_NEAR(performanceOf(setting.engine, setting.game).turnSeconds / setting.game.turnSeconds, 1,
                        1e-9);
        }
    }

    void nothingIsNotANumberAtTheBounds() {
        for (int corner = 0; corner < 256; ++corner) {
            const auto end = [corner](const Quantity& quantity, int bit) {
                return (corner >> bit & 1) == 1 ? quantity.most : quantity.least;
            };
            EngineStudy study{.game = {end(turnQuantity, 0),
                                       corner >= 128 ? std::optional(end(scaleQuantity, 0)) : std::nullopt,
                                       static_cast<int>(end(turnsOfFuelQuantity, 1)), end(drivePercentQuantity, 2)},
                              .rating = static_cast<int>(end(ratingQuantity, 3))};
            addEngine(study,
                      {0, "E", end(engineMassQuantity, 4), end(engineThrustQuantity, 5), end(exhaustQuantity, 6)});
            std::string text = aligned(performanceTable(study)) + aligned(bandTable(study)) +
                               aligned(workingTable(study.engines[0], study.game)) +
                               wholeDriveText(study.engines[0], study.game, 80, 6);
            for (std::size_t chart = 0; chart < engineChartKeys.size(); ++chart) {
                const plot::Plot plot = plotOf(static_cast<EngineChart>(chart), study);
                const plot::View view = plot::viewOf(plot);
                QVERIFY(std::isfinite(view.x.to - view.x.from) && std::isfinite(view.y.to - view.y.from) &&
                        view.x.to > view.x.from && view.y.to > view.y.from);
                text += csvOf(plot::tableOf(plot));
            }
            QVERIFY2(text.find("nan") == std::string::npos && text.find("inf") == std::string::npos,
                     text.substr(0, 1500).c_str());
        }
    }

    void anIonEngineNeverReachesABand() {
        EngineStudy study = blankEngineStudy();
        addEngine(study, *std::ranges::find(format::engineLibrary(), "NSTAR", &Engine::name));
        const Table bands = bandTable(study);
        QCOMPARE(bands.rows[0].cells[1].text, "23");
        QCOMPARE(bands.rows[1].cells[1].text, "never");
        QCOMPARE(bands.rows[1].cells[0].text, "NSTAR †");
    }

    void stepsHaveExactCorners() {
        const plot::Plot plot = plotOf(EngineChart::Breakpoints, blankEngineStudy());
        const plot::Series& published = plot.series.back();
        QCOMPARE(*published.valueAt(35.99), 1 + 1.0 / 7);
        QCOMPARE(*published.valueAt(36), 1 + 1.0 / 6);
        const plot::View view{{0, 100}, {0, 2}};
        const std::vector<plot::Sample> drawn = outline(published, view);
        QVERIFY(drawn[1] == (plot::Sample{0.23, 0.5}) && drawn[2] == (plot::Sample{0.23, 0.55}));
        QCOMPARE(plot.markers.front().x, 60.0);
        QCOMPARE((plot::Scale{0, 130}.ticks(true)), (std::vector<double>{0, 20, 40, 60, 80, 100, 120}));
        QCOMPARE((plot::Scale{0.01, 100, true}.ticks(false)), (std::vector<double>{0.01, 0.1, 1, 10, 100}));
    }

    void pastedRowsReadAsPeopleWriteThem() {
        QCOMPARE(pasted("Torch\t10\t108\t22\n\n"), u"Torch 10 108 22"_s);
        QCOMPARE(pasted("My engines\r\n\r\nIsp (ks),Thrust (MN),NAME,Dry mass (kg)\r\n2,1.5,\"Big, "
                        "\"\"hot\"\"\",500\r\n,,,\r\n"),
                 u"Big, \"hot\" 0.5 1500 19.62"_s);
        QCOMPARE(pasted("Name;Mass;Thrust;Exhaust velocity\nA;8,444;7.895,01;2,991"), u"A 8.444 7895.01 2.991"_s);
        QCOMPARE(pasted("A\t8,444\t108\t22", ','), u"A 8.444 108 22"_s);
        VERIFY_CONTAINS(pasted("A\t8,444\t108\t22"), u"line 1: 8,444 could be read two ways"_s);
        VERIFY_CONTAINS(pasted("A\t1\t2\t3\nB\t1\t0\t3"), u"line 2: Thrust must be a number"_s);
        VERIFY_CONTAINS(pasted("A\tinf\t2\t3"), u"Engine mass must be"_s);
        VERIFY_CONTAINS(pasted("name,mass,thrust (lbf),isp\nA,1,2,300"), u"unit of the column “thrust (lbf)”"_s);
        VERIFY_CONTAINS(pasted(""), u"no rows"_s);
    }

    void theLibraryMatchesItsSource() {
        SKIP_WITHOUT_SHARED_DATA();
        const std::vector<Engine> engines =
            parseEngines(readText(sharedPath(u"engines.csv"_s)).value(), '.').value();
        QCOMPARE(engines.size() + 1, format::engineLibrary().size());
        for (std::size_t index = 0; index < engines.size(); ++index) {
            const Engine& ours = format::engineLibrary()[index + 1];
            QVERIFY2(ours.performsLike(engines[index]) && ours.source.ends_with(engines[index].source) &&
                         ours.excludesPower == engines[index].excludesPower,
                     ours.name.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(TestEngines)
#include "tst_engines.moc"
