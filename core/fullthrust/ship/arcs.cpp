#include "core/fullthrust/ship/arcs.h"

#include "core/base/text.h"
#include "core/sheet/geometry.h"

#include <algorithm>

namespace slipway::fullthrust {
namespace {

std::optional<int> bearingOf(unsigned open, int turn) {
    sheet::Point sum;
    for (int arc = 0; arc < arcCount; ++arc) {
        sum = sum + sheet::polar((open >> arc) & 1U, arc * 60 + turn);
    }
    if (std::hypot(sum.x, sum.y) < sheet::tolerance) {
        return std::nullopt;
    }
    return static_cast<int>(std::lround(std::atan2(sum.x, -sum.y) * 180 / std::numbers::pi));
}

} // namespace

std::optional<int> arcNamed(std::string_view name) {
    const auto at = std::ranges::find(arcNames, uppered(name)) - arcNames.begin();
    return at == arcCount ? std::nullopt : std::optional(static_cast<int>(at));
}

int arcToward(double degrees, bool beta) {
    return static_cast<int>(std::floor((degrees + (beta ? 360 : 390)) / 60)) % arcCount;
}

Arcs Arcs::run(int first, int count) {
    Arcs arcs;
    for (int step = 0; step < std::min(count, arcCount); ++step) {
        arcs.bits_.set(wrapped(first + step));
    }
    return arcs;
}

int Arcs::first() const {
    for (int arc = 0; arc < arcCount; ++arc) {
        if (has(arc) && !has(arc - 1)) {
            return arc;
        }
    }
    return 0;
}

std::optional<int> Arcs::bearing(bool beta) const {
    // Sorting a sheet's weapons asks thousands of times.
    static const auto known = [] {
        std::array<std::array<std::optional<int>, 1U << arcCount>, 2> bearings;
        for (unsigned open = 0; open < bearings.front().size(); ++open) {
            bearings.front().at(open) = bearingOf(open, 0);
            bearings.back().at(open) = bearingOf(open, 30);
        }
        return bearings;
    }();
    return known.at(beta ? 1 : 0).at(bits());
}

std::string Arcs::names() const {
    std::vector<std::string> open;
    for (int arc = first(); arc < first() + arcCount; ++arc) {
        if (has(arc)) {
            open.emplace_back(arcNames.at(wrapped(arc)));
        }
    }
    return joined(open, " ");
}

Arcs Arcs::toggled(int arc) const {
    Arcs arcs = *this;
    arcs.bits_.flip(wrapped(arc));
    return arcs;
}

Arcs Arcs::turned(int steps) const {
    Arcs arcs;
    for (int arc = 0; arc < arcCount; ++arc) {
        arcs.bits_[wrapped(arc + steps)] = has(arc);
    }
    return arcs;
}

Arcs Arcs::mirrored(bool beta) const {
    Arcs arcs;
    for (int arc = 0; arc < arcCount; ++arc) {
        arcs.bits_[wrapped(beta ? -1 - arc : -arc)] = has(arc);
    }
    return arcs;
}

std::optional<Arcs> arcsNamed(std::string_view names) {
    Arcs arcs;
    for (const std::string_view name : split(names, " ,")) {
        const std::optional<int> arc = arcNamed(name);
        if (!arc) {
            return std::nullopt;
        }
        arcs = arcs.has(*arc) ? arcs : arcs.toggled(*arc);
    }
    return arcs;
}

} // namespace slipway::fullthrust
