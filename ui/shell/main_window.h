#pragma once

#include "ui/editors/editor.h"

#include <QMainWindow>
#include <QUndoGroup>

class QStackedWidget;

namespace slipway {

/// The studio: a tab for each open document, or the welcome page.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    /// Null while the welcome page is shown.
    Editor* editor() const;
    /// Reports any that cannot be opened.
    void openFiles(const QStringList& paths);
    /// Shows the window with the work that a crash left, and these files.
    void start(const QStringList& paths);

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    QAction* addEditorAction(QMenu* menu, const QString& text, const QKeySequence& keys,
                             const std::function<void(Editor&)>& run);
    QWidget* noticeBar();
    void browse();
    void addTab(Document* document);
    void closeTab(int index);
    Editor* editorAt(int index) const;
    int indexOf(const Document* document) const;
    void followTab();
    void showState();

    Workspace workspace_;
    QUndoGroup undoGroup_;
    QStackedWidget* centre_;
    QTabWidget* tabs_;
    QMenu* editorMenu_ = nullptr;
    QList<QAction*> needEditor_;
    QList<QAction*> resultActions_;
    QLabel* status_;
};

} // namespace slipway
