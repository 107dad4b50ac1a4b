#include "ui/widgets/file_dialogs.h"

#include "ui/widgets/words.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace slipway {
namespace {

QString lastFolder() {
    return QSettings().value(u"folder"_s, QDir::currentPath()).toString();
}

void rememberFolder(const QString& path) {
    QSettings().setValue(u"folder"_s, QFileInfo(path).absolutePath());
}

QString endingOf(const QString& filter) {
    return filter.section(u"*."_s, 1, 1).section(u')', 0, 0).trimmed();
}

/// The file dialog has asked only about the name that was chosen.
bool mayReplaceNumbered(QWidget* parent, const QStringList& paths, const QString& chosen) {
    const auto taken =
        std::ranges::find_if(paths, [&](const QString& each) { return each != chosen && QFileInfo::exists(each); });
    return taken == paths.end() || confirm(parent,
                                           Words::tr("The pages go into numbered files, and %1 already exists.")
                                               .arg(QDir::toNativeSeparators(*taken)),
                                           Words::tr("Replace"));
}

} // namespace

bool succeeded(QWidget* parent, const QString& whatFailed, const Result<>& result) {
    if (!result && result.failure().code != "CANCELLED") {
        QMessageBox box(QMessageBox::Warning, u"Slipway"_s,
                        whatFailed + u"\n\n"_s + qt(result.failure().placeAndMessage()), QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return static_cast<bool>(result);
}

QString listed(const Diagnostics& problems) {
    constexpr std::size_t mostListed = 12;
    QStringList lines;
    for (const Diagnostic& problem : std::span(problems).first(std::min(problems.size(), mostListed))) {
        lines.append(u"• "_s + qt(problem.placeAndMessage()));
    }
    if (problems.size() > mostListed) {
        lines.append(Words::tr("And %1 more.").arg(problems.size() - mostListed));
    }
    return lines.join(u'\n');
}

bool confirm(QWidget* parent, const QString& question, const QString& yes) {
    QMessageBox box(QMessageBox::Question, u"Slipway"_s, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton* agree = box.addButton(yes, QMessageBox::AcceptRole);
    box.exec();
    return box.clickedButton() == agree;
}

QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& filter) {
    const QStringList paths =
        QFileDialog::getOpenFileNames(parent, title, lastFolder(), filter + u";;"_s + Words::tr("All files (*)"));
    if (!paths.isEmpty()) {
        rememberFolder(paths.front());
    }
    return paths;
}

QStringList askFolder(QWidget* parent, const QString& title) {
    const QString folder = QFileDialog::getExistingDirectory(parent, title, lastFolder());
    return folder.isEmpty() ? QStringList() : QStringList{folder};
}

QString askFileToWrite(QWidget* parent, const QString& title, const QString& suggestedName,
                       const QStringList& filters) {
    static const QRegularExpression unsafe(uR"([\\/:*?"<>|])"_s);
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(endingOf(filters.front()));
    dialog.selectFile(QString(suggestedName).replace(unsafe, u"-"_s) + u'.' + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(endingOf(filter)); });
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().front();
    const QString ending = QFileInfo(path).suffix().toLower();
    if (std::ranges::none_of(filters, [&](const QString& filter) { return endingOf(filter) == ending; })) {
        path += u'.' + dialog.defaultSuffix();
        if (QFileInfo::exists(path) &&
            !confirm(parent, Words::tr("%1 already exists.").arg(QDir::toNativeSeparators(path)),
                     Words::tr("Replace"))) {
            return {};
        }
    }
    rememberFolder(path);
    return path;
}

QStringList exportFiles(QWidget* parent, const QString& suggestedName, const QStringList& filters,
                        const std::function<FileBatch(const QString&, Waiter&)>& make) {
    const QString path = askFileToWrite(parent, Words::tr("Export"), suggestedName, filters);
    QStringList written;
    const auto write = [&](Waiter& waiter) {
        FileBatch files = make(path, waiter);
        if (mayReplaceNumbered(parent, files.paths(), path)) {
            waiter.finish([&] { files.commit(); });
            written = files.paths();
        }
    };
    if (!path.isEmpty()) {
        runWithProgress(parent, Words::tr("Nothing was exported."), write);
    }
    return written;
}

void exportText(QWidget* parent, const QString& suggestedName, const QString& filter,
                const std::function<std::string()>& make) {
    exportFiles(parent, suggestedName, {filter}, [&](const QString& path, Waiter& waiter) {
        FileBatch files;
        files.add(path, waiter.await([make](const Progress&) { return QByteArray::fromStdString(make()); }));
        return files;
    });
}

QStringList pageFilters() {
    return {Words::tr("PDF (*.pdf)"), Words::tr("SVG (*.svg)"), Words::tr("PNG (*.png)")};
}

} // namespace slipway
