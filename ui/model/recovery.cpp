#include "ui/model/recovery.h"

#include "ui/files/files.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

namespace slipway {
namespace {

/// Not put off by further edits, so steady typing is copied too.
constexpr std::chrono::milliseconds pause{1000};

Recovery::Orphan placeNamed(const QString& name) {
    const QString stem = QDir(Recovery::folder()).filePath(name);
    auto lock = std::make_unique<QLockFile>(stem + u".lock"_s);
    lock->setStaleLockTime(0);
    return {stem, std::move(lock)};
}

QString originFile(const Recovery::Orphan& place) {
    return place.stem + u".origin"_s;
}

} // namespace

QString Recovery::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/recovery"_s;
}

std::vector<Recovery::Orphan> Recovery::claimOrphans() {
    std::vector<Orphan> orphans;
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({u"*.slipway"_s}, QDir::Files, QDir::Time | QDir::Reversed)) {
        if (Orphan orphan = placeNamed(file.completeBaseName()); orphan.lock->tryLock(0)) {
            orphans.push_back(std::move(orphan));
        }
    }
    // A kill before the first copy was whole leaves the rest behind.
    for (const QFileInfo& file : QDir(folder()).entryInfoList({u"*.lock"_s}, QDir::Files)) {
        if (const Orphan rest = placeNamed(file.completeBaseName());
            !QFile::exists(rest.file()) && rest.lock->tryLock(0)) {
            QFile::remove(originFile(rest));
        }
    }
    return orphans;
}

QString Recovery::setAside(const Orphan& orphan) {
    const QString path = orphan.stem + u".unreadable"_s;
    return QFile::rename(orphan.file(), path) ? path : orphan.file();
}

Recovery::Recovery(Document& document)
    : document_(document), place_(placeNamed(QUuid::createUuid().toString(QUuid::Id128))) {
    follow();
}

Recovery::Recovery(Document& document, Orphan orphan)
    : document_(document), place_(std::move(orphan)), hasCopy_(true) {
    if (const Result<std::string> text = readText(originFile(place_))) {
        const QJsonObject origin = QJsonDocument::fromJson(QByteArray::fromStdString(text.value())).object();
        if (const QString path = origin[u"path"].toString(); !path.isEmpty()) {
            document.setOrigin(path, origin[u"own"].toBool(),
                               QDateTime::fromMSecsSinceEpoch(origin[u"time"].toInteger()));
        }
    }
    document.undoStack().resetClean();
    follow();
}

Recovery::~Recovery() {
    discard();
}

void Recovery::follow() {
    timer_.setSingleShot(true);
    timer_.setInterval(pause);
    connect(&timer_, &QTimer::timeout, this, &Recovery::copy);
    connect(&copying_, &QFutureWatcherBase::finished, this, [this] {
        if (!permit_) {
            return;
        }
        const Result<> written = copying_.result();
        hasCopy_ = static_cast<bool>(written);
        if (written) {
            Q_EMIT copied();
        } else {
            Q_EMIT failed(qt(written.failure().placeAndMessage()));
        }
    });
    connect(&document_, &Document::stateChanged, this, [this] {
        if (!document_.isModified()) {
            discard();
        } else if (!timer_.isActive()) {
            timer_.start();
        }
    });
}

void Recovery::copy() {
    if (copying_.isRunning()) {
        timer_.start();
        return;
    }
    timer_.stop();
    QDir().mkpath(folder());
    if (!place_.lock->isLocked()) {
        place_.lock->tryLock(0);
    }
    const QJsonObject origin{{u"path"_s, document_.origin()},
                             {u"own"_s, !document_.path().isEmpty()},
                             {u"time"_s, document_.fileTime().toMSecsSinceEpoch()}};
    permit_ = std::make_shared<Permit>();
    copying_.setFuture(QtConcurrent::run([permit = permit_, content = document_.content(), file = place_.file(),
                                          note = originFile(place_), noteText = QJsonDocument(origin).toJson()] {
        return attempt([&] {
            const std::string text = format::documentText(content);
            if (const std::scoped_lock writing(permit->mutex); !permit->isWithdrawn) {
                writeFile(note, noteText).value();
                writeFile(file, text).value();
            }
        });
    }));
}

void Recovery::discard() {
    timer_.stop();
    if (const std::shared_ptr<Permit> permit = std::exchange(permit_, nullptr)) {
        const std::scoped_lock notWriting(permit->mutex);
        permit->isWithdrawn = true;
    }
    if (std::exchange(hasCopy_, false) || place_.lock->isLocked()) {
        QFile::remove(place_.file());
        QFile::remove(originFile(place_));
        place_.lock->unlock();
    }
}

} // namespace slipway
