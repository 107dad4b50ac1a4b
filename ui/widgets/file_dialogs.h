#pragma once

#include "ui/files/file_batch.h"
#include "ui/widgets/progress.h"

#include <QWidget>

/// The questions and reports that go with reading and writing files.
namespace slipway {

/// Says what could not be done and why. Gives whether all went well.
bool succeeded(QWidget* parent, const QString& whatFailed, const Result<>& result);
/// As many as a message box has room for, a line each.
QString listed(const Diagnostics& problems);
bool confirm(QWidget* parent, const QString& question, const QString& yes);

QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& filter);
/// The one folder, or nothing.
QStringList askFolder(QWidget* parent, const QString& title);
/// Filters such as "PDF (*.pdf)". A name without one of their endings gets that of the filter chosen.
QString askFileToWrite(QWidget* parent, const QString& title, const QString& suggestedName,
                       const QStringList& filters);

/// Asks where to write, has the files made, and writes them. Gives their paths if all went well.
QStringList exportFiles(QWidget* parent, const QString& suggestedName, const QStringList& filters,
                        const std::function<FileBatch(const QString& path, Waiter&)>& make);
/// The text may be made on another thread, so `make` must own its inputs.
void exportText(QWidget* parent, const QString& suggestedName, const QString& filter,
                const std::function<std::string()>& make);
/// In the order of PageFormat.
QStringList pageFilters();

} // namespace slipway
