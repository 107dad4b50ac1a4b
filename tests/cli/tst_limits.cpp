#include "core/document/printout.h"
#include "tests/support/limit_cases.h"
#include "tests/support/support.h"
#include "ui/render/fonts.h"

#include <QTemporaryDir>
#include <QTest>

using namespace slipway;
using namespace slipway::test;

/// The real program, with 1 GiB of memory. The benchmark times the refusals.
class TestLimits : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;

    Run printed(const QByteArray& file) const {
        return runProgram(
            {u"sheet"_s, written(folder_.filePath(u"in.json"_s), file), u"-o"_s, folder_.filePath(u"out.pdf"_s)},
            gibibyteOfMemory());
    }

private Q_SLOTS:
    void aLimitCanBeReachedButNotPassed_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; const LimitCase& each : limitCases()) {
            QTest::newRow(each.name) << index++;
        }
    }

    void aLimitCanBeReachedButNotPassed() {
        QFETCH(int, index);
        const LimitCase limit = limitCases().at(index);
        const Run refused = printed(limit.file(limit.limit + 1));
        VERIFY_CONTAINS(refused.err, qt(limit.refusal));
        QCOMPARE(refused.exit, 2);
        const QByteArray most = limit.file(limit.limit);
        // Thousands of pages take too long to draw here, so they are only laid out.
        if (limit.isOfPages || limit.name == std::string_view("ships")) {
            const std::size_t pages = bookletOf({{fleetFrom(most)}}, FontMeasurer()).size();
            QVERIFY(limit.isOfPages ? pages == 5000 : pages > 1000);
        } else {
            const Run done = printed(most);
            QVERIFY2(done.exit == 0, qPrintable(done.err));
        }
    }
};

QTEST_MAIN(TestLimits)
#include "tst_limits.moc"
