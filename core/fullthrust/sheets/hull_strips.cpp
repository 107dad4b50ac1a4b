#include "core/fullthrust/sheets/hull_strips.h"

#include "core/base/phrase.h"
#include "core/sheet/box_grid.h"

namespace slipway::fullthrust {
namespace {

using namespace sheet;

constexpr double noteGap = mm(1);
constexpr int mostStarsInBox = 4;

std::vector<int> hullRowsOf(const Design& design) {
    std::vector<int> rows = sharedOut(design.hullBoxes, design.hullRows);
    std::erase(rows, 0);
    return rows;
}

void addStars(Block& line, const Rect& box, int stars) {
    if (stars == 1 || stars > mostStarsInBox) {
        line.add({box.inset(box.width * 0.14), Stamp{&starFigure()}, Role::Mark});
        return;
    }
    for (int star = 0; star < stars; ++star) {
        const Point centre = box.centre() + polar(box.width * 0.28, 315 + star * 360.0 / stars);
        line.add({Rect::around(centre, box.width * 0.42, box.width * 0.42), Stamp{&starFigure()}, Role::Mark});
    }
}

/// What stands past the end of each row: a threshold, a stealth mark, a Sa'Vasku generator.
Blocks rowEnds(const Drawing& drawing) {
    const Design& design = drawing.design;
    const TextMeasurer& measurer = drawing.press.measurer;
    const std::vector<std::string>& thresholds = drawing.rules.hull().thresholds;
    const int rows = static_cast<int>(hullRowsOf(design).size());
    const std::vector<int> power = sharedOut(levelsOf(drawing.fittings, "power"), std::max(1, rows));
    const int lastStars = crewStars(design.hullBoxes, drawing.totals.crew)[design.hullBoxes];
    Blocks ends;
    for (int index = 0; index < rows; ++index) {
        Blocks parts;
        if ((design.stealth == 1 && index == 1) || (design.stealth == 2 && (index == 0 || index == 2))) {
            parts.push_back(symbolBlock(measurer, drawing.rules.symbol("stealth-hull"), {}));
        }
        if (const int points = power[rows - 1 - index]; points > 0) {
            parts.push_back(label(measurer, phrase("{} power", points), {smallestType, true}));
        }
        if (index < rows - 1) {
            parts.push_back(
                label(measurer, thresholds[std::min<std::size_t>(index, thresholds.size() - 1)], smallStyle));
        } else if (lastStars > mostStarsInBox) {
            parts.push_back(label(measurer, phrase("{} crew", lastStars), smallStyle));
        }
        ends.push_back(row(std::move(parts), noteGap));
    }
    return ends;
}

int longestArmourLayer(const Design& design) {
    int longest = 0;
    for (const ArmourLayer& layer : design.armour) {
        longest = std::max(longest, layer.boxes());
    }
    return longest;
}

/// Adds one row of boxes, on as many lines as it takes. `addBox` is given each box's place in the row.
void addRow(Blocks& lines, const Press& press, int boxes, int across, const BoxMaker& addBox) {
    const double box = press.options.box();
    for (int first = 0; first < boxes; first += across) {
        const int end = std::min(boxes, first + across);
        Block& line = lines.emplace_back();
        for (int index = press.sizesOnly ? end - 1 : first; index < end; ++index) {
            addBox(line, index, {(index - first) * box, 0, box, box});
        }
    }
    if (boxes > across) {
        lines.push_back(space(mm(1)));
    }
}

Blocks trackLines(const Drawing& drawing, double width) {
    const Design& design = drawing.design;
    const double box = drawing.press.options.box();
    Blocks ends = rowEnds(drawing);
    Blocks lines;
    int number = 0;
    for (auto layer = design.armour.rbegin(); layer != design.armour.rend(); ++layer) {
        addRow(lines, drawing.press, layer->boxes(), static_cast<int>(width / box + tolerance),
               [&](Block& line, int index, const Rect& bounds) {
                   line.add({bounds, Stamp{index < layer->plain ? &discFigure() : &diamondFigure()},
                             Role::ArmourBox, 0, ++number});
               });
    }
    lines.push_back(space(number > 0 ? mm(0.4) : 0));

    const std::map<int, int> stars = crewStars(design.hullBoxes, drawing.totals.crew);
    const int across = static_cast<int>((width - widthOf(ends) - noteGap) / box + tolerance);
    auto end = ends.begin();
    number = 0;
    for (const int boxes : hullRowsOf(design)) {
        addRow(lines, drawing.press, boxes, across, [&](Block& line, int index, const Rect& bounds) {
            line.add(tickBox(bounds, Role::HullBox, ++number));
            if (stars.contains(number)) {
                addStars(line, bounds, stars.at(number));
            }
            if (index == boxes - 1) {
                const Point at{bounds.right() + noteGap, (box - end->height) / 2};
                line.place(std::move(*end++), at);
            }
        });
    }
    return lines;
}

Blocks driveSymbols(const Drawing& drawing) {
    const Design& design = drawing.design;
    Blocks symbols;
    const auto add = [&](std::string_view id, int size, Id subject, int part = 0) {
        symbols.push_back(symbolBlock(drawing.press.measurer, drawing.rules.symbol(id),
                                      {.size = size, .subject = subject, .part = part}));
    };
    if (design.ftl != Ftl::None) {
        add(design.ftl == Ftl::Advanced ? "advanced-ftl" : "ftl", 0, ftlSubject);
    }
    if (design.ftl != Ftl::None && design.towedMass > 0) {
        add("tug", design.towedMass, ftlSubject, 1);
    }
    if (design.species == Species::SaVasku) {
        add("drive-node", 0, driveSubject);
        return symbols;
    }
    add(design.advancedDrive ? "advanced-drive" : "drive", design.thrust, driveSubject);

    constexpr double padding = mm(1);
    Block core;
    int part = 0;
    for (const char* id : {"bridge", "life-support", "power-core"}) {
        core.place(
            symbolBlock(drawing.press.measurer, drawing.rules.symbol(id), {.subject = coreSubject, .part = part++}),
            {core.width + padding, padding});
    }
    core.add({{0, 0, core.width + padding, core.height + padding}, Box{{}, mm(1)}, Role::Backdrop});
    symbols.push_back(std::move(core));
    if (design.flawed) {
        add("flawed", 0, 0);
    }
    return symbols;
}

} // namespace

double unwrappedHullWidth(const Drawing& drawing) {
    const double box = drawing.press.options.box();
    const int longestRow = sharedOut(drawing.design.hullBoxes, drawing.design.hullRows).front();
    return std::max(longestArmourLayer(drawing.design) * box,
                    longestRow * box + noteGap + widthOf(rowEnds(drawing)));
}

Blocks hullStrips(const Drawing& drawing, double width) {
    Blocks lines = trackLines(drawing, width);
    // The boxes are centred, not the notes beside them, while there is room for those.
    double boxesWidth = 0;
    for (const Block& line : lines) {
        for (const Item& item : line.items) {
            boxesWidth = item.role == Role::HullBox || item.role == Role::ArmourBox
                             ? std::max(boxesWidth, item.bounds.right())
                             : boxesWidth;
        }
    }
    const double left = std::min((width - boxesWidth) / 2, width - widthOf(lines));
    Blocks strips;
    for (Block& line : lines) {
        strips.emplace_back().place(std::move(line), {left, 0});
    }
    strips.push_back(space(mm(2)));
    for (Block& line : flow(driveSymbols(drawing), width, mm(3), Align::End)) {
        strips.push_back(within(std::move(line), width, Align::Centre));
    }
    return strips;
}

} // namespace slipway::fullthrust
