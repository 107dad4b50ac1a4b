#include "ui/files/language.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "ui/files/strings.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QStandardPaths>
#include <QTranslator>

namespace slipway {
namespace {

/// The window, the core and the rules share one list of texts, which has no contexts.
class SharedTranslator : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* english, const char* /*disambiguation*/,
                      int count) const override {
        return QTranslator::translate("", english, nullptr, count);
    }
};

} // namespace

void followUsersLocale() {
    useNumberMarks(QLocale().decimalPoint().toStdString(), QLocale().groupSeparator().toStdString());
    // Only the first choice: English has no file, so a second choice would win over it.
    const QString language = QLocale(QLocale().uiLanguages().value(0)).name();
    const auto ours = std::make_shared<SharedTranslator>();
    const QStringList folders = QStandardPaths::locateAll(
        QStandardPaths::GenericDataLocation, u"slipway/translations"_s, QStandardPaths::LocateDirectory);
    if (std::ranges::none_of(folders, [&](const QString& folder) { return ours->load(language, folder); })) {
        return;
    }
    useDictionary([ours](std::string_view english, std::optional<std::int64_t> count) {
        // No language's plurals tell such numbers apart by more than their last digits.
        constexpr std::int64_t cycle = 1'000'000;
        const std::int64_t size = std::abs(count.value_or(0));
        const auto small = static_cast<int>(size < cycle ? size : cycle + size % cycle);
        return ours->translate(nullptr, std::string(english).c_str(), nullptr, count ? small : -1).toStdString();
    });
    QCoreApplication::installTranslator(ours.get());
    auto* qts = new QTranslator(QCoreApplication::instance());
    if (qts->load(u"qtbase_"_s + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(qts);
    }
}

} // namespace slipway
