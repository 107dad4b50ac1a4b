#include "core/sheet/table_block.h"

#include "core/base/text.h"

#include <numeric>

namespace slipway::sheet {
namespace {

constexpr double columnGap = mm(2.2);

TextStyle toned(TextStyle style, Tone tone) {
    style.bold = tone == Tone::Strong || tone == Tone::Bad;
    style.ink = tone == Tone::Muted ? darkGrey : black;
    return style;
}

double sum(const std::vector<double>& widths) {
    return std::accumulate(widths.begin(), widths.end(), 0.0);
}

/// Headings wrap first, at their spaces; if that is not enough, the widest columns are cut to one width.
std::vector<double> columnWidths(const TextMeasurer& measurer, const Table& table, const TextStyle& style,
                                 double room) {
    std::vector<double> roomy;
    std::vector<double> tight;
    const TextStyle heading = toned(style, Tone::Strong);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const std::string title = printable(table.columns[column].heading());
        double width = 0;
        for (const std::string_view word : split(title, " ")) {
            width = std::max(width, measurer.width(std::string(word), heading));
        }
        for (const Row& each : table.rows) {
            const Cell& cell = each.cells[column];
            width = std::max(width, measurer.width(printable(cell.text), toned(style, cell.tone)));
        }
        tight.push_back(width + 0.1);
        roomy.push_back(std::max(width, measurer.width(title, heading)));
    }
    if (sum(roomy) <= room) {
        return roomy;
    }
    for (double cap = room; sum(tight) > room;) {
        cap *= 0.97;
        for (double& width : tight) {
            width = std::min(width, cap);
        }
    }
    return tight;
}

} // namespace

Blocks tableRows(const TextMeasurer& measurer, const Table& table, const TextStyle& style, double width) {
    const double gaps = columnGap * static_cast<double>(table.columns.size() - 1);
    const std::vector<double> widths = columnWidths(measurer, table, style, width - gaps);
    const auto line = [&](const std::vector<Cell>& cells, Align vertical) {
        Blocks blocks;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const Align align = table.columns[column].numeric ? Align::End : Align::Start;
            Blocks lines =
                paragraph(measurer, cells[column].text, toned(style, cells[column].tone), widths[column]);
            blocks.push_back(within(stack(std::move(lines), 0, align), widths[column], align));
        }
        return row(std::move(blocks), columnGap, vertical);
    };

    std::vector<Cell> headings;
    headings.reserve(table.columns.size());
    for (const Column& column : table.columns) {
        headings.push_back({.text = column.heading(), .tone = Tone::Strong});
    }
    Blocks rows = listOf(stack(listOf(line(headings, Align::End), rule(sum(widths) + gaps, 0.4), space(0.4)), 0.5));
    for (const Row& each : table.rows) {
        rows.push_back(line(each.cells, Align::Start));
    }
    return rows;
}

} // namespace slipway::sheet
