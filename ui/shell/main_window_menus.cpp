#include "ui/shell/kinds.h"
#include "ui/shell/main_window.h"
#include "ui/shell/manual.h"
#include "ui/shell/printing.h"
#include "ui/shell/saving.h"
#include "ui/shell/welcome_page.h"
#include "ui/widgets/keyboard.h"

#include <QDir>
#include <QMenuBar>
#include <QStatusBar>
#include <QTabWidget>

namespace slipway {

QAction* MainWindow::addEditorAction(QMenu* menu, const QString& text, const QKeySequence& keys,
                                     const std::function<void(Editor&)>& run) {
    return needEditor_.emplace_back(menu->addAction(text, keys, this, [this, run] { run(*editor()); }));
}

void MainWindow::addFileMenu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QMenu* fresh = file->addMenu(tr("&New"));
    for (const Kind& kind : documentKinds()) {
        fresh->addAction(kind.menuText, fresh->isEmpty() ? QKeySequence::New : QKeySequence(), this,
                         [this, blank = kind.blank] { workspace_.add(blank()); });
    }
    file->addAction(tr("&Open…"), QKeySequence::Open, this, &MainWindow::browse);
    const auto addFiles = [this, file](const QString& title, QStringList (*paths)(),
                                       QString (*name)(const QString&)) {
        QMenu* menu = file->addMenu(title);
        connect(menu, &QMenu::aboutToShow, this, [=, this] {
            menu->clear();
            for (const QString& path : paths()) {
                menu->addAction(withoutMnemonic(name(path)), this, [this, path] { openFiles({path}); });
            }
            if (menu->isEmpty()) {
                menu->addAction(tr("None yet"))->setEnabled(false);
            }
        });
    };
    addFiles(tr("Open &Recent"), Workspace::recentFiles, QDir::toNativeSeparators);
    addFiles(tr("Open E&xample"), WelcomePage::examples, exampleTitle);
    file->addSeparator();
    addEditorAction(file, tr("&Save"), QKeySequence::Save,
                    [this](Editor& current) { save(this, workspace_, current.document()); });
    addEditorAction(file, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                    [this](Editor& current) { saveAs(this, workspace_, current.document()); });
    file->addSeparator();
    for (const auto& [text, format] : {std::pair(tr("&Export PDF…"), PageFormat::Pdf),
                                       {tr("Export SV&G…"), PageFormat::Svg},
                                       {tr("Expor&t PNG…"), PageFormat::Png}}) {
        addEditorAction(
            file, text, format == PageFormat::Pdf ? Qt::CTRL | Qt::Key_E : QKeySequence(),
            [this, chosen = format](Editor& current) {
                if (const QStringList paths = exportPages(current, chosen); !paths.isEmpty()) {
                    const QString first = QDir::toNativeSeparators(paths.front());
                    Q_EMIT workspace_.mentioned(
                        paths.size() == 1
                            ? tr("Exported %1").arg(first)
                            : tr("Exported the pages as %1 to %2").arg(first, QFileInfo(paths.back()).fileName()));
                }
            });
    }
    addEditorAction(file, tr("Print Pre&view…"), {}, showPrintPreview);
    addEditorAction(file, tr("&Print…"), QKeySequence::Print, printWithDialog);
    file->addSeparator();
    addEditorAction(file, tr("&Close"), {}, [this](Editor&) {
        closeTab(tabs_->currentIndex());
    })->setShortcuts(QKeySequence::Close);
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)->setMenuRole(QAction::QuitRole);
}

void MainWindow::addEditMenu() {
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = undoGroup_.createUndoAction(this, tr("&Undo"));
    QAction* redo = undoGroup_.createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    QList<QKeySequence> redoKeys = QKeySequence::keyBindings(QKeySequence::Redo);
    if (const QKeySequence usual(Qt::CTRL | Qt::Key_Y); !redoKeys.contains(usual)) {
        redoKeys.append(usual);
    }
    redo->setShortcuts(redoKeys);
    edit->addActions({undo, redo});
}

void MainWindow::addViewMenu() {
    constexpr int mostResults = 9;
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int index = 0; index < mostResults; ++index) {
        resultActions_.append(view->addAction(QString(), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), this,
                                              [this, index] { editor()->showResult(index); }));
    }
    view->addSeparator();
    addEditorAction(view, tr("Go to &Contents"), Qt::Key_F6, &Editor::focusContents);
    addEditorAction(view, tr("Go to &Editor"), Qt::Key_F7, &Editor::focusPage);
    addEditorAction(view, tr("Go to &Result"), Qt::Key_F8, &Editor::focusResult);
    view->addSeparator();
    const auto turn = [this](int by) {
        return [this, by](Editor&) {
            tabs_->setCurrentIndex((tabs_->currentIndex() + by + tabs_->count()) % tabs_->count());
        };
    };
    addEditorAction(view, tr("&Next Document"), QKeySequence::NextChild, turn(1));
    // Qt's own sequence for this is shown as "Backtab".
    const bool isTab = QKeySequence::keyBindings(QKeySequence::NextChild).contains(Qt::CTRL | Qt::Key_Tab);
    addEditorAction(view, tr("&Previous Document"),
                    isTab ? QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Tab) : QKeySequence::PreviousChild,
                    turn(-1));

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Manual"), QKeySequence::HelpContents, this, [this] { showManual(this); });
    addEditorAction(help, tr("Show the &Working"), Qt::SHIFT | Qt::Key_F1,
                    [](const Editor& current) { showWorking(current.page()); });
    help->addAction(tr("&About Slipway"), this, [this] { showAbout(this); });
}

} // namespace slipway
