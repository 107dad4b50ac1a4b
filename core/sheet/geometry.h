#pragma once

#include <cmath>
#include <numbers>

namespace slipway::sheet {

/// Pages are measured in points.
constexpr double mm(double millimetres) {
    return millimetres * 72 / 25.4;
}

/// Lengths that differ by less than this are the same length.
inline constexpr double tolerance = 1e-6;

struct Point {
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator*(Point a, double scale) { return {a.x * scale, a.y * scale}; }
    bool operator==(const Point&) const = default;
};

/// The point at this distance from the origin, in degrees clockwise from straight up.
inline Point polar(double distance, double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    return {distance * std::sin(radians), -distance * std::cos(radians)};
}

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    static Rect around(Point centre, double width, double height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }
    double right() const { return x + width; }
    double bottom() const { return y + height; }
    Point centre() const { return {x + width / 2, y + height / 2}; }
    Rect inset(double by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
    bool contains(const Rect& other) const {
        return other.x >= x - tolerance && other.y >= y - tolerance && other.right() <= right() + tolerance &&
               other.bottom() <= bottom() + tolerance;
    }
    bool overlaps(const Rect& other) const {
        return other.x < right() - tolerance && x < other.right() - tolerance && other.y < bottom() - tolerance &&
               y < other.bottom() - tolerance;
    }
    bool operator==(const Rect&) const = default;
};

} // namespace slipway::sheet
