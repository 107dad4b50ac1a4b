#include "core/fullthrust/campaign/log_edits.h"
#include "tests/support/support.h"

#include <QImage>
#include <QProcess>
#include <QRegularExpression>

using namespace slipway;
using namespace slipway::fullthrust;
using namespace slipway::test;

/// The real program, with no display.
class TestCommands : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString path(const char* name) const { return folder_.filePath(qt(name)); }
    QString saved(const char* name, Content content) const {
        return written(path(name), QByteArray::fromStdString(format::documentText(std::move(content))));
    }
    static Run run(const char* line, const QStringList& more = {}) {
        return runProgram(qt(line).split(u' ') + more);
    }

private Q_SLOTS:
    void checkGivesTheContractsKeys() {
        Fleet fleet = fleetOf({heavyCruiser()});
        addShip(fleet, 1);
        findById(fleet.log, addEntry(fleet, EntryKind::Battle))->update([](LogEntry& battle) {
            battle.ships = {{.ship = 1, .boxes = 25}};
        });
        const Run checked = run("check --json", {saved("a.slipway", fleet)});
        QVERIFY(checked.exit == 0 && checked.err.isEmpty());
        const QJsonValue design = checked.json()[u"designs"].toArray().at(0);
        for (const auto& [key, value] :
             {std::pair("mass", 80), {"mass_used", 80}, {"points", 261}, {"cpv", 245}, {"smallest_mass", 80}}) {
            QCOMPARE(design[qt(key)].toInt(), value);
        }
        QCOMPARE(design[u"fuel"][u"tons_per_box"].toInt(), 32);
        QCOMPARE(design[u"fuel"][u"bands"][0].toObject(), (QJsonObject{{u"from"_s, 23}, {u"extra_per"_s, 10}}));
        QCOMPARE(checked.json()[u"ships"].toArray().at(0)[u"left"].toInt(), 35);
    }

    void anIllegalDesignExitsOneAndStillPrints() {
        const QString ship = written(path("b.json"), R"({"mass": 4, "points": 1, "hull": {"points": 9}})");
        const Run checked = run("check --json", {ship});
        QCOMPARE(checked.exit, 1);
        QVERIFY(checked.json()[u"designs"].toArray().at(0)[u"fuel"].isNull());
        for (const char* line : {"error: Over mass by 5", "advice: Mass 4 is outside",
                                 "advice: The file says 1 points; the rules give 22"}) {
            VERIFY_CONTAINS(run("check", {ship}).out, qt(line));
        }
        QCOMPARE(run("sheet", {ship, u"-o"_s, path("b.pdf")}).exit, 0);
        VERIFY_CONTAINS(pdfText(path("b.pdf")), u"NOT LEGAL"_s);
    }

    void picturesAreACardAloneOrNumberedPages() {
        const Run one = run("sheet", {saved("c.slipway", fleetOf({heavyCruiser()})), u"-o"_s, path("c.PNG")});
        QVERIFY(one.exit == 0 && one.err.isEmpty() && one.out.isEmpty());
        VERIFY_NEAR(QImage(path("c.PNG")).width() / 300.0 * 25.4, 96.5, 0.2);
        QCOMPARE(run("sheet --paper letter",
                     {saved("d.slipway", fleetOf(std::vector(9, heavyCruiser()))), u"-o"_s, path("d.svg")})
                     .exit,
                 0);
        QVERIFY(bytesOf(path("d-2.svg")).contains("width=\"215.9mm\"") && !QFileInfo::exists(path("d.svg")));
    }

    void badUsageExitsTwoWithOneLine_data() {
        QTest::addColumn<QString>("expected");
        for (const auto& [line, expected] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"chekc", "not a subcommand"},
                 {"check", "a file is needed"},
                 {"check --jsn x", "Unknown option"},
                 {"check nowhere.json", "nowhere.json: cannot be read"},
                 {"sheet x.json", "--output is needed"},
                 {"sheet x.json -o x.doc", "must end in .pdf"},
                 {"sheet x.json -o x.pdf --box-size 1", "--box-size: Box size must be"},
                 {"x.json", "no display"},
                 {"engine --thrust 0", "--thrust: Thrust must be"},
                 {"engine --isp -3", "Specific impulse must be"},
                 {"engine --turn inf", "Turn length must be"},
                 {"engine --engine-mass nan", "Engine mass must be"},
                 {"engine --scale 1,5", "Map scale must be"},
                 {"engine --turn 1 --scale 1", "not both"},
                 {"engine --preset nerva", "could be NERVA I or NERVA XE Prime"},
                 {"engine --chart gain", "--plot is needed"},
                 {"burn --rating 6 MD2 MX2", "Turn 2: ▸MX2 at character 1"},
                 {"jump --class 3 --mass 100", "--tank is needed"},
                 {"jump --class 0", "Class must be"},
                 {"range --chassis car --mpg 0", "Cruise MPG must be"},
                 {"range --chassis car --mpg 1 --charger", "MPG must stay above 0"},
                 {"range --chassis car --tank 30", "5, 20, 40, 100 or 200"},
                 {"range --chassis van", "expected bike"}}) {
            QTest::newRow(line) << qt(expected);
        }
    }

    void badUsageExitsTwoWithOneLine() {
        QFETCH(QString, expected);
        const Run failed = run(QTest::currentDataTag());
        VERIFY_CONTAINS(failed.err, expected);
        QVERIFY(failed.exit == 2 && failed.out.isEmpty() && failed.err.count(u'\n') == 1);
    }

    void aFullDiskHarmsNoFile() {
#ifndef Q_OS_UNIX
        QSKIP("a full disk is stood in for by the shell's limit on file size");
#endif
        const QString fleet = saved("e.slipway", fleetOf(std::vector(9, heavyCruiser())));
        for (const auto& [command, name, old] : {std::tuple("sheet", "full.pdf", "full.pdf"),
                                                 {"sheet", "full.svg", "full-1.svg"},
                                                 {"convert", "full.slipway", "full.slipway"}}) {
            written(path(old), "the old file");
            const QStringList before = QDir(folder_.path()).entryList(QDir::AllEntries | QDir::Hidden);
            const Run failed = runProgram({qt(command), fleet, u"-o"_s, path(name)}, u"-f 2"_s);
            QCOMPARE(failed.exit, 2);
            VERIFY_CONTAINS(failed.err, qt(old) + u": cannot be written: File too large"_s);
            QCOMPARE(bytesOf(path(old)), "the old file");
            QCOMPARE(QDir(folder_.path()).entryList(QDir::AllEntries | QDir::Hidden), before);
        }
        VERIFY_CONTAINS(run("sheet", {fleet, u"-o"_s, path("gone/x.pdf")}).err, u"gone does not exist"_s);
    }

    void convertGoesEveryWay() {
        const QString fleet = sourcePath(u"resources/examples/amber-league.slipway"_s);
        for (const char* name : {"f.json", "f.csv"}) {
            QCOMPARE(run("convert", {fleet, u"-o"_s, path(name)}).exit, 0);
        }
        QCOMPARE(run("convert", {path("f.json"), u"-o"_s, path("f.slipway")}).exit, 0);
        QCOMPARE(std::ssize(std::get<Fleet>(opened(path("f.slipway"))).designs), csvRecords(path("f.csv")).size());
        QCOMPARE(run("convert --log", {fleet, u"-o"_s, path("log.csv")}).exit, 0);
        QCOMPARE(csvRecords(path("log.csv")).at(0)[u"Kind"_s], u"battle"_s);
    }

    void theCalculatorsGiveTheArticlesFigures() {
        const QJsonObject engine = run("engine --json").json();
        VERIFY_NEAR(engine[u"scale_km"].toDouble(), 80.89, 0.005);
        QCOMPARE(engine[u"breakpoints"].toArray().at(4)[u"from"].toInt(), 35);
        VERIFY_NEAR(run("engine --json --scale 1000 --ship-mass 10").json()[u"turn_s"].toDouble(), 9268, 0.05);
        VERIFY_NEAR(run("engine --json --ship-mass 10").json()[u"propellant_t"].toDouble(), 4.077, 5e-4);

        const Run burned = run("burn --json --rating 7 --burned 32 MD8 MD9 MD1");
        QCOMPARE(burned.exit, 1);
        QCOMPARE(burned.json()[u"turns"].toArray(), (QJsonArray{QJsonObject{{u"thrust"_s, 8}, {u"boxes"_s, 7}}}));
        QVERIFY(burned.json()[u"burned"] == 39 && burned.json()[u"left"] == 31);
        QCOMPARE(run("burn --rating 4 -- -2").exit, 0);

        const QJsonObject jump =
            run("jump --json --class 3 --mass 117 --tank 10 --fuel-scalar 55 --distance 50").json();
        VERIFY_NEAR(jump[u"legacy"][u"max_range_ly"].toDouble(), 48.08, 0.005);
        QVERIFY(jump[u"legacy"][u"fuel_t"].isNull() && jump[u"shipped"][u"in_range"] == true);
        const QString shuttle =
            written(path("shuttle.json"), R"({"hull_mass": 5, "fuel_tank_mass": 5, "capacity": 9, "slots": {}})");
        VERIFY_NEAR(run("jump --json --drive hyperspace.hyperdrive_1 --ship", {shuttle})
                        .json()[u"shipped"]
                        .toObject()[u"max_range_ly"]
                        .toDouble(),
                    41.675, 5e-4);

        const QJsonObject range = run("range --json --chassis standard-tractor").json();
        QVERIFY(range[u"cruise_miles"] == 1200 && range[u"highway_miles"] == 1600 &&
                range[u"mpg_is_house_value"] == false);
        QVERIFY(run("range --json --chassis car --tank 40,armoured").json()[u"tank_cost"] == 10'000);
        QCOMPARE(run("range --chassis bike --tank 5 --tank 5 --tank 5 --tank 5").exit, 1);
    }

    void theManualsExamplesRun() {
        const QDir source(sourcePath({}));
        QStringList pages = QDir(source.filePath(u"docs"_s)).entryList({u"*.md"_s});
        pages.replaceInStrings(QRegularExpression(u"^"_s), u"docs/"_s).append(u"README.md"_s);
        QStringList commands;
        for (const QString& page : pages) {
            const QString text = QString::fromUtf8(bytesOf(source.filePath(page)));
            commands += text.split(u'\n').filter(QRegularExpression(u"^slipway "_s));
            if (const QString json = text.section(u"```json"_s, 1).section(u"```"_s, 0, 0); !json.isEmpty()) {
                commands += u"slipway check \"%1\""_s.arg(written(path("manual.slipway"), json.toUtf8()));
            }
        }
        QVERIFY(commands.size() > 10);
        QVERIFY(QDir::setCurrent(folder_.path()));
        for (const QString& command : commands) {
            QStringList words = QProcess::splitCommand(command).mid(1);
            const Run ran = runProgram(words.replaceInStrings(u"resources/"_s, source.filePath(u"resources/"_s)));
            QVERIFY2(ran.exit == 0, qPrintable(command + ran.out + ran.err));
        }
    }

    void everyChartAndDocumentIsDrawnQuietly() {
        for (const auto& [command, charts] :
             {std::pair("engine", "breakpoints gain delta-v scale acceleration units map"),
              {"range --chassis renegade", "fuel speed"},
              {"jump --class 2 --mass 80 --tank 4 --fuel-scalar 60",
               "fuel duration range-mass range-cargo range-fuel longest-jump trip"}}) {
            for (const QString& chart : qt(charts).split(u' ')) {
                const Run plotted = run(command, {u"--chart"_s, chart, u"--plot"_s, path("chart.svg")});
                QVERIFY2(plotted.exit == 0 && plotted.err.isEmpty() && bytesOf(path("chart.svg")).contains("<text"),
                         qPrintable(chart + plotted.err));
                VERIFY_CONTAINS(run(command, {u"--help"_s}).out, chart);
            }
        }
        for (const QFileInfo& file : QDir(sourcePath(u"resources/examples"_s)).entryInfoList(QDir::Files)) {
            const Run printed = run("sheet", {file.filePath(), u"-o"_s, path("example.pdf")});
            QVERIFY(printed.exit == 0 && printed.err.isEmpty());
            VERIFY_CONTAINS(pdfText(path("example.pdf")),
                            std::holds_alternative<darkfuture::Garage>(opened(file.filePath())) ? u"Tank hit"_s
                                                                                                : u"uel"_s);
            QCOMPARE(run("check", {file.filePath()}).exit, 0);
        }
    }
};

QTEST_GUILESS_MAIN(TestCommands)
#include "tst_commands.moc"
