#include "ui/render/fonts.h"

#include "core/base/diagnostic.h"
#include "core/base/phrase.h"
#include "ui/files/strings.h"

#include <QFontDatabase>
#include <QTextLayout>

namespace slipway {

QFont sheetFont(const sheet::TextStyle& style) {
    // The two have the same widths, and one or the other is on every system.
    QFont font(QStringList{u"Liberation Sans"_s, u"Arial"_s});
    font.setPixelSize(qRound(style.size * unitsPerPoint));
    font.setBold(style.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Scripts that need shaping still get it.
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    // SVG cannot ask a viewer for the same kerning, and without it a name is always found whole in a PDF.
    font.setKerning(false);
    return font;
}

void requireFont() {
    if (QFontDatabase::families().isEmpty()) {
        refuse(phrase("this machine has no fonts; install Liberation Sans (fonts-liberation2 on Debian)"));
    }
}

double FontMeasurer::width(const std::string& text, const sheet::TextStyle& style) const {
    constexpr std::size_t mostRemembered = 20'000;
    auto face = faces_.find({style.size, style.bold});
    if (face == faces_.end()) {
        face = faces_.emplace(std::pair(style.size, style.bold), Face{QFontMetricsF(sheetFont(style))}).first;
    }
    auto& [metrics, widths] = face->second;
    if (widths.size() > mostRemembered) {
        widths.clear();
    }
    const auto [entry, isNew] = widths.try_emplace(text);
    if (isNew) {
        entry->second = metrics.horizontalAdvance(qt(text)) / unitsPerPoint;
    }
    return entry->second;
}

std::vector<std::string> FontMeasurer::wrap(const std::string& text, const sheet::TextStyle& style,
                                            double width) const {
    QTextLayout layout(qt(text), sheetFont(style));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    std::vector<std::string> lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        // A line on its own may measure wider than in its paragraph, as when a joined script is cut.
        std::string piece;
        for (double room = width; room > 0 && (piece.empty() || this->width(piece, style) > width);
             room -= style.size / 2) {
            line.setLineWidth(room * unitsPerPoint);
            piece = layout.text().mid(line.textStart(), line.textLength()).trimmed().toStdString();
        }
        lines.push_back(std::move(piece));
    }
    layout.endLayout();
    return lines;
}

} // namespace slipway
