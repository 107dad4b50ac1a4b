#include "core/fullthrust/sheets/symbol_blocks.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/fullthrust/sheets/rings.h"

namespace slipway::fullthrust {
namespace {

using namespace sheet;

constexpr TextStyle captionStyle{smallestType};

std::string filledIn(const std::string& pattern, const SymbolUse& use) {
    constexpr std::array numerals{"", "I", "II", "III", "IV"};
    if (pattern == "{roman}" && use.size < std::ssize(numerals)) {
        return numerals.at(use.size);
    }
    if (pattern == "{code}") {
        return use.code;
    }
    return pattern.starts_with('{') ? std::to_string(use.size) : pattern;
}

void addTexts(Block& block, const TextMeasurer& measurer, const Symbol& symbol, const SymbolUse& use,
              const Rect& face) {
    for (const SymbolText& text : symbol.texts) {
        const std::string shown = filledIn(text.pattern, use);
        TextStyle style{text.points, true, text.ink};
        while (style.size > smallestType && measurer.width(shown, style) > 0.8 * face.width) {
            style.size = std::max(smallestType, style.size - 1);
        }
        if (!shown.empty() && measurer.width(shown, style) <= face.width) {
            block.add(mark(measurer, shown, style, face.centre() + Point{0, text.down * face.height / 2}));
        }
    }
}

Block captioned(Block symbol, const TextMeasurer& measurer, const std::string& caption) {
    if (caption.empty()) {
        return symbol;
    }
    Blocks lines = listOf(std::move(symbol), space(0.6));
    extend(lines, paragraph(measurer, caption, captionStyle, std::max(lines.front().width, weaponCell - 1)));
    return stack(std::move(lines), 0, Align::Centre);
}

std::string optionMarks(const Fitting& fitting) {
    std::vector<std::string> marks;
    for (const std::string& id : fitting.system->options) {
        if (const Option* option = fitting.price->option(id); option && !option->isBoat()) {
            marks.push_back(option->mark);
        }
    }
    return joined(marks, " ");
}

/// A frame of small boxes, each of which is spent or lost on its own.
Block tray(Blocks contents, double width, Id subject, int part) {
    constexpr double padding = mm(0.9);
    constexpr double gap = mm(0.4);

    Block inside = contents.empty() ? space(mm(4), mm(4)) : stack(flow(std::move(contents), width, gap), gap);
    Block block;
    block.add(
        {{0, 0, inside.width + 2 * padding, inside.height + 2 * padding}, Box{}, Role::Backdrop, subject, part});
    block.place(std::move(inside), {padding, padding});
    return block;
}

Block magazineBlock(const Drawing& drawing, const Fitting& fitting, int part) {
    // Past this many, a tally is of more use than a row of rounds.
    constexpr std::size_t mostDrawn = 100;
    const std::vector<const Symbol*> rounds = roundsOf(fitting, drawing.rules);
    Blocks contents;
    for (const Symbol* round : rounds) {
        const int number = part * static_cast<int>(rounds.size()) + static_cast<int>(contents.size());
        contents.push_back(
            symbolBlock(drawing.press.measurer, *round, {.subject = fitting.system->id, .part = number}));
        contents.back().items.front().role = Role::Shot;
        if (rounds.size() > mostDrawn) {
            contents.push_back(label(drawing.press.measurer, "× " + figure(Whole{std::ssize(rounds)}), bodyStyle));
            break;
        }
    }
    return tray(std::move(contents), mm(34), fitting.system->id, part);
}

Block squadronBlock(const Drawing& drawing, const Fitting& fitting, int part) {
    constexpr std::size_t mostDrawn = 24;
    const Rect cell{0, 0, mm(5.2), mm(3.8)};
    Blocks boats;
    for (const std::string& id : fitting.system->options) {
        if (const Option* boat = fitting.price->option(id); boat && boat->isBoat() && boats.size() < mostDrawn) {
            const int number = part * boatsOf(fitting) + static_cast<int>(boats.size());
            boats.emplace_back().add(
                {cell, Box{{std::nullopt, 0.4}, mm(1)}, Role::Shot, fitting.system->id, number});
            boats.back().add(mark(drawing.press.measurer, boat->mark, captionStyle, cell.centre()));
        }
    }
    return tray(std::move(boats), 3.3 * cell.width, fitting.system->id, part);
}

} // namespace

Block symbolBlock(const TextMeasurer& measurer, const Symbol& symbol, const SymbolUse& use) {
    const Rect bounds{0, 0, mm(symbol.widthMm), mm(symbol.heightMm)};
    Rect face = bounds;
    Block block;
    if (symbol.ring == Ring::None) {
        block.add({bounds, Stamp{&symbol.figure}, Role::Symbol, use.subject, use.part});
    } else {
        face = bounds.inset(bounds.width * (1 - ringCentre) / 2);
        block.add(
            {bounds, Stamp{&ringFigure(symbol.ring, use.arcs, use.beta)}, Role::Symbol, use.subject, use.part});
        if (!symbol.figure.empty()) {
            block.add({face, Stamp{&symbol.figure}, Role::Mark});
        }
    }
    addTexts(block, measurer, symbol, use, face);
    return block;
}

Block systemBlock(const Drawing& drawing, const Fitting& fitting, int part, int size, const std::string& note) {
    const TextMeasurer& measurer = drawing.press.measurer;
    const System& system = *fitting.system;
    SymbolUse use{size, {}, system.arcs, drawing.design.betaArcs, system.id, part};
    if (!fitting.type) {
        return captioned(symbolBlock(measurer, drawing.rules.symbol("unknown"), use), measurer,
                         system.foreignName());
    }
    use.code = shortened(fitting.type->code, 4);
    const Symbol& symbol = drawing.rules.symbol(fitting.type->symbol);
    const std::string caption = joined({optionMarks(fitting), note}, " ");
    if (fitting.is("gunboats")) {
        return captioned(squadronBlock(drawing, fitting, part), measurer,
                         joined({caption, size > 0 ? phrase("ECM {}", size) : ""}, " "));
    }
    return captioned(symbol.loads.empty() ? symbolBlock(measurer, symbol, use)
                                          : magazineBlock(drawing, fitting, part),
                     measurer, caption);
}

Block hangarBlock(const Drawing& drawing, const Fitting& hangar, int part, const Fitting& group) {
    const TextMeasurer& measurer = drawing.press.measurer;
    Block block = symbolBlock(measurer, drawing.rules.symbol(hangar.type->symbol),
                              {.subject = hangar.system->id, .part = part});
    Block inside = symbolBlock(measurer, drawing.rules.symbol(group.type->symbol), {});
    inside.items.front().role = Role::Mark;
    const Point at{(block.width - inside.width) / 2, block.height * 0.7 - inside.height / 2};
    block.place(std::move(inside), at);
    return captioned(std::move(block), measurer, joined({optionMarks(hangar), optionMarks(group)}, " "));
}

std::vector<const Symbol*> roundsOf(const Fitting& fitting, const Rules& rules) {
    const std::vector<Load>& loads = rules.symbol(fitting.type->symbol).loads;
    if (loads.empty()) {
        return {};
    }
    const int capacity = fitting.system->size;
    const Load& usual = loads.front();
    const Load& other = loads.back();
    int count = capacity / usual.size;
    while (count >= 0 && (capacity - count * usual.size) % other.size != 0) {
        --count;
    }
    std::vector rounds(std::max(0, count), &rules.symbol(usual.symbol));
    rounds.insert(rounds.end(), (capacity - std::max(0, count) * usual.size) / other.size,
                  &rules.symbol(other.symbol));
    return rounds;
}

} // namespace slipway::fullthrust
