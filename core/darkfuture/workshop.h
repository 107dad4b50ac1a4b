#pragma once

#include "core/darkfuture/garage.h"

namespace slipway::darkfuture {

struct Engine {
    std::string key;
    std::string name;
    std::string column; ///< Of the performance tables.
    OwnEngine figures;
    bool isOwn = false;
};

/// The published catalogue together with one garage's own chassis, engines, parts and house values.
class Workshop {
public:
    Workshop(const Catalogue& catalogue, const Garage& garage);

    const Catalogue& catalogue() const { return *catalogue_; }
    const HouseValues& house() const { return house_; }
    const std::vector<Chassis>& allChassis() const { return chassis_; }
    const std::vector<Engine>& engines() const { return engines_; }
    const std::vector<Part>& parts() const { return parts_; }
    /// Each is null for a key that names nothing.
    const Chassis* chassis(std::string_view key) const;
    const Engine* engine(std::string_view key) const;
    const Part* part(std::string_view key) const;
    /// The figures of a chassis that are the user's and not a source's.
    Stats ownStats(std::string_view chassisKey) const;

private:
    const Catalogue* catalogue_;
    HouseValues house_;
    std::vector<Chassis> chassis_;
    std::map<std::string, Stats, std::less<>> ownStats_;
    std::vector<Engine> engines_;
    std::vector<Part> parts_;
};

/// Those that are given take the place of the others.
Stats overlaid(Stats stats, const Stats& given);

} // namespace slipway::darkfuture
