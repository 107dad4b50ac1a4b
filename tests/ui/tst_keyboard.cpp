#include "tests/support/geometry.h"
#include "tests/support/support.h"
#include "tests/support/tour.h"
#include "ui/charts/chart_view.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/page_view.h"

#include <QApplication>
#include <QMenuBar>
#include <QTest>

using namespace slipway;
using namespace slipway::fullthrust;
using namespace slipway::test;

namespace {

QString focused() {
    return QApplication::focusWidget()->objectName();
}

void pressOften(int key, int times) {
    for (int press = 0; press < times; ++press) {
        Studio::press(key);
    }
}

/// Entries that share a key, or have neither a key nor a shortcut. Lists of names are left to the arrows.
QStringList faultsInMenu(const QList<QAction*>& actions) {
    QStringList faults;
    QSet<QKeySequence> taken;
    for (const QAction* action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (action->isSeparator() || !action->isVisible()) {
            continue;
        }
        if (key.isEmpty() ? action->shortcut().isEmpty() : taken.contains(key)) {
            faults << action->text();
        }
        taken << key;
        const auto* menu = action->menu<QMenu*>();
        faults += menu != nullptr && !action->text().remove(u'&').contains(u"Library")
                      ? faultsInMenu(menu->actions())
                      : QStringList();
    }
    return faults;
}

} // namespace

/// The users' jobs with no mouse.
class TestKeyboard : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void damageIsCrossedOffAndASymbolMoved() {
        const Studio studio(fleetOf({heavyCruiser()}));
        const PageView& sheet = studio.find<PageView>(u"sheet"_s);
        const auto topSymbol = [&] { return itemsOf(sheet.pages(), sheet::Role::Symbol).front(); };
        const sheet::Item before = topSymbol();
        Studio::press(Qt::Key_F8);
        Studio::press(Qt::Key_Right, Qt::ShiftModifier);
        const Design moved = *studio.content<Fleet>().designs.front();
        QVERIFY(findById(moved.systems, before.subject)->places.at(0).across > 0);
        Studio::press(Qt::Key_Z, Qt::ControlModifier);

        Studio::press(Qt::Key_B, Qt::ControlModifier);
        Studio::type(u"Wren"_s);
        Studio::press(Qt::Key_F8);
        Studio::press(Qt::Key_Space);
        const auto marked = [&] { return studio.content<Fleet>().log.at(0)->ships.at(0); };
        QCOMPARE(marked().lost.at(0).subject, before.subject);
        for (int tries = 0; tries < 8 && marked().hull == 0; ++tries) {
            Studio::press(Qt::Key_Down);
            Studio::press(Qt::Key_Space);
        }
        const int hull = marked().hull;
        QVERIFY(hull > 0);
        Studio::press(Qt::Key_Right);
        Studio::press(Qt::Key_Space);
        QCOMPARE(marked().hull, hull + 1);
    }

    void aLongJobIsPagedThroughAndItsExtrasAreRemembered() {
        Studio studio(fleetOf(std::vector(40, heavyCruiser())));
        studio.menu({u"View"_s, u"Print layout"_s});
        studio.click(u"roster"_s);
        auto& view = studio.find<PageView>(u"pages"_s);
        QTRY_VERIFY(textOf(view.pages()).contains(u"Roster"));
        view.setFocus();
        Studio::press(Qt::Key_End);
        QTRY_VERIFY(!view.pages().back().items.empty() && view.pages().front().items.empty());
        QCOMPARE(studio.label(u"page_count"_s), u"Page %1 of %1"_s.arg(view.pages().size()));
        studio.menu({u"File"_s, u"New"_s, u"Fleet"_s});
        QVERIFY(studio.window().editor()->printJob().pack.roster);
    }

    void refuellingTicksShips() {
        Fleet fleet = fleetOf({heavyCruiser()});
        addShip(fleet, 1);
        addShip(fleet, 1);
        const Studio studio(fleet);
        studio.menu({u"Fleet"_s, u"Log"_s, u"Refuelling"_s});
        Studio::type(u"\t\t\t\t"_s);
        QCOMPARE(focused(), u"event_ships"_s);
        Studio::press(Qt::Key_Down);
        Studio::press(Qt::Key_Space);
        const LogEntry entry = *studio.content<Fleet>().log.at(0);
        QVERIFY(entry.of(1) != nullptr && entry.of(2) == nullptr);
    }

    void aDriveIsTunedAndATripLeavesItsJumpAlone() {
        Studio studio;
        studio.menu({u"File"_s, u"New"_s, u"Hyperdrive"_s});
        studio.fill(u"target_range"_s, u"25\t\n"_s);
        VERIFY_CONTAINS(studio.label(u"summary"_s), u"maximum range 25 ly · 12 ly: "_s);
        Studio::press(Qt::Key_F1, Qt::ShiftModifier);
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        VERIFY_CONTAINS(QApplication::activePopupWidget()->property("text").toString(), u" hull + "_s);
        Studio::press(Qt::Key_Escape);
        studio.window().activateWindow();
        Studio::press(Qt::Key_F8);
        const ChartView& chart = studio.find<ChartView>(u"chart"_s);
        QVERIFY(chart.hasFocus() && chart.findChild<QWidget*>(u"focus_ring"_s) != nullptr);
        pressOften(Qt::Key_PageDown, 6);
        QVERIFY(chart.readout().at(0).section(u' ', 1, 1).toDouble() > chart.view().x.to * 0.45);
        Studio::press(Qt::Key_3, Qt::ControlModifier);
        Studio::type(u"60"_s);
        VERIFY_CONTAINS(studio.label(u"summary"_s), u"· 12 ly: "_s);
        const Content saved =
            format::readDocument(format::documentText(studio.document().content())).value().content;
        const pioneer::Trip trip = std::get<pioneer::HyperdriveStudy>(saved).trip;
        QVERIFY(trip.distance == 60 && trip.jumpCompared() == 12);
    }

    void everyEditorAnswersTheSameKeys_data() {
        QTest::addColumn<QString>("name");
        for (const auto& [kind, field] : {std::pair("Fleet", "name"),
                                          {"Engine Study", "engine_name"},
                                          {"Hyperdrive Study", "loadout_name"},
                                          {"Garage", "vehicle_name"}}) {
            QTest::newRow(kind) << qt(field);
        }
    }

    void everyEditorAnswersTheSameKeys() {
        QFETCH(QString, name);
        Studio studio;
        studio.menu({u"File"_s, u"New"_s, qt(QTest::currentDataTag())});
        QCOMPARE(focused(), name);
        QCOMPARE(faultsInMenu(studio.window().menuBar()->actions()).join(u", "_s), QString());
        Studio::press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        Studio::type(u"Wren"_s);
        Studio::press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(studio.rows(u"contents"_s).count(u"Wren"), 2);
        Studio::press(Qt::Key_F6);
        Studio::press(Qt::Key_Delete);
        QCOMPARE(studio.rows(u"contents"_s).count(u"Wren"), 1);
        Studio::press(Qt::Key_Home);
        Studio::type(u"\nLinnet"_s);
        QCOMPARE(studio.document().title(), u"Linnet"_s);
    }

    void tabGoesDownEachPaneAndMissesNothing_data() { addFixtureRows(); }

    void tabGoesDownEachPaneAndMissesNothing() {
        QFETCH(QString, path);
        Studio studio(opened(path));
        QWidget& window = studio.window();
        tour(studio, [&] {
            const QList<QWidget*> stops = tabStops(window);
            for (QWidget* widget : window.findChildren<QWidget*>()) {
                const bool takesTab = widget->isVisible() && widget->isEnabled() &&
                                      (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                                      widget->focusProxy() == nullptr && widget->window() == &window &&
                                      !widget->parent()->inherits("QTabBar");
                QVERIFY2(!takesTab || stops.contains(widget), qPrintable(widget->accessibleName()));
            }
            const auto placeOf = [&](const QWidget* widget) {
                return QRect(widget->mapTo(&window, QPoint()), widget->size());
            };
            for (qsizetype index = 1; index < stops.size(); ++index) {
                const QRect last = placeOf(stops[index - 1]);
                const QRect next = placeOf(stops[index]);
                QVERIFY2(next.top() >= last.bottom() || next.left() >= last.right(),
                         qPrintable(stops[index]->accessibleName()));
            }
        });
        studio.window().editor()->focusContents();
        const QList<QWidget*> stops = tabStops(window);
        const qsizetype start = stops.indexOf(QApplication::focusWidget());
        for (qsizetype step = 1; step <= stops.size(); ++step) {
            Studio::press(Qt::Key_Tab);
            QCOMPARE(QApplication::focusWidget(), stops[(start + step) % stops.size()]);
        }
    }
};

QTEST_MAIN(TestKeyboard)
#include "tst_keyboard.moc"
