#include "core/sheet/card.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::sheet {
namespace {

constexpr double frameLine = 0.8;
constexpr double textGap = mm(2);

/// The left text wraps in what the right one leaves, or above it where that would be too little.
Blocks leftAndRight(const TextMeasurer& measurer, const std::string& left, const TextStyle& leftStyle,
                    const std::string& right, const TextStyle& rightStyle, double width) {
    Block aside = label(measurer, right, rightStyle);
    const double room = width - aside.width - textGap;
    if (room < width / 3) {
        Blocks lines = paragraph(measurer, left, leftStyle, width);
        extend(lines, paragraph(measurer, right, rightStyle, width));
        return lines;
    }
    Blocks lines = paragraph(measurer, left, leftStyle, room);
    // Text is centred on its capitals, so this puts both on one baseline.
    const double drop =
        (lines.front().height + leftStyle.capitalHeight() - aside.height - rightStyle.capitalHeight()) / 2;
    const Point at{width - aside.width, std::max(0.0, drop)};
    lines.front().place(std::move(aside), at);
    return lines;
}

Block illegalStamp(const TextMeasurer& measurer, const Diagnostics& problems, double width) {
    constexpr std::size_t mostShown = 3;
    constexpr double padding = mm(1.2);
    std::vector<std::string> reasons;
    Whole unshown = 0;
    for (const Diagnostic& problem : problems) {
        if (problem.severity == Severity::Error && reasons.size() < mostShown) {
            reasons.push_back(shortened(problem.message, 160));
        } else if (problem.severity == Severity::Error) {
            ++unshown;
        }
    }
    if (unshown > 0) {
        reasons.push_back(phrase("And {}.", counted(unshown, "more problem", "more problems")));
    }
    Block word = label(measurer, phrase("NOT LEGAL"), headingStyle);
    Block why =
        stack(paragraph(measurer, joined(reasons, " "), smallStyle, width - word.width - textGap - 2 * padding));
    Block content = row(listOf(std::move(word), std::move(why)), textGap);
    Block stamp;
    stamp.add({{0, 0, width, content.height + 2 * padding}, Box{{0.92, 1.2}, mm(0.8)}, Role::Backdrop});
    stamp.place(std::move(content), {padding, padding});
    return stamp;
}

Block frame(Blocks strips, double width) {
    const Rect outer{0, 0, width + 2 * cardPadding, heightOf(strips) + 2 * cardPadding};
    Block card = space(outer.height, outer.width);
    card.add({outer.inset(frameLine / 2), Box{{std::nullopt, frameLine}, mm(1.6)}, Role::Frame});
    card.place(stack(std::move(strips)), {cardPadding, cardPadding});
    return card;
}

double roomDownCard(const PrintOptions& options) {
    return options.printable().height - 2 * cardPadding;
}

} // namespace

double cardRoom(const PrintOptions& options, int across) {
    return (options.printable().width + cardGap) / across - cardGap - 2 * cardPadding;
}

double narrowCardRoom(const PrintOptions& options) {
    return cardRoom(options, cardRoom(options, 3) >= mm(76) ? 3 : 2);
}

bool fitsOneCard(const Blocks& strips, const PrintOptions& options) {
    return heightOf(strips) <= roomDownCard(options);
}

Blocks headingStrips(const Press& press, const CardHeading& heading, const Diagnostics& problems, double width) {
    const bool isLong = press.measurer.width(printable(heading.title), titleStyle) > 1.4 * width;
    Blocks strips = leftAndRight(press.measurer, heading.title, isLong ? headingStyle : titleStyle, heading.price,
                                 headingStyle, width);
    extend(strips, leftAndRight(press.measurer, heading.subtitle, bodyStyle, heading.figures, bodyStyle, width));
    extend(strips, listOf(space(mm(0.9)), rule(width), space(mm(2))));
    if (hasErrors(problems)) {
        extend(strips, listOf(illegalStamp(press.measurer, problems, width), space(mm(2))));
    }
    return strips;
}

Blocks sectionStrips(const Press& press, const std::string& title, const std::string& remark, double width) {
    Block name = label(press.measurer, title, headingStyle);
    Block aside = stack(paragraph(press.measurer, remark, smallStyle, width - name.width - textGap));
    Block line = row(listOf(std::move(name), stack(listOf(space(2.3), std::move(aside)))), textGap, Align::Start);
    return listOf(stack(listOf(std::move(line), space(mm(1)))));
}

Blocks framed(const Press& press, Blocks strips, double width, const std::string& title,
              const std::function<Block(std::size_t)>& headingsAbove) {
    Blocks cards;
    Blocks current;
    double used = 0;
    for (Block& strip : strips) {
        if (!strip.items.empty() && !current.empty() && used + strip.height > roomDownCard(press.options)) {
            while (current.back().items.empty()) {
                current.pop_back();
            }
            cards.push_back(frame(std::move(current), width));
            const std::string again = phrase("{}, part {}", shortened(title), cards.size() + 1);
            current = paragraph(press.measurer, again, headingStyle, width);
            extend(current, listOf(space(mm(0.9)), rule(width), space(mm(2)),
                                   headingsAbove ? headingsAbove(&strip - strips.data()) : Block()));
            used = heightOf(current);
        }
        used += strip.height;
        current.push_back(std::move(strip));
    }
    while (heightOf(current) > roomDownCard(press.options) && current.back().items.empty()) {
        current.pop_back();
    }
    cards.push_back(frame(std::move(current), width));
    return cards;
}

} // namespace slipway::sheet
