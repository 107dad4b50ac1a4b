#pragma once

#include "tests/support/support.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/table_view.h"

#include <QTimer>

namespace slipway::test {

/// Keeps settings and recovery copies in a folder of the test's own, and empties it.
void isolateSettings(const QString& folder);

/// The real window, driven by key and mouse events as a user would.
class Studio {
public:
    explicit Studio(const QStringList& files = {});
    explicit Studio(Content content);

    MainWindow& window() { return *window_; }
    Document& document() const { return window_->editor()->document(); }
    template <class T>
    T content() const {
        return std::get<T>(document().content());
    }
    QString path(const QString& name) const { return folder_.filePath(name); }

    /// The one that can be seen. Throws if there is none.
    template <class Widget = QWidget>
    Widget& find(const QString& name) const {
        QCoreApplication::processEvents();
        for (Widget* widget : window_->findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error("nothing visible is called " + name.toStdString());
    }
    QString label(const QString& name) const { return find<QLabel>(name).text(); }
    QString text(const QString& name) const { return find(name).property("text").toString(); }
    /// A table, list or problem list as lines of cells joined by " | ".
    QString rows(const QString& name) const;

    /// To whatever has the keyboard. A tab or a line end in the text is that key.
    static void type(const QString& text);
    static void press(int key, Qt::KeyboardModifiers modifiers = {});
    /// Replaces a field's text, as after tabbing to it.
    void fill(const QString& name, const QString& text) const;
    /// Steps a drop-down list to the entry.
    void choose(const QString& name, const QString& entry) const;
    void click(const QString& name) const;
    void clickButton(const QString& text) const;
    /// The first cell, from the top, that holds the text.
    void clickRow(const QString& name, const QString& text) const;
    /// Follows titles down from the menu bar.
    void menu(const QStringList& titles) const;

    /// These say how to answer the next dialogs, in order.
    void willPickFile(const QString& path);
    void willPress(const QString& button);
    void willAnswer(std::function<void(QDialog&)> answer) { answers_.append(std::move(answer)); }
    /// What the message boxes have said.
    QString messages() const { return messages_.join(u'\n'); }

private:
    void begin(const QStringList& files);
    void answer();

    QTemporaryDir folder_;
    std::unique_ptr<MainWindow> window_;
    QTimer watcher_;
    QList<std::function<void(QDialog&)>> answers_;
    QStringList messages_;
};

} // namespace slipway::test
