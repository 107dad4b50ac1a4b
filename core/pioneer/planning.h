#pragma once

#include "core/base/table.h"
#include "core/pioneer/study.h"

#include <span>

namespace slipway::pioneer {

struct Leg {
    double distance = 0;
    double refill = 0; ///< Moved into the drive's tank before the jump.
    double mass = 0;   ///< At departure.
    Jump jump;
    double fuelLeft = 0; ///< Ready for the next jump, before any refill.
};

struct Plan {
    enum class End { Arrives, BeyondRange, RunsDry };

    std::vector<Leg> legs; ///< Only those that can be flown.
    End end = End::Arrives;
    double failedLeg = 0; ///< The length of the leg that cannot be.
    double reach = 0;     ///< How far the ship could have jumped instead; on arrival, its range on what is left.
    double fuel = 0;
    double days = 0;

    bool arrives() const { return end == End::Arrives; }
};

Plan fly(const Outfit& outfit, std::span<const double> legs, bool refills);
/// The trip in 1, 2, 3… equal jumps, leaving out the plans that do not arrive.
std::vector<Plan> equalJumpPlans(const Outfit& outfit, const Trip& trip);
/// Null if none keeps to the limit.
const Plan* fastest(const std::vector<Plan>& plans, std::optional<double> fuelBudget);
const Plan* thriftiest(const std::vector<Plan>& plans, std::optional<double> deadline);

/// A plan with what it is good for; one that does not arrive says why.
struct Offer {
    std::string name;
    std::optional<Plan> plan;
    std::string verdict;
};

/// The legs as given, if there are any; then the fastest within the budget, and the thriftiest within the deadline.
std::vector<Offer> offersFor(const Outfit& outfit, const Trip& trip);
Table offerTable(const std::vector<Offer>& offers);
Table legTable(const Plan& plan);

} // namespace slipway::pioneer
