#pragma once

#include "core/sheet/print_options.h"
#include "ui/files/files.h"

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

/// Runs a job, with a progress bar and Cancel if it takes long. Gives whether it finished.
bool runWithProgress(QWidget* parent, const QString& whatFailed,
                     const std::function<void(const sheet::Progress&)>& job);
/// Asks where to write, has the files made, and writes them. Gives the first one's path if all went well.
QString
exportFiles(QWidget* parent, const QString& suggestedName, const QStringList& filters,
            const std::function<std::vector<OutputFile>(const QString& path, const sheet::Progress&)>& make);

void exportText(QWidget* parent, const QString& suggestedName, const QString& filter, const std::string& text);
/// In the order of PageFormat.
QStringList pageFilters();

} // namespace slipway
