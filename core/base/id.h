#pragma once

#include <algorithm>
#include <memory>
#include <ranges>
#include <utility>
#include <vector>

namespace slipway {

/// Names an entry of a document for as long as it exists. Zero names nothing.
using Id = int;
inline constexpr Id highestId = 99'999'999;

template <class T>
const T& valueOf(const T& entry) {
    return entry; // NOLINT(bugprone-return-const-ref-from-parameter): entries live in their list
}

/// The last entry that passes the test, or null.
template <class Entries, class Test>
auto* findLast(Entries& entries, const Test& test) {
    const auto backwards = std::views::reverse(entries);
    const auto found = std::ranges::find_if(backwards, test);
    return found == backwards.end() ? nullptr : &*found;
}

template <class Entries>
Id nextId(const Entries& entries) {
    Id highest = 0;
    for (const auto& entry : entries) {
        highest = std::max(highest, valueOf(entry).id);
    }
    return highest + 1;
}

template <class Entries>
auto* findById(Entries& entries, Id id) {
    const auto found = std::ranges::find_if(entries, [id](const auto& entry) { return valueOf(entry).id == id; });
    return found == entries.end() ? nullptr : &*found;
}

template <class Entries>
void eraseById(Entries& entries, Id id) {
    std::erase_if(entries, [id](const auto& entry) { return valueOf(entry).id == id; });
}

/// The id if it is still there; else that of the entry now in the row where it last was, or 0 if there is none.
template <class Entries>
Id idNear(const Entries& entries, Id id, std::size_t& row) {
    if (entries.empty()) {
        return 0;
    }
    const auto* found = findById(entries, id);
    row = found ? static_cast<std::size_t>(found - entries.data()) : std::min(row, entries.size() - 1);
    return valueOf(entries[row]).id;
}

/// Adds the entry under a fresh id, which it returns.
template <class Entries, class T>
Id append(Entries& entries, T entry) {
    const Id id = entry.id = nextId(entries);
    entries.emplace_back(std::move(entry));
    return id;
}

} // namespace slipway
