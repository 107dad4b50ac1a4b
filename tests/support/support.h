#pragma once

#include "core/document/printout.h"
#include "core/format/full_thrust_rules.h"
#include "ui/files/files.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <random>

namespace slipway::test {

using Record = QMap<QString, QString>;

/// A path among other people's test files, which may not be there.
QString sharedPath(const QString& name);
QString sourcePath(const QString& name);
QString programPath();

/// Gives a test's data a row for each saved fixture, with its "path".
void addFixtureRows();

QByteArray bytesOf(const QString& path);
/// Writes the file and gives its path.
QString written(const QString& path, const QByteArray& bytes);
QList<Record> csvRecords(const QString& path);
QString pdfText(const QString& path);

Content opened(const QString& path);
fullthrust::Fleet fleetFrom(const QByteArray& json);
fullthrust::Rules rulesFor(fullthrust::RuleSet ruleSet, std::vector<std::string> readings = {});
/// A design with an FTL drive.
fullthrust::Design designOf(int mass, int hull, int thrust, std::string_view fit, const fullthrust::Rules& rules);
/// The Fleet Book's heavy cruiser: mass 80, 261 points.
fullthrust::Design heavyCruiser();
fullthrust::Fleet fleetOf(std::vector<fullthrust::Design> designs,
                          fullthrust::RuleSet ruleSet = fullthrust::RuleSet::FleetBooks);
/// Any systems of the catalogue on any hull, legal or not.
fullthrust::Design randomDesign(std::mt19937& random, const fullthrust::Rules& rules, int mostLines = 14);

/// The errors' codes, sorted and joined by spaces.
QString errorCodes(const Diagnostics& problems);
template <class T>
QString failureOf(const Result<T>& result) {
    return result ? QString() : qt(result.failure().placeAndMessage());
}

int between(std::mt19937& random, int least, int most);
/// Evenly spread over the logarithms.
double logBetween(std::mt19937& random, double least, double most);

struct Run {
    int exit = -1;
    QString out;
    QString err;

    QJsonObject json() const;
};

/// The real program, with no display. `cap` is for the shell's ulimit: "-f 2" stands in for a disk that is nearly
/// full.
Run runProgram(const QStringList& arguments, const QString& cap = {});
/// No cap where there can be none: AddressSanitizer reserves terabytes, and only Linux enforces it.
QString gibibyteOfMemory();

} // namespace slipway::test

#define SKIP_WITHOUT_SHARED_DATA()                                                                                 \
    if (!QFileInfo::exists(slipway::test::sharedPath({})))                                                         \
    QSKIP("the shared test data is not here")

#define VERIFY_NEAR(actual, expected, within)                                                                      \
    QVERIFY2(std::abs((actual) - (expected)) <= (within),                                                          \
             qPrintable(u"%1 is not %2"_s.arg(static_cast<double>(actual), 0, 'g', 12)                             \
                            .arg(static_cast<double>(expected), 0, 'g', 12)))

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
