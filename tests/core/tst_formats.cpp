#include "core/format/community_export.h"
#include "core/fullthrust/fleet/roster.h"
#include "tests/support/support.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace slipway;
using namespace slipway::fullthrust;
using namespace slipway::test;

namespace {

QString refusalOf(const QByteArray& text) {
    return failureOf(format::readDocument(text.toStdString()));
}

QJsonObject exportOf(const Fleet& fleet) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(format::communityFileOf(fleet).text)).object();
}

QString lossesOf(const Fleet& fleet) {
    QStringList losses;
    for (const Diagnostic& loss : format::communityFileOf(fleet).losses) {
        losses.append(qt(loss.message));
    }
    return losses.join(u'\n');
}

} // namespace

class TestFormats : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void badInputNamesThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto add = [](const QByteArray& text, const char* expected) {
            QTest::newRow(expected) << text << qt(expected);
        };
        const auto many = [](const QByteArray& item, int count) {
            return '[' + (item + ',').repeated(count - 1) + item + ']';
        };
        add(" \n", "the file is empty");
        add("{\n  \"mass\": 80,\n  \"name\" \"x\"}", "line 3, column 12: not valid JSON");
        add(R"({"mass": 80.5})", "mass: Mass must be a whole number from 1 to 10,000, not 80.5");
        add(R"({"mass": "80"})", "not the text \"80\"");
        add(R"({"mass": 9, "systems": [{"name": "ftl"}, {"name": "drive", "thrust": -2}]})",
            "systems[1].thrust: Thrust must be a whole number from 0 to 100, not -2");
        add(R"({"mass": 9, "weapons": {}})", "weapons: expected a list, not an object");
        add(R"({"ships": [{"mass": 9}, {"mass": 9, "weapons": [{"name": "beam", "leftArc": "Q"}]}]})",
            "ships[1].weapons[0].leftArc: expected F, FS, AS, A, AP or FP");
        add(R"({"hull": {"points": 1, "points": 2}})", "hull: the key “points” is there twice");
        add(R"({"colour": "red"})", "neither a Slipway document nor a Full Thrust ship");
        add("N4IgFgrgNlIFygA4Hs", "share code");
        add(R"({"slipway": 2, "kind": "fleet"})", "newer Slipway");
        add(R"({"slipway": 1, "kind": "boat"})", "kind: expected fleet, engine-study, hyperdrive-study or garage");
        add(QByteArray::fromStdString(format::documentText(blankFleet()))
                .replace("\"thrust\"", R"("thurst": 1, "thrust")"),
            "designs[0].thurst: Slipway files have no such key");
        add(many("0", 5'000'001), "limit of 5,000,000 values");
        add(QByteArray(65, '['), "limit of 64 levels");
        add(R"({"mass": 10001})", "10,000, not 10001");
        add(R"({"mass": 9, "name": )" + ('"' + QByteArray(1001, 'x') + "\"}"),
            "name: the text passes the limit of 1,000 characters");
        add(R"({"mass": 9, "weapons": )" + many(R"({"name": "pds"})", 2001) + '}', "limit of 2,000");
        add(R"({"ships": )" + many(R"({"mass": 9})", 10'001) + '}',
            "ships: 10,001 entries pass the limit of 10,000");
        QByteArray keys;
        for (int key = 0; key <= 1000; ++key) {
            keys += '"' + QByteArray::number(key) + "\": 0,";
        }
        add('{' + keys + R"("mass": 9})", "limit of 1,000 keys");
    }

    void badInputNamesThePlaceAndTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(refusalOf(text), expected);
    }

    void everySavedFileOpensWholeAndSavesTheSameBytes() {
        QFileInfoList files = QDir(sourcePath(u"tests/cases/format-1"_s)).entryInfoList(QDir::Files);
        files += QDir(sourcePath(u"tests/cases/format-1/later-keys"_s)).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 5);
        files += QDir(sourcePath(u"resources/examples"_s)).entryInfoList(QDir::Files);
        for (const QFileInfo& file : files) {
            QCOMPARE(QByteArray::fromStdString(format::documentText(opened(file.filePath()))),
                     bytesOf(file.filePath()));
        }
    }

    void anyFleetSurvivesSaving() {
        std::mt19937 random(7);
        for (int trial = 0; trial < 100; ++trial) {
            const Fleet fleet =
                fleetOf({randomDesign(random, rulesFor(RuleSet::Continuum))}, static_cast<RuleSet>(trial % 2));
            QVERIFY(fleetFrom(QByteArray::fromStdString(format::documentText(fleet))) == fleet);
        }
    }

    void filesOpenInAnyUnicodeEncoding() {
        const QTemporaryDir folder;
        const QString text =
            u"{\r\n\"mass\": 9, \"name\": \"Épée\", \"hull\": {\"points\": 2.0, \"streamlining\": \"Full\"}\r\n}\r\n"_s;
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const Content content = opened(written(
                folder.filePath(u"ship.json"_s), QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text)));
            QCOMPARE(std::get<Fleet>(content).designs.at(0)->name, "Épée");
        }
    }

    void olderCommunitySpellings() {
        const Fleet fleet = fleetFrom(
            R"([{"name": "A", "ships": [{"mass": 50, "points": 1, "armour": [6, 2], "hull": {"points": 10},
            "ordnance": [{"name": "antiMatterMissile", "x": 3}], "weapons": [{"name": "submuntion", "leftArc": "F"}, {"name": "beam", "class": 2, "leftArc": "F", "numArcs": 5}]}]},
            {"name": "B", "ships": [{"hull": {"points": 1}}]}])");
        const Design& design = *fleet.designs.at(0);
        QCOMPARE(armourText(design.armour), "6+2");
        QVERIFY(design.systems[0].type == "antimatter-missile" && design.systems[0].arcs.names() == "FP F FS" &&
                design.systems[1].type == "submunition");
        QCOMPARE(design.systems[2].arcs.count(), 3);
        QCOMPARE(errorCodes(evaluate(*fleet.designs.at(1), format::rulesOf(fleet)).problems), u"NOMASS"_s);
    }

    void systemsAreKnownInAnyLetterCase() {
        const Design design = *fleetFrom(R"({"mass": 9, "systems": [{"name": " FIRECONTROL "}, {"name": "Ftl"}],
            "ordnance": [{"name": "Salvo", "modifier": "ER"}]})")
                                   .designs.at(0);
        QVERIFY(design.ftl == Ftl::Standard);
        QCOMPARE(design.systems.at(0).type, "fire-control");
        QCOMPARE(design.systems.at(1).type, "er-salvo-rack");
    }

    void mountsAndTypesAreKnownAsPeopleTypeThem() {
        for (const auto& [name, usual, typed] : {std::tuple("garage", R"("mount": "hood")", R"("mount": " Hood")"),
                                                 {"fleet", R"("type": "beam")", R"("type": "BEAM ")"}}) {
            const QByteArray file = bytesOf(sourcePath(u"tests/cases/format-1/%1.slipway"_s.arg(qt(name))));
            QVERIFY(file.contains(usual));
            const std::string text = QByteArray(file).replace(usual, typed).toStdString();
            QCOMPARE(QByteArray::fromStdString(format::documentText(format::readDocument(text).value().content)),
                     file);
        }
    }

    void whatWeDoNotKnowComesBackOut() {
        const QByteArray ship =
            R"({"mass": 50, "hull": {"points": 10}, "silhouette": "<symbol onload='x'/>", "layout": {"blocks": {"elements": {"gun": 1}}},
            "systems": [{"name": "drive", "thrust": 2, "tint": "red"}], "weapons": [{"name": "beam", "id": "gun", "mine": [1, {"a": null}]}, {"name": "zapper", "power": 9}]})";
        const Fleet fleet = fleetFrom(QByteArray::fromStdString(format::documentText(fleetFrom(ship))));
        QCOMPARE(errorCodes(evaluate(*fleet.designs[0], format::rulesOf(fleet)).problems), u"UNKNOWNSYSTEM"_s);
        const QJsonObject before = QJsonDocument::fromJson(ship).object();
        const QJsonObject after = exportOf(fleet);
        QCOMPARE(after[u"silhouette"], before[u"silhouette"]);
        QCOMPARE(after[u"layout"], before[u"layout"]);
        QCOMPARE(after[u"systems"][0][u"tint"], before[u"systems"][0][u"tint"]);
        QCOMPARE(after[u"weapons"][0][u"id"], before[u"weapons"][0][u"id"]);
        QCOMPARE(after[u"weapons"][0][u"mine"], before[u"weapons"][0][u"mine"]);
        QCOMPARE(after[u"weapons"][1][u"power"], before[u"weapons"][1][u"power"]);
    }

    void exportsCarryTheirLibrarysOwnTotals() {
        // ftLibShip prices an area screen from 3 mass, a two-stage rack at 18, a multi-role group at CPV 126, and
        // gunboats at no CPV.
        const Rules rules = rulesFor(RuleSet::Continuum);
        const QJsonObject bare = exportOf(fleetOf({designOf(50, 10, 0, "HB GBR", rules)}, RuleSet::Continuum));
        const auto added = [&](const char* fit, const char* total) {
            return exportOf(fleetOf({designOf(50, 10, 0, std::string("HB GBR ") + fit, rules)},
                                    RuleSet::Continuum))[qt(total)]
                       .toInt() -
                   bare[qt(total)].toInt();
        };
        QCOMPARE(added("ARS1", "points"), 35);
        QCOMPARE(added("TSSMR", "points"), 18);
        QCOMPARE(added("MR", "cpv"), 126);
        QCOMPARE(added("GB", "cpv"), 0);
        for (const char* key : {"mass", "hull", "armour", "systems", "ordnance", "weapons", "fighters", "extras"}) {
            QVERIFY2(bare.contains(qt(key)), key);
        }
    }

    void exportsSayWhatIsLostAndKeepFuel() {
        Fleet fleet = fleetOf({heavyCruiser()});
        QCOMPARE(lossesOf(fleet), QString());
        fleet = fleetOf({designOf(100, 30, 2, "SUB B5 LAB3 SML MAG5 P8", rulesFor(RuleSet::FleetBooks))});
        fleet.designs[0].update([](Design& design) { design.tankMass = 7; });
        fleet.setting.card = CardKind::Flat;
        for (const char* loss :
             {"Submunition pack is written with the arcs FP F FS", "Beam, class 5 is written as Beam, class 4",
              "Science space, mass 3 is left out", "mass 5 is written as"}) {
            VERIFY_CONTAINS(lossesOf(fleet), qt(loss));
        }
        const Fleet back = fleetFrom(QJsonDocument(exportOf(fleet)).toJson());
        QVERIFY(back.designs[0]->tankMass == 7 && back.setting == fleet.setting);
        QVERIFY(fittingsOf(*back.designs[0], format::rulesOf(back))[1].cost.mass == 8);
    }

    void csvKeepsTextAsText() {
        Table table{{{"Name"}, numberColumn("Mass", "t")}};
        for (const char* name : {"=1+1", "+x", "-x", "@x", "a,\"b\""}) {
            table.add({{name}, numberCell(-1234.5)});
        }
        QCOMPARE(csvOf(table),
                 "Name,Mass (t)\n'=1+1,-1234.5\n'+x,-1234.5\n'-x,-1234.5\n'@x,-1234.5\n\"a,\"\"b\"\"\",-1234.5\n");
    }
};

QTEST_GUILESS_MAIN(TestFormats)
#include "tst_formats.moc"
