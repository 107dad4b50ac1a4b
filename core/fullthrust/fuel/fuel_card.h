#pragma once

#include "core/base/limits.h"
#include "core/base/rational.h"
#include "core/fullthrust/fuel/rocketry.h"

#include <array>
#include <vector>

namespace slipway::fullthrust {

enum class CardKind { Published, Computed, Flat };
inline constexpr std::array<std::string_view, 3> cardKeys{"published", "computed", "flat"};
/// "published card"
std::string nameOf(CardKind kind);

/// The engine and scale that a whole fleet shares.
struct Setting {
    Engine engine = fusionEngine();
    GameValues game;
    CardKind card = CardKind::Published; ///< As asked for. The published card holds only for the articles' figures.

    bool operator==(const Setting&) const = default;
};

/// Once `from` boxes are burned, every `extraPer` boxes of a turn give one more thrust point.
struct Band {
    int extraPer = 0;
    Whole from = 0;

    /// "1 1/6", or "2"
    std::string thrustPerBox() const;
    bool operator==(const Band&) const = default;
};

inline constexpr int firstBand = 10;

/// The boxes burned at which the equation puts a band, unrounded.
double bandStart(double boxShare, int extraPer);

/// One ship's fuel boxes.
struct FuelTrack {
    int rating = 0;
    Whole boxes = 0;
    double boxShare = 0;
    double tonsPerBox = 0;
    double exhaustKmS = 0;
    std::vector<Band> bands; ///< Those that start within the track, in order.

    /// The band of a turn that starts with this many burned; null before the first.
    const Band* bandAt(Whole burned) const;
    Whole lastBoxOf(const Band& band) const;
    /// Whether the ship can burn enough in one turn, and has enough left, ever to gain from the band.
    bool gainsFrom(const Band& band) const { return band.extraPer <= rating && band.from + band.extraPer <= boxes; }
    std::optional<double> deltaV(double burned = 0) const;
    bool fitsSheet() const { return boxes <= limits::fuelBoxes; }
    bool operator==(const FuelTrack&) const = default;
};

/// The card that a setting comes to.
class FuelCard {
public:
    explicit FuelCard(Setting setting);

    const Setting& setting() const { return setting_; }
    CardKind kind() const { return kind_; }
    const Performance& performance() const { return performance_; }
    const std::vector<Band>& bands() const { return bands_; }
    double boxShare() const { return boxShare_; }
    double fuelShareOfDrive() const;

    Whole boxesFor(int rating, int shipMass, int tankMass) const;
    /// None without a thrust rating.
    std::optional<FuelTrack> trackFor(int rating, int shipMass, int tankMass = 0) const;
    FuelTrack trackOf(int rating, Whole boxes, int shipMass) const;
    /// "D-T fusion, published card", then the turn, the scale and the acceleration.
    std::vector<std::string> description() const;

private:
    Setting setting_;
    Performance performance_;
    CardKind kind_;
    double boxShare_;
    std::vector<Band> bands_;
};

/// The sums behind a ship's boxes and its delta-v, a line each.
std::string trackWorking(const FuelTrack& track, const FuelCard& card, int shipMass);

} // namespace slipway::fullthrust
