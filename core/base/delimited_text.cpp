#include "core/base/delimited_text.h"

#include "core/base/diagnostic.h"
#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

#include <sstream>

namespace slipway {
namespace {

std::string takeCell(std::string_view& text, char separator, int& line) {
    std::string cell;
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    for (bool isQuoted = take(text, "\""); isQuoted && !text.empty();) {
        if (take(text, "\"") && !text.starts_with('"')) {
            isQuoted = false;
        } else {
            line += text.front() == '\n' ? 1 : 0;
            cell += text.front();
            text.remove_prefix(1);
        }
    }
    const std::size_t end = std::min(text.find_first_of(std::string{separator, '\r', '\n'}), text.size());
    cell += text.substr(0, end);
    text.remove_prefix(end);
    return std::string(trimmed(cell));
}

std::vector<TextRow> rowsSplitAt(char separator, std::string_view text, std::size_t mostRows) {
    constexpr std::size_t mostColumns = 200;
    std::vector<TextRow> rows;
    for (int line = 1; !text.empty() && rows.size() <= mostRows; ++line) {
        TextRow row{line};
        do {
            row.cells.resize(std::min(row.cells.size(), mostColumns));
            row.cells.push_back(takeCell(text, separator, line));
        } while (take(text, std::string_view(&separator, 1)));
        take(text, "\r");
        take(text, "\n");
        if (!std::ranges::all_of(row.cells, &std::string::empty)) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

char otherMark(char mark) {
    return mark == '.' ? ',' : '.';
}

/// Whether every one of these marks could be separating thousands.
bool couldGroup(std::string_view number, char mark) {
    const std::string_view whole = number.substr(0, number.find(otherMark(mark)));
    const std::vector<std::string_view> groups = split(whole, std::string_view(&mark, 1));
    return number.find(mark, whole.size()) == std::string_view::npos &&
           (whole.find(mark) == std::string_view::npos ||
            (groups.size() > 1 && groups.front().size() <= 3 && !whole.starts_with('0') &&
             std::all_of(groups.begin() + 1, groups.end(),
                         [](std::string_view group) { return group.size() == 3; })));
}

} // namespace

std::vector<TextRow> rowsOf(std::string_view text, std::size_t mostRows) {
    // Decimal commas can outnumber the real separators, so commas come last and the first to make a table wins.
    constexpr std::size_t fewestColumns = 3;
    std::vector<TextRow> rows;
    for (const char separator : {'\t', ';', ','}) {
        rows = rowsSplitAt(separator, text, mostRows);
        if (2 * std::ranges::count_if(rows, [](const TextRow& row) { return row.cells.size() >= fewestColumns; }) >=
            std::ssize(rows)) {
            break;
        }
    }
    if (rows.size() > mostRows) {
        refuse(phrase("the table passes the limit of {} rows", figure(static_cast<Whole>(mostRows))));
    }
    return rows;
}

void DecimalMark::learnFrom(std::string_view number) {
    for (const char mark : {'.', ','}) {
        if (!proven_ && std::ranges::count(number, mark) == 1 && !couldGroup(number, mark)) {
            proven_ = mark;
        }
    }
}

std::optional<double> DecimalMark::read(std::string_view number) const {
    const char decimal = proven_.value_or(usual_);
    if (!couldGroup(number, otherMark(decimal))) {
        return std::nullopt;
    }
    if (!proven_ && std::ranges::count(number, otherMark(decimal)) == 1) {
        refuse(phrase(
            "{} could be read two ways; write it without a thousands separator, or with “{}” as its decimal mark",
            shortened(number), decimal));
    }
    std::string plain(number);
    std::erase(plain, otherMark(decimal));
    std::ranges::replace(plain, decimal, '.');
    std::istringstream stream(plain);
    stream.imbue(std::locale::classic());
    double value = 0;
    return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
}

} // namespace slipway
