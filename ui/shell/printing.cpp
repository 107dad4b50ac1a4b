#include "ui/shell/printing.h"

#include "ui/charts/plot_painter.h"
#include "ui/render/fonts.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/words.h"

#include <QPaintEngine>
#include <QPrintDialog>
#include <QPrintPreviewDialog>
#include <QPrinter>

namespace slipway {
namespace {

void prepare(QPrinter& printer, const Editor& editor) {
    const sheet::PrintOptions& options = editor.workspace().printOptions();
    printer.setDocName(editor.document().title());
    printer.setFullPage(true);
    printer.setPageSize(options.paper == sheet::Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
    printer.setPageOrientation(options.landscape ? QPageLayout::Landscape : QPageLayout::Portrait);
}

void print(QPrinter& printer, Editor& editor) {
    runWithProgress(&editor, Words::tr("Nothing was printed."),
                    [&](Waiter& waiter) { printOn(printer, editor.printJob(), waiter); });
}

} // namespace

void printOn(QPrinter& printer, PrintJob job, Waiter& waiter) {
    const QPageSize paper = printer.pageLayout().pageSize();
    const QSizeF size = paper.size(QPageSize::Point);
    const auto holds = [&](sheet::Paper wanted) {
        const sheet::Rect needed = sheet::PrintOptions{.paper = wanted}.paperRect();
        return size.width() + 1 >= needed.width && size.height() + 1 >= needed.height;
    };
    if (!holds(job.options.paper)) {
        job.options.paper = job.options.paper == sheet::Paper::A4 ? sheet::Paper::Letter : sheet::Paper::A4;
    }
    if (!holds(job.options.paper)) {
        refuse(Words::tr("%1 paper is too small; choose A4 or Letter.").arg(paper.name()).toStdString());
    }
    job.options.landscape = printer.pageLayout().orientation() == QPageLayout::Landscape;
    const Pages all = awaitPages(std::move(job), waiter);
    std::vector<std::size_t> wanted;
    for (std::size_t index = 0; index < all.count; ++index) {
        if (printer.fromPage() == 0 || printer.pageRanges().contains(static_cast<int>(index) + 1)) {
            wanted.push_back(index);
        }
    }
    if (wanted.empty()) {
        refuse(Words::tr("The job has none of the pages that were asked for.").toStdString());
    }
    const Pages pages{wanted.size(), [&](std::size_t index) { return all.at(wanted[index]); }, all.blank};
    const Rendering rendering{printer.docName(), paintPlot, waiter};
    // Qt's own "print to file" reports success on a full disk, and has by then replaced the old file.
    if (const QString path = printer.outputFileName();
        !path.isEmpty() && printer.paintEngine()->type() == QPaintEngine::Pdf) {
        const QByteArray pdf = pdfOf(pages, rendering);
        waiter.finish([&] { writeFile(path, pdf).value(); });
        return;
    }
    // A job that is merely ended would print the pages so far.
    paintPages(printer, pages, rendering, [&] { printer.abort(); });
}

void printWithDialog(Editor& editor) {
    QPrinter printer(QPrinter::HighResolution);
    prepare(printer, editor);
    if (QPrintDialog(&printer, &editor).exec() == QDialog::Accepted) {
        print(printer, editor);
    }
}

void showPrintPreview(Editor& editor) {
    QPrinter printer(QPrinter::HighResolution);
    prepare(printer, editor);
    QPrintPreviewDialog dialog(&printer, &editor);
    dialog.resize(editor.window()->size() * 0.9);
    QObject::connect(&dialog, &QPrintPreviewDialog::paintRequested, &editor,
                     [&](QPrinter* target) { print(*target, editor); });
    dialog.exec();
}

QStringList exportPages(Editor& editor, PageFormat format) {
    return exportFiles(&editor, editor.document().title(), {pageFilters().at(static_cast<int>(format))},
                       [&](const QString& path, Waiter& waiter) {
                           return renderJob(editor.printJob(), path, {{}, paintPlot, waiter});
                       });
}

} // namespace slipway
