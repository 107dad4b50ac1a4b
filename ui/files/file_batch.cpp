#include "ui/files/file_batch.h"

#include "ui/files/strings.h"

#include <QDir>

#include <filesystem>

namespace slipway {

void FileBatch::add(const QString& path, QByteArray bytes) {
    if (!paths_.isEmpty()) {
        stageLast();
    }
    paths_.append(path);
    last_ = std::move(bytes);
}

QString FileBatch::staged(const QString& path) const {
    return staging_->filePath(QFileInfo(path).fileName());
}

void FileBatch::stageLast() {
    const QString& path = paths_.back();
    checkWritable(path).value();
    if (!staging_) {
        staging_ = std::make_unique<QTemporaryDir>(QFileInfo(path).dir().filePath(u".slipway-XXXXXX"_s));
    }
    if (!staging_->isValid()) {
        throw Refusal(cannotWrite(path, staging_->errorString().toStdString()));
    }
    if (const Result<> written = writeFile(staged(path), last_); !written) {
        throw Refusal(inFile(path, error("FILE", written.failure().message)));
    }
}

void FileBatch::commit() {
    if (paths_.size() == 1) {
        writeFile(paths_.front(), last_).value();
        return;
    }
    stageLast();
    for (const QString& path : std::as_const(paths_)) {
        std::error_code failure;
        std::filesystem::rename(staged(path).toStdU16String(), path.toStdU16String(), failure);
        if (failure) {
            throw Refusal(cannotWrite(path, failure.message()));
        }
    }
}

} // namespace slipway
