#pragma once

#include <functional>

class QWidget;

namespace slipway {

/// Gives a function that returns to the widget's focused control, and to the current cell of each table on show.
/// It passes over whatever has gone by then.
std::function<void()> wayBackWithin(const QWidget& widget);

} // namespace slipway
