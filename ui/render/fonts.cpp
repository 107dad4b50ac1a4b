#include "ui/render/fonts.h"

#include "core/base/diagnostic.h"
#include "core/base/phrase.h"
#include "ui/files/strings.h"

#include <QFontDatabase>
#include <QTextLayout>

namespace slipway {

Face Face::of(const sheet::TextStyle& style, std::string_view text) {
    // In UTF-8 these bytes begin the characters from U+0300 on, but for a block of dashes and signs.
    const bool needsShaping =
        std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0xCC && byte != 0xE2; });
    return {style.size, style.bold, needsShaping};
}

QFont Face::font() const {
    // The two have the same widths, and one or the other is on every system.
    QFont font(QStringList{u"Liberation Sans"_s, u"Arial"_s});
    font.setPixelSize(qRound(size * unitsPerPoint));
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | (isShaped ? 0 : QFont::PreferNoShaping)));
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
    const Face face = Face::of(style, text);
    auto known = faces_.find(face);
    if (known == faces_.end()) {
        known = faces_.emplace(face, Measures{QFontMetricsF(face.font())}).first;
    }
    auto& [metrics, widths] = known->second;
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
    QTextLayout layout(qt(text), Face::of(style, text).font());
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
