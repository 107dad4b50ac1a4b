#pragma once

#include "core/base/id.h"
#include "core/base/rational.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace slipway {

enum class Tone { Normal, Strong, Muted, Bad };

struct Cell {
    std::string text;
    std::optional<double> value; ///< Unrounded, for sorting and CSV.
    std::string tip;             ///< The arithmetic behind the figure.
    Tone tone = Tone::Normal;
    std::optional<float> heat; ///< From 0 to 1, for colouring a grid.
    std::optional<bool> tick;  ///< A box beside the text, where the table is on screen.

    bool operator==(const Cell&) const = default;
};

struct Column {
    std::string title;
    std::string unit;
    bool numeric = false;

    std::string heading() const { return unit.empty() ? title : title + " (" + unit + ")"; }
    bool operator==(const Column&) const = default;
};

struct Row {
    Id id = 0;
    std::vector<Cell> cells;

    bool operator==(const Row&) const = default;
};

/// Results ready to show. The window, the terminal, a printed report and CSV all take the same one.
struct Table {
    std::vector<Column> columns;
    std::vector<Row> rows;

    /// Adds a row whose id is its position.
    void add(std::vector<Cell> cells) { rows.push_back({static_cast<Id>(rows.size()) + 1, std::move(cells)}); }
};

Column numberColumn(std::string title, std::string unit = {});
Cell numberCell(double value, std::string tip = {}, int digits = 4);
Cell exactCell(Rational value, std::string tip = {});
Cell mutedCell(std::string text, std::string tip = {});

/// In columns, for a terminal.
std::string aligned(const Table& table);
/// For a spreadsheet, which will neither split a text nor take it for a formula. Numbers are unrounded.
std::string delimited(const Table& table, char separator, const std::function<std::string(double)>& writeNumber);
std::string csvOf(const Table& table);

} // namespace slipway
