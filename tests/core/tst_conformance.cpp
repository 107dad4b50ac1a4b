#include "core/document/check.h"
#include "core/format/community_export.h"
#include "core/fullthrust/ship/fit.h"
#include "core/fullthrust/ship/refit.h"
#include "tests/support/support.h"

#include <QJsonDocument>

using namespace slipway;
using namespace slipway::fullthrust;
using namespace slipway::test;

namespace {

Evaluation checked(const QByteArray& json) {
    format::CheckReport report;
    addToCheck(report, format::readDocument(json.toStdString()).value(), {});
    return report.designs.at(0).totals;
}

QString totalsText(const Evaluation& totals) {
    return u"%1 %2 %3"_s.arg(totals.massUsed.toDouble()).arg(totals.points).arg(totals.cpv);
}

QByteArray exported(const QByteArray& json) {
    return QByteArray::fromStdString(format::communityFileOf(fleetFrom(json)).text);
}

} // namespace

/// Against the printed ships and the community's library.
class TestConformance : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { SKIP_WITHOUT_SHARED_DATA(); }

    void printedShipsGiveTheirMassAndPoints() {
        const Rules rules = rulesFor(RuleSet::FleetBooks);
        const QMap<QString, Species> builders{
            {u"Kra'Vak"_s, Species::KraVak}, {u"Phalon"_s, Species::Phalon}, {u"Sa'Vasku"_s, Species::SaVasku}};
        const QList<Record> ships = csvRecords(sharedPath(u"full-thrust/fleet-book-ships.csv"_s));
        QCOMPARE(ships.size(), 81);
        for (const Record& ship : ships) {
            Design design = designOf(ship[u"printed_mass"_s].toInt(), ship[u"hull"_s].toInt(),
                                     ship[u"thrust"_s].toInt(), ship[u"fit"_s].toStdString(), rules);
            design.armour = parseArmour(ship[u"armour"_s].toStdString()).value();
            setBuilder(design, builders.value(ship[u"faction"_s], Species::Human));

            const Evaluation totals = evaluate(design, rules);
            QCOMPARE(u"%1: %2 %3 %4"_s.arg(ship[u"name"_s])
                         .arg(totals.massUsed.toDouble())
                         .arg(totals.points)
                         .arg(errorCodes(totals.problems)),
                     u"%1: %2 %3 "_s.arg(ship[u"name"_s], ship[u"sheet_mass"_s], ship[u"sheet_points"_s]));
        }
    }

    void presetsGiveTheirTotalsAndSurviveExport() {
        const QList<Record> presets = csvRecords(sharedPath(u"full-thrust/presets.csv"_s));
        QCOMPARE(presets.size(), 62);
        for (const Record& preset : presets) {
            const QByteArray json = bytesOf(sharedPath(u"full-thrust/presets/"_s + preset[u"file"_s]));
            const QString expected = u"%1 %2 %3 %4 "_s.arg(preset[u"file"_s], preset[u"mass_used"_s],
                                                           preset[u"points"_s], preset[u"cpv"_s]);
            for (const QByteArray& text :
                 {json, exported(json), QByteArray::fromStdString(format::documentText(fleetFrom(json)))}) {
                QCOMPARE(u"%1 %2 %3"_s.arg(preset[u"file"_s], totalsText(checked(text)),
                                           errorCodes(checked(text).problems)),
                         expected);
            }
        }
    }

    void generatedShipsGiveTheirTotalsAndErrors() {
        const QStringList theirChecks =
            u"NOMASS UNKNOWNSYSTEM DblUID BADMASS LOWHULL OVERDCP OVERMARINE OVERCREW OVERSPINAL OVERTURRET "
            u"OVERMASS OVERPBL "
            "BADMAGAZINEPAIRING OVERFIGHTERS UNKNOWNFIGHTERHANGAR DUPLICATEFIGHTERHANGAR OVERGUNBOATS FTLONRACK "
            "GUNBOATSQUADRONNORACK UNKNOWNGUNBOATRACK DUPLICATEGUNBOATRACK FlawedUnderMass"_s.split(u' ');
        const QList<QByteArray> lines =
            bytesOf(sharedPath(u"full-thrust/generated-ships.jsonl"_s)).trimmed().split('\n');
        QCOMPARE(lines.size(), 1991);
        QStringList wrong;
        for (const QByteArray& line : lines) {
            const QJsonObject entry = QJsonDocument::fromJson(line).object();
            const QByteArray json = QJsonDocument(entry[u"ship"].toObject()).toJson();
            const Evaluation totals = checked(json);
            QStringList ours;
            for (const Diagnostic& problem : totals.problems) {
                ours.append(theirChecks.filter(qt(problem.code)).contains(qt(problem.code))
                                ? QStringList{qt(problem.code)}
                                : QStringList());
            }
            QStringList theirs = entry[u"errors"].toVariant().toStringList();
            for (QStringList* codes : {&ours, &theirs}) {
                codes->sort();
                codes->removeDuplicates();
            }
            const QString expected = u"%1 %2 %3"_s.arg(entry[u"mass_used"].toDouble())
                                         .arg(entry[u"points"].toInt())
                                         .arg(entry[u"cpv"].toInt());
            if (totalsText(totals) != expected || ours != theirs) {
                wrong.append(u"%1: %2 %3, not %4 %5"_s.arg(entry[u"ship"][u"name"].toString(), totalsText(totals),
                                                           ours.join(u','), expected, theirs.join(u',')));
            }
            const Fleet fleet = fleetFrom(json);
            QVERIFY(fleetFrom(QByteArray::fromStdString(format::documentText(fleet))) == fleet);
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(QString::number(wrong.size()) + u'\n' + wrong.mid(0, 8).join(u'\n')));
    }
};

QTEST_GUILESS_MAIN(TestConformance)
#include "tst_conformance.moc"
