#pragma once

#include "ui/files/file_batch.h"
#include "ui/files/waiter.h"
#include "ui/render/page_painter.h"
#include "ui/render/pages.h"

#include <QPageLayout>
#include <QPagedPaintDevice>

namespace slipway {

enum class PageFormat { Pdf, Svg, Png };

/// By the name's ending; refuses any other.
PageFormat pageFormatOf(const QString& path);
QPageLayout pageLayoutOf(const sheet::Page& page);

/// Lays the job out, as the first part of the wait.
Pages awaitPages(PrintJob job, Waiter& waiter);

struct Rendering {
    QString title;
    PlotPainter paintPlot;
    Waiter& waiter = Waiter::silent();
};

/// Paints the pages on a PDF or a printer. Refuses if the device fails. `abort` is called before a job ends early.
void paintPages(QPagedPaintDevice& device, const Pages& pages, const Rendering& rendering,
                const std::function<void()>& abort = {});
QByteArray pdfOf(const Pages& pages, const Rendering& rendering);

/// One PDF, or a picture for each page, numbered if there are several.
FileBatch renderPages(const Pages& pages, const QString& path, const Rendering& rendering);
/// Lays the job out and renders it.
FileBatch renderJob(PrintJob job, const QString& path, Rendering rendering);

} // namespace slipway
