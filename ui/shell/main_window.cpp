#include "ui/shell/main_window.h"

#include "ui/model/table_model.h"
#include "ui/shell/kinds.h"
#include "ui/shell/saving.h"
#include "ui/shell/welcome_page.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/keyboard.h"

#include <QAbstractButton>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabWidget>

namespace slipway {

MainWindow::MainWindow() : centre_(new QStackedWidget), tabs_(new QTabWidget), status_(plainLabel()) {
    // Some dark themes leave this colour black.
    QPalette hints;
    hints.setColor(QPalette::PlaceholderText, colourOf(Tone::Muted));
    setPalette(hints);
    tabs_->setObjectName(u"documents"_s);
    tabs_->setAccessibleName(tr("Documents"));
    tabs_->setDocumentMode(true);
    tabs_->setTabsClosable(true);
    tabs_->setMovable(true);
    centre_->addWidget(tabs_);
    centre_->addWidget(new Lazy([this] {
        auto* welcome = new WelcomePage(workspace_);
        connect(
            welcome, &WelcomePage::fileChosen, this, [this](const QString& path) { openFiles({path}); },
            Qt::QueuedConnection);
        connect(welcome, &WelcomePage::browseChosen, this, &MainWindow::browse);
        return welcome;
    }));
    setCentralWidget(new QWidget);
    QVBoxLayout* layout = columnIn(centralWidget(), 0);
    layout->setSpacing(0);
    layout->addWidget(centre_, 1);
    layout->addWidget(noticeBar());
    status_->setObjectName(u"status"_s);
    statusBar()->addWidget(status_, 1);
    addFileMenu();
    addEditMenu();
    editorMenu_ = menuBar()->addMenu(QString());
    addViewMenu();

    connect(tabs_, &QTabWidget::currentChanged, this, &MainWindow::followTab);
    connect(tabs_, &QTabWidget::tabCloseRequested, this, &MainWindow::closeTab);
    connect(&workspace_, &Workspace::added, this, &MainWindow::addTab);
    connect(&workspace_, &Workspace::wanted, this,
            [this](const Document* document) { tabs_->setCurrentIndex(indexOf(document)); });
    connect(&workspace_, &Workspace::closing, this, [this](Document* document) {
        const std::unique_ptr<Editor> closed(editorAt(indexOf(document)));
        undoGroup_.removeStack(&document->undoStack());
        tabs_->removeTab(indexOf(document));
    });
    connect(&workspace_, &Workspace::recoveryCopied, this, &MainWindow::showState);
    connect(&workspace_, &Workspace::mentioned, this,
            [this](const QString& message) { statusBar()->showMessage(message, 5000); });
    ringFocusIn(*this);
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value(u"window"_s).toByteArray())) {
        const QSize designed(1366, 768);
        const QSize room = screen()->availableSize();
        resize(designed.boundedTo(room));
        // The window's own frame needs room too.
        if (room.width() < designed.width() + 20 || room.height() < designed.height() + 40) {
            setWindowState(Qt::WindowMaximized);
        }
    }
}

// The editors point into the workspace, which as a member would go before they do.
MainWindow::~MainWindow() {
    tabs_->disconnect(this);
    delete takeCentralWidget();
}

void MainWindow::start(const QStringList& paths) {
    Diagnostics failures;
    runWithProgress(this, tr("The file was not opened."), [&](Waiter& waiter) {
        failures = workspace_.recover(waiter);
        for (const QString& path : paths) {
            if (const Result<> opened = workspace_.open(path, waiter); !opened) {
                failures.push_back(opened.failure());
            }
        }
    });
    followTab();
    show();
    if (editor()) {
        editor()->begin();
    } else {
        focusWithin(*centre_);
    }
    for (const Diagnostic& failure : failures) {
        succeeded(this, tr("The file was not opened."), failure);
    }
}

QWidget* MainWindow::noticeBar() {
    auto* bar = new QFrame;
    QLabel* text = plainLabel({}, true);
    text->setObjectName(u"notice"_s);
    QPalette colours = bar->palette();
    colours.setColor(QPalette::Window, isDarkPalette() ? QColor(0x4d4012) : QColor(0xfff3c4));
    bar->setPalette(colours);
    bar->setAutoFillBackground(true);
    QHBoxLayout* row = rowOf({text, buttonFor(actionIn(bar, tr("Dismiss"), {}, [bar] { bar->hide(); }))});
    row->setStretch(0, 1);
    columnIn(bar, 6)->addLayout(row);
    bar->hide();
    connect(&workspace_, &Workspace::noticed, bar, [bar, text](const QString& message) {
        text->setText(message);
        bar->show();
    });
    connect(&undoGroup_, &QUndoGroup::indexChanged, bar,
            [this, bar] { bar->setVisible(!bar->isHidden() && !isVisible()); });
    return bar;
}

Editor* MainWindow::editor() const {
    return editorAt(tabs_->currentIndex());
}

Editor* MainWindow::editorAt(int index) const {
    return qobject_cast<Editor*>(tabs_->widget(index));
}

int MainWindow::indexOf(const Document* document) const {
    int index = tabs_->count() - 1;
    while (index >= 0 && &editorAt(index)->document() != document) {
        --index;
    }
    return index;
}

void MainWindow::browse() {
    openFiles(askFilesToOpen(this, tr("Open"), tr("Slipway documents and ships (*.slipway *.json)")));
}

void MainWindow::openFiles(const QStringList& paths) {
    for (const QString& path : paths) {
        runWithProgress(this, tr("The file was not opened."),
                        [&](Waiter& waiter) { workspace_.open(path, waiter).value(); });
    }
}

void MainWindow::addTab(Document* document) {
    Editor* added = documentKinds().at(document->content().index()).editor(workspace_, *document);
    undoGroup_.addStack(&document->undoStack());
    connect(document, &Document::stateChanged, added, [this] { showState(); });
    tabs_->setCurrentIndex(tabs_->addTab(added, {}));
    showState();
    added->begin();
}

void MainWindow::closeTab(int index) {
    if (Document& document = editorAt(index)->document(); settleUnsavedWork(this, workspace_, document)) {
        workspace_.close(document);
    }
}

void MainWindow::followTab() {
    Editor* current = editor();
    centre_->setCurrentIndex(current ? 0 : 1);
    undoGroup_.setActiveStack(current ? &current->document().undoStack() : nullptr);
    editorMenu_->clear();
    editorMenu_->menuAction()->setVisible(current != nullptr);
    if (current) {
        editorMenu_->setTitle(current->menuTitle());
        editorMenu_->addActions(current->menuActions());
    }
    for (QAction* action : needEditor_) {
        action->setEnabled(current != nullptr);
    }
    const QStringList results = current ? current->resultNames() : QStringList();
    for (qsizetype index = 0; index < resultActions_.size(); ++index) {
        resultActions_[index]->setText(results.value(index));
        resultActions_[index]->setVisible(index < results.size());
    }
    showState();
}

void MainWindow::showState() {
    for (int index = 0; index < tabs_->count(); ++index) {
        const Document& document = editorAt(index)->document();
        if (const QString text = withoutMnemonic(document.title()) + (document.isModified() ? u" •"_s : QString());
            text != tabs_->tabText(index)) {
            tabs_->setTabText(index, text);
        }
        tabs_->setTabToolTip(index, plainTip(QDir::toNativeSeparators(document.origin())));
    }
    const Editor* current = editor();
    const bool isModified = current != nullptr && current->document().isModified();
    setWindowTitle(current ? tr("%1[*] – Slipway").arg(current->document().title().replace(u"[*]"_s, u"[*][*]"_s))
                           : u"Slipway[*]"_s);
    setWindowModified(isModified);
    QStringList parts{current ? current->status() : QString()};
    if (isModified) {
        parts.append(workspace_.isSafeFromCrash(current->document()) ? tr("not saved, but kept for recovery")
                                                                     : tr("not saved"));
    }
    parts.removeAll(QString());
    status_->setText(parts.join(u" · "_s));
}

bool MainWindow::focusNextPrevChild(bool next) {
    return moveFocus(*this, next) || QMainWindow::focusNextPrevChild(next);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Outside a dialog, Qt presses a button only for Space.
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (button != nullptr && !button->isCheckable() &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        button->click();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const std::vector<Document*> documents = workspace_.documents();
    event->setAccepted(std::ranges::all_of(
        documents, [this](Document* document) { return settleUnsavedWork(this, workspace_, *document); }));
    if (event->isAccepted()) {
        QSettings().setValue(u"window"_s, saveGeometry());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    // Later, so that a message about a bad file does not hold up the program that it was dragged from.
    QMetaObject::invokeMethod(this, [this, paths] { openFiles(paths); }, Qt::QueuedConnection);
    event->acceptProposedAction();
}

} // namespace slipway
