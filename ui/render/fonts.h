#pragma once

#include "core/sheet/page.h"

#include <QFont>
#include <QFontMetricsF>

#include <map>
#include <unordered_map>

namespace slipway {

/// Pages are painted in these units, because a font measures alike on every device only at a whole pixel size.
inline constexpr double unitsPerPoint = 10;

QFont sheetFont(const sheet::TextStyle& style);
/// Refuses on a machine with no font at all, where Qt would quietly leave out every word.
void requireFont();

/// Measures with the font that the painter uses. It remembers its answers, so use one for each thread.
class FontMeasurer : public sheet::TextMeasurer {
public:
    double width(const std::string& text, const sheet::TextStyle& style) const override;
    std::vector<std::string> wrap(const std::string& text, const sheet::TextStyle& style,
                                  double width) const override;

private:
    struct Face {
        QFontMetricsF metrics;
        std::unordered_map<std::string, double> widths;
    };

    mutable std::map<std::pair<double, bool>, Face> faces_;
};

} // namespace slipway
