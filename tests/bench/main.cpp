
#include "bench.h"
#include "inputs.h"
#include "tests/support/limit_cases.h"

#include <QApplication>
#include <QTest>

namespace {

using namespace slipway;
using namespace slipway::bench;
using namespace slipway::test;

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
    bench.process("Convert 200 ships", {}, [&] {
        return QStringList{u"convert"_s, bench.saved("200.slipway", mixedFleet(200)), u"-o"_s,
                           bench.path("x.json")};
    });
    bench.process("Convert 2,000 ships", {}, [&] {
        return QStringList{u"convert"_s, bench.saved("2000.slipway", mixedFleet(2000)), u"-o"_s,
                           bench.path("x.json")};
    });
    bench.process("200 vehicles to PDF", {"200 ms"},
                  [&] { return sheet(bench.saved("garage.slipway", vehicles(200)), "x.pdf"); });
    bench.process("2,000 vehicles to PDF", {},
                  [&] { return sheet(bench.saved("garage.slipway", vehicles(2000)), "x.pdf"); });
    for (const int times : {1, 10}) {
        bench.process(fmt::format("Report of {} engines", 8 * times), {},
                      [&] { return sheet(bench.saved("engines.slipway", engines(8 * times)), "x.pdf"); });
        bench.process(fmt::format("Report of {} loadouts", 8 * times), {}, [&] {
            return sheet(bench.saved("drives.slipway", hyperdrives(8 * times, 8 * times, 12)), "x.pdf");
        });
        bench.process(fmt::format("Log of {} battles to CSV", 10 * times), {}, [&] {
            return QStringList{u"convert"_s, u"--log"_s, bench.saved("log.slipway", campaign(50, 10 * times)),
                               u"-o"_s, bench.path("x.csv")};
        });
    }
    bench.process("One ship to PNG", {},
                  [&] { return sheet(bench.community("one.json", fleetOf({heavyCruiser()})), "one.png"); });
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
    const auto setting = [](const Studio& studio) { studio.clickRow(u"contents"_s, u"Setting"_s); };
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
    bench.edit("Slide among 160 loadouts", {}, [] { return hyperdrives(160, 160, 12); }, "fuel_scalar_slider");
    bench.edit(
        "Slide under a plan", {"16 ms"}, [] { return hyperdrives(3, 8, 12); }, "fuel_scalar_slider", view("Plan"));
    bench.edit("Edit under a roster of 200", {"16 ms"}, [] { return mixedFleet(200); }, "thrust", view("Roster"));
    bench.edit("Edit under a roster of 2,000", {}, [] { return mixedFleet(2000); }, "thrust", view("Roster"));
    bench.edit("Edit the setting of 200 ships", {"16 ms"}, [] { return mixedFleet(200); }, "turn", setting);
    bench.edit("Edit the setting of 2,000 ships", {}, [] { return mixedFleet(2000); }, "turn", setting);
    bench.edit("Edit under 6 range curves", {"16 ms"}, [] { return vehicles(6); }, "cargo", view("Curves"));
    bench.edit("Edit under range curves, among 60", {}, [] { return vehicles(60); }, "cargo", view("Curves"));
    bench.edit("Edit a vehicle", {"8 ms"}, [] { return vehicles(6); }, "cargo");
    bench.edit("Edit a vehicle among 2,000", {}, [] { return vehicles(2000); }, "cargo");
}

void timeRefusals(Bench& bench) {
    for (const LimitCase& each : limitCases()) {
        bench.process(
            fmt::format("Refuse: {}", each.name), {"1,000 ms"},
            [&] {
                return QStringList{u"sheet"_s, written(bench.path("over.json"), each.file(each.limit + 1)), u"-o"_s,
                                   bench.path("x.pdf")};
            },
            cli::Unusable);
    }
}

void timeFreezes(Bench& bench) {
    const auto saveAndOpen = [](Studio& studio, const Step& step) {
        const QString path = studio.document().path();
        step("Save", [&] { studio.menu({u"File"_s, u"Save"_s}); });
        step("Close", [&] { studio.menu({u"File"_s, u"Close"_s}); });
        step("Open", [&] { studio.window().openFiles({path}); });
    };
    const auto exports = [](Studio& studio, const Step& step, const QStringList& menu, const QString& name) {
        studio.willPickFile(studio.path(name));
        step(menu.back().toStdString(), [&] { studio.menu(menu); });
    };
    // Every result is turned to, and then follows an edit; then the file is copied for recovery, printed and saved.
    const auto everything = [=](const QString& field, const QString& page = {}) {
        return [=](Studio& studio, const Step& step) {
            if (!page.isEmpty()) {
                step(page.toStdString(), [&] { studio.clickRow(u"contents"_s, page); });
            }
            for (const QString& tab : studio.window().editor()->resultNames()) {
                step(tab.toStdString(), [&] { studio.menu({u"View"_s, tab}); });
                step("an edit under " + tab.toStdString(), [&] {
                    studio.find(field).setFocus();
                    Studio::press(studio.find(field).inherits("QLineEdit") ? Qt::Key_1 : Qt::Key_Up);
                });
            }
            step("the recovery copy", [] { QTest::qWait(2000); });
            exports(studio, step, {u"File"_s, u"Export PDF"_s}, u"x.pdf"_s);
            saveAndOpen(studio, step);
        };
    };
    bench.freeze("2,000 ships", [] { return mixedFleet(2000); }, everything(u"thrust"_s));
    bench.freeze("10,000 ships", [] { return mixedFleet(10'000); }, everything(u"thrust"_s));
    bench.freeze(
        "The setting of 10,000 ships", [] { return mixedFleet(10'000); }, everything(u"turn"_s, u"Setting"_s));
    bench.freeze(
        "A ship of 2,000 weapons", [] { return oneShip(10'000, "B1*1000 B2/3*500 B3/3*300 PT*200"); },
        everything(u"thrust"_s));
    bench.freeze(
        "50 ships, 1,000 battles", [] { return campaign(50, 1000); }, everything(u"order"_s, u"Battle 1"_s));
    bench.freeze("1,000 engines", [] { return engines(1000); }, everything(u"turn"_s));
    bench.freeze(
        "1,000 loadouts, ships and drives", [] { return hyperdrives(1000, 1000, 1000); },
        everything(u"fuel_scalar"_s));
    bench.freeze("10,000 vehicles", [] { return vehicles(10'000); }, everything(u"cargo"_s));
    bench.freeze(
        "The house values of 10,000 vehicles", [] { return vehicles(10'000); },
        everything(u"v8_mpg"_s, u"House values"_s));
    bench.freeze(
        "Pictures of 20 ships", [] { return mixedFleet(20); },
        [&](Studio& studio, const Step& step) {
            exports(studio, step, {u"File"_s, u"Export PNG"_s}, u"x.png"_s);
            exports(studio, step, {u"File"_s, u"Export SVG"_s}, u"x.svg"_s);
        });
    bench.freeze(
        "Exports of 10,000 ships", [] { return mixedFleet(10'000); },
        [&](Studio& studio, const Step& step) {
            studio.clickRow(u"contents"_s, u"Fleet"_s);
            step("a change of rule set", [&] { studio.choose(u"rules"_s, u"Fleet Books"_s); });
            studio.document().undoStack().undo();
            exports(studio, step, {u"Fleet"_s, u"Export Fleet"_s}, u"x.json"_s);
            exports(studio, step, {u"Fleet"_s, u"Export Roster"_s}, u"x.csv"_s);
        });
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): it would rightly fail the run
    const QApplication application(argc, argv);
    Bench bench(QCoreApplication::arguments().value(1));
    timeCommands(bench);
    timeRefusals(bench);
    timeEdits(bench);
    timeFreezes(bench);
    bench.print();
}
