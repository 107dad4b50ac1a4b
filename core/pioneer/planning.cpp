#include "core/pioneer/planning.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"

#include <cmath>

namespace slipway::pioneer {
namespace {

const Plan* best(const std::vector<Plan>& plans, double Plan::* goal, double Plan::* limited,
                 std::optional<double> limit) {
    const Plan* found = nullptr;
    for (const Plan& plan : plans) {
        if (plan.*limited <= limit.value_or(plan.*limited) &&
            (found == nullptr || std::pair(plan.*goal, plan.*limited) < std::pair(found->*goal, found->*limited))) {
            found = &plan;
        }
    }
    return found;
}

std::string verdictOn(const Plan& plan, const Outfit& outfit) {
    if (plan.arrives()) {
        return phrase("Arrives, with fuel ready for {} ly more.", rounded(plan.reach, 3));
    }
    const std::string remark = outfit.model.legacy || outfit.drive.military
                                   ? phrase(" This drive cannot use propellant, only spare fuel in the hold.")
                                   : "";
    double flown = 0;
    for (const Leg& leg : plan.legs) {
        flown += leg.distance;
    }
    return plan.end == Plan::End::BeyondRange
               ? phrase("Leg {} is out of range: it is {} ly, and the most is {} ly.", plan.legs.size() + 1,
                        rounded(plan.failedLeg), rounded(plan.reach))
               : phrase("Runs dry before leg {}, {} ly out: the leg is {} ly, and the fuel left gives {} ly.{}",
                        plan.legs.size() + 1, rounded(flown), rounded(plan.failedLeg), rounded(plan.reach, 3),
                        remark);
}

Plan inEqualJumps(const Outfit& outfit, const Trip& trip, int jumps) {
    return fly(outfit, std::vector(jumps, trip.length() / jumps), !trip.noRefills);
}

/// The attempt that gets furthest says best what stands in the way.
Offer noWayThere(const Outfit& outfit, const Trip& trip) {
    Plan furthest = inEqualJumps(outfit, trip, trip.mostJumps);
    const auto flown = [](const Plan& plan) { return static_cast<double>(plan.legs.size()) * plan.failedLeg; };
    for (int jumps = 1; jumps < trip.mostJumps; ++jumps) {
        if (Plan plan = inEqualJumps(outfit, trip, jumps); flown(plan) > flown(furthest)) {
            furthest = std::move(plan);
        }
    }
    const std::string verdict =
        phrase("No plan of up to {} arrives. {}", counted(trip.mostJumps, "equal jump", "equal jumps"),
               verdictOn(furthest, outfit));
    return {phrase("Furthest attempt"), std::move(furthest), verdict};
}

} // namespace

Plan fly(const Outfit& outfit, std::span<const double> legs, bool refills) {
    Jumper ship = outfit.jumper();
    // Hydrogen in the hold goes by way of the main tank. A military drive takes only whole tonnes, from the hold.
    double stores = outfit.loadout.holdFuel + (outfit.drive.military ? 0 : outfit.propellant());
    Plan plan;
    for (const double distance : legs) {
        double refill = refills && !ship.model.legacy ? std::clamp(ship.capacity() - ship.ready, 0.0, stores) : 0;
        refill = outfit.drive.military ? std::floor(refill + 1e-9) : refill;
        stores = std::max(0.0, stores - refill);
        ship.ready += refill;
        const std::optional<Jump> made = jump(ship, distance);
        if (!made) {
            plan.end = distance > ship.maxRange() ? Plan::End::BeyondRange : Plan::End::RunsDry;
            plan.failedLeg = distance;
            break;
        }
        plan.legs.push_back({distance, refill, ship.mass, *made, ship.ready - made->fuel});
        ship.ready -= made->fuel;
        ship.mass -= made->fuel;
        plan.fuel += made->fuel;
        plan.days += made->days;
    }
    plan.reach = plan.end == Plan::End::BeyondRange ? ship.maxRange() : ship.presentRange();
    return plan;
}

std::vector<Plan> equalJumpPlans(const Outfit& outfit, const Trip& trip) {
    std::vector<Plan> plans;
    for (int jumps = 1; jumps <= trip.mostJumps; ++jumps) {
        if (Plan plan = inEqualJumps(outfit, trip, jumps); plan.arrives()) {
            plans.push_back(std::move(plan));
        }
    }
    return plans;
}

const Plan* fastest(const std::vector<Plan>& plans, std::optional<double> fuelBudget) {
    return best(plans, &Plan::days, &Plan::fuel, fuelBudget);
}

const Plan* thriftiest(const std::vector<Plan>& plans, std::optional<double> deadline) {
    return best(plans, &Plan::fuel, &Plan::days, deadline);
}

std::vector<Offer> offersFor(const Outfit& outfit, const Trip& trip) {
    std::vector<Offer> offers;
    const auto offer = [&](std::string name, const Plan* plan, const std::string& otherwise) {
        offers.push_back({std::move(name), plan ? std::optional(*plan) : std::nullopt,
                          plan ? verdictOn(*plan, outfit) : otherwise});
    };
    if (!trip.legs.empty()) {
        const Plan given = fly(outfit, trip.legs, !trip.noRefills);
        offer(phrase("Your legs"), &given, {});
    }
    const std::vector<Plan> plans = equalJumpPlans(outfit, trip);
    if (plans.empty()) {
        offers.push_back(noWayThere(outfit, trip));
        return offers;
    }
    offer(trip.fuelBudget ? phrase("Fastest on {} t", rounded(*trip.fuelBudget)) : phrase("Fastest"),
          fastest(plans, trip.fuelBudget),
          phrase("No plan keeps to the budget: the least is {} t.", rounded(thriftiest(plans, {})->fuel)));
    offer(trip.deadline ? phrase("Thriftiest in {} days", rounded(*trip.deadline)) : phrase("Thriftiest"),
          thriftiest(plans, trip.deadline),
          phrase("No plan meets the deadline: the least is {} days.", rounded(fastest(plans, {})->days)));
    return offers;
}

Table offerTable(const std::vector<Offer>& offers) {
    Table table{{{phrase("Plan")},
                 numberColumn(phrase("Jumps")),
                 numberColumn(phrase("Fuel"), phrase("t")),
                 numberColumn(phrase("Time"), phrase("days"))}};
    for (const auto& [name, plan, verdict] : offers) {
        if (plan && plan->arrives()) {
            table.add({{name}, exactCell(std::ssize(plan->legs)), numberCell(plan->fuel), numberCell(plan->days)});
        } else {
            table.add({{name, {}, verdict, Tone::Bad},
                       {plan ? phrase("fails") : phrase("none"), {}, verdict, Tone::Bad},
                       {},
                       {}});
        }
    }
    return table;
}

Table legTable(const Plan& plan) {
    Table table{{numberColumn(phrase("Leg")), numberColumn(phrase("Distance"), phrase("ly")),
                 numberColumn(phrase("Refill first"), phrase("t")), numberColumn(phrase("Mass"), phrase("t")),
                 numberColumn(phrase("Fuel"), phrase("t")), numberColumn(phrase("Time"), phrase("days")),
                 numberColumn(phrase("Fuel left"), phrase("t"))}};
    for (const Leg& leg : plan.legs) {
        table.add({exactCell(std::ssize(table.rows) + 1), numberCell(leg.distance), numberCell(leg.refill),
                   numberCell(leg.mass, {}, 5), numberCell(leg.jump.fuel), numberCell(leg.jump.days),
                   numberCell(leg.fuelLeft < 1e-9 ? 0 : leg.fuelLeft)});
    }
    return table;
}

} // namespace slipway::pioneer
