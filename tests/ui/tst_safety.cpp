#include "core/base/numbers.h"
#include "tests/support/support.h"
#include "tests/support/tour.h"
#include "ui/widgets/progress.h"
#include "ui/widgets/table_view.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QRegularExpression>
#include <QSemaphore>
#include <QTest>

using namespace slipway;
using namespace slipway::fullthrust;
using namespace slipway::test;

namespace {

/// The file with this before every name in it.
Content withNames(const QString& path, const QString& prefix) {
    static const QRegularExpression name(uR"re("(name|driver|squadron|note|source|version)": ")re"_s);
    const QString text = QString::fromUtf8(bytesOf(path)).replace(name, uR"("\1": ")"_s + prefix);
    return format::readDocument(text.toStdString()).value().content;
}

/// Keeps pressing a key in the progress dialog, and opens the gate a little each time.
void pressAndRelease(Qt::Key key, QTimer& timer, QSemaphore& gate) {
    QObject::connect(&timer, &QTimer::timeout, [key, &gate] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            QTest::keyClick(dialog->focusWidget() ? dialog->focusWidget() : dialog, key);
            gate.release();
        }
    });
    timer.start(5);
}

} // namespace

/// Users' text stays text, and their work stays theirs.
class TestSafety : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() {
        QLocale::setDefault(QLocale::c());
        useNumberMarks(".", ",");
    }

    void markupAndFormulasInNamesStayText_data() { addFixtureRows(); }

    void markupAndFormulasInNamesStayText() {
        QFETCH(QString, path);
        Studio studio(withNames(path, u"=<u>&"_s));
        int seen = 0;
        tour(studio, [&] {
            for (const QLabel* label : studio.window().findChildren<QLabel*>()) {
                QVERIFY2(!label->text().contains(u"<u>") || label->textFormat() == Qt::PlainText,
                         qPrintable(label->text()));
            }
            for (const QString& tip : tipsOnShow(studio.window())) {
                QVERIFY2(!tip.contains(u"<u>"), qPrintable(tip));
                seen += static_cast<int>(tip.count(u"&lt;u&gt;&amp;"));
            }
            for (const TableView* table : studio.window().findChildren<TableView*>()) {
                static const QRegularExpression formula(u"(^|[\t\n])\"?="_s);
                QVERIFY2(!table->asText().contains(formula), qPrintable(table->asText()));
            }
        });
        QVERIFY(seen > 0);
    }

    void tablesArePastedAndCopiedInGerman() {
        QLocale::setDefault(QLocale::German);
        useNumberMarks(",", ".");
        const Studio studio(blankEngineStudy());
        for (const char* rows : {"Möwe\t2,5\t1.200,5\t8,25\r\n",
                                 "Name;Mass;Thrust;Exhaust velocity\n\"Möwe\";2,500;1200,5;8,25\n;;;\n"}) {
            QApplication::clipboard()->setText(qt(rows));
            studio.menu({u"Study"_s, u"Paste"_s});
            const Engine engine = studio.content<EngineStudy>().engines.back();
            QVERIFY2(engine.name.starts_with("Möwe") && engine.massTons == 2.5 && engine.thrustKn == 1200.5 &&
                         engine.exhaustKmS == 8.25,
                     rows);
        }
        studio.menu({u"View"_s, u"Comparison"_s});
        VERIFY_CONTAINS(studio.find<TableView>(u"comparison"_s).asText(), u"\nD-T fusion\t0,09228"_s);
    }

    void aFileChangedByAnotherCopyIsNotOverwrittenUnasked() {
        Studio studio(fleetOf({heavyCruiser()}));
        const QString path = studio.document().path();
        studio.fill(u"name"_s, u"Mine"_s);
        const QString theirs = written(studio.path(u"theirs.slipway"_s),
                                       QByteArray::fromStdString(format::documentText(blankFleet())));
        QCOMPARE(runProgram({u"convert"_s, theirs, u"-o"_s, path}).exit, 0);
        studio.menu({u"File"_s, u"Save"_s});
        VERIFY_CONTAINS(studio.messages(), u"has been changed by something else"_s);
        QVERIFY(bytesOf(path) == bytesOf(theirs) && studio.document().isModified());
        studio.willPress(u"Overwrite"_s);
        studio.menu({u"File"_s, u"Save"_s});
        QVERIFY(bytesOf(path).contains("Mine") && !studio.document().isModified());
    }

    void numberedPicturesReplaceNothingUnasked() {
        Studio studio(fleetOf(std::vector(12, heavyCruiser())));
        const QString second = written(studio.path(u"x-2.svg"_s), "mine");
        studio.willPickFile(studio.path(u"x.svg"_s));
        studio.menu({u"File"_s, u"Export SVG"_s});
        VERIFY_CONTAINS(studio.messages(), u"x-2.svg already exists"_s);
        QVERIFY(bytesOf(second) == "mine" && !QFile::exists(studio.path(u"x-1.svg"_s)));
        studio.willPickFile(studio.path(u"x.svg"_s));
        studio.willPress(u"Replace"_s);
        studio.menu({u"File"_s, u"Export SVG"_s});
        QVERIFY(bytesOf(second).contains("<svg") && QFile::exists(studio.path(u"x-1.svg"_s)));
    }

    void aLongJobCanBeCancelledThoughItReportsNothing() {
        const auto gate = std::make_shared<QSemaphore>();
        QTimer timer;
        pressAndRelease(Qt::Key_Escape, timer, *gate);
        QVERIFY(!runWithProgress(nullptr, {}, [&](Waiter& waiter) {
            waiter.await([gate](const Progress&) { return gate->tryAcquire(1000, 30'000); });
        }));
        gate->release(1000);
    }

    void typingOnCancelsNothing() {
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return}) {
            const auto gate = std::make_shared<QSemaphore>();
            QTimer timer;
            pressAndRelease(key, timer, *gate);
            QVERIFY(runWithProgress(nullptr, {}, [&](Waiter& waiter) {
                waiter.await([gate](const Progress&) { return gate->tryAcquire(5, 30'000); });
            }));
        }
    }

    void aSlowWriteShowsABusyPointerAndNoDialogToSwallowKeys() {
        QSemaphore gate;
        bool wasOnlyBusy = false;
        QTimer::singleShot(0, [&] {
            wasOnlyBusy = QApplication::activeModalWidget() == nullptr && QApplication::overrideCursor() != nullptr;
            gate.release();
        });
        QVERIFY(runWithProgress(nullptr, {}, [&](Waiter& waiter) { waiter.finish([&] { gate.acquire(); }); }));
        QVERIFY(wasOnlyBusy && QApplication::overrideCursor() == nullptr);
    }

    void aWriteThatHasBegunIsNotCancelled() {
        QSemaphore gate;
        QTimer timer;
        pressAndRelease(Qt::Key_Escape, timer, gate);
        QVERIFY(runWithProgress(nullptr, {}, [&](Waiter& waiter) { waiter.finish([&] { gate.acquire(3); }); }));
    }
};

QTEST_MAIN(TestSafety)
#include "tst_safety.moc"
