#include "core/base/numbers.h"
#include "tests/support/geometry.h"
#include "tests/support/support.h"
#include "tests/support/tour.h"
#include "ui/files/language.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLibraryInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>
#include <QTextDocumentFragment>

using namespace slipway;
using namespace slipway::test;

namespace {

/// The made-up language is English in full-width letters, so any plain word on show has missed the translator.
QString widened(const QString& english) {
    QString text = english;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const bool isEscape = at > 0 && text[at - 1] == u'\\';
        text[at] =
            text[at] >= u'a' && text[at] <= u'z' && !isEscape ? QChar(text[at].unicode() + 0xfee0) : text[at];
    }
    return text;
}

QSet<QString> plainWordsIn(const QString& text) {
    static const QRegularExpression word(u"[A-Za-z]*[a-z]{2}[A-Za-z]*"_s);
    QSet<QString> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        words.insert(match.captured());
    }
    return words;
}

/// What users typed, and the names of real engines and of Pioneer's ships and drives, are in no language.
QSet<QString> namesIn(const QString& path) {
    static const QRegularExpression name(
        uR"re("(name|squadron|driver|orders|version)": ("(\\.|[^"\\])*"|\[[^\]]*\])|"type": "[A-Z][^"]*")re"_s);
    QSet<QString> words;
    for (const QRegularExpressionMatch& match : name.globalMatch(QString::fromUtf8(bytesOf(path)))) {
        words += plainWordsIn(match.captured().section(u':', 1));
    }
    return words;
}

} // namespace

class TestTranslation : public QObject {
    Q_OBJECT
    QTemporaryDir folder_;
    /// Qt's own words, which it has no Estonian for, and the names of files.
    QSet<QString> names_ =
        plainWordsIn(u"Ctrl Shift Close Tab Scroll Left Right Slipway start amber league basalt compact"_s);

    static bool ran(const QString& program, const QStringList& arguments) {
        return QProcess::execute(program, arguments) == 0;
    }

    QStringList untranslated(const QStringList& texts, const QSet<QString>& names) const {
        QStringList found;
        for (const QString& text : texts) {
            const QString plain =
                text.startsWith(u"<p") ? QTextDocumentFragment::fromHtml(text).toPlainText() : text;
            const QSet<QString> words = plainWordsIn(plain) - names - names_;
            if (!words.isEmpty() && !plain.contains(u".slipway") && !plain.contains(u"factor_eff")) {
                found << QStringList(words.values()).join(u' ');
            }
        }
        return found;
    }

private Q_SLOTS:
    /// As the manual tells a translator to, with a machine in the translator's place.
    void initTestCase() {
        const QString po = folder_.filePath(u"et.po"_s);
        QVERIFY(ran(QStringLiteral(SLIPWAY_CMAKE), {u"-DFOLDER="_s + folder_.path(), u"-P"_s,
                                                    sourcePath(u"resources/translations/extract.cmake"_s)}));
        QVERIFY(ran(u"msginit"_s, {u"--no-translator"_s, u"--no-wrap"_s, u"--locale=en"_s, u"-i"_s,
                                   folder_.filePath(u"slipway.pot"_s), u"-o"_s, po}));
        QStringList entries = QString::fromUtf8(bytesOf(po)).split(u"\n\n"_s);
        for (QString& entry : std::span(entries).subspan(1)) {
            const qsizetype start = entry.indexOf(u"\nmsgstr");
            entry = entry.left(start) + widened(entry.mid(start)).replace(widened(u"msgstr"_s), u"msgstr"_s);
        }
        written(po,
                entries.join(u"\n\n"_s).replace(widened(u"\"no {} has the id {}\""_s), u"\"{} {} {}\""_s).toUtf8());
        QVERIFY(QDir(folder_.path()).mkpath(u"slipway/translations"_s));
        QVERIFY(
            ran(QLibraryInfo::path(QLibraryInfo::BinariesPath) + u"/lconvert"_s,
                {u"-target-language"_s, u"et"_s, po, u"-o"_s, folder_.filePath(u"slipway/translations/et.qm"_s)}));
        qputenv("XDG_DATA_HOME", QFile::encodeName(folder_.path()));
        QLocale::setDefault(QLocale(u"et_EE"_s));
        followUsersLocale();
        for (const char* file : {"rules/engines.json", "rules/pioneer.json", "examples/amber-league.slipway",
                                 "examples/basalt-compact.slipway"}) {
            names_ += namesIn(sourcePath(u"resources/"_s + qt(file)));
        }
    }

    void pluralsFollowTheCountAndABadPatternFallsBack() {
        QCOMPARE(qt(counted(1, "box", "boxes")), widened(u"1 box"_s));
        QCOMPARE(qt(counted(2, "box", "boxes")), widened(u"2 boxes"_s));
        QCOMPARE(phrase("no {} has the id {}", "ship", 3), "no ship has the id 3");
    }

    void theCommandLineSpeaksItAndItsKeysDoNot() {
        qputenv("LANGUAGE", "et");
        VERIFY_CONTAINS(runProgram({u"burn"_s, u"--help"_s}).out, widened(u"Boxes burned already"_s));
        VERIFY_CONTAINS(runProgram({u"engine"_s, u"--thrust=0"_s}).err, widened(u"Thrust must be a number"_s));
        QVERIFY(runProgram({u"engine"_s, u"--json"_s}).json().contains(u"scale_km"));
        qputenv("LANGUAGE", "en:et");
        VERIFY_CONTAINS(runProgram({u"--help"_s}).out, u"open the studio"_s);
    }

    void everyWordOnShowIsTranslated_data() { addFixtureRows(); }

    void everyWordOnShowIsTranslated() {
        QFETCH(QString, path);
        const QSet<QString> names = namesIn(path);
        const Content content = opened(path);
        Studio studio(content);
        QStringList found = untranslated({textOf(pagesOfJob({{content}, {}, {true, true, true}}))}, names);
        tour(studio, [&] { found += untranslated(textsOnShow(studio.window()), names); });
        found.removeDuplicates();
        QVERIFY2(found.isEmpty(), qPrintable(found.join(u", "_s)));
        QCOMPARE(QByteArray::fromStdString(format::documentText(content)), bytesOf(path));
    }
};

QTEST_MAIN(TestTranslation)
#include "tst_translation.moc"
