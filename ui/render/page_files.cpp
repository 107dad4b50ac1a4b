#include "ui/render/page_files.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/document/names.h"
#include "ui/render/fonts.h"

#include <QBuffer>
#include <QDir>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace slipway {
namespace {

using sheet::Page;

constexpr double pointsPerInch = 72;
constexpr double layoutShare = 0.2;

void paintOn(QPainter& painter, PagePainter& pagePainter, const Page& page) {
    const double scale = painter.device()->logicalDpiX() / pointsPerInch;
    painter.setWorldTransform(QTransform::fromScale(scale, scale));
    pagePainter.paint(painter, page);
}

void report(const Rendering& rendering, std::size_t done, const Pages& pages) {
    rendering.waiter.report(layoutShare +
                            (1 - layoutShare) * static_cast<double>(done) / static_cast<double>(pages.count));
}

QSize pixelSize(const Page& page, double dotsPerInch) {
    return (QSizeF(page.width, page.height) * dotsPerInch / pointsPerInch).toSize();
}

QByteArray svgOf(const Page& page, PagePainter& pagePainter, const QString& title) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(qRound(pointsPerInch * unitsPerPoint));
    generator.setSize(pixelSize(page, generator.resolution()));
    generator.setViewBox(QRect({}, generator.size()));
    // Qt 6.4 writes a title unescaped and later versions escape it, so it goes in afterwards.
    generator.setTitle(u"TITLE"_s);
    generator.setDescription(u"Slipway"_s);
    QPainter painter(&generator);
    painter.fillRect(generator.viewBox(), Qt::white);
    paintOn(painter, pagePainter, page);
    painter.end();
    // The font is named, not embedded, so name its equals too.
    return QByteArray(buffer.data())
        .replace("font-family=\"Liberation Sans\"", "font-family=\"Liberation Sans, Arial, sans-serif\"")
        .replace("<title>TITLE<", "<title>" + qt(printable(title.toStdString())).toHtmlEscaped().toUtf8() + '<');
}

QByteArray pngOf(const Page& page, PagePainter& pagePainter, Waiter& waiter) {
    constexpr double dotsPerInch = 300;
    const bool hasColour = std::ranges::any_of(
        page.items, [](const sheet::Item& item) { return std::holds_alternative<sheet::PlotSlot>(item.content); });
    QImage image(pixelSize(page, dotsPerInch), QImage::Format_RGB32);
    image.setDotsPerMeterX(qRound(dotsPerInch / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    image.fill(Qt::white);
    QPainter painter(&image);
    paintOn(painter, pagePainter, page);
    painter.end();
    return waiter.await([image, hasColour](const Progress&) {
        QBuffer buffer;
        if (!(hasColour ? image : image.convertToFormat(QImage::Format_Grayscale8)).save(&buffer, "PNG")) {
            refuse(phrase("there is not enough memory for the picture"));
        }
        return QByteArray(buffer.data());
    });
}

QString numbered(const QString& path, std::size_t index, std::size_t count) {
    const qsizetype dot = path.lastIndexOf(u'.');
    const auto digits = static_cast<int>(QString::number(count).size());
    return count == 1 ? path : path.left(dot) + u"-%1"_s.arg(index + 1, digits, 10, QChar(u'0')) + path.mid(dot);
}

} // namespace

PageFormat pageFormatOf(const QString& path) {
    const qsizetype format = QStringList{u"pdf"_s, u"svg"_s, u"png"_s}.indexOf(QFileInfo(path).suffix().toLower());
    if (format < 0) {
        throw Refusal(inFile(path, error("FILE", phrase("the name must end in .pdf, .svg or .png"))));
    }
    return static_cast<PageFormat>(format);
}

QPageLayout pageLayoutOf(const Page& page) {
    const auto [shorter, longer] = std::minmax(page.width, page.height);
    QPageLayout layout(QPageSize(QSizeF(shorter, longer), QPageSize::Point),
                       page.width > page.height ? QPageLayout::Landscape : QPageLayout::Portrait, {});
    layout.setMode(QPageLayout::FullPageMode);
    return layout;
}

Pages awaitPages(PrintJob job, Waiter& waiter) {
    return waiter.await([job = std::move(job)](const Progress& progress) {
        return pagesOf(job, [&](double done) { progress(layoutShare * done); });
    });
}

void paintPages(QPagedPaintDevice& device, const Pages& pages, const Rendering& rendering,
                const std::function<void()>& abort) {
    requireFont();
    PagePainter pagePainter(rendering.paintPlot);
    QPainter painter;
    const Result<> painted = attempt([&] {
        for (std::size_t index = 0; index < pages.count; ++index) {
            report(rendering, index, pages);
            if (!(index == 0 ? painter.begin(&device) : device.newPage())) {
                refuse(phrase("the printer did not take page {}", index + 1));
            }
            paintOn(painter, pagePainter, pages.at(index));
        }
    });
    if (!painted && abort) {
        abort();
    }
    painted.value();
}

QByteArray pdfOf(const Pages& pages, const Rendering& rendering) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(qRound(pointsPerInch * unitsPerPoint));
    writer.setTitle(rendering.title);
    writer.setCreator(u"Slipway"_s);
    writer.setPageLayout(pageLayoutOf(pages.blank));
    paintPages(writer, pages, rendering);
    return buffer.data();
}

FileBatch renderPages(const Pages& pages, const QString& path, const Rendering& rendering) {
    const PageFormat format = pageFormatOf(path);
    FileBatch files;
    if (format == PageFormat::Pdf) {
        files.add(path, pdfOf(pages, rendering));
        return files;
    }
    requireFont();
    PagePainter pagePainter(rendering.paintPlot);
    for (std::size_t index = 0; index < pages.count; ++index) {
        report(rendering, index, pages);
        const Page page = pages.at(index);
        files.add(numbered(path, index, pages.count), format == PageFormat::Svg
                                                          ? svgOf(page, pagePainter, rendering.title)
                                                          : pngOf(page, pagePainter, rendering.waiter));
    }
    return files;
}

FileBatch renderJob(PrintJob job, const QString& path, Rendering rendering) {
    job.loneCardAlone = pageFormatOf(path) != PageFormat::Pdf;
    rendering.title = qt(std::visit([](const auto& held) { return nameOf(held); }, job.contents.front()));
    return renderPages(awaitPages(std::move(job), rendering.waiter), path, rendering);
}

} // namespace slipway
