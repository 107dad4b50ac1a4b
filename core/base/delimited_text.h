#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Tables as people paste them from spreadsheets.
namespace slipway {

struct TextRow {
    int line = 0;
    std::vector<std::string> cells; ///< Unquoted and trimmed.
};

/// Split at tabs, semicolons or commas, whichever makes the most cells. Empty rows are left out; too many are
/// refused.
std::vector<TextRow> rowsOf(std::string_view text, std::size_t mostRows);

/// Works out from a table's numbers whether its decimal mark is a point or a comma.
class DecimalMark {
public:
    explicit DecimalMark(char usual) : usual_(usual) {}

    void learnFrom(std::string_view number);
    /// None if it is no number. Refuses one such as 1,234 that could be read two ways.
    std::optional<double> read(std::string_view number) const;

private:
    char usual_;
    std::optional<char> proven_;
};

} // namespace slipway
