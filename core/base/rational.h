#pragma once

#include <cmath>
#include <compare>
#include <cstdint>
#include <numeric>

namespace slipway {

using Whole = std::int64_t;

/// An exact fraction. Doubles misprice ships: 90 × 0.35 is 31.499… in them, and must round to 32.
class Rational {
public:
    constexpr Rational(Whole whole = 0) : numerator_(whole) {}
    constexpr Rational(Whole numerator, Whole denominator) : numerator_(numerator), denominator_(denominator) {
        if (denominator != 1) {
            const Whole divisor = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
            numerator_ /= divisor;
            denominator_ /= divisor;
        }
    }

    /// The fraction that a decimal stands for: 1.1 is 11/10 and 0.3333333333 is 1/3. Good to four places.
    static Rational fromDecimal(double value) {
        constexpr Whole thirdsAndFourPlaces = 30'000;
        return {std::llround(value * thirdsAndFourPlaces), thirdsAndFourPlaces};
    }

    constexpr Whole numerator() const { return numerator_; }
    constexpr Whole denominator() const { return denominator_; }
    double toDouble() const { return static_cast<double>(numerator_) / static_cast<double>(denominator_); }
    constexpr Whole floor() const { return numerator_ / denominator_ - (numerator_ % denominator_ < 0 ? 1 : 0); }
    constexpr Whole ceil() const { return -Rational(-numerator_, denominator_).floor(); }
    /// To the nearest whole number, halves upward.
    constexpr Whole round() const { return (*this + Rational(1, 2)).floor(); }

    friend constexpr Rational operator+(Rational a, Rational b) {
        return {a.numerator_ * b.denominator_ + b.numerator_ * a.denominator_, a.denominator_ * b.denominator_};
    }
    friend constexpr Rational operator-(Rational a, Rational b) { return a + b * -1; }
    friend constexpr Rational operator*(Rational a, Rational b) {
        return {a.numerator_ * b.numerator_, a.denominator_ * b.denominator_};
    }
    friend constexpr Rational operator/(Rational a, Rational b) {
        return {a.numerator_ * b.denominator_, a.denominator_ * b.numerator_};
    }
    constexpr Rational& operator+=(Rational other) { return *this = *this + other; }

    friend constexpr bool operator==(Rational, Rational) = default;
    friend constexpr std::strong_ordering operator<=>(Rational a, Rational b) {
        return a.numerator_ * b.denominator_ <=> b.numerator_ * a.denominator_;
    }

private:
    Whole numerator_ = 0;
    Whole denominator_ = 1;
};

} // namespace slipway
