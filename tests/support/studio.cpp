#include "tests/support/studio.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

namespace slipway::test {
namespace {

QWidget* keyboard() {
    QCoreApplication::processEvents();
    // There is no window manager to hand the keyboard back after a progress dialog.
    for (QWidget* window : QApplication::activeWindow() ? QWidgetList() : QApplication::topLevelWidgets()) {
        if (qobject_cast<MainWindow*>(window)) {
            window->activateWindow();
            QCoreApplication::processEvents();
        }
    }
    return QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::focusWidget();
}

QString plain(QString text) {
    return text.remove(u'&');
}

QAbstractButton& buttonIn(const QWidget& parent, const QString& text) {
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && plain(button->text()) == text) {
            return *button;
        }
    }
    throw std::runtime_error("no button says " + text.toStdString());
}

} // namespace

void isolateSettings(const QString& folder) {
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setOrganizationName(u"Slipway tests"_s);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    QDir(Recovery::folder()).removeRecursively();
}

Studio::Studio(const QStringList& files) {
    begin(files);
}

Studio::Studio(Content content) {
    begin({written(path(u"start.slipway"_s), QByteArray::fromStdString(format::documentText(std::move(content))))});
}

void Studio::begin(const QStringList& files) {
    isolateSettings(folder_.path());
    QObject::connect(&watcher_, &QTimer::timeout, [this] { answer(); });
    watcher_.start(5);
    window_ = std::make_unique<MainWindow>();
    window_->resize(1366, 720);
    window_->start(files);
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get())) {
        qWarning("the window did not become active");
    }
}

void Studio::answer() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || dialog->objectName() == u"progress") {
        return;
    }
    if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
        messages_.append(box->text());
    }
    if (answers_.isEmpty()) {
        dialog->reject();
    } else {
        answers_.takeFirst()(*dialog);
    }
    window_->activateWindow();
}

void Studio::willPickFile(const QString& path) {
    willAnswer([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>(u"fileNameEdit"_s);
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Studio::willPress(const QString& button) {
    willAnswer([button](const QDialog& dialog) { QTest::mouseClick(&buttonIn(dialog, button), Qt::LeftButton); });
}

QString Studio::rows(const QString& name) const {
    const QAbstractItemModel& model = *find<QAbstractItemView>(name).model();
    QStringList lines;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (QModelIndex cell = model.index(row, 0); cell.isValid(); cell = model.index(row, cell.column() + 1)) {
            cells.append(cell.data().toString().trimmed());
        }
        lines.append(cells.join(u" | "_s));
    }
    return lines.join(u'\n');
}

void Studio::type(const QString& text) {
    for (const QChar character : text) {
        if (character == u'\t' || character == u'\n') {
            press(character == u'\t' ? Qt::Key_Tab : Qt::Key_Return);
        } else if (character.unicode() < 128) {
            QTest::keyClick(keyboard(), character.toLatin1());
        } else {
            QTest::sendKeyEvent(QTest::Click, keyboard(), Qt::Key_unknown, QString(character), Qt::NoModifier);
        }
    }
    QCoreApplication::processEvents();
}

void Studio::press(int key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(keyboard(), static_cast<Qt::Key>(key), modifiers);
    QCoreApplication::processEvents();
}

void Studio::fill(const QString& name, const QString& text) const {
    find(name).setFocus(Qt::TabFocusReason);
    press(Qt::Key_A, Qt::ControlModifier);
    if (text.isEmpty()) {
        press(Qt::Key_Backspace);
    }
    type(text);
}

void Studio::choose(const QString& name, const QString& entry) const {
    auto& box = find<QComboBox>(name);
    const int row = box.findText(entry, Qt::MatchStartsWith);
    if (row < 0) {
        throw std::runtime_error("no entry begins " + entry.toStdString());
    }
    box.setFocus();
    press(Qt::Key_F4);
    box.view()->setCurrentIndex(box.model()->index(row, 0));
    QTest::keyClick(box.view(), Qt::Key_Return);
    window_->activateWindow();
    QCoreApplication::processEvents();
}

void Studio::click(const QString& name) const {
    QWidget& widget = find(name);
    QTest::mouseClick(&widget, Qt::LeftButton, {},
                      qobject_cast<QCheckBox*>(&widget) ? QPoint(6, widget.height() / 2) : widget.rect().center());
}

void Studio::clickButton(const QString& text) const {
    QCoreApplication::processEvents();
    QTest::mouseClick(&buttonIn(*window_, text), Qt::LeftButton);
}

void Studio::clickRow(const QString& name, const QString& text) const {
    auto& view = find<QAbstractItemView>(name);
    const QModelIndex cell =
        view.model()
            ->match(view.model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchContains | Qt::MatchCaseSensitive)
            .value(0);
    if (!cell.isValid()) {
        throw std::runtime_error("no row holds " + text.toStdString());
    }
    view.scrollTo(cell);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(cell).center());
}

void Studio::menu(const QStringList& titles) const {
    QList<QAction*> actions = window_->menuBar()->actions();
    for (const QString& title : titles) {
        const auto found = std::ranges::find_if(actions, [&](const QAction* action) {
            return action->isEnabled() && plain(action->text()).startsWith(title);
        });
        if (found == actions.end()) {
            throw std::runtime_error("no menu offers " + title.toStdString());
        }
        if (auto* submenu = (*found)->menu<QMenu*>()) {
            Q_EMIT submenu->aboutToShow();
            actions = submenu->actions();
        } else {
            (*found)->trigger();
        }
    }
    QCoreApplication::processEvents();
}

} // namespace slipway::test
