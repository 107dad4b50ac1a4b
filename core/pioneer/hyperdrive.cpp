#include "core/pioneer/hyperdrive.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

#include <cmath>

namespace slipway::pioneer {
namespace {

double rangeOn(double fuel, double efficiency, const Model& model) {
    return std::pow(fuel * efficiency, 1 / model.fuelExponent);
}

} // namespace

std::string Model::title() const {
    return orElse(translated(name), phrase("Unnamed model"));
}

std::string Drive::title() const {
    return orElse(name, phrase("Unnamed drive"));
}

std::string Drive::shortTitle() const {
    std::string_view rest = name;
    if (!take(rest, "hyperdrive_")) {
        return title();
    }
    return rest.find_first_of("0123456789") == 0 ? phrase("civ{}", rest) : std::string(rest);
}

double Jumper::capacity() const {
    return model.legacy ? drive.driveClass * drive.driveClass : drive.tankTonnes;
}

double Jumper::efficiencyAt(double shipMass) const {
    const double ofDrive = model.legacy ? 1 : drive.fuelScalar * (1 + drive.driveClass) / drive.driveClass;
    return model.constant * ofDrive / std::pow(shipMass, model.massExponent);
}

double Jumper::maxRange() const {
    if (model.legacy) {
        // In the game's own order, on which a distance exactly at the range depends.
        return rangeOn(model.constant * capacity() / std::pow(mass, model.massExponent), 1, model);
    }
    return rangeOn(capacity(), efficiencyAt(mass + std::max(0.0, capacity() - ready)), model);
}

double Jumper::presentRange() const {
    if (!model.legacy) {
        return rangeOn(std::min(ready, capacity()), efficiency(), model);
    }
    constexpr double gamesStep = 0.05;
    const double tonnes = std::min(std::floor(ready), capacity());
    const double range =
        tonnes == capacity() ? maxRange() : maxRange() * std::pow(tonnes / capacity(), 1 / model.fuelExponent);
    return fuelFor(range) > tonnes ? std::max(0.0, range - gamesStep) : range;
}

double Jumper::fuelFor(double distance) const {
    const double burned = std::pow(distance, model.fuelExponent);
    return model.legacy ? std::clamp(std::ceil(capacity() * burned / std::pow(maxRange(), model.fuelExponent)), 1.0,
                                     capacity())
                        : burned / efficiency();
}

double Jumper::daysFor(double distance) const {
    return model.timeConstant * std::pow(distance, model.timeDistanceExponent) *
           std::pow(mass, model.timeMassExponent) /
           (model.timeDivisor * std::pow(drive.driveClass, model.timeClassExponent) *
            (model.legacy ? 1 : drive.timeScalar));
}

std::optional<Jump> jump(const Jumper& jumper, double distance) {
    if (distance > jumper.presentRange()) {
        return std::nullopt;
    }
    return Jump{std::min(jumper.fuelFor(distance), jumper.ready), jumper.daysFor(distance)};
}

} // namespace slipway::pioneer
