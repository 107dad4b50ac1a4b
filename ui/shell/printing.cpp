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
                    [&](const sheet::Progress& progress) { printOn(printer, editor.printJob(), progress); });
}

} // namespace

void printOn(QPrinter& printer, PrintJob job, const sheet::Progress& progress) {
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
    std::vector<sheet::Page> pages = pagesOf(job, FontMeasurer(), [&](double done) { progress(done / 3); });
    if (printer.fromPage() > 0) {
        std::erase_if(pages, [&, number = 0](const sheet::Page&) mutable {
            return !printer.pageRanges().contains(++number);
        });
    }
    if (pages.empty()) {
        refuse(Words::tr("The job has none of the pages that were asked for.").toStdString());
    }
    const Rendering rendering{printer.docName(), paintPlot, [&](double done) { progress((1 + 2 * done) / 3); }};
    // Qt's own "print to file" reports success on a full disk, and has by then replaced the old file.
    if (const QString path = printer.outputFileName();
        !path.isEmpty() && printer.paintEngine()->type() == QPaintEngine::Pdf) {
        writeFile(path, renderPages(pages, u"printed.pdf"_s, rendering).front().bytes).value();
        return;
    }
    paintPages(printer, pages, {rendering.title, paintPlot, [&](double done) {
                                    // A job that is merely ended would print the pages so far.
                                    if (const Result<> going = attempt([&] { rendering.progress(done); }); !going) {
                                        printer.abort();
                                        throw Refusal(going.failure());
                                    }
                                }});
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

QString exportPages(Editor& editor, PageFormat format) {
    return exportFiles(&editor, editor.document().title(), {pageFilters().at(static_cast<int>(format))},
                       [&](const QString& path, const sheet::Progress& progress) {
                           return renderJob(editor.printJob(), path, {{}, paintPlot, progress});
                       });
}

} // namespace slipway
