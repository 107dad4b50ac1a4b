#pragma once

#include "core/base/id.h"
#include "core/base/quantity.h"

/// Pioneer's hyperdrives, under any of three models or one of the user's own.
namespace slipway::pioneer {

/// Efficiency is constant × fuel scalar × (1 + class) / class / mass^massExponent, and fuel is
/// distance^fuelExponent over that. A jump lasts timeConstant × distance^a × mass^b / (timeDivisor × class^c × time
/// scalar) days.
struct Model {
    Id id = 0;
    std::string name;
    /// As before 2025: the drive has no scalars or tank, and burns 1 to class² whole tonnes from the hold.
    bool legacy = false;
    double constant = 1;
    double fuelExponent = 1;
    double massExponent = 1;
    double timeConstant = 1;
    double timeDivisor = 1;
    double timeDistanceExponent = 1;
    double timeMassExponent = 1;
    double timeClassExponent = 1;

    std::string title() const;
    bool operator==(const Model&) const = default;
};

struct Drive {
    Id id = 0;
    std::string name;
    std::string version; ///< Where its figures come from; empty for the user's own.
    int driveClass = 1;  ///< Also the size of slot that it needs.
    double massTonnes = 0;
    double volume = 0;
    double tankTonnes = 1;
    double fuelScalar = 55;
    double timeScalar = 1;
    bool military = false;

    std::string title() const;
    /// The game's "hyperdrive_mil3" as "mil3".
    std::string shortTitle() const;
    bool operator==(const Drive&) const = default;
};

// Within these bounds every result is finite.
inline constexpr Quantity classQuantity = wholeQuantity("Class", 1, 20);
inline constexpr Quantity shipMassQuantity{marked("Mass"), marked("t"), 0.01, 1e8};
inline constexpr Quantity driveMassQuantity{marked("Drive mass"), marked("t"), 0, 1e7};
inline constexpr Quantity volumeQuantity{marked("Volume"), marked("m³"), 0, 1e7};
inline constexpr Quantity tankQuantity{marked("Tank"), marked("t"), 0.001, 1e6};
inline constexpr Quantity fuelScalarQuantity{marked("Fuel scalar"), "", 0.001, 1e6};
inline constexpr Quantity timeScalarQuantity{marked("Time scalar"), "", 0.001, 1e6};
inline constexpr Quantity distanceQuantity{marked("Distance"), marked("ly"), 1e-6, 1e6};
inline constexpr Quantity daysQuantity{marked("Duration"), marked("days"), 1e-6, 1e9};
inline constexpr Quantity constantQuantity{marked("Constant"), "", 1e-3, 1e6};
inline constexpr Quantity fuelExponentQuantity{marked("Fuel exponent"), "", 0.25, 4};
inline constexpr Quantity exponentQuantity{marked("Exponent"), "", 0, 4};

/// A ship about to jump.
struct Jumper {
    Model model;
    Drive drive;
    double mass = 0;  ///< The whole ship, fuel included.
    double ready = 0; ///< The fuel in the drive's tank; under a legacy model, in the hold.

    /// The most that one jump can burn.
    double capacity() const;
    double efficiency() const { return efficiencyAt(mass); }
    double efficiencyAt(double shipMass) const;
    /// With the drive's tank topped up.
    double maxRange() const;
    double presentRange() const;
    /// These two are the formulas alone. A jump beyond range has neither, so ask `jump`.
    double fuelFor(double distance) const;
    double daysFor(double distance) const;
};

struct Jump {
    double fuel = 0;
    double days = 0;
};

/// None beyond the range on present fuel.
std::optional<Jump> jump(const Jumper& jumper, double distance);

} // namespace slipway::pioneer
