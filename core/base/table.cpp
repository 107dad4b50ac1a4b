#include "core/base/table.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

#include <fmt/core.h>

namespace slipway {
namespace {

std::string spreadsheetField(const std::string& text, char separator) {
    std::string field = text.find_first_of("=+-@\t\r") == 0 ? "'" + text : text;
    // A spreadsheet in another locale splits at semicolons, so those are quoted too.
    if (field.find_first_of(std::string{separator, ';', '"', '\n', '\r'}) == std::string::npos) {
        return field;
    }
    for (std::size_t at = field.find('"'); at != std::string::npos; at = field.find('"', at + 2)) {
        field.insert(at, 1, '"');
    }
    return '"' + field + '"';
}

} // namespace

Column numberColumn(std::string title, std::string unit) {
    return {std::move(title), std::move(unit), true};
}

Cell numberCell(double value, std::string tip, int digits) {
    return {rounded(value, digits), value, std::move(tip)};
}

Cell exactCell(Rational value, std::string tip) {
    return {figure(value), value.toDouble(), std::move(tip)};
}

Cell mutedCell(std::string text, std::string tip) {
    return {std::move(text), std::nullopt, std::move(tip), Tone::Muted};
}

std::string aligned(const Table& table) {
    std::vector<std::vector<std::string>> lines(table.rows.size() + 1);
    std::vector<std::size_t> widths;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        std::size_t widest = 0;
        for (std::size_t line = 0; line < lines.size(); ++line) {
            lines[line].push_back(line == 0 ? table.columns[column].heading()
                                            : printable(table.rows[line - 1].cells[column].text));
            widest = std::max(widest, characterCount(lines[line].back()));
        }
        widths.push_back(widest);
    }
    std::string text;
    for (const std::vector<std::string>& line : lines) {
        for (std::size_t column = 0; column < line.size(); ++column) {
            const std::string padding(widths[column] - characterCount(line[column]), ' ');
            text += table.columns[column].numeric ? padding + line[column] : line[column] + padding;
            text += "  ";
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string delimited(const Table& table, char separator, const std::function<std::string(double)>& writeNumber) {
    std::string text;
    const auto addLine = [&](const auto& fieldAt) {
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            text += fieldAt(column);
            text += column + 1 < table.columns.size() ? separator : '\n';
        }
    };
    addLine([&](std::size_t column) { return spreadsheetField(table.columns[column].heading(), separator); });
    for (const Row& row : table.rows) {
        addLine([&](std::size_t column) {
            const Cell& cell = row.cells[column];
            return cell.value ? writeNumber(*cell.value) : spreadsheetField(cell.text, separator);
        });
    }
    return text;
}

std::string csvOf(const Table& table) {
    return delimited(table, ',', [](double value) { return fmt::format("{}", value); });
}

} // namespace slipway
