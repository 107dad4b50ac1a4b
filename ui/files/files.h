#pragma once

#include "core/format/document_file.h"
#include "ui/files/strings.h"

#include <QByteArray>

/// All reading and writing of files. A failure's place begins with the file's path.
namespace slipway {

/// The file as UTF-8, whichever Unicode encoding it was saved in.
Result<std::string> readText(const QString& path);
Result<format::Opened> openDocument(const QString& path);

/// Replaces the file whole or not at all.
Result<> writeFile(const QString& path, QByteArrayView bytes);
/// Why a file could not go there, if that can be told without trying.
Result<> checkWritable(const QString& path);

Diagnostic cannotWrite(const QString& path, const std::string& cause);
/// The failure, placed in a file.
Diagnostic inFile(const QString& path, Diagnostic failure);

} // namespace slipway
