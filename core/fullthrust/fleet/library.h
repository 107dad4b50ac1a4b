#pragma once

#include "core/base/table.h"
#include "core/fullthrust/fleet/fleet.h"

namespace slipway::fullthrust {

struct Span {
    std::optional<double> least;
    std::optional<double> most;

    bool holds(double value) const { return value >= least.value_or(value) && value <= most.value_or(value); }
    bool operator==(const Span&) const = default;
};

struct LibrarySearch {
    std::string words;
    Span mass;
    Span points;
    Span thrust;
};

/// Designs from many files, each priced under its own file's rules.
class Library {
public:
    struct Entry {
        Shared<Design> design;
        Shared<HouseRules> house;
        Whole points = 0;
        std::string source;
    };

    void add(const Fleet& fleet, const Rules& rules, const std::string& source);
    /// The rows' ids are for `entry`. `fold` puts text into a form in which letter case does not matter.
    Table find(const LibrarySearch& search, const std::function<std::string(const std::string&)>& fold) const;
    const Entry& entry(Id id) const { return entries_.at(id - 1); }

private:
    std::vector<Entry> entries_;
};

} // namespace slipway::fullthrust
