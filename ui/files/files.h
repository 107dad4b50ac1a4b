#pragma once

#include "core/format/document_file.h"
#include "ui/files/strings.h"

#include <QByteArray>

/// All reading and writing of files. A failure's place begins with the file's path.
namespace slipway {

struct OutputFile {
    QString path;
    QByteArray bytes;
};

/// The file as UTF-8, whichever Unicode encoding it was saved in.
Result<std::string> readText(const QString& path);
Result<format::Opened> openDocument(const QString& path);

/// Replaces the file whole or not at all.
Result<> writeFile(const QString& path, QByteArrayView bytes);
/// Files of one folder. None is touched until all are safely on the disk.
Result<> writeFiles(const std::vector<OutputFile>& files);

/// The failure, placed in a file.
Diagnostic inFile(const QString& path, Diagnostic failure);

} // namespace slipway
