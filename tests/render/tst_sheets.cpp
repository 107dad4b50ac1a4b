#include "core/darkfuture/mounts.h"
#include "core/fullthrust/campaign/log_edits.h"
#include "core/fullthrust/ship/refit.h"
#include "tests/support/geometry.h"
#include "tests/support/support.h"
#include "ui/charts/looks.h"
#include "ui/charts/plot_painter.h"
#include "ui/render/fonts.h"

#include <QFontDatabase>
#include <QJsonDocument>
#include <QXmlStreamReader>
#include <fmt/core.h>

using namespace slipway;
using namespace slipway::fullthrust;
using namespace slipway::sheet;
using namespace slipway::test;

namespace {

std::vector<PrintOptions> usualOptions() {
    std::vector<PrintOptions> all;
    for (const Paper paper : {Paper::A4, Paper::Letter}) {
        for (const double margin : {5, 12, 25}) {
            all.push_back({paper, 4, margin});
        }
    }
    return all;
}

std::vector<PrintOptions> extremeOptions() {
    return {{Paper::A4, 3, 0},
            {Paper::A4, 10, 40},
            {Paper::Letter, 10, 40, true},
            {Paper::A4, 4, 10, true},
            {Paper::Letter, 6, 10}};
}

/// Any fault of geometry, or a wrong count of boxes.
QString faultInFleet(const Fleet& fleet, const PrintOptions& options) {
    const std::vector<Page> pages = pagesFor(fleet, options);
    const Rules rules = format::rulesOf(fleet);
    std::array<Whole, 3> wanted{};
    for (const Shared<Design>& design : fleet.designs) {
        const std::optional<FuelTrack> fuel = evaluate(*design, rules).fuel;
        wanted = {wanted[0] + design->hullBoxes, wanted[1] + design->armourBoxes(),
                  wanted[2] + (fuel && fuel->fitsSheet() ? fuel->boxes : 0)};
    }
    for (std::size_t kind = 0; const Role role : {Role::HullBox, Role::ArmourBox, Role::FuelBox}) {
        const std::vector<Item> boxes = itemsOf(pages, role);
        if (std::ssize(boxes) != wanted.at(kind++) || std::ranges::any_of(boxes, [&](const Item& box) {
                return std::abs(box.bounds.width - options.box()) > tolerance;
            })) {
            return u"the wrong number or size of boxes"_s;
        }
    }
    return faultIn(pages, options);
}

Fleet presets(const QStringList& patterns) {
    QByteArrayList ships;
    for (const QFileInfo& file : QDir(sharedPath(u"full-thrust/presets"_s)).entryInfoList(patterns)) {
        ships.append(bytesOf(file.filePath()));
    }
    return fleetFrom('[' + ships.join(',') + ']');
}

QString svgText(const QByteArray& svg) {
    QString text;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        text += reader.readNext() == QXmlStreamReader::Characters ? reader.text().toString() : QString();
    }
    return reader.hasError() ? reader.errorString() : text;
}

} // namespace

class TestSheets : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCruisersSheetSaysWhatItShould() {
        const std::vector<Page> pages = pagesFor(fleetOf({heavyCruiser()}));
        QCOMPARE(faultInFleet(fleetOf({heavyCruiser()}), {}), QString());
        QCOMPARE(countOf(pages, Role::FuelBox), 60);
        for (const char* text :
             {"261 pts", "Mass 80 · CPV 245 · Crew 4", "60 boxes of 32 t", "last box crossed off before this turn",
              "36–41 1 1/6 6 give 7", "31–35 1 1/7 –", "published card", "1 MU = 80.9 km"}) {
            VERIFY_CONTAINS(textOf(pages), qt(text));
        }
        for (const Item& box : itemsOf(pages, Role::FuelBox)) {
            QCOMPARE(std::get<Box>(box.content).paint.fill.has_value(), box.part >= 36);
        }
        QVERIFY(!textOf(pages).contains(u"NOT LEGAL"));
    }

    void weaponsStandByBearingAndMirror() {
        const std::vector<Page> pages = pagesFor(fleetOf({heavyCruiser()}));
        const std::vector<Item> symbols = itemsOf(pages, Role::Symbol);
        const auto at = [&](Id system) {
            return std::ranges::find(symbols, system, &Item::subject)->bounds.centre();
        };
        const double keel = itemsOf(pages, Role::Frame).front().bounds.centre().x;
        VERIFY_NEAR(at(1).x, keel, 1e-6);
        QVERIFY(at(1).y < at(2).y && at(2).y == at(3).y && at(2).x < keel);
        VERIFY_NEAR(keel - at(2).x, at(3).x - keel, 1e-6);
    }

    void anIllegalDesignIsStampedAndAnUnknownSystemLabelled() {
        const QString text = textOf(pagesFor(fleetFrom(
            R"({"mass": 10, "hull": {"points": 12}, "weapons": [{"name": "zapper"}], "silhouette": "<svg>secret</svg>"})")));
        VERIFY_CONTAINS(text, u"NOT LEGAL Over mass by 2"_s);
        QVERIFY(text.count(u"zapper"_s) == 2 && !text.contains(u"secret"));
    }

    void everyVariantLooksDifferent() {
        const Rules rules = rulesFor(RuleSet::Continuum);
        const Symbols& symbols = *rules.catalogue().symbols;
        for (auto one = symbols.begin(); one != symbols.end(); ++one) {
            for (auto other = std::next(one); other != symbols.end(); ++other) {
                const auto looks = [](const Symbol& symbol) {
                    return std::tuple(symbol.figure, symbol.ring,
                                      symbol.texts.empty() ? "" : symbol.texts.front().pattern,
                                      symbol.loads.empty() ? "" : symbol.loads.front().symbol);
                };
                QVERIFY2(looks(one->second) != looks(other->second), (one->first + " and " + other->first).c_str());
            }
        }
    }

    void nothingClipsOrOverlapsOnAnyShip() {
        std::mt19937 random(8);
        const Rules rules = rulesFor(RuleSet::Continuum);
        std::vector<Design> designs;
        while (designs.size() < 120) {
            Design& design = designs.emplace_back(randomDesign(random, rules, designs.size() % 2 == 0 ? 4 : 20));
            for (const System& system : designs.size() % 3 == 0 ? design.systems : std::vector<System>()) {
                moveSymbol(design, system.id, {0, between(random, -90, 90), between(random, 0, 60)});
            }
        }
        for (const auto& all : {usualOptions(), extremeOptions()}) {
            for (const PrintOptions& options : all) {
                QCOMPARE(faultInFleet(fleetOf(designs, RuleSet::Continuum), options), QString());
            }
        }
    }

    void hugeShipsRunOnToMorePages() {
        const Rules rules = rulesFor(RuleSet::Continuum);
        std::vector designs{
            designOf(1000, 300, 4, "B3/3*100 B2/6*100 PT*100 PDS*40 HB*12 FTR*13 SML*30 MAG400 ML90", rules),
            designOf(10'000, 10'000, 100, "B1*2000", rules), heavyCruiser(), heavyCruiser(),
            designOf(10, 1, 1, "", rules)};
        designs[1].armour = {{5000}, {10, 20}};
        designs[2].name = std::string(200, 'W');
        designs[3].name = designs[3].type = QString(u"Long name "_s).repeated(100).toStdString();
        designs[3].tankMass = 3000;
        designs[4].tankMass = 10'000;
        for (const auto& all : {usualOptions(), extremeOptions()}) {
            for (const PrintOptions& options : all) {
                QCOMPARE(faultInFleet(fleetOf(designs, RuleSet::Continuum), options), QString());
            }
        }
        VERIFY_CONTAINS(textOf(pagesFor(fleetOf({designs[1]}))), u"part 2"_s);
        QCOMPARE(textOf(pagesFor(fleetOf({designs[2]}))).count(u'W'), 200);
    }

    void aJobTooLongToKeepGivesTheSamePages() {
        std::mt19937 random(12);
        const Rules rules = rulesFor(RuleSet::Continuum);
        std::vector designs{designOf(4000, 3000, 30, "B3/3*300 PDS*40 HB*12 FTR*13 SML*30 MAG400", rules)};
        designs[0].armour = {{700}, {10, 20}};
        while (designs.size() < 80) {
            designs.push_back(randomDesign(random, rules, 12));
        }
        const FontMeasurer measurer;
        for (const auto& all : {usualOptions(), extremeOptions()}) {
            for (const PrintOptions& options : all) {
                Booklet kept(options);
                Booklet forgotten(options, 0);
                for (Booklet* booklet : {&kept, &forgotten}) {
                    addPack(*booklet, {measurer, options}, fleetOf(designs, RuleSet::Continuum), rules, {},
                            [](double) {});
                }
                QVERIFY(everyPage(kept) == everyPage(forgotten));
            }
        }
    }

    void theLogIsCrossedOffUnlessFresh() {
        Fleet fleet = fleetOf({heavyCruiser()});
        addShip(fleet, 1);
        findById(fleet.log, addEntry(fleet, EntryKind::Battle))->update([](LogEntry& battle) {
            battle.ships = {{.ship = 1, .boxes = 25, .hull = 3, .armour = 5, .lost = {{1}}}};
        });
        VERIFY_CONTAINS(textOf(pagesFor(fleet)), u"35 left"_s);
        QCOMPARE(countOf(pagesFor(fleet), Role::Cross), 25 + 3 + 5 + 1);
        QCOMPARE(countOf(pagesOfJob({.contents = {fleet}, .pack = {.fresh = true}}), Role::Cross), 0);
    }

    void aSlipInTheLogDoesNotMakeTheFleetIllegal() {
        Fleet fleet = fleetOf({heavyCruiser()});
        addShip(fleet, 1);
        findById(fleet.log, addEntry(fleet, EntryKind::Battle))->update([](LogEntry& battle) {
            battle.ships = {{.ship = 1, .orders = {"MD9"}}};
        });
        const QString text = textOf(pagesOfJob({.contents = {fleet}, .pack = {.roster = true}}));
        QVERIFY(text.contains(u"impossible entry") && !text.contains(u"NOT LEGAL"));
    }

    void aLongTableRepeatsItsHeadings() {
        EngineStudy study;
        for (int copy = 0; copy < 150; ++copy) {
            addEngine(study, fusionEngine());
        }
        QCOMPARE(study.engines.at(1).name, "D-T fusion (2)");
        for (const Page& page : pagesFor(study)) {
            const QString text = textOf({page});
            QVERIFY2(!text.contains(u"D-T fusion (") || text.section(u"D-T fusion ("_s, 0, 0).contains(u"Engine"),
                     qPrintable(text));
        }
    }

    void everyExampleAndExtraPageFits() {
        for (const QString& folder : {u"resources/examples"_s, u"tests/cases/format-1"_s}) {
            for (const QFileInfo& file : QDir(sourcePath(folder)).entryInfoList(QDir::Files)) {
                for (const auto& all : {usualOptions(), extremeOptions()}) {
                    for (const PrintOptions& options : all) {
                        PrintJob job{{opened(file.filePath())}, options, {true, true, true}};
                        QCOMPARE(file.fileName() + faultIn(pagesOfJob(job), options), file.fileName());
                        job.fuelCards = {1, 6, 100};
                        QCOMPARE(faultIn(pagesOfJob(job), options), QString());
                    }
                }
            }
        }
    }

    void fuelCardsGoSeveralToAPage() {
        const std::vector<Page> pages =
            pagesOfJob({.contents = {blankEngineStudy()}, .fuelCards = {4, 4, 6, 6, 6, 6, 8, 8}});
        QCOMPARE(pages.size(), 1U);
        QCOMPARE(countOf(pages, Role::FuelBox), 480);
    }

    void aRecordSheetHasItsBoxesAndMarksHouseValues() {
        darkfuture::Garage garage =
            std::get<darkfuture::Garage>(opened(sourcePath(u"resources/examples/road-gang.slipway"_s)));
        garage.vehicles = {
            darkfuture::Vehicle{.id = 1,
                                .chassis = "interceptor",
                                .mounts = {{.mount = "hood", .weapon = "15mm-autocannon", .doubleLoad = true},
                                           {.mount = "tailgate", .tank = {20}}}}};
        const std::vector<Page> pages = pagesFor(garage);
        QVERIFY(countOf(pages, Role::HullBox) == 24 && countOf(pages, Role::Shot) == 16 &&
                countOf(pages, Role::FuelBox) == 60);
        for (const char* text :
             {"18* mi in town, 24* mi on the highway", "Standard* 1–4 5–6", "−5* acceleration", "not published"}) {
            VERIFY_CONTAINS(textOf(pages), qt(text));
        }
    }

    void namesSurviveInPdfAndSvg() {
        const QTemporaryDir folder;
        Design design = heavyCruiser();
        design.name = "Épée — Кузнецов & <II>";
        design.type = "Bell\x07 \"quoted\"";
        renderJob({{fleetOf({design})}}, folder.filePath(u"x.svg"_s), {}).commit();
        VERIFY_CONTAINS(svgText(bytesOf(folder.filePath(u"x.svg"_s))), qt(design.name));
        std::vector designs(200, design);
        for (std::size_t index = 1; index < designs.size(); ++index) {
            designs[index].name = fmt::format("Swift Avenger {:03}", index);
        }
        renderJob({{fleetOf(designs)}}, folder.filePath(u"x.pdf"_s), {}).commit();
        const QString text = pdfText(folder.filePath(u"x.pdf"_s));
        for (const Design& each : designs) {
            QVERIFY2(text.contains(qt(each.name)), each.name.c_str());
        }
    }

    void otherScriptsPrintAndArabicIsJoined() {
        const QList<QFontDatabase::WritingSystem> scripts = QFontDatabase::writingSystems();
        if (!scripts.contains(QFontDatabase::Arabic) || !scripts.contains(QFontDatabase::Japanese)) {
            QSKIP("this machine has no font for Arabic, or none for Japanese");
        }
        // Seen has a wide bowl only where it ends a word.
        const FontMeasurer measurer;
        QVERIFY(measurer.width("سسسس", {}) < 0.85 * 4 * measurer.width("س", {}));
        std::vector designs(3, heavyCruiser());
        designs[0].name = "宇宙戦艦";
        designs[1].name = QString(u"超弩級"_s).repeated(30).toStdString();
        designs[2].name = QString(u"سفينة الصحراء "_s).repeated(12).toStdString();
        QCOMPARE(faultInFleet(fleetOf(designs), {}), QString());
        const QTemporaryDir folder;
        renderJob({{fleetOf(designs)}}, folder.filePath(u"x.pdf"_s), {}).commit();
        VERIFY_CONTAINS(pdfText(folder.filePath(u"x.pdf"_s)), u"宇宙戦艦"_s);
    }

    void chartsAreVectorsWithTextAndDashes() {
        plot::Plot plot{"T & <b>", {"Time <i>", "s"}, {"Height", "m"}};
        QList<QList<qreal>> dashes;
        for (int index = 0; index < 8; ++index) {
            plot.series.push_back(plot::curve(fmt::format("a<b {}", index), 0, plot::grid(0, 10), 10,
                                              [index](double x) { return x * index; }));
            QVERIFY(!dashes.contains(lookOf(plot, index, false).pen(2).dashPattern()));
            dashes.append(lookOf(plot, index, false).pen(2).dashPattern());
        }
        plot.y.logarithmic = true;
        const QTemporaryDir folder;
        plotFiles(plot, folder.filePath(u"x.svg"_s)).commit();
        const QByteArray svg = bytesOf(folder.filePath(u"x.svg"_s));
        QVERIFY(!svg.contains("<image") && svg.count("stroke-dasharray") >= 14);
        for (const char* text : {"T & <b>", "Time <i> (s)", "a<b 7"}) {
            VERIFY_CONTAINS(svgText(svg), qt(text));
        }
    }

    void thePresetsAndGeneratedShipsFit() {
        SKIP_WITHOUT_SHARED_DATA();
        QJsonArray generated;
        for (const QByteArray& line :
             bytesOf(sharedPath(u"full-thrust/generated-ships.jsonl"_s)).trimmed().split('\n')) {
            generated.append(QJsonDocument::fromJson(line)[u"ship"]);
        }
        for (const Fleet& fleet : {presets({u"*.json"_s}), fleetFrom(QJsonDocument(generated).toJson())}) {
            for (const PrintOptions& options : usualOptions()) {
                QCOMPARE(faultInFleet(fleet, options), QString());
            }
        }
        const Fleet ten = presets(
            u"*harrison* *nanuchka* *tacoma* *volga* *beijing* *vandenburg* *maximilian* *excalibur* *bologna* *foch*"_s
                .split(u' '));
        QCOMPARE(countOf(pagesFor(ten), Role::Frame), 10);
        QVERIFY(pagesFor(ten).size() <= 3);
    }
};

QTEST_MAIN(TestSheets)
#include "tst_sheets.moc"
