#include "core/fullthrust/sheets/fuel_strips.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/sheet/box_grid.h"
#include "core/sheet/card.h"
#include "core/sheet/table_block.h"

namespace slipway::fullthrust {
namespace {

using namespace sheet;

/// Bands that can give a bonus are shaded, by turns lighter and darker, and never too dark for a pencil.
std::optional<Ink> shadeOf(const FuelTrack& track, const Band* band) {
    if (!band || !track.gainsFrom(*band)) {
        return std::nullopt;
    }
    return band->extraPer % 2 == 0 ? 0.9 : 0.8;
}

Blocks trackBlocks(const Press& press, const FuelTrack& track) {
    const auto addBox = [&](Block& block, int number, const Rect& bounds) {
        const Band* band = track.bandAt(number);
        block.add(tickBox(bounds, Role::FuelBox, number, shadeOf(track, band)));
        if (band && band->from == number) {
            constexpr double bar = 1.4;
            const bool gains = track.gainsFrom(*band);
            block.add(solidBar({bounds.x, bounds.y, bar, bounds.height}, Role::Mark));
            block.add(mark(press.measurer, std::to_string(band->extraPer),
                           {smallestType, gains, gains ? black : darkGrey}, bounds.centre() + Point{bar / 2, 0}));
        }
    };
    constexpr int rowsInBlock = 10;
    return boxGrid(press, static_cast<int>(track.boxes),
                   track.boxes <= 150 && press.options.boxMm <= 6 ? 15 : rowsInBlock, addBox,
                   [](int number) { return std::to_string(number); });
}

Table bandTable(const FuelTrack& track) {
    Table table{{{phrase("Burned")}, {phrase("Each box")}, numberColumn(phrase("Bonus at"))}};
    const auto add = [&](Whole from, Whole to, const std::string& each, const std::string& bonus) {
        const Tone tone = bonus.empty() ? Tone::Muted : Tone::Normal;
        table.add({{.text = from == to ? std::to_string(from) : fmt::format("{}–{}", from, to), .tone = tone},
                   {.text = each, .tone = tone},
                   {.text = orElse(bonus, "–"), .tone = bonus.empty() ? tone : Tone::Strong}});
    };
    add(0, track.bands.front().from - 1, "1", {});
    for (const Band& band : track.bands) {
        const int boxes = band.extraPer;
        const std::string bonus = boxes == 1 ? phrase("1 gives 2") : phrase("{} give {}", boxes, boxes + 1);
        add(band.from, track.lastBoxOf(band), band.thrustPerBox(), track.gainsFrom(band) ? bonus : "");
    }
    return table;
}

} // namespace

double narrowestFuelPanel(const PrintOptions& options) {
    return std::max(mm(46), boxesInRow * options.box() + mm(7.5));
}

Blocks fuelStrips(const Press& press, const FuelTrack& track, const std::string& contents, double width) {
    if (!track.fitsSheet()) {
        return sectionStrips(press, phrase("Fuel"), phrase("{}: too many to draw", contents), width);
    }
    const std::string howToRead = track.bands.empty() ? phrase("each box gives 1 thrust")
                                                      : phrase("use the last box crossed off before this turn");
    Blocks strips = sectionStrips(press, phrase("Fuel"), contents + " · " + howToRead, width);
    Blocks blocks = trackBlocks(press, track);
    if (!track.bands.empty()) {
        blocks.push_back(stack(tableRows(press.measurer, bandTable(track), smallStyle, width)));
    }
    Blocks rows = flow(std::move(blocks), width, mm(3.5), Align::Start);
    // The title stays with the first boxes.
    strips = listOf(stack(listOf(std::move(strips.front()), std::move(rows.front()))));
    for (std::size_t index = 1; index < rows.size(); ++index) {
        extend(strips, listOf(space(mm(2)), std::move(rows[index])));
    }
    return strips;
}

Blocks footnoteStrips(const Press& press, const std::vector<std::string>& phrases, double width) {
    std::vector<std::string> lines;
    for (const std::string& each : phrases) {
        if (!lines.empty() && press.measurer.width(printable(lines.back() + " · " + each), noteStyle) <= width) {
            lines.back() += " · " + each;
        } else {
            lines.push_back(each);
        }
    }
    Blocks strips = listOf(space(mm(1.6)));
    for (const std::string& line : lines) {
        extend(strips, paragraph(press.measurer, line, noteStyle, width));
    }
    return strips;
}

} // namespace slipway::fullthrust
