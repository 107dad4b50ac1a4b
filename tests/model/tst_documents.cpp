#include "tests/support/studio.h"
#include "ui/model/fleet_document.h"

#include <QAbstractItemModelTester>
#include <QProcess>
#include <QSignalSpy>
#include <QThread>
#include <QThreadPool>

#include <iostream>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

using namespace slipway;
using namespace slipway::fullthrust;
using namespace slipway::test;

namespace {

void rename(FleetDocument& document, const char* name, const QString& mergeKey = {}) {
    document.edit(u"Rename"_s, [name](Fleet& fleet) { fleet.name = name; }, mergeKey);
}

QStringList recoveryCopies() {
    return QDir(Recovery::folder()).entryList({u"*.slipway"_s});
}

/// Run as a second process, which edits a file, waits for its recovery copy, and is killed.
int editAndHang(const QString& path) {
    Workspace workspace;
    workspace.open(path).value();
    rename(static_cast<FleetDocument&>(*workspace.documents().front()), "Unsaved");
    return QCoreApplication::exec();
}

/// Run as a second process, which saves one long fleet and then another over the same file until it is killed.
[[noreturn]] void saveForever(const QString& path) {
    Workspace workspace;
    workspace.open(path).value();
    auto& document = static_cast<FleetDocument&>(*workspace.documents().front());
    for (bool isOdd = true;; isOdd = !isOdd) {
        rename(document, isOdd ? "Odd" : "Even");
        document.saveAs(path).value();
        std::cout << '.' << std::flush;
    }
}

/// The same for recovery copies. It says so after each, and leaves its own file alone.
[[noreturn]] void copyForever(const QString& path) {
    FleetDocument document(std::get<Fleet>(opened(path)));
    document.setOrigin(path, true, QFileInfo(path).lastModified());
    Recovery recovery(document);
    QEventLoop loop;
    QObject::connect(&recovery, &Recovery::copied, &loop, &QEventLoop::quit);
    for (bool isOdd = true;; isOdd = !isOdd) {
        rename(document, isOdd ? "Odd" : "Even");
        recovery.copy();
        loop.exec();
        std::cout << '.' << std::flush;
    }
}

/// Root may write anywhere.
QString asOrdinaryUser(const std::function<QString()>& job) {
#ifdef Q_OS_LINUX
    constexpr uid_t nobody = 65534;
    const bool wasRoot = geteuid() == 0 && setresuid(nobody, nobody, 0) == 0;
    const QString result = job();
    return !wasRoot || setresuid(0, 0, 0) == 0 ? result : QString();
#else
    return job();
#endif
}

/// Starts a second process of this test, and kills it at some moment after its first sign of life.
bool killedAtWork(const QStringList& arguments, std::mt19937& random) {
    QProcess other;
    other.start(QCoreApplication::applicationFilePath(), arguments);
    const bool isAtWork = other.waitForReadyRead();
    QThread::usleep(between(random, 0, 3000));
    other.kill();
    return other.waitForFinished() && isAtWork;
}

} // namespace

class TestDocuments : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private Q_SLOTS:
    void init() { isolateSettings(folder_.path()); }

    void keystrokesMergeAndCancelOut() {
        FleetDocument document(blankFleet());
        const QSignalSpy changes(&document, &Document::changed);
        rename(document, "");
        QCOMPARE(changes.size(), 0);
        rename(document, "A", u"name"_s);
        rename(document, "AB", u"name"_s);
        QCOMPARE(document.undoStack().count(), 1);
        rename(document, "", u"name"_s);
        QVERIFY(!document.isModified() && document.undoStack().count() == 0);
    }

    void aRefusedEditChangesNothing() {
        FleetDocument document(blankFleet());
        const QSignalSpy refusals(&document, &Document::refused);
        QVERIFY(!document.edit({}, [](Fleet& fleet) {
            fleet.name = "Half done";
            refuse("no");
        }));
        QVERIFY(document.value() == blankFleet() && refusals.size() == 1);
    }

    void aDesignThatComesBackIsPricedByTheRulesNow() {
        FleetDocument document(fleetOf(std::vector(600, heavyCruiser())));
        const Fleet before = document.value();
        document.edit({}, [](Fleet& fleet) { fleet.designs.pop_back(); });
        document.edit({}, [](Fleet& fleet) { fleet.house.drivePercent = 2.5; });
        document.edit({}, [&](Fleet& fleet) { fleet.designs.push_back(before.designs.back()); });
        // Thrust 6 on mass 80 takes 24 at 5% a point, and 12 at half that.
        for (const Shared<Design>& design : document.value().designs) {
            QVERIFY(document.totals(design->id).massUsed == 68);
        }
    }

    void savingTracksTheFile() {
        FleetDocument document(blankFleet());
        rename(document, "A");
        VERIFY_CONTAINS(failureOf(document.saveAs(folder_.filePath(u"gone/a.slipway"_s))),
                        u"gone does not exist"_s);
        VERIFY_CONTAINS(failureOf(document.saveAs(folder_.path())), u"it is a folder"_s);
        QVERIFY(document.isModified() && document.path().isEmpty());
        QVERIFY(document.saveAs(folder_.filePath(u"a.slipway"_s)));
        QVERIFY(!document.isModified() && !document.isChangedOnDisk());
        QFile file(document.path());
        QVERIFY(file.open(QIODevice::Append) &&
                file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        QVERIFY(document.isChangedOnDisk());
    }

    void workSurvivesAKill() {
        const QByteArray original = QByteArray::fromStdString(format::documentText(blankFleet()));
        const QString path = written(folder_.filePath(u"mine.slipway"_s), original);
        QProcess other;
        other.start(QCoreApplication::applicationFilePath(), {u"--edit-and-hang"_s, path, folder_.path()});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies().size(), 1, 20'000);
        Workspace workspace;
        workspace.recover();
        QVERIFY2(workspace.documents().empty(), "the work of a running copy must be left alone");

        other.kill();
        other.waitForFinished();
        QVERIFY(workspace.recover().empty());
        Document& recovered = *workspace.documents().at(0);
        QCOMPARE(std::get<Fleet>(recovered.content()).name, "Unsaved");
        QVERIFY(recovered.isModified() && recovered.path() == path && bytesOf(path) == original &&
                !recovered.isChangedOnDisk());
        QVERIFY(workspace.save(recovered, path));
        QVERIFY(recoveryCopies().isEmpty());
        QCOMPARE(Workspace::recentFiles().value(0), path);
    }

    void aKillDuringASaveLeavesTheOldFileOrTheNew() {
        Fleet fleet = fleetOf(std::vector(20, heavyCruiser()));
        QByteArrayList whole;
        for (const char* name : {"Odd", "Even"}) {
            fleet.name = name;
            whole.append(QByteArray::fromStdString(format::documentText(fleet)));
        }
        const QString path = written(folder_.filePath(u"busy.slipway"_s), whole.back());
        std::mt19937 random(3);
        for (int kill = 0; kill < 200; ++kill) {
            QVERIFY(killedAtWork({u"--save-forever"_s, path, folder_.path()}, random));
            QVERIFY(whole.contains(bytesOf(path)));
        }
    }

    void aKillDuringARecoveryCopyLeavesOneToOffer() {
        Fleet fleet = fleetOf(std::vector(20, heavyCruiser()));
        const QByteArray original = QByteArray::fromStdString(format::documentText(fleet));
        const QString path = written(folder_.filePath(u"copied.slipway"_s), original);
        std::mt19937 random(4);
        for (int kill = 0; kill < 200; ++kill) {
            QVERIFY(killedAtWork({u"--copy-forever"_s, path, folder_.path()}, random));
            Workspace workspace;
            QVERIFY(workspace.recover().empty() && workspace.documents().size() == 1);
            const Document& recovered = *workspace.documents().front();
            const Fleet offered = std::get<Fleet>(recovered.content());
            QVERIFY((offered.name == "Odd" || offered.name == "Even") && offered.designs == fleet.designs);
            QVERIFY(recovered.isModified() && recovered.path() == path && bytesOf(path) == original);
        }
    }

    void aCopyUnderWayIsDroppedOnceTheWorkIsSaved() {
        FleetDocument document(fleetOf(std::vector(500, heavyCruiser())));
        Recovery recovery(document);
        rename(document, "A");
        recovery.copy();
        document.undoStack().setClean();
        QThreadPool::globalInstance()->waitForDone();
        QCOMPARE(QDir(Recovery::folder()).entryList(QDir::Files), QStringList());
    }

    void aReadOnlyFolderOrFileLosesNothing() {
        const QTemporaryDir shelf;
        const QString path = written(shelf.filePath(u"kept.slipway"_s), "the old file");
        FleetDocument document(blankFleet());
        rename(document, "A");
        constexpr auto readable = QFile::ReadOwner | QFile::ReadOther | QFile::ExeOwner | QFile::ExeOther;
        constexpr auto writable = readable | QFile::WriteOwner | QFile::WriteOther;
        for (const bool isFolder : {true, false}) {
            QFile::setPermissions(shelf.path(), isFolder ? readable : writable);
            QFile::setPermissions(path, isFolder ? writable : readable);
            const QString failure = asOrdinaryUser([&] { return failureOf(document.saveAs(path)); });
            VERIFY_CONTAINS(failure, u"kept.slipway: cannot be written"_s);
            QVERIFY(document.isModified() && bytesOf(path) == "the old file");
        }
    }

    void anUnreadableCopyIsKeptAndReported() {
        QDir().mkpath(Recovery::folder());
        written(Recovery::folder() + u"/x.slipway"_s, R"({"slipway": 9})");
        const Diagnostics failures = Workspace().recover();
        VERIFY_CONTAINS(qt(failures.at(0).placeAndMessage()), u"x.unreadable: it was saved by a newer"_s);
        QVERIFY(QFileInfo::exists(Recovery::folder() + u"/x.unreadable"_s));
    }

    void theTableModelFollowsAnyChangeWithoutAReset() {
        std::mt19937 random(9);
        TableModel model;
        const QAbstractItemModelTester tester(&model, QAbstractItemModelTester::FailureReportingMode::QtTest);
        Table table{{{"Name"}, numberColumn("Size")}, {{1000, {{"kept"}, numberCell(0)}}}};
        model.show(table);
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        const QPersistentModelIndex kept = model.indexOf(1000);
        for (Id step = 1; step < 300; ++step) {
            const auto row = table.rows.begin() + between(random, 0, static_cast<int>(table.rows.size()) - 1);
            if (const int action = between(random, 0, 3); action < 2) {
                table.rows.insert(row + action, {step, {{"<b>"}, numberCell(step)}});
            } else if (action == 2 && row->id != 1000) {
                table.rows.erase(row);
            } else {
                row->cells[1] = numberCell(-step);
            }
            model.show(table);
            QVERIFY(model.table().rows == table.rows);
            QCOMPARE(kept.data().toString(), u"kept"_s);
        }
        QCOMPARE(resets.size(), 0);
        VERIFY_CONTAINS(plainTip(u"<b>"_s), u"&lt;b&gt;"_s);
    }
};

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): it would rightly fail the test
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == u"--save-forever") {
        isolateSettings(arguments.at(3));
        saveForever(arguments.at(2));
    }
    if (arguments.value(1) == u"--copy-forever") {
        isolateSettings(arguments.at(3));
        copyForever(arguments.at(2));
    }
    if (arguments.value(1) == u"--edit-and-hang") {
        isolateSettings(arguments.at(3));
        return editAndHang(arguments.at(2));
    }
    TestDocuments test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_documents.moc"
