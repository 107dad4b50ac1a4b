#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <string_view>

namespace slipway::fullthrust {

/// Arcs are numbered from 0, clockwise from the bow.
inline constexpr int arcCount = 6;
inline constexpr std::array<std::string_view, arcCount> arcNames{"F", "FS", "AS", "A", "AP", "FP"};

std::optional<int> arcNamed(std::string_view name);
/// The arc that holds a direction, in degrees clockwise from the bow.
int arcToward(double degrees, bool beta);

/// The arcs into which a weapon fires. Beta orientation turns them all 30° clockwise.
class Arcs {
public:
    static Arcs run(int first, int count);
    static Arcs centredOn(int arc, int count) { return run(arc - (count - 1) / 2, count); }

    bool has(int arc) const { return bits_[wrapped(arc)]; }
    int count() const { return static_cast<int>(bits_.count()); }
    int bits() const { return static_cast<int>(bits_.to_ulong()); }
    /// Where the run starts, going clockwise.
    int first() const;
    bool isRun() const { return *this == run(first(), count()); }
    /// The direction in which they face, from -180 (port) to 180 degrees; none if they favour no direction.
    std::optional<int> bearing(bool beta) const;
    /// "FP F FS"
    std::string names() const;

    Arcs toggled(int arc) const;
    Arcs turned(int steps) const;
    Arcs mirrored(bool beta) const;

    bool operator==(const Arcs&) const = default;

private:
    static std::size_t wrapped(int arc) { return static_cast<std::size_t>((arc % arcCount + arcCount) % arcCount); }

    std::bitset<arcCount> bits_;
};

/// Reads what `Arcs::names` writes, in any order or letter case.
std::optional<Arcs> arcsNamed(std::string_view names);

} // namespace slipway::fullthrust
