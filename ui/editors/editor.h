#pragma once

#include "core/document/printout.h"
#include "ui/model/workspace.h"
#include "ui/widgets/pane.h"

class QTabWidget;

namespace slipway {

/// One document's tab: its contents on the left, the editor in the middle, and the live result on the right.
class Editor : public QWidget {
    Q_OBJECT

public:
    Document& document() const { return document_; }
    Workspace& workspace() const { return workspace_; }

    virtual QString menuTitle() const = 0;
    /// The editor's own menu.
    const QList<QAction*>& menuActions() const { return menuActions_; }
    /// For the status bar.
    virtual QString status() const { return {}; }
    virtual PrintJob printJob() const;
    /// Puts the focus where a user would start.
    virtual void begin() { focusContents(); }
    void focusContents() const { findChild<QWidget*>(u"contents"_s)->setFocus(); }
    /// The names of the result tabs, and a way to turn to one.
    QStringList resultNames() const;
    void showResult(int index);

Q_SIGNALS:
    /// The print job differs, though the document may not.
    void printJobChanged();

protected:
    Editor(Workspace& workspace, Document& document);

    void arrange(QWidget* contents, QWidget* middle, int middleWidth = 520);
    /// Gives the tab's index.
    int addResult(const QString& name, std::function<QWidget*()> build);
    /// A null action is a separator.
    void addToMenu(const QList<QAction*>& actions);

private:
    Workspace& workspace_;
    Document& document_;
    QTabWidget* results_;
    QList<QAction*> menuActions_;
};

} // namespace slipway
