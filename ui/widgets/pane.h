#pragma once

#include "ui/files/strings.h"

#include <QBoxLayout>
#include <QLabel>
#include <QWidget>

#include <functional>

namespace slipway {

/// A view that brings itself up to date only while it can be seen.
class Pane : public QWidget {
    Q_OBJECT

public:
    void invalidate();

protected:
    template <class Sender, class Signal>
    void watch(const Sender& sender, Signal signal) {
        connect(&sender, signal, this, &Pane::invalidate);
    }
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

private:
    bool isStale_ = true;
};

/// A pane around one widget.
class Follower : public Pane {
    Q_OBJECT

public:
    Follower(QWidget* content, std::function<void()> refresh);

protected:
    void refresh() override { refresh_(); }

private:
    std::function<void()> refresh_;
};

/// Has the widget refreshed after each signal, once it can be seen.
template <class Sender, class Signal>
Pane* followed(QWidget* content, const Sender& sender, Signal signal, std::function<void()> refresh) {
    auto* pane = new Follower(content, std::move(refresh));
    QObject::connect(&sender, signal, pane, &Pane::invalidate);
    return pane;
}

/// Stands in for a widget that is built when it is first shown, which keeps launch quick.
class Lazy : public QWidget {
    Q_OBJECT

public:
    explicit Lazy(std::function<QWidget*()> build);

    QWidget& widget();
    void setVisible(bool visible) override;

private:
    std::function<QWidget*()> build_;
    QWidget* widget_ = nullptr;
};

/// A label that never reads its text as markup, and never widens its pane.
QLabel* plainLabel(const QString& text = {}, bool wraps = false);
QLabel* headingLabel(const QString& text = {});
/// Quiet, wrapping text that says what to do.
QLabel* hintLabel(const QString& text = {});
void setTextColour(QWidget& widget, const QColor& colour);
/// Gives the focus as Tab would, selecting any text, even if the widget has it already.
void focusAfresh(QWidget& widget);
/// For menus, tabs and buttons, where an ampersand would mark a shortcut.
QString withoutMnemonic(const QString& text);

QVBoxLayout* columnIn(QWidget* parent, int margin = 8);
/// Widgets one above the other. Lists and charts share the spare height; a null widget takes it instead.
void fillColumn(QWidget* parent, const QList<QWidget*>& widgets, int margin = 8);
QWidget* columnOf(const QList<QWidget*>& widgets, int margin = 8);
/// Widgets side by side; a null one is a stretch.
QHBoxLayout* rowOf(const QList<QWidget*>& widgets);
QWidget* scrolling(QWidget* content);

/// An action that works while the focus is anywhere in its owner.
QAction* actionIn(QWidget* owner, const QString& text, const QKeySequence& shortcut,
                  const std::function<void()>& run);
QWidget* buttonFor(QAction* action);

} // namespace slipway
