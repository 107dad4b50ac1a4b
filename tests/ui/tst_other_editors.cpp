#include "core/base/numbers.h"
#include "tests/support/geometry.h"
#include "tests/support/studio.h"
#include "ui/charts/chart_view.h"
#include "ui/editors/hyperdrives/hyperdrive_editor.h"
#include "ui/widgets/page_view.h"

#include <QClipboard>
#include <QHeaderView>
#include <QSignalSpy>
#include <QSlider>
#include <QTabWidget>

using namespace slipway;
using namespace slipway::test;

class TestOtherEditors : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() {
        QLocale::setDefault(QLocale::c());
        useNumberMarks(".", ",");
    }

    void theReadoutTheTableAndBothCsvsAgree() {
        Studio studio(fullthrust::blankEngineStudy());
        auto& chart = studio.find<ChartView>(u"chart"_s);
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.pointOf({35, 1.5}).toPoint());
        QCOMPARE(chart.readout().mid(2),
                 (QStringList{u"D-T fusion, card: 1.1667 points"_s, u"Published card: 1.1429 points"_s}));
        const QString exact = chart.readout().at(1).section(u' ', -2, -2);
        studio.click(u"as_table"_s);
        VERIFY_CONTAINS(studio.rows(u"chart_table"_s), u"\n35 | %1 | 1.1667 | 1.1429\n"_s.arg(exact));
        studio.willPickFile(studio.path(u"window.csv"_s));
        studio.clickButton(u"Export…"_s);
        runProgram({u"engine"_s, u"--plot"_s, studio.path(u"line.csv"_s)});
        QCOMPARE(bytesOf(studio.path(u"window.csv"_s)), bytesOf(studio.path(u"line.csv"_s)));
        const QList<Record> rows = csvRecords(studio.path(u"line.csv"_s));
        VERIFY_NEAR(
            std::ranges::find(rows, u"35"_s, [](const Record& row) { return row[u"Fuel burned (boxes)"_s]; })
                ->value(u"D-T fusion, exact (points)"_s)
                .toDouble(),
            exact.toDouble(), 5e-5);
    }

    void aChartZoomsPansAndHidesByKeys() {
        const Studio studio(fullthrust::blankEngineStudy());
        auto& chart = studio.find<ChartView>(u"chart"_s);
        const plot::View whole = chart.view();
        chart.setFocus();
        Studio::press(Qt::Key_Plus);
        const plot::View zoomed = chart.view();
        QVERIFY(zoomed.x.from > whole.x.from && zoomed.x.to < whole.x.to);
        Studio::press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(chart.view().x.from > zoomed.x.from);
        Studio::press(Qt::Key_Home);
        QVERIFY(chart.view() == whole);
        studio.clickRow(u"legend"_s, u"Published"_s);
        Studio::press(Qt::Key_Space);
        QCOMPARE(chart.visiblePlot().series.size(), 2U);
    }

    void enginesAreTypedPastedSortedAndUsed() {
        const Studio studio(fullthrust::blankEngineStudy());
        VERIFY_CONTAINS(studio.find(u"working"_s).accessibleDescription(), u"80.89 km per MU"_s);
        studio.fill(u"scale"_s, u"1000"_s);
        VERIFY_NEAR(studio.text(u"turn"_s).toDouble(), 9268, 0.05);
        studio.fill(u"turn"_s, u"900"_s);
        QApplication::clipboard()->setText(u"Name\tMass\tThrust\tIsp (ks)\nSlow\t100\t1\t2\n"_s);
        studio.menu({u"Study"_s, u"Paste"_s});
        QCOMPARE(studio.text(u"exhaust"_s), u"19.62"_s);
        studio.fill(u"isp"_s, u"1000"_s);
        QCOMPARE(studio.text(u"exhaust"_s), u"9.81"_s);
        studio.fill(u"engine_thrust"_s, u"0\t"_s);
        VERIFY_CONTAINS(studio.label(u"complaint"_s), u"Thrust must be a number"_s);

        studio.menu({u"View"_s, u"Comparison"_s});
        auto& table = studio.find<TableView>(u"comparison"_s);
        QTest::mouseClick(table.horizontalHeader()->viewport(), Qt::LeftButton, {},
                          {table.columnViewportPosition(1) + 20, 10});
        QVERIFY(studio.rows(u"comparison"_s).startsWith(u"Slow"));
        table.setFocus();
        Studio::press(Qt::Key_C, Qt::ControlModifier);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), u"\nD-T fusion\t0.09228"_s);

        studio.menu({u"Study"_s, u"Use in Fleet"_s, u"A New Fleet"_s});
        studio.menu({u"Fleet"_s, u"New Design"_s});
        VERIFY_CONTAINS(textOf(studio.find<PageView>(u"sheet"_s).pages()), u"Slow, computed card"_s);
        studio.clickRow(u"contents"_s, u"Setting"_s);
        studio.clickButton(u"Back to the Article's Setting"_s);
        VERIFY_CONTAINS(textOf(studio.find<PageView>(u"sheet"_s).pages()), u"D-T fusion, published card"_s);
    }

    void aSlipOverAFigureThatFollowsLeavesAFileThatOpens() {
        const Studio studio(fullthrust::blankEngineStudy());
        studio.fill(u"scale"_s, u"1e12\t"_s);
        studio.fill(u"turn"_s, u"1x\t"_s);
        QCOMPARE(failureOf(format::readDocument(format::documentText(studio.document().content()))), QString());
    }

    void numbersFollowAGermanLocale() {
        QLocale::setDefault(QLocale::German);
        useNumberMarks(",", ".");
        const Studio studio(fullthrust::blankEngineStudy());
        studio.fill(u"engine_mass"_s, u"2,5\t1.200\t"_s);
        const fullthrust::Engine engine = studio.content<fullthrust::EngineStudy>().engines.at(0);
        QVERIFY(engine.massTons == 2.5 && engine.thrustKn == 1200);
        studio.fill(u"engine_mass"_s, u"2.5\t"_s);
        VERIFY_CONTAINS(studio.label(u"complaint"_s), u"not 2.5"_s);
        VERIFY_CONTAINS(studio.find(u"working"_s).accessibleDescription(), u"2,5 t"_s);
    }

    void aDriveIsDraggedSolvedAndFlown() {
        Studio studio;
        studio.menu({u"File"_s, u"New"_s, u"Hyperdrive"_s});
        const auto& chart = studio.find<ChartView>(u"chart"_s);
        const auto reach = [&] { return chart.plot().series.at(0).samples.back().x; };
        const double before = reach();
        auto& slider = studio.find<QSlider>(u"fuel_scalar_slider"_s);
        const QPoint handle(slider.width() * slider.value() / slider.maximum(), slider.height() / 2);
        QTest::mousePress(&slider, Qt::LeftButton, {}, handle);
        for (const int by : {15, 30}) {
            QTest::mouseMove(&slider, handle + QPoint(by, 0));
            QVERIFY(reach() > before);
        }
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, handle + QPoint(30, 0));
        QCOMPARE(studio.document().undoStack().count(), 1);

        studio.fill(u"target_range"_s, u"25"_s);
        studio.clickButton(u"Solve Tank"_s);
        VERIFY_NEAR(reach(), 25, 1e-9);
        studio.clickButton(u"Copy Drive for the Game"_s);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), u"factor_eff = "_s + studio.text(u"fuel_scalar"_s));
        studio.menu({u"View"_s, u"Plan"_s});
        studio.fill(u"legs"_s, u"6, 30"_s);
        VERIFY_CONTAINS(studio.label(u"verdict"_s), u"Leg 2 is out of range"_s);

        QDir().mkpath(studio.path(u"ships"_s));
        written(studio.path(u"ships/a.json"_s),
                R"({"name": "Wisp", "hull_mass": 5, "fuel_tank_mass": 5, "capacity": 3, "slots": {}})");
        written(studio.path(u"ships/b.json"_s), "[]");
        qobject_cast<HyperdriveEditor*>(studio.window().editor())->addShipFiles({studio.path(u"ships"_s)});
        VERIFY_CONTAINS(studio.messages(), u"b.json: this is not a Pioneer ship"_s);
        studio.menu({u"View"_s, u"Balance"_s});
        VERIFY_CONTAINS(studio.rows(u"balance"_s), u"Wisp, empty | 41.7 |  |"_s);
    }

    void undoAndRedoGoToWhereTheChangeWasMade() {
        const Studio studio(opened(u":/examples/road-gang.slipway"_s));
        const auto vehicles = studio.content<darkfuture::Garage>().vehicles;
        const QString first = qt(vehicles.at(0)->name);
        const QString second = qt(vehicles.at(1)->name);
        studio.fill(u"vehicle_name"_s, u"Rattler"_s);
        studio.clickRow(u"contents"_s, second);
        Studio::press(Qt::Key_Delete);
        studio.clickRow(u"contents"_s, u"House values"_s);
        for (const QString& shown : {second, first}) {
            Studio::press(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(studio.text(u"vehicle_name"_s), shown);
        }
        studio.clickRow(u"contents"_s, second);
        studio.menu({u"Edit"_s, u"Redo"_s});
        QCOMPARE(studio.text(u"vehicle_name"_s), u"Rattler"_s);
    }

    void undoTurnsToTheTabTheRowAndTheFieldOfTheChange() {
        const Studio studio(opened(u":/examples/road-gang.slipway"_s));
        studio.menu({u"View"_s, u"Trip"_s});
        studio.fill(u"leg_distance"_s, u"77"_s);
        studio.clickRow(u"legs"_s, u"2: highway"_s);
        studio.menu({u"View"_s, u"Range"_s});
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        Studio::type(u"55"_s);
        const std::vector<darkfuture::TripLeg> trip = studio.content<darkfuture::Garage>().trip;
        QVERIFY(trip.at(0).miles == 55 && trip.at(1).miles == 420);
    }

    void retypingAFigureKeepsItsSource() {
        const Studio studio(opened(u":/examples/fusion-fission-and-fire.slipway"_s));
        studio.clickRow(u"contents"_s, u"NERVA I"_s);
        const auto before = studio.content<fullthrust::EngineStudy>();
        const QString thrust = studio.text(u"engine_thrust"_s);
        studio.fill(u"engine_thrust"_s, thrust + u'\t');
        QVERIFY(thrust.size() > 1 && studio.content<fullthrust::EngineStudy>() == before);
        QVERIFY(!studio.document().isModified());
    }

    void aStudyIsLaidOutOnceForAnEditAndOnceForAnotherEntry() {
        Studio studio(fullthrust::blankEngineStudy());
        studio.menu({u"Study"_s, u"New Engine"_s});
        const QSignalSpy layouts(studio.window().editor(), &Editor::printJobChanged);
        Studio::type(u"A"_s);
        QCOMPARE(layouts.count(), 1);
        studio.clickRow(u"contents"_s, u"D-T fusion"_s);
        QCOMPARE(layouts.count(), 2);
        QCOMPARE(studio.window().editor()->printJob().selected, 1);
    }

    void theBooksCarIsBuiltSavedReopenedAndPrinted() {
        Studio studio;
        studio.menu({u"File"_s, u"New"_s, u"Garage"_s});
        Studio::type(u"Odyssey 4"_s);
        studio.choose(u"chassis"_s, u"Interceptor"_s);
        studio.choose(u"engine"_s, u"V12"_s);
        studio.fill(u"front"_s, u"2\t2\t2\t2\t2"_s);
        auto& diagram = studio.find<PageView>(u"diagram"_s);
        for (const auto& [number, weapon] : {std::pair(3, "15mm"), {4, "15mm"}, {10, "Mine layer"}}) {
            QTest::mouseClick(
                diagram.viewport(), Qt::LeftButton, {},
                diagram.placeOf(0, itemsOf(diagram.pages(), sheet::Role::Symbol).at(number - 1).bounds)
                    .center()
                    .toPoint());
            studio.choose(u"weapon"_s, qt(weapon));
            studio.choose(u"link"_s, number < 10 ? u"1"_s : u"None"_s);
        }
        studio.find(u"mounts"_s).setFocus();
        Studio::press(Qt::Key_Down);
        studio.choose(u"weapon"_s, u"Smoke layer"_s);
        studio.find<QTabWidget>(u"vehicle_tabs"_s).setCurrentIndex(1);
        for (const char* part : {"Passenger cage", "Ejector seat"}) {
            studio.clickRow(u"equipment"_s, qt(part));
            Studio::press(Qt::Key_Space);
        }
        QCOMPARE(studio.label(u"total_cost"_s), u"$143,500"_s);
        QCOMPARE(studio.label(u"handling_total"_s), u"Handling 4/5"_s);

        studio.menu({u"View"_s, u"Trip"_s});
        studio.clickButton(u"Add Leg"_s);
        Studio::type(u"600"_s);
        VERIFY_CONTAINS(studio.label(u"verdict"_s), u"Runs dry after 560* mi"_s);
        studio.willPickFile(studio.path(u"car.slipway"_s));
        studio.menu({u"File"_s, u"Save"_s});
        const auto saved = studio.content<darkfuture::Garage>();
        studio.menu({u"File"_s, u"Close"_s});
        studio.willPickFile(studio.path(u"car.slipway"_s));
        studio.menu({u"File"_s, u"Open…"_s});
        QVERIFY(studio.content<darkfuture::Garage>() == saved);
        studio.willPickFile(studio.path(u"car.pdf"_s));
        studio.menu({u"File"_s, u"Export PDF"_s});
        for (const char* text :
             {"Odyssey 4", "$143,500", "2,080", "112", "600 mi in town", "Runs dry after 560* mi"}) {
            VERIFY_CONTAINS(pdfText(studio.path(u"car.pdf"_s)), qt(text));
        }
    }
};

QTEST_MAIN(TestOtherEditors)
#include "tst_other_editors.moc"
