#pragma once

#include "tests/support/studio.h"

namespace slipway::test {

/// Turns to every row of the contents, and under each to every tab and chart, and calls `look` at each stop.
void tour(Studio& studio, const std::function<void()>& look);

/// All that the visible widgets and the menus say: text, tips, lists, tables, sheets and charts.
QStringList textsOnShow(const QWidget& window);
/// Only the tips, which Qt reads as markup.
QStringList tipsOnShow(const QWidget& window);

} // namespace slipway::test
