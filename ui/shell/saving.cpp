#include "ui/shell/saving.h"

#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/words.h"

#include <QDir>
#include <QMessageBox>

namespace slipway {
namespace {

bool saveTo(QWidget* parent, Workspace& workspace, Document& document, const QString& path) {
    return !path.isEmpty() &&
           runWithProgress(
               parent, Words::tr("The document was not saved. It is still open, and any older file is as it was."),
               [&](Waiter& waiter) { workspace.save(document, path, waiter).value(); });
}

} // namespace

bool save(QWidget* parent, Workspace& workspace, Document& document) {
    if (document.path().isEmpty()) {
        return saveAs(parent, workspace, document);
    }
    const QString question =
        Words::tr("%1 has been changed by something else since you opened it. Save As would keep both versions.");
    return (!document.isChangedOnDisk() ||
            confirm(parent, question.arg(QDir::toNativeSeparators(document.path())), Words::tr("Overwrite"))) &&
           saveTo(parent, workspace, document, document.path());
}

bool saveAs(QWidget* parent, Workspace& workspace, Document& document) {
    return saveTo(parent, workspace, document,
                  askFileToWrite(parent, Words::tr("Save As"), document.title(),
                                 {Words::tr("Slipway documents (*.slipway)")}));
}

bool settleUnsavedWork(QWidget* parent, Workspace& workspace, Document& document) {
    if (!document.isModified()) {
        return true;
    }
    Q_EMIT workspace.wanted(&document);
    QMessageBox box(QMessageBox::Warning, u"Slipway"_s,
                    Words::tr("Save the changes to “%1”?").arg(document.title()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(parent, workspace, document));
}

} // namespace slipway
