#pragma once

#include "core/document/printout.h"
#include "ui/files/files.h"
#include "ui/render/page_painter.h"

#include <QPageLayout>
#include <QPagedPaintDevice>

namespace slipway {

enum class PageFormat { Pdf, Svg, Png };

/// By the name's ending; refuses any other.
PageFormat pageFormatOf(const QString& path);
QPageLayout pageLayoutOf(const sheet::Page& page);

struct Rendering {
    QString title;
    PlotPainter paintPlot;
    sheet::Progress progress;
};

/// Paints the pages on a PDF or a printer. Refuses if the device fails.
void paintPages(QPagedPaintDevice& device, const std::vector<sheet::Page>& pages, const Rendering& rendering);
/// The pages as files in memory: one PDF, or a picture for each, numbered if there are several.
std::vector<OutputFile> renderPages(const std::vector<sheet::Page>& pages, const QString& path,
                                    const Rendering& rendering);
/// Lays the job out and renders it.
std::vector<OutputFile> renderJob(PrintJob job, const QString& path, Rendering rendering);

} // namespace slipway
