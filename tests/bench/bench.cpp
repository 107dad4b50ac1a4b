#include "bench.h"

#include "core/base/numbers.h"
#include "core/format/community_export.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTest>

#include <iostream>

namespace slipway::bench {
namespace {

using namespace test;

double millisecondsOn(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double medianTime(int runs, const std::function<void()>& job) {
    std::vector<double> times;
    for (QElapsedTimer timer; std::ssize(times) < runs;) {
        timer.start();
        job();
        times.push_back(millisecondsOn(timer));
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace

QString Bench::saved(const char* name, Content content) const {
    return written(path(name), QByteArray::fromStdString(format::documentText(std::move(content))));
}

QString Bench::community(const char* name, const fullthrust::Fleet& fleet) const {
    return written(path(name), QByteArray::fromStdString(format::communityFileOf(fleet).text));
}

void Bench::process(const std::string& job, const Goal& goal, const std::function<QStringList()>& arguments,
                    cli::Exit worst) {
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
        if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit ||
            process.exitCode() > worst) {
            qFatal("%s failed: %s", job.c_str(), process.readAllStandardError().constData());
        }
    };
    run(u"/usr/bin/time"_s, {u"-f%M"_s, u"-o"_s, path("memory"), programPath()});
    report(job, medianTime(9, [&] { run(programPath(), {}); }),
           bytesOf(path("memory")).trimmed().split('\n').back().toDouble() / 1024, goal);
}

void Bench::edit(const char* job, const Goal& goal, const std::function<Content()>& content, const char* field,
                 const std::function<void(Studio&)>& prepare) {
    constexpr int presses = 41;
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
    const double time = medianTime(presses, [&] {
        isUp = !isUp;
        QTest::keyClick(&control, isUp ? up : down);
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    });
    QObject::disconnect(counting);
    if (changes < presses) {
        qFatal("%s: the keys did not edit the document", job);
    }
    report(job, time, 0, goal);
}

void Bench::freeze(const char* job, const std::function<Content()>& content,
                   const std::function<void(Studio&, const Step&)>& steps) {
    if (!isWanted(fmt::format("Freeze: {}", job))) {
        return;
    }
    Studio studio(content());
    std::pair<double, std::string> worst;
    steps(studio, [&](const std::string& name, const std::function<void()>& act) {
        QElapsedTimer silence;
        QTimer pulse;
        double longest = 0;
        QObject::connect(&pulse, &QTimer::timeout, [&] {
            longest = std::max(longest, millisecondsOn(silence));
            silence.start();
        });
        QTest::qWait(20);
        pulse.start(1);
        silence.start();
        act();
        QTest::qWait(100);
        worst = std::max(worst, std::pair(longest, name));
    });
    report(fmt::format("Freeze: {} (at {})", job, worst.second), worst.first, 0, {"100 ms"});
}

void Bench::report(const std::string& job, double milliseconds, double mebibytes, const Goal& goal) {
    results_.add({{job},
                  {fixed(milliseconds, 1)},
                  {mebibytes > 0 ? fixed(mebibytes, 0) : ""},
                  {goal.goal},
                  {goal.baseline}});
}

void Bench::print() const {
    std::cout << aligned(results_);
}

} // namespace slipway::bench
