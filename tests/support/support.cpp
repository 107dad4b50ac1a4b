#include "tests/support/support.h"

#include "core/base/delimited_text.h"
#include "core/fullthrust/ship/fit.h"
#include "core/fullthrust/ship/refit.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

namespace slipway::test {

using namespace fullthrust;

QString sharedPath(const QString& name) {
    return qt(SLIPWAY_SHARED_DATA) + u'/' + name;
}

QString sourcePath(const QString& name) {
    return qt(SLIPWAY_SOURCE) + u'/' + name;
}

QString programPath() {
    return qt(SLIPWAY_PROGRAM);
}

void addFixtureRows() {
    QTest::addColumn<QString>("path");
    for (const QFileInfo& file : QDir(sourcePath(u"tests/cases/format-1"_s)).entryInfoList(QDir::Files)) {
        QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString written(const QString& path, const QByteArray& bytes) {
    writeFile(path, bytes).value();
    return path;
}

QList<Record> csvRecords(const QString& path) {
    const std::vector<TextRow> rows = rowsOf(readText(path).value(), 100'000);
    QList<Record> records;
    for (const TextRow& row : std::span(rows).subspan(1)) {
        Record& record = records.emplace_back();
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            record[qt(rows.front().cells.at(column))] = qt(row.cells[column]);
        }
    }
    return records;
}

QString pdfText(const QString& path) {
    QProcess process;
    process.start(u"pdftotext"_s, {u"-raw"_s, path, u"-"_s});
    return process.waitForFinished() ? QString::fromUtf8(process.readAllStandardOutput())
                                     : u"pdftotext, of poppler-utils, did not run"_s;
}

Content opened(const QString& path) {
    return openDocument(path).value().content;
}

Fleet fleetFrom(const QByteArray& json) {
    return std::get<Fleet>(format::readDocument(json.toStdString()).value().content);
}

Rules rulesFor(RuleSet ruleSet, std::vector<std::string> readings) {
    return format::rulesOf({.ruleSet = ruleSet, .house = {.readings = std::move(readings)}});
}

Design designOf(int mass, int hull, int thrust, std::string_view fit, const Rules& rules) {
    Design design{.mass = mass, .hullBoxes = hull, .thrust = thrust, .ftl = Ftl::Standard};
    addFit(design, fit, rules);
    return design;
}

Design heavyCruiser() {
    Design design = designOf(80, 24, 6, "B3/3@FP B2/3*2 B1 PDS*2 FC*2 S1", rulesFor(RuleSet::FleetBooks));
    design.name = "Vandenburg";
    design.type = "Heavy cruiser";
    design.armour = {{5}};
    return design;
}

Fleet fleetOf(std::vector<Design> designs, RuleSet ruleSet) {
    Fleet fleet{.ruleSet = ruleSet};
    for (Design& design : designs) {
        design.id = static_cast<Id>(fleet.designs.size()) + 1;
        fleet.designs.emplace_back(std::move(design));
    }
    return fleet;
}

Design randomDesign(std::mt19937& random, const Rules& rules, int mostLines) {
    const int mass = between(random, 5, 300);
    Design design{.mass = mass,
                  .hullBoxes = between(random, 1, mass / 2),
                  .thrust = between(random, 0, 8),
                  .tankMass = between(random, 0, 3) == 0 ? between(random, 1, mass / 4) : 0,
                  .ftl = static_cast<Ftl>(between(random, 0, 1))};
    for (int layers = between(random, 0, 2); layers > 0; --layers) {
        design.armour.push_back({between(random, 1, mass / 10 + 1), between(random, 0, 1)});
    }
    const std::vector<SystemType>& types = rules.catalogue().types;
    for (int lines = between(random, 0, mostLines); lines > 0; --lines) {
        const SystemType& type = types[between(random, 0, static_cast<int>(types.size()) - 1)];
        System& system = *findById(design.systems,
                                   addFit(design, type.code + "*" + std::to_string(between(random, 1, 3)), rules));
        const Mount mount = fittingOf(system, design, rules).mount(design);
        system.arcs = mount.facing(between(random, 0, 5), between(random, 1, 6));
    }
    return design;
}

QString errorCodes(const Diagnostics& problems) {
    QStringList codes;
    for (const Diagnostic& problem : problems) {
        if (problem.severity == Severity::Error) {
            codes.append(qt(problem.code));
        }
    }
    codes.sort();
    return codes.join(u' ');
}

int between(std::mt19937& random, int least, int most) {
    return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
}

double logBetween(std::mt19937& random, double least, double most) {
    return least * std::pow(most / least, between(random, 0, 1'000'000) / 1e6);
}

QJsonObject Run::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

QString gibibyteOfMemory() {
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__)
    return u"-v 1048576"_s;
#else
    return {};
#endif
}

Run runProgram(const QStringList& arguments, const QString& cap) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s, u"XDG_RUNTIME_DIR"_s}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    if (!cap.isEmpty()) {
        process.start(u"sh"_s, QStringList{u"-c"_s, u"ulimit %1 && exec \"$0\" \"$@\""_s.arg(cap), programPath()} +
                                   arguments);
    } else {
        process.start(programPath(), arguments);
    }
    const bool hasEnded = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace slipway::test
