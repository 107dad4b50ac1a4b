#include "core/plot/report.h"

#include "core/sheet/table_block.h"

namespace slipway::plot {
namespace {

using namespace sheet;

Block chartBlock(const TextMeasurer& measurer, Plot plot, double width, double height) {
    Blocks parts = paragraph(measurer, plot.title, headingStyle, width);
    Blocks note = plot.note.empty() ? Blocks() : paragraph(measurer, plot.note, noteStyle, width);
    const Rect slot{0, 0, width, height + legendHeight(plot)};
    parts.emplace_back().add({slot, PlotSlot{std::make_shared<const Plot>(std::move(plot))}});
    extend(parts, std::move(note));
    return stack(std::move(parts));
}

} // namespace

bool hasLegend(const Plot& plot) {
    return !std::ranges::all_of(plot.series, [](const Series& series) {
        return series.shape == Shape::Points && series.samples.size() <= 1;
    });
}

double legendHeight(const Plot& plot) {
    return hasLegend(plot)
               ? std::ceil(static_cast<double>(plot.series.size()) / legendColumns) * legendRowHeight + 2
               : 0;
}

Page chartPage(const TextMeasurer& measurer, Plot plot) {
    constexpr double border = mm(5);
    Block chart = chartBlock(measurer, std::move(plot), mm(180), mm(105));
    Page page = space(chart.height + 2 * border, chart.width + 2 * border);
    page.place(std::move(chart), {border, border});
    return page;
}

Report::Report(const Press& press, const CardHeading& heading)
    : press_(press), title_(heading.title), width_(cardRoom(press.options, 1)),
      strips_(headingStrips(press, heading, {}, width_)) {}

void Report::addText(const std::string& text, const TextStyle& style) {
    if (!text.empty()) {
        extend(strips_, paragraph(press_.measurer, text, style, width_));
        strips_.push_back(space(mm(2)));
    }
}

void Report::addTable(const std::string& title, const Table& table) {
    if (table.rows.empty()) {
        return;
    }
    Blocks rows = tableRows(press_.measurer, table, smallStyle, width_);
    headings_[strips_.size() + 1] = rows.front();
    // The title and the headings stay with the first row, and a short table stays whole.
    const auto kept = rows.begin() + (heightOf(rows) < mm(50) ? std::ssize(rows) : 2);
    Blocks lead = paragraph(press_.measurer, title, headingStyle, width_);
    lead.push_back(space(mm(0.8)));
    std::move(rows.begin(), kept, std::back_inserter(lead));
    strips_.push_back(stack(std::move(lead)));
    std::move(kept, rows.end(), std::back_inserter(strips_));
    headings_[strips_.size()] = {};
    strips_.push_back(space(mm(3)));
}

void Report::addPlot(Plot plot) {
    if (!plot.series.empty()) {
        const double room = press_.options.printable().height - mm(32) - legendHeight(plot);
        extend(strips_,
               listOf(chartBlock(press_.measurer, std::move(plot), width_, std::min(mm(68), room)), space(mm(3))));
    }
}

void Report::packInto(Booklet& booklet) {
    booklet.add(framed(press_, std::move(strips_), width_, title_,
                       [this](std::size_t strip) { return std::prev(headings_.upper_bound(strip))->second; }));
}

} // namespace slipway::plot
