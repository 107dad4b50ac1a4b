#include "ui/model/document.h"

#include "core/base/text.h"
#include "ui/files/files.h"

#include <QFileInfo>

namespace slipway {

Document::Document() {
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::stateChanged);
    connect(this, &Document::changed, this, &Document::stateChanged);
    connect(&undoStack_, &QUndoStack::indexChanged, this, [this] {
        if (const WayBack way = std::exchange(pendingWay_, {})) {
            way();
        }
    });
}

// The stack reports itself clean as it is destroyed, when there is no longer a document to ask.
Document::~Document() {
    undoStack_.disconnect(this);
}

QString Document::title() const {
    if (!path_.isEmpty()) {
        return QFileInfo(path_).completeBaseName();
    }
    QString given = qt(shortened(printable(trimmed(name()))));
    if (!given.isEmpty()) {
        return given;
    }
    return origin_.isEmpty() ? qt(kindName()) : QFileInfo(origin_).completeBaseName();
}

void Document::setOrigin(const QString& path, bool isOwnFile, const QDateTime& fileTime) {
    origin_ = QFileInfo(path).absoluteFilePath();
    path_ = isOwnFile ? origin_ : QString();
    fileTime_ = fileTime;
    Q_EMIT stateChanged();
}

Result<> Document::saveAs(const QString& path, Waiter& waiter) {
    const Result<std::string> text = attempt(
        [&] { return waiter.await([saved = content()](const Progress&) { return format::documentText(saved); }); });
    if (!text) {
        return inFile(path, text.failure());
    }
    Result<> written;
    waiter.finish([&] { written = writeFile(path, text.value()); });
    if (written) {
        undoStack_.setClean();
        setOrigin(path, true, QFileInfo(path).lastModified());
    }
    return written;
}

bool Document::isChangedOnDisk() const {
    const QFileInfo file(path_);
    return file.exists() && file.lastModified() != fileTime_;
}

} // namespace slipway
