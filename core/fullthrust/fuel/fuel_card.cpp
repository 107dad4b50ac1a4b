#include "core/fullthrust/fuel/fuel_card.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::fullthrust {
namespace {

/// The article's table follows from a box being exactly this fraction of the ship, not from its equation.
constexpr int publishedBoxesInShip = 250;

/// The feeblest engines put counts past any integer; no track comes near this.
Whole capped(double count) {
    return static_cast<Whole>(std::min(count, 1e15));
}

CardKind kindFor(const Setting& setting) {
    const GameValues articles;
    const GameValues& game = setting.game;
    const bool isTheArticles =
        setting.engine.performsLike(fusionEngine()) && !game.scaleKm && game.turnSeconds == articles.turnSeconds &&
        game.turnsOfFuel == articles.turnsOfFuel && game.drivePercent == articles.drivePercent;
    return setting.card == CardKind::Published && !isTheArticles ? CardKind::Computed : setting.card;
}

} // namespace

std::string nameOf(CardKind kind) {
    const std::array names{phrase("published card"), phrase("computed card"), phrase("flat card")};
    return names.at(static_cast<std::size_t>(kind));
}

std::string Band::thrustPerBox() const {
    return extraPer == 1 ? "2" : fmt::format("1 1/{}", extraPer);
}

double bandStart(double boxShare, int extraPer) {
    return breakpoint(boxShare, 1 + 1.0 / extraPer);
}

const Band* FuelTrack::bandAt(Whole burned) const {
    const auto next = std::ranges::upper_bound(bands, burned, {}, &Band::from);
    return next == bands.begin() ? nullptr : &*std::prev(next);
}

Whole FuelTrack::lastBoxOf(const Band& band) const {
    const auto next = std::ranges::upper_bound(bands, band.from, {}, &Band::from);
    return next == bands.end() ? boxes : next->from - 1;
}

std::optional<double> FuelTrack::deltaV(double burned) const {
    return deltaVLeft(exhaustKmS, boxShare, static_cast<double>(boxes), burned);
}

FuelCard::FuelCard(Setting setting)
    : setting_(std::move(setting)), performance_(performanceOf(setting_.engine, setting_.game)),
      kind_(kindFor(setting_)),
      boxShare_(kind_ == CardKind::Published ? 1.0 / publishedBoxesInShip : performance_.boxShare) {
    for (int extraPer = firstBand; extraPer > 0 && kind_ != CardKind::Flat; --extraPer) {
        const Whole from = kind_ == CardKind::Published
                               ? Rational(publishedBoxesInShip, extraPer + 1).round()
                               : std::max(Whole{1}, capped(std::ceil(bandStart(boxShare_, extraPer))));
        if (!bands_.empty() && bands_.back().from == from) {
            bands_.pop_back();
        }
        bands_.push_back({extraPer, from});
    }
}

double FuelCard::fuelShareOfDrive() const {
    return boxShare_ * setting_.game.turnsOfFuel * 100 / setting_.game.drivePercent;
}

std::optional<FuelTrack> FuelCard::trackFor(int rating, int shipMass, int tankMass) const {
    if (rating == 0 || shipMass == 0) {
        return std::nullopt;
    }
    return trackOf(rating, boxesFor(rating, shipMass, tankMass), shipMass);
}

Whole FuelCard::boxesFor(int rating, int shipMass, int tankMass) const {
    const Whole extra = kind_ == CardKind::Published ? Whole{publishedBoxesInShip} * tankMass / shipMass
                                                     : capped(tankMass / (boxShare_ * shipMass));
    return Whole{setting_.game.turnsOfFuel} * rating + extra;
}

FuelTrack FuelCard::trackOf(int rating, Whole boxes, int shipMass) const {
    const double tons = kind_ == CardKind::Published ? tonsPerMass * shipMass / publishedBoxesInShip
                                                     : performance_.tonsPerBox(shipMass);
    FuelTrack track{rating, boxes, boxShare_, tons, setting_.engine.exhaustKmS, bands_};
    std::erase_if(track.bands, [boxes](const Band& band) { return band.from > boxes; });
    return track;
}

std::vector<std::string> FuelCard::description() const {
    const std::string caveat = setting_.engine.excludesPower ? phrase(" (mass without power source)") : "";
    return {phrase("{}{}, {}", shortened(setting_.engine.title(), 60), caveat, nameOf(kind_)),
            phrase("1 turn = {}", duration(performance_.turnSeconds)),
            phrase("1 MU = {} km", rounded(performance_.scaleKm, 3)),
            phrase("1 thrust = {} g", rounded(performance_.accelerationInG(), 2))};
}

std::string trackWorking(const FuelTrack& track, const FuelCard& card, int shipMass) {
    const int turns = card.setting().game.turnsOfFuel;
    const std::string share = rounded(track.boxShare);
    return joined({phrase("{} turns × thrust {} + {} from tanks = {} boxes", turns, track.rating,
                          figure(track.boxes - Whole{turns} * track.rating), figure(track.boxes)),
                   phrase("One box: {} of the ship × {} t = {} t", share, rounded(shipMass * tonsPerMass),
                          rounded(track.tonsPerBox)),
                   phrase("Δv: {} km/s × ln(1 ÷ (1 − {} × {})) = {} km/s", rounded(track.exhaustKmS),
                          figure(track.boxes), share, rounded(track.deltaV().value_or(0)))},
                  "\n");
}

} // namespace slipway::fullthrust
