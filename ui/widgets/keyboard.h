#pragma once

#include <QWidget>

/// What makes the window usable without a mouse.
namespace slipway {

/// The controls in the widget, in the order in which they are laid out. Qt's own is that in which they were made,
/// and most here are made when first shown.
QList<QWidget*> tabStops(QWidget& widget);
/// Gives false if the focus is on no tab stop of the window.
bool moveFocus(QWidget& window, bool forward);
/// Gives the focus, as Tab would, to the widget's proxy, or else to its first control.
void focusWithin(QWidget& widget);

/// Rings any list, sheet or chart in the window that gets the focus from the keyboard, as styles do not.
void ringFocusIn(QWidget& window);
/// Shows the tips of the focused control and of the page's figures, which otherwise need a pointer.
void showWorking(const QWidget& page);

} // namespace slipway
