#pragma once

#include "ui/files/files.h"

#include <QStringList>
#include <QTemporaryDir>

#include <memory>

namespace slipway {

/// Files for one folder, of which none is touched until all are safely on the disk. Only the last is in memory.
class FileBatch {
public:
    /// These two refuse if a file cannot be written.
    void add(const QString& path, QByteArray bytes);
    void commit();

    const QStringList& paths() const { return paths_; }

private:
    QString staged(const QString& path) const;
    void stageLast();

    QStringList paths_;
    QByteArray last_;
    std::unique_ptr<QTemporaryDir> staging_;
};

} // namespace slipway
