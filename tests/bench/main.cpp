#include "core/base/numbers.h"
#include "core/format/community_export.h"
#include "inputs.h"
#include "tests/support/studio.h"

#include <QElapsedTimer>
#include <QProcess>

#include <iostream>

namespace {

using namespace slipway;
using namespace slipway::bench;
using namespace slipway::test;

struct Goal {
    std::string goal;
    std::string baseline;
};

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

class Bench {
public:
    explicit Bench(QString wanted) : wanted_(std::move(wanted)) {}

    QString saved(const char* name, Content content) const {
        return written(path(name), QByteArray::fromStdString(format::documentText(std::move(content))));
    }
    QString community(const char* name, const fullthrust::Fleet& fleet) const {
        return written(path(name), QByteArray::fromStdString(format::communityFileOf(fleet).text));
    }
    QString path(const char* name) const { return folder_.filePath(qt(name)); }

    /// The whole process, from start to exit.
    void process(const char* job, const Goal& goal, const std::function<QStringList()>& arguments) {
        if (!isWanted(job)) {
            return;
        }
        const QStringList words = arguments();
        const auto run = [&](const QString& program, const QStringList& before) {
            QProcess process;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(u"SLIPWAY_QUIT_WHEN_DRAWN"_s, u"1"_s);
            environment.insert(u"XDG_CONFIG_HOME"_s, folder_.path());
            environment.insert(u"XDG_DATA_HOME"_s, folder_.path());
            process.setProcessEnvironment(environment);
            process.setStandardOutputFile(QProcess::nullDevice());
            process.start(program, before + words);
            if (!process.waitForFinished(120'000) || process.exitCode() > 1) {
                qFatal("%s failed: %s", job, process.readAllStandardError().constData());
            }
        };
        run(u"/usr/bin/time"_s, {u"-f%M"_s, u"-o"_s, path("memory"), programPath()});
        report(job, timed(9, [&] { run(programPath(), {}); }),
               bytesOf(path("memory")).trimmed().split('\n').back().toDouble() / 1024, goal);
    }

    /// From a key press in the field until the window has repainted. Up and Down alternate, so each is a change.
    void edit(const char* job, const Goal& goal, const std::function<Content()>& content, const char* field,
              const std::function<void(Studio&)>& prepare = {}) {
        if (!isWanted(job)) {
            return;
        }
        Studio studio(content());
        if (prepare) {
            prepare(studio);
        }
        QWidget& control = studio.find(qt(field));
        control.setFocus();
        QTest::qWait(100);
        const bool isText = control.inherits("QLineEdit");
        const Qt::Key up = isText ? Qt::Key_1 : Qt::Key_Up;
        const Qt::Key down = isText ? Qt::Key_Backspace : Qt::Key_Down;
        bool isUp = false;
        int changes = 0;
        const auto counting = QObject::connect(&studio.document(), &Document::changed, [&] { ++changes; });
        const double time = timed(41, [&] {
            isUp = !isUp;
            QTest::keyClick(&control, isUp ? up : down);
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        });
        QObject::disconnect(counting);
        if (changes < 41) {
            qFatal("%s: the keys did not edit the document", job);
        }
        report(job, time, 0, goal);
    }

    void print() const { std::cout << aligned(results_); }

private:
    bool isWanted(const char* job) const { return qt(job).contains(wanted_, Qt::CaseInsensitive); }

    static double timed(int runs, const std::function<void()>& job) {
        std::vector<double> times;
        for (QElapsedTimer timer; std::ssize(times) < runs;) {
            timer.start();
            job();
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
        return median(times);
    }

    void report(const char* job, double milliseconds, double mebibytes, const Goal& goal) {
        results_.add({{job},
                      {fixed(milliseconds, 1)},
                      {mebibytes > 0 ? fixed(mebibytes, 0) : ""},
                      {goal.goal},
                      {goal.baseline}});
    }

    QString wanted_;
    QTemporaryDir folder_;
    Table results_{
        {{"Job"}, numberColumn("Median", "ms"), numberColumn("Peak", "MiB"), {"Goal"}, {"ftShipBuilder"}}};
};

void timeCommands(Bench& bench) {
    const auto sheet = [&](const QString& file, const char* out) {
        return QStringList{u"sheet"_s, file, u"-o"_s, bench.path(out)};
    };
    const auto words = [](const char* line) { return [line] { return qt(line).split(u' '); }; };
    bench.process("One ship to SVG", {"33 ms, 40 MiB", "200 ms, 74 MiB"},
                  [&] { return sheet(bench.community("one.json", fleetOf({heavyCruiser()})), "one.svg"); });
    bench.process("200 ships to PDF", {"200 ms, 60 MiB", "1,200 ms, 85 MiB"},
                  [&] { return sheet(bench.community("200.json", mixedFleet(200)), "x.pdf"); });
    bench.process("2,000 ships to PDF", {"12 × the last"},
                  [&] { return sheet(bench.community("2000.json", mixedFleet(2000)), "x.pdf"); });
    bench.process("Check 200 ships", {}, [&] {
        return QStringList{u"check"_s, u"--json"_s, bench.community("200.json", mixedFleet(200))};
    });
    bench.process("Check 2,000 ships", {"145 ms", "290 ms"}, [&] {
        return QStringList{u"check"_s, u"--json"_s, bench.community("2000.json", mixedFleet(2000))};
    });
    bench.process("Convert 2,000 ships", {}, [&] {
        return QStringList{u"convert"_s, bench.saved("2000.slipway", mixedFleet(2000)), u"-o"_s,
                           bench.path("x.json")};
    });
    bench.process("200 vehicles to PDF", {"200 ms"},
                  [&] { return sheet(bench.saved("garage.slipway", vehicles(200)), "x.pdf"); });
    bench.process("2,000 vehicles to PDF", {},
                  [&] { return sheet(bench.saved("garage.slipway", vehicles(2000)), "x.pdf"); });
    bench.process("Engine report to PDF", {},
                  [&] { return sheet(bench.saved("engines.slipway", engines(8)), "x.pdf"); });
    bench.process("Hyperdrive report to PDF", {},
                  [&] { return sheet(bench.saved("drives.slipway", hyperdrives(8, 8, 12)), "x.pdf"); });
    bench.process("slipway engine", {}, words("engine --scale 1000"));
    bench.process("slipway burn", {}, words("burn --rating 6 MD6 P2+4"));
    bench.process("slipway jump", {}, words("jump --class 3 --mass 320 --tank 10 --fuel-scalar 55"));
    bench.process("slipway range", {}, words("range --chassis interceptor --tank 40"));
    bench.process("Launch", {"200 ms, 80 MiB", "980 ms, 415 MiB"}, [] { return QStringList(); });
    bench.process("Launch with a ship", {"200 ms, 80 MiB"},
                  [&] { return QStringList{bench.community("one.json", fleetOf({heavyCruiser()}))}; });
    bench.process("Launch with 2,000 ships", {},
                  [&] { return QStringList{bench.community("2000.json", mixedFleet(2000))}; });
}

void timeEdits(Bench& bench) {
    const auto view = [](const char* tab) {
        return [tab](const Studio& studio) { studio.menu({u"View"_s, qt(tab)}); };
    };
    const auto firstBattle = [](const Studio& studio) { studio.clickRow(u"contents"_s, u"Battle 1"_s); };
    bench.edit(
        "Edit a superdreadnought", {"8 ms", "61 ms"},
        [] { return oneShip(250, "B2/3*2 B2/6*2 B3/3*2 SML*3 MAG18 PDS*6 S1 FC*5 HB*3 FTR*3"); }, "thrust");
    bench.edit(
        "Edit a ship of 300 weapons", {"16 ms", "261 ms"},
        [] { return oneShip(1000, "B1*100 B2/3*100 B2/6*50 B3/3*30 PT*20"); }, "thrust");
    bench.edit("Edit a ship among 2,000", {"16 ms"}, [] { return mixedFleet(2000); }, "thrust");
    bench.edit(
        "Edit a log of 50 ships, 100 battles", {"16 ms"}, [] { return campaign(50, 100); }, "order", firstBattle);
    bench.edit(
        "Edit a log of 50 ships, 1,000 battles", {}, [] { return campaign(50, 1000); }, "order", firstBattle);
    bench.edit(
        "Edit under a trade-off to mass 300", {"50 ms"}, [] { return oneShip(300, "B3/3*4 PDS*6 S1 FC*3"); },
        "hull",
        [&](const Studio& studio) {
            view("Trade-off")(studio);
            studio.choose(u"budget_kind"_s, u"Hull mass"_s);
        });
    bench.edit("Edit under 17 engine curves", {"16 ms"}, [] { return engines(8); }, "turn");
    bench.edit("Edit among 160 engines", {}, [] { return engines(160); }, "turn");
    bench.edit(
        "Slide under 16 jump curves", {"16 ms"}, [] { return hyperdrives(16, 16, 12); }, "fuel_scalar_slider");
    bench.edit(
        "Slide under a grid of 100 × 30", {"16 ms"}, [] { return hyperdrives(3, 100, 30); }, "fuel_scalar_slider",
        view("Balance"));
    bench.edit(
        "Slide under a grid of 1,000 × 30", {}, [] { return hyperdrives(3, 1000, 30); }, "fuel_scalar_slider",
        view("Balance"));
    bench.edit("Edit a vehicle", {"8 ms"}, [] { return vehicles(6); }, "cargo");
    bench.edit("Edit a vehicle among 2,000", {}, [] { return vehicles(2000); }, "cargo");
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): it would rightly fail the run
    const QApplication application(argc, argv);
    Bench bench(QCoreApplication::arguments().value(1));
    timeCommands(bench);
    timeEdits(bench);
    bench.print();
}
