#include "core/darkfuture/workshop.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::darkfuture {
namespace {

template <class T>
const T* keyed(const std::vector<T>& entries, std::string T::* key, std::string_view wanted) {
    const auto found = std::ranges::find(entries, wanted, key);
    return found == entries.end() ? nullptr : &*found;
}

} // namespace

Workshop::Workshop(const Catalogue& catalogue, const Garage& garage)
    : catalogue_(&catalogue), house_(garage.house), chassis_(catalogue.chassis), parts_(catalogue.parts) {
    for (const OwnChassis& own : garage.chassis) {
        Chassis made = *keyed(catalogue.chassis, &Chassis::id, own.like);
        made.id = ownKey(own.id);
        made.name = orElse(own.name, phrase("Unnamed chassis"));
        ownStats_[made.id] = own.stats;
        chassis_.push_back(std::move(made));
    }
    for (std::size_t index = 0; index < engineKeys.size(); ++index) {
        const std::string key(engineKeys.at(index));
        engines_.push_back({key, uppered(key), key, {.mpg = house_.engineMpg.at(index)}});
    }
    for (const OwnEngine& own : garage.engines) {
        engines_.push_back({ownKey(own.id), orElse(own.name, phrase("Unnamed engine")),
                            std::string(engineKeys.at(own.like)), own, true});
    }
    for (Part& part : parts_) {
        part.price = part.key == "or-suspension" ? house_.offRoad : part.price;
    }
    for (const PartFigures& own : garage.parts) {
        Part& part = parts_.emplace_back(Part{own, ownKey(own.id)});
        part.name = orElse(own.name, phrase("Unnamed part"));
        part.isOwn = true;
    }
}

const Chassis* Workshop::chassis(std::string_view key) const {
    return keyed(chassis_, &Chassis::id, key);
}

const Engine* Workshop::engine(std::string_view key) const {
    return keyed(engines_, &Engine::key, key);
}

const Part* Workshop::part(std::string_view key) const {
    return keyed(parts_, &Part::key, key);
}

Stats Workshop::ownStats(std::string_view chassisKey) const {
    const auto found = ownStats_.find(chassisKey);
    return found == ownStats_.end() ? Stats() : found->second;
}

Stats overlaid(Stats stats, const Stats& given) {
    std::ranges::transform(given.values, stats.values, stats.values.begin(),
                           [](auto own, auto usual) { return own ? own : usual; });
    return stats;
}

} // namespace slipway::darkfuture
