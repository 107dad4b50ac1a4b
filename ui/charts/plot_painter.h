#pragma once

#include "ui/render/page_files.h"

namespace slipway {

/// A chart and its legend for paper, as vectors with real text.
void paintPlot(QPainter& painter, const QRectF& bounds, const plot::Plot& plot);

/// The chart as PDF, SVG or PNG, or its table as CSV, by the path's ending.
FileBatch plotFiles(const plot::Plot& plot, const QString& path, Waiter& waiter = Waiter::silent());

} // namespace slipway
