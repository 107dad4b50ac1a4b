#pragma once

#include "core/plot/plot.h"
#include "core/sheet/booklet.h"
#include "core/sheet/card.h"

#include <map>

namespace slipway::plot {

/// On paper a legend stands beneath its chart, in columns.
inline constexpr int legendColumns = 3;
inline constexpr double legendRowHeight = 9.5;

/// A scatter of single points names each beside it, and has no legend.
bool hasLegend(const Plot& plot);
double legendHeight(const Plot& plot);

/// A chart alone on a page of its own size, for export.
sheet::Page chartPage(const sheet::TextMeasurer& measurer, Plot plot);

/// A printed study: one card the width of the page, which runs on over as many pages as it takes.
class Report {
public:
    Report(const sheet::Press& press, const sheet::CardHeading& heading);

    void addText(const std::string& text, const sheet::TextStyle& style = sheet::bodyStyle);
    void addTable(const std::string& title, const Table& table);
    /// A plot without series is left out.
    void addPlot(Plot plot);
    void packInto(sheet::Booklet& booklet);

private:
    const sheet::Press& press_;
    std::string title_;
    double width_;
    sheet::Blocks strips_;
    /// By the strip from which they hold: a table's column headings, and then a blank where it ends.
    std::map<std::size_t, sheet::Block> headings_{{0, {}}};
};

} // namespace slipway::plot
