#include "ui/files/files.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>

namespace slipway {
namespace {

Diagnostic cannot(const QString& path, std::string message) {
    return inFile(path, error("FILE", std::move(message)));
}

} // namespace

Diagnostic cannotWrite(const QString& path, const std::string& cause) {
    return cannot(path, phrase("cannot be written: {}", cause));
}

Result<> checkWritable(const QString& path) {
    const QFileInfo target(path);
    if (!target.dir().exists()) {
        return cannotWrite(
            path, phrase("the folder {} does not exist", QDir::toNativeSeparators(target.path()).toStdString()));
    }
    if (target.exists() && !target.isFile()) {
        return cannotWrite(path, target.isDir() ? phrase("it is a folder") : phrase("it is not an ordinary file"));
    }
    return target.exists() && !target.isWritable() ? cannotWrite(path, phrase("it is read-only")) : Result<>();
}

Diagnostic inFile(const QString& path, Diagnostic failure) {
    failure.place = joined({QDir::toNativeSeparators(path).toStdString(), failure.place}, ": ");
    return failure;
}

Result<std::string> readText(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return cannot(path,
                      phrase("cannot be read: {}", QFileInfo(path).isDir() ? phrase("it is a folder")
                                                                           : file.errorString().toStdString()));
    }
    constexpr auto limit = static_cast<qint64>(limits::fileBytes);
    QByteArray bytes;
    // A pipe does not know its size, so it is read until it ends or passes the limit.
    for (QByteArray more; file.size() <= limit && bytes.size() <= limit &&
                          !(more = file.read(std::max<qint64>(file.size(), 65'536))).isEmpty();) {
        bytes += more;
    }
    if (std::max<qint64>(file.size(), bytes.size()) > limit) {
        return cannot(path, phrase("the file passes the limit of {} MiB", limits::fileMebibytes));
    }
    if (file.error() != QFile::NoError) {
        return cannot(path, phrase("cannot be read: {}", file.errorString().toStdString()));
    }
    const auto marked = QStringConverter::encodingForData(bytes);
    return marked ? QString(QStringDecoder(*marked)(bytes)).toStdString() : bytes.toStdString();
}

Result<format::Opened> openDocument(const QString& path) {
    const Result<std::string> text = readText(path);
    if (!text) {
        return text.failure();
    }
    Result<format::Opened> opened = format::readDocument(text.value());
    if (!opened) {
        return inFile(path, opened.failure());
    }
    return opened;
}

Result<> writeFile(const QString& path, QByteArrayView bytes) {
    if (Result<> target = checkWritable(path); !target) {
        return target;
    }
    // On a full disk commit() alone reports success, and puts a truncated file in place of the good one.
    QSaveFile file(path);
    bool isGood = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // A short write has no cause; the next one, which fails, gives it.
    while (isGood && !bytes.empty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        isGood = written > 0;
        bytes = bytes.sliced(std::max<qint64>(written, 0));
    }
    if (!isGood || !file.commit()) {
        return cannotWrite(path, file.errorString().toStdString());
    }
    return {};
}

} // namespace slipway
