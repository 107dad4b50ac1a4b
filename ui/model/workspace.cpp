#include "ui/model/workspace.h"

#include "ui/files/files.h"
#include "ui/model/fleet_document.h"
#include "ui/model/garage_document.h"

#include <QFileInfo>
#include <QLocale>
#include <QSettings>
#include <QThreadPool>

namespace slipway {
namespace {

std::unique_ptr<Document> documentOf(format::Opened opened) {
    return std::visit(
        [&]<class T>(T& content) -> std::unique_ptr<Document> {
            if constexpr (std::is_same_v<T, fullthrust::Fleet>) {
                return std::make_unique<FleetDocument>(std::move(content), std::move(opened.notes));
            } else if constexpr (std::is_same_v<T, darkfuture::Garage>) {
                return std::make_unique<GarageDocument>(std::move(content));
            } else {
                return std::make_unique<DocumentOf<T>>(std::move(content));
            }
        },
        opened.content);
}

struct Loaded {
    std::unique_ptr<Document> document;
    bool isOwnFile = false;
};

/// Refuses only if the wait is cancelled.
Result<Loaded> load(const QString& path, Waiter& waiter) {
    return waiter.await([path, home = QThread::currentThread()](const Progress&) {
        return attempt([&] {
            format::Opened opened = openDocument(path).value();
            const bool isOwnFile = !opened.isImported;
            Loaded loaded{documentOf(std::move(opened)), isOwnFile};
            loaded.document->moveToThread(home);
            return loaded;
        });
    });
}

double storedNumber(const QSettings& settings, const QString& key, const Quantity& quantity, double usual) {
    const double stored = settings.value(key, usual).toDouble();
    return quantity.allows(stored) ? stored : usual;
}

} // namespace

Workspace::Workspace() {
    const QSettings settings;
    printOptions_.paper = settings.value(u"print/letter"_s).toBool() ? sheet::Paper::Letter : sheet::Paper::A4;
    printOptions_.landscape = settings.value(u"print/landscape"_s).toBool();
    printOptions_.boxMm = storedNumber(settings, u"print/box"_s, sheet::boxSizeQuantity, printOptions_.boxMm);
    printOptions_.marginMm =
        storedNumber(settings, u"print/margin"_s, sheet::marginQuantity, printOptions_.marginMm);
}

void Workspace::setPrintOptions(const sheet::PrintOptions& options) {
    if (std::exchange(printOptions_, options) == options) {
        return;
    }
    QSettings settings;
    settings.setValue(u"print/letter"_s, options.paper == sheet::Paper::Letter);
    settings.setValue(u"print/landscape"_s, options.landscape);
    settings.setValue(u"print/box"_s, options.boxMm);
    settings.setValue(u"print/margin"_s, options.marginMm);
    Q_EMIT printOptionsChanged();
}

std::vector<Document*> Workspace::documents() const {
    std::vector<Document*> documents;
    std::ranges::transform(entries_, std::back_inserter(documents),
                           [](const Entry& entry) { return entry.document.get(); });
    return documents;
}

Document& Workspace::adopt(std::unique_ptr<Document> document, std::optional<Recovery::Orphan> orphan) {
    Document& adopted = *document;
    auto recovery =
        orphan ? std::make_unique<Recovery>(adopted, std::move(*orphan)) : std::make_unique<Recovery>(adopted);
    connect(recovery.get(), &Recovery::copied, this, &Workspace::recoveryCopied);
    connect(recovery.get(), &Recovery::failed, this, [this](const QString& reason) {
        Q_EMIT noticed(tr("Your work is not being kept for recovery, so save it soon. %1").arg(reason));
    });
    connect(&adopted, &Document::refused, this, &Workspace::noticed);
    entries_.push_back({std::move(document), std::move(recovery)});
    Q_EMIT added(&adopted);
    return adopted;
}

Document& Workspace::add(Content content) {
    return adopt(documentOf({std::move(content)}));
}

Result<> Workspace::open(const QString& path, Waiter& waiter) {
    for (const Entry& entry : entries_) {
        if (!entry.document->origin().isEmpty() && QFileInfo(entry.document->origin()) == QFileInfo(path) &&
            QFileInfo::exists(path)) {
            Q_EMIT wanted(entry.document.get());
            return {};
        }
    }
    return attempt([&] {
        // Taken first, so that a change made during the reading counts as one made since.
        const QDateTime fileTime = QFileInfo(path).lastModified();
        auto [document, isOwnFile] = load(path, waiter).value();
        if (const bool isExample = path.startsWith(u':'); !isExample) {
            document->setOrigin(path, isOwnFile, fileTime);
            remember(path);
        }
        adopt(std::move(document));
    });
}

Diagnostics Workspace::recover(Waiter& waiter) {
    Diagnostics failures;
    QStringList titles;
    for (Recovery::Orphan& orphan : Recovery::claimOrphans()) {
        if (Result<Loaded> loaded = load(orphan.file(), waiter)) {
            titles.append(adopt(std::move(loaded).value().document, std::move(orphan)).title());
        } else {
            failures.push_back(inFile(Recovery::setAside(orphan), error("FILE", loaded.failure().message)));
        }
    }
    if (!titles.isEmpty()) {
        Q_EMIT noticed(
            tr("Unsaved work was recovered: %1. Save it to keep it.").arg(QLocale().createSeparatedList(titles)));
    }
    return failures;
}

Result<> Workspace::save(Document& document, const QString& path, Waiter& waiter) {
    Result<> saved = document.saveAs(path, waiter);
    if (saved) {
        remember(path);
    }
    return saved;
}

void Workspace::close(Document& document) {
    Q_EMIT closing(&document);
    const auto entry =
        std::ranges::find_if(entries_, [&](const Entry& each) { return each.document.get() == &document; });
    entry->recovery.reset();
    std::shared_ptr<Document> closed = std::move(entry->document);
    entries_.erase(entry);
    // Freeing the largest documents takes long enough to feel.
    closed->disconnect();
    closed->moveToThread(nullptr);
    QThreadPool::globalInstance()->start([last = std::move(closed)]() mutable { last.reset(); });
}

bool Workspace::isSafeFromCrash(const Document& document) const {
    return std::ranges::any_of(entries_, [&](const Entry& entry) {
        return entry.document.get() == &document && entry.recovery->isUpToDate();
    });
}

QStringList Workspace::recentFiles() {
    return QSettings().value(u"recent"_s).toStringList();
}

void Workspace::remember(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    QStringList recent = recentFiles();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue(u"recent"_s, recent.mid(0, mostRecent));
    Q_EMIT recentFilesChanged();
}

} // namespace slipway
