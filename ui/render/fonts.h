#pragma once

#include "core/sheet/page.h"

#include <QFont>
#include <QFontMetricsF>

#include <map>
#include <unordered_map>

namespace slipway {

/// Pages are painted in these units, because a font measures alike on every device only at a whole pixel size.
inline constexpr double unitsPerPoint = 10;

/// What decides a text's font. Shaping is slow, and Latin letters do without it; Arabic would not be joined.
struct Face {
    double size = 0;
    bool isBold = false;
    bool isShaped = true;

    static Face of(const sheet::TextStyle& style, std::string_view text);
    QFont font() const;
    auto operator<=>(const Face&) const = default;
};
/// Refuses on a machine with no font at all, where Qt would quietly leave out every word.
void requireFont();

/// Measures with the font that the painter uses. It remembers its answers, so use one for each thread.
class FontMeasurer : public sheet::TextMeasurer {
public:
    double width(const std::string& text, const sheet::TextStyle& style) const override;
    std::vector<std::string> wrap(const std::string& text, const sheet::TextStyle& style,
                                  double width) const override;

private:
    struct Measures {
        QFontMetricsF metrics;
        std::unordered_map<std::string, double> widths;
    };

    mutable std::map<Face, Measures> faces_;
};

} // namespace slipway
