#include "core/fullthrust/campaign/ledger.h"
#include "core/fullthrust/ship/system_table.h"
#include "tests/support/geometry.h"
#include "tests/support/studio.h"
#include "ui/charts/chart_view.h"
#include "ui/editors/fleet/arc_ring.h"
#include "ui/shell/printing.h"
#include "ui/widgets/page_view.h"

#include <QAbstractItemModelTester>
#include <QDialog>
#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>
#include <QPrinter>
#include <QScrollBar>
#include <QSettings>

using namespace slipway;
using namespace slipway::fullthrust;
using namespace slipway::test;

namespace {

QString sheetText(const Studio& studio) {
    return textOf(studio.find<PageView>(u"sheet"_s).pages());
}

QPoint onSheet(const Studio& studio, sheet::Role role, Id subject, int part) {
    const auto& view = studio.find<PageView>(u"sheet"_s);
    const std::vector<sheet::Item> items = itemsOf(view.pages(), role);
    return view
        .placeOf(0,
                 std::ranges::find_if(
                     items, [&](const sheet::Item& item) { return item.subject == subject && item.part == part; })
                     ->bounds)
        .center()
        .toPoint();
}

void clickSheet(const Studio& studio, sheet::Role role, Id subject, int part) {
    QTest::mouseClick(studio.find<PageView>(u"sheet"_s).viewport(), Qt::LeftButton, {},
                      onSheet(studio, role, subject, part));
}

Design firstDesign(const Studio& studio) {
    return *studio.content<Fleet>().designs.at(0);
}

void launchWrenAndLinnet(const Studio& studio) {
    for (const char* name : {"Wren", "Linnet"}) {
        studio.menu({u"Fleet"_s, u"New Ship"_s});
        Studio::type(qt(name));
    }
}

} // namespace

class TestFleetEditor : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void designsUndoesSavesReopensAndExportsWithoutAMouse() {
        const QString name = u"Épée — Кузнецов & <II>"_s;
        Studio studio;
        Studio::press(Qt::Key_N, Qt::ControlModifier);
        const QAbstractItemModelTester systems(studio.find<TableView>(u"systems"_s).model());
        const QAbstractItemModelTester contents(studio.find<TableView>(u"contents"_s).model());
        Studio::type(name + u"\tHeavy cruiser\t80\t24\t5\t6"_s);
        Studio::press(Qt::Key_L, Qt::ControlModifier);
        Studio::type(u"B3/3@FP B2/3*2 B1 PDS*2 FC*2\nscreen\n"_s);
        QCOMPARE(studio.label(u"mass_used"_s), u"80 of 80 mass"_s);
        QCOMPARE(studio.label(u"points"_s), u"261 points · CPV 245"_s);
        QCOMPARE(studio.rows(u"problems"_s), u"✓ Legal under Fleet Book rules."_s);
        QCOMPARE(studio.find<TableView>(u"systems"_s).verticalScrollBar()->maximum(), 0);

        studio.fill(u"thrust"_s, u"10"_s);
        VERIFY_CONTAINS(sheetText(studio), u"100 boxes"_s);
        VERIFY_CONTAINS(studio.rows(u"problems"_s), u"Over mass by 16"_s);
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.text(u"thrust"_s), u"6"_s);
        VERIFY_CONTAINS(sheetText(studio), u"60 boxes"_s);

        studio.willPickFile(studio.path(u"mine"_s));
        Studio::press(Qt::Key_S, Qt::ControlModifier);
        const auto saved = studio.content<Fleet>();
        studio.menu({u"File"_s, u"Close"_s});
        studio.menu({u"File"_s, u"Open Recent"_s, QDir::toNativeSeparators(studio.path(u"mine.slipway"_s))});
        QVERIFY(studio.content<Fleet>() == saved);
        QCOMPARE(studio.text(u"name"_s), name);
        VERIFY_CONTAINS(studio.rows(u"contents"_s), name);
        studio.willPickFile(studio.path(u"mine.pdf"_s));
        studio.menu({u"File"_s, u"Export PDF"_s});
        VERIFY_CONTAINS(pdfText(studio.path(u"mine.pdf"_s)), name);
        QCOMPARE(
            runProgram({u"sheet"_s, studio.path(u"mine.slipway"_s), u"-o"_s, studio.path(u"other.pdf"_s)}).exit, 0);
        QCOMPARE(pdfText(studio.path(u"other.pdf"_s)), pdfText(studio.path(u"mine.pdf"_s)));
        QCOMPARE(studio.messages(), QString());
    }

    void arcsAreClickedMirroredAndDuplicated() {
        const Studio studio(blankFleet());
        studio.fill(u"fit"_s, u"B2\n"_s);
        auto& table = studio.find<TableView>(u"systems"_s);
        const QRectF ring = ArcDelegate::ringIn(table.visualRect(table.indexOf(1, ArcsColumn)));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, (ring.center() + QPointF(9, -5)).toPoint());
        QCOMPARE(firstDesign(studio).systems[0].arcs.names(), "F FS AS");
        studio.clickButton(u"Mirror"_s);
        studio.clickButton(u"Duplicate"_s);
        studio.click(u"ring"_s);
        table.setFocus();
        Studio::press(Qt::Key_Plus);
        QCOMPARE(
            studio.rows(u"systems"_s),
            u"Beam, class 2 | 1 | F FS AS | 2 | 6\nBeam, class 2 | 1 | AP FP F | 2 | 6\nBeam, class 2 | 2 | F FS AS A AP FP | 6 | 18"_s);
        Studio::press(Qt::Key_Delete);
        QCOMPARE(firstDesign(studio).systems.size(), 2U);
    }

    void badFiguresAreNamedAndChangeNothing() {
        const Studio studio(fleetOf({heavyCruiser()}));
        for (const auto& [field, typed, complaint] :
             {std::tuple("mass", "90.5\t", "Mass must be a whole number from 1 to 10,000, not 90.5"),
              {"thrust", "-2\t", "not -2"},
              {"armour", "7x\t", "Armour must be boxes"}}) {
            studio.fill(qt(field), qt(typed));
            VERIFY_CONTAINS(studio.label(u"complaint"_s), qt(complaint));
            QVERIFY(!studio.document().isModified());
        }
        studio.fill(u"fit"_s, u"PDS B3/9\n"_s);
        VERIFY_CONTAINS(studio.label(u"fit_complaint"_s), u"B3/9: Arcs must be"_s);
        QVERIFY(!studio.document().isModified() && studio.text(u"fit"_s) == u"PDS B3/9");
    }

    void aProblemLeadsToItsCause() {
        const Studio studio(fleetOf({heavyCruiser()}));
        studio.fill(u"fit"_s, u"SML FC\n"_s);
        studio.clickRow(u"problems"_s, u"no magazine"_s);
        QCOMPARE(studio.find<TableView>(u"systems"_s).currentId(), 8);
        studio.clickRow(u"problems"_s, u"Over mass"_s);
        QVERIFY(studio.find(u"mass"_s).hasFocus());
        studio.clickButton(u"Fit Hull"_s);
        QCOMPARE(studio.label(u"mass_used"_s), u"87 of 87 mass"_s);
    }

    void unsavedWorkIsAskedAboutAndBadFilesLeaveIt() {
        Studio studio(fleetOf({heavyCruiser()}));
        studio.fill(u"name"_s, u"Changed"_s);
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(written(studio.path(u"bad.json"_s), "{\"mass\": }"))});
        QDragEnterEvent enter({}, Qt::CopyAction, &files, {}, {});
        QDropEvent drop({}, Qt::CopyAction, &files, {}, {});
        QCoreApplication::sendEvent(&studio.window(), &enter);
        QCoreApplication::sendEvent(&studio.window(), &drop);
        QTRY_VERIFY(studio.messages().contains(u"bad.json: line 1, column 10"));
        studio.willPress(u"Cancel"_s);
        QVERIFY(!studio.window().close());
        QCOMPARE(firstDesign(studio).name, "Changed");
        studio.willPress(u"Save"_s);
        QVERIFY(studio.window().close());
        QVERIFY(bytesOf(studio.path(u"start.slipway"_s)).contains("Changed"));
    }

    void printingUsesThePrintersPaper() {
        Studio studio(fleetOf({heavyCruiser()}));
        QPrinter printer;
        printer.setOutputFileName(studio.path(u"printed.pdf"_s));
        printer.setPageSize(QPageSize::Letter);
        printOn(printer, studio.window().editor()->printJob(), Waiter::silent());
        QVERIFY(bytesOf(studio.path(u"printed.pdf"_s)).contains("/MediaBox [0 0 612"));
        QString shown;
        studio.willAnswer([&](QDialog& dialog) {
            shown = qt(dialog.metaObject()->className());
            dialog.reject();
        });
        studio.menu({u"File"_s, u"Print Preview"_s});
        QCOMPARE(shown, u"QPrintPreviewDialog"_s);
    }

    void turretsMagazinesAndCraftAreEdited() {
        const Studio studio(fleetOf({designOf(200, 40, 2, "", rulesFor(RuleSet::Continuum))}, RuleSet::Continuum));
        studio.fill(u"fit"_s, u"TUR/6 B3\n"_s);
        studio.choose(u"turret"_s, u"1:"_s);
        VERIFY_CONTAINS(studio.rows(u"systems"_s), u"Turret | 1 | F FS AS A AP FP | 2 | 6"_s);
        studio.fill(u"fit"_s, u"MAG4 ERMAG6 SML\n"_s);
        studio.choose(u"host"_s, u"1:"_s);
        QCOMPARE(firstDesign(studio).systems.back().host, 3);
        studio.fill(u"fit"_s, u"HB FTR\n"_s);
        studio.click(u"option2"_s);
        studio.fill(u"fit"_s, u"GBR GB\n"_s);
        studio.choose(u"boat0"_s, u"Gatling"_s);
        VERIFY_CONTAINS(studio.rows(u"systems"_s), u"Standard fighters (Heavy) | 1 |  | 0 | 36"_s);
        VERIFY_CONTAINS(studio.rows(u"systems"_s), u"| 0 | 60"_s);
        VERIFY_CONTAINS(studio.rows(u"problems"_s), u"✓ Legal"_s);
    }

    void rulesAndHouseRulesAreChangedAndUndone() {
        const Studio studio(
            fleetOf({designOf(48, 14, 4, "S1 ECM", rulesFor(RuleSet::Continuum))}, RuleSet::Continuum));
        const auto before = studio.content<Fleet>();
        studio.clickRow(u"contents"_s, u"Fleet"_s);
        studio.choose(u"rules"_s, u"Fleet Books"_s);
        VERIFY_CONTAINS(studio.rows(u"problems"_s), u"ECM is not in the Fleet Book rules"_s);
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(studio.content<Fleet>() == before);

        studio.clickRow(u"contents"_s, u"House rules"_s);
        studio.clickButton(u"Add System"_s);
        Studio::type(u"Tractor beam\tTRAC"_s);
        studio.fill(u"house_mass"_s, u"5"_s);
        Studio::press(Qt::Key_L, Qt::ControlModifier);
        Studio::type(u"tractor\n"_s);
        VERIFY_CONTAINS(studio.rows(u"systems"_s), u"Tractor beam (house rule) | 1 |  | 5 | 15"_s);
        studio.menu({u"Fleet"_s, u"Copy Design To"_s, u"A New Fleet"_s});
        QCOMPARE(studio.content<Fleet>().house.systems.at(0).name, "Tractor beam");
    }

    void aSymbolIsDraggedAndReset() {
        const Studio studio(fleetOf({heavyCruiser()}));
        QWidget* view = studio.find<PageView>(u"sheet"_s).viewport();
        const QPoint from = onSheet(studio, sheet::Role::Symbol, 1, 0);
        const auto across = [&] {
            const std::vector<sheet::Item> symbols =
                itemsOf(studio.find<PageView>(u"sheet"_s).pages(), sheet::Role::Symbol);
            return std::ranges::find(symbols, 1, &sheet::Item::subject)->bounds.x;
        };
        const double wanted = across() + sheet::mm(25);
        const QPoint to = from + QPoint(qRound(sheet::mm(25) * studio.find<PageView>(u"sheet"_s).scale()), 0);
        QTest::mousePress(view, Qt::LeftButton, {}, from);
        QTest::mouseMove(view, to);
        QTest::mouseRelease(view, Qt::LeftButton, {}, to);
        VERIFY_NEAR(across(), wanted, sheet::mm(1));
        studio.menu({u"Fleet"_s, u"Reset Symbol Places"_s});
        QCOMPARE(onSheet(studio, sheet::Role::Symbol, 1, 0), from);
    }

    void theLibraryAndThePrintLayout() {
        Studio studio(fleetOf({heavyCruiser()}));
        written(studio.path(u"own.json"_s), R"({"name": "Ёлка", "mass": 33, "hull": {"points": 9}})");
        QSettings().setValue(u"library"_s, studio.path({}));
        studio.menu({u"View"_s, u"Library"_s});
        studio.fill(u"library_words"_s, u"ёл"_s);
        QVERIFY(studio.rows(u"library"_s).startsWith(u"Ёлка |  | 33") &&
                !studio.rows(u"library"_s).contains(u'\n'));
        studio.clickRow(u"library"_s, u"Ёлка"_s);
        studio.clickButton(u"Add to Fleet"_s);
        studio.fill(u"least_mass"_s, u"34"_s);
        QCOMPARE(studio.rows(u"library"_s), QString());

        studio.menu({u"View"_s, u"Print layout"_s});
        studio.click(u"order_log"_s);
        studio.choose(u"paper"_s, u"Letter"_s);
        const auto& pages = studio.find<PageView>(u"pages"_s).pages();
        QTRY_VERIFY(!pages.empty() && pages.front().width == 612 && !pages.front().items.empty());
        QVERIFY(textOf(pages).contains(u"Ёлка") && textOf(pages).contains(u"Turn 10"));
        studio.willPickFile(studio.path(u"out.json"_s));
        studio.menu({u"Fleet"_s, u"Export Fleet"_s});
        QCOMPARE(fleetFrom(bytesOf(studio.path(u"out.json"_s))).designs.size(), 2U);
    }

    void anOldBattleKeepsItsSheetThroughARefit() {
        const Studio studio(fleetOf({heavyCruiser()}));
        launchWrenAndLinnet(studio);
        studio.menu({u"Fleet"_s, u"Log"_s, u"Battle"_s});
        Studio::type(u"MD6 hit"_s);
        VERIFY_CONTAINS(studio.rows(u"orders"_s), u"Wren | 54"_s);
        studio.clickRow(u"contents"_s, u"Vandenburg"_s);
        studio.fill(u"thrust"_s, u"4"_s);
        studio.clickRow(u"contents"_s, u"Battle"_s);
        VERIFY_CONTAINS(sheetText(studio), u"60 boxes of 32 t, 54 left"_s);
        VERIFY_CONTAINS(sheetText(studio), u"Drive damaged: thrust 3 of 6"_s);
        studio.clickRow(u"contents"_s, u"Wren"_s);
        VERIFY_CONTAINS(sheetText(studio), u"40 boxes of 32 t"_s);
    }

    void anUndoneOrderIsRetypedInItsOwnTurn() {
        const Studio studio(fleetOf({heavyCruiser()}));
        launchWrenAndLinnet(studio);
        studio.menu({u"Fleet"_s, u"Log"_s, u"Battle"_s});
        Studio::type(u"MD5\nMD3\n"_s);
        Studio::press(Qt::Key_Z, Qt::ControlModifier);
        Studio::type(u"MD2\n"_s);
        QCOMPARE(studio.content<Fleet>().log.at(0)->of(2)->orders, std::vector<std::string>{"MD2"});
        const auto& grid = studio.find<TableView>(u"orders"_s);
        QVERIFY(grid.verticalHeader()->isVisible() && grid.isColumnHidden(0));
        QCOMPARE(grid.model()->headerData(1, Qt::Vertical).toString(), u"Linnet"_s);
        QTest::mouseClick(grid.verticalHeader()->viewport(), Qt::LeftButton, {},
                          {5, grid.rowViewportPosition(1) + 10});
        QCOMPARE(studio.find(u"order"_s).accessibleName(), u"Linnet, turn 2"_s);
    }

    void fieldsLeaveTheWindowItsKeysAndDropOldComplaints() {
        Studio studio(fleetOf({heavyCruiser(), heavyCruiser()}));
        for (const QString& field : {u"fit"_s, u"thrust"_s, u"armour"_s}) {
            studio.find(field).setFocus();
            studio.willPickFile(studio.path(field + u".pdf"_s));
            Studio::press(Qt::Key_E, Qt::ControlModifier);
            VERIFY_CONTAINS(pdfText(studio.path(field + u".pdf"_s)), u"Vandenburg"_s);
        }
        const auto complaints = [&] {
            return std::ranges::count_if(studio.find(u"armour"_s).window()->findChildren<QLabel*>(u"complaint"_s),
                                         &QLabel::isVisible);
        };
        studio.fill(u"armour"_s, u"abc"_s);
        QCOMPARE(complaints(), 1);
        studio.fill(u"mass"_s, u"81"_s);
        QCOMPARE(complaints(), 0);
    }

    void aCampaignIsTypedClickedAndRefuelled() {
        const Studio studio(fleetOf({heavyCruiser()}));
        launchWrenAndLinnet(studio);
        studio.clickRow(u"contents"_s, u"Wren"_s);
        studio.menu({u"Fleet"_s, u"Log"_s, u"Battle"_s});
        Studio::type(u"RP2 MD2"_s);
        QCOMPARE(studio.label(u"order_result"_s), u"3 thrust from 3 boxes; 57 left."_s);
        Studio::type(u"\nP2+4\nMD9"_s);
        VERIFY_CONTAINS(studio.label(u"order_result"_s), u"the most is 6"_s);
        Studio::type(u"\nMD2 X1\n"_s);
        VERIFY_CONTAINS(studio.label(u"order_result"_s), u"MD2 ▸X1 at character 5"_s);
        Studio::type(u"RP"_s);
        VERIFY_CONTAINS(studio.rows(u"orders"_s), u"Wren | 57 |  | RP2 MD2 (3) | MD9 ✗"_s);
        VERIFY_CONTAINS(studio.rows(u"orders"_s), u"Linnet | 51 |  | P2+4 (6) | MD2 RP1 (3)"_s);

        clickSheet(studio, sheet::Role::FuelBox, 0, 25);
        clickSheet(studio, sheet::Role::HullBox, 0, 4);
        clickSheet(studio, sheet::Role::Symbol, 1, 0);
        VERIFY_CONTAINS(sheetText(studio), u"35 left"_s);
        studio.menu({u"Fleet"_s, u"Log"_s, u"Transfer"_s});
        studio.fill(u"boxes"_s, u"10"_s);
        VERIFY_CONTAINS(studio.rows(u"event_ships"_s),
                        u"Wren | 57 | 47 | -320 | \nLinnet | 35 | 45 | 320 | 4 hull, 1 system lost"_s);
        studio.clickRow(u"contents"_s, u"Linnet"_s);
        clickSheet(studio, sheet::Role::Symbol, 1, 0);
        VERIFY_CONTAINS(studio.label(u"ship_state"_s), u"480 t to fill up.\nDamage: 4 hull."_s);
        studio.menu({u"Fleet"_s, u"Log"_s, u"Refuelling"_s});
        studio.menu({u"Fleet"_s, u"Log"_s, u"Repairs"_s});
        QCOMPARE(countOf(studio.find<PageView>(u"sheet"_s).pages(), sheet::Role::Cross), 0);
    }

    void aTradeIsAppliedAsOneEditAndDesignsCompared() {
        const Studio studio(fleetOf({heavyCruiser(), heavyCruiser()}));
        studio.menu({u"View"_s, u"Trade-off"_s});
        auto& chart = studio.find<ChartView>(u"chart"_s);
        const auto fourth = std::ranges::find(chart.plot().series, "Thrust 4", &plot::Series::name);
        const plot::Sample most = fourth->samples.back();
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.pointOf(most).toPoint());
        const Design design = firstDesign(studio);
        QVERIFY(design.thrust == 4 && design.tankMass > 0 && studio.document().undoStack().count() == 1);
        VERIFY_CONTAINS(studio.rows(u"problems"_s), u"✓ Legal"_s);
        studio.menu({u"View"_s, u"Comparison"_s});
        VERIFY_CONTAINS(studio.rows(u"compared"_s), u"Thrust | 4 | 6"_s);
        const Table& table = studio.find<TableView>(u"compared"_s).tableModel().table();
        QVERIFY(table.rows[5].cells[2].heat && !table.rows[3].cells[2].heat);
    }
};

QTEST_MAIN(TestFleetEditor)
#include "tst_fleet_editor.moc"
