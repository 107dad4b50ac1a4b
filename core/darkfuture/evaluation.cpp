#include "core/darkfuture/evaluation.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/darkfuture/legality.h"

namespace slipway::darkfuture {
namespace {

class Assessor {
public:
    Assessor(const Vehicle& vehicle, const Workshop& workshop)
        : vehicle_(vehicle), workshop_(workshop), catalogue_(workshop.catalogue()),
          chassis_(*workshop.chassis(vehicle.chassis)), engine_(*workshop.engine(vehicle.engine)),
          own_(overlaid(workshop.ownStats(vehicle.chassis), vehicle.stats)) {}

    Evaluation assess() {
        result_.chassis = &chassis_;
        result_.stations = stationsOf(vehicle_, workshop_);
        addChassis();
        addArmour();
        addEquipment();
        result_.tanks.push_back(
            {phrase("Built-in tank"), {static_cast<int>(*stat(Stat::Gallons).value), true}, true});
        for (const Station& station : result_.stations) {
            addWeapon(station);
            addTank(station);
        }
        if (vehicle_.cargoWeight > 0) {
            result_.items.push_back({phrase("Cargo"), 0, vehicle_.cargoWeight});
        }
        addUp();
        addPerformance();
        addMpg();
        addProblems(result_, vehicle_, workshop_);
        return std::move(result_);
    }

private:
    bool isCar() const { return chassis_.family == Family::Car; }

    Reading stat(Stat which) const {
        return own_[which] ? Reading{own_[which], true, phrase("Your own figure")}
                           : Reading{chassis_.stats[which], false, chassis_.name};
    }

    std::optional<double> paid(const Price& price, double pieces = 1) const {
        return price.cost ? std::optional(*price.cost * pieces *
                                          (price.starred && vehicle_.outlaw ? catalogue_.outlawFactor : 1))
                          : std::nullopt;
    }

    void addItem(std::string name, const Price& price, double pieces = 1) {
        result_.items.push_back({std::move(name), paid(price, pieces),
                                 price.weight ? std::optional(*price.weight * pieces) : std::nullopt});
    }

    void addChassis() {
        const std::array bodies{std::string(), phrase("plastic"), phrase("stripped")};
        result_.description = joined({joined({isCar() ? engine_.name : "", chassis_.name}, " "),
                                      bodies.at(static_cast<std::size_t>(vehicle_.body))},
                                     ", ");
        const auto byEngine = chassis_.costByEngine.find(engine_.column);
        const std::optional<double> cost =
            own_[Stat::Cost] || byEngine == chassis_.costByEngine.end() ? stat(Stat::Cost).value : byEngine->second;
        result_.items.push_back({result_.description, cost, stat(Stat::Weight).value});
        const auto lighter = [&](std::optional<double> weight) {
            return weight ? std::optional(*weight - *chassis_.stats[Stat::Weight]) : std::nullopt;
        };
        if (vehicle_.body == Body::Plastic) {
            result_.items.push_back(
                {phrase("Plastic body"), chassis_.plasticCost, lighter(chassis_.plasticWeight)});
        } else if (vehicle_.body == Body::Stripped) {
            result_.items.push_back({phrase("Stripped body"), 0, lighter(chassis_.strippedWeight)});
        }
        if (isCar() && engine_.isOwn) {
            result_.items.push_back({engine_.name, engine_.figures.extraCost, engine_.figures.extraWeight});
            effects_ = {engine_.figures.speed, engine_.figures.acceleration};
            usesOwnParts_ = true;
        }
        result_.damage = stat(Stat::Damage);
        result_.thresholds = chassis_.thresholds;
        if (own_[Stat::Damage]) {
            const int damage = static_cast<int>(*own_[Stat::Damage]);
            result_.thresholds = vehicle_.thresholds;
            std::erase_if(result_.thresholds, [damage](int threshold) { return threshold >= damage; });
        }
    }

    void addArmour() {
        const Reading base = vehicle_.body == Body::Stripped ? Reading{0} : stat(Stat::Armour);
        for (std::size_t facing = 0; facing < facingKeys.size(); ++facing) {
            const auto& [steel, plastic] = vehicle_.armour.at(facing);
            const std::string name = nameOf(static_cast<Facing>(facing));
            const bool isPriced = isCar() || chassis_.family == Family::Bike;
            const ArmourRate rate =
                isPriced ? (isCar() ? catalogue_.carArmour : catalogue_.bikeArmour).at(facing) : ArmourRate();
            if (steel > 0) {
                addItem(phrase("{}: +{} steel", name, steel), rate.steel, steel);
            }
            if (plastic > 0) {
                addItem(phrase("{}: +{} plastic", name, plastic), rate.plastic, plastic);
            }
            result_.armour.at(facing) = {base.value ? std::optional(*base.value + steel + plastic) : std::nullopt,
                                         base.isUnpublished};
        }
    }

    void addEffects(const Part& part) {
        effects_ = {effects_.speed + part.effects.speed, effects_.acceleration + part.effects.acceleration,
                    effects_.braking + part.effects.braking, effects_.handling + part.effects.handling,
                    effects_.mpg + part.effects.mpg};
        usesOwnParts_ = usesOwnParts_ || part.isOwn || (part.key == "or-suspension" && part.price != Price());
        ownMpg_ = ownMpg_ || (part.isOwn && part.effects.mpg != 0);
    }

    void addEquipment() {
        for (const std::string& key : vehicle_.equipment) {
            const Part& part = *workshop_.part(key);
            addItem(part.name, part.priceOn(chassis_));
            if (part.crewCost > 0) {
                result_.items.push_back({phrase("Gunner"), part.crewCost, 0});
            }
            addEffects(part);
        }
    }

    void addWeapon(const Station& station) {
        if (!station.weapon) {
            return;
        }
        const Part& weapon = *station.weapon;
        addItem(weapon.name, weapon.price, station.use.paired ? 2 : 1);
        addEffects(weapon);
        if (station.use.doubleLoad && weapon.doubleLoad.cost) {
            // The listed price is for the fitting alone, so the second load is bought as well.
            result_.items.push_back({phrase("{}: double load, filled", weapon.name),
                                     *paid(weapon.doubleLoad) + paid(weapon.reload).value_or(0),
                                     weapon.doubleLoad.weight.value_or(0)});
        }
        for (const Round& round : weapon.rounds) {
            if (const auto bought = station.use.rounds.find(round.id); bought != station.use.rounds.end()) {
                addItem(phrase("{} × {}", bought->second, round.name), round.price, bought->second);
            }
        }
    }

    void addTank(const Station& station) {
        Tank tank = station.use.tank;
        const TankSize* size = catalogue_.tank(tank.gallons);
        if (!size) {
            return;
        }
        tank.linked = tank.linked || chassis_.family == Family::Bike;
        tank.armoured = tank.armoured && size->armourWeight;
        const double cost = size->cost * (tank.armoured ? catalogue_.armouredTankFactor : 1);
        const double weight = size->weight + (tank.armoured ? *size->armourWeight : 0);
        result_.items.push_back(
            {phrase("{}-gallon tank{}", tank.gallons, tank.armoured ? phrase(", armoured") : ""), cost, weight});
        result_.tanks.push_back({station.mount.name, tank});
        result_.tankCost += cost;
        result_.tankWeight += weight;
    }

    void addUp() {
        result_.cost = {0, usesOwnParts_ || own_[Stat::Cost].has_value()};
        result_.weight = {0, usesOwnParts_ || own_[Stat::Weight].has_value()};
        const auto add = [](Reading& total, std::optional<double> amount) {
            total.value = total.value && amount ? std::optional(*total.value + *amount) : std::nullopt;
        };
        for (const LineItem& item : result_.items) {
            add(result_.cost, item.cost);
            add(result_.weight, item.weight);
            result_.knownCost += item.cost.value_or(0);
        }
    }

    Reading figured(Stat which, std::optional<double> byWeight, int change, const std::string& source) const {
        Reading reading = own_[which] ? stat(which) : Reading{byWeight, result_.weight.isUnpublished, source};
        if (reading.value) {
            reading.working = phrase("{}: {}{}", reading.working, rounded(*reading.value),
                                     change == 0 ? "" : phrase(", and {:+} from parts", change));
            reading.value = *reading.value + change;
            reading.isUnpublished = reading.isUnpublished || usesOwnParts_;
        } else {
            reading.working = phrase("No source gives this. Enter it under Figures.");
        }
        return reading;
    }

    void addPerformance() {
        const std::string column = isCar() ? engine_.column : chassis_.table;
        const std::optional<double> weight = result_.weight.value;
        const auto band = std::ranges::find_if(catalogue_.bands, [&](const WeightBand& each) {
            return weight && *weight <= each.upTo && each.byEngine.contains(column);
        });
        const Pace* pace = band == catalogue_.bands.end() ? nullptr : &band->byEngine.at(column);
        const Grip* grip =
            pace && band->byTable.contains(chassis_.table) ? &band->byTable.at(chassis_.table) : nullptr;
        const std::string source = pace ? phrase("Table, weight up to {}", figure(Whole{band->upTo})) : "";
        result_.speed =
            figured(Stat::Speed, pace ? std::optional(pace->speed) : std::nullopt, effects_.speed, source);
        result_.acceleration = figured(Stat::Acceleration, pace ? std::optional(pace->acceleration) : std::nullopt,
                                       effects_.acceleration, source);
        result_.braking =
            figured(Stat::Braking, grip ? std::optional(grip->braking) : std::nullopt, effects_.braking, source);
        const std::optional<double> handling = chassis_.stats[Stat::Handling];
        result_.handling =
            figured(Stat::Handling, grip && handling ? std::optional(*handling + grip->handling) : std::nullopt,
                    effects_.handling, source);
        if (result_.handling.value && chassis_.family == Family::Bike) {
            result_.secondHandling = *result_.handling.value - catalogue_.bikeReducedHandling;
        } else if (result_.handling.value && grip) {
            result_.secondHandling = *result_.handling.value - grip->handling + grip->handlingUnderHe;
        }
    }

    void addMpg() {
        Reading mpg = stat(Stat::Mpg);
        if (!mpg.value) {
            result_.mpgIsHouseValue = !(isCar() && engine_.isOwn);
            mpg = {isCar() ? engine_.figures.mpg : workshop_.house().bikeMpg, true,
                   result_.mpgIsHouseValue ? phrase("House value") : engine_.name};
        }
        const double left = *mpg.value + effects_.mpg;
        mpg.working = phrase("{}: {} MPG{}", mpg.working, rounded(*mpg.value),
                             effects_.mpg == 0 ? "" : phrase(", and {} from parts", rounded(effects_.mpg)));
        mpg.value = left > 1e-9 ? std::optional(left) : std::nullopt;
        mpg.isUnpublished = mpg.isUnpublished || ownMpg_ || own_[Stat::Gallons].has_value();
        result_.cruiseMpg = mpg;
        result_.highwayFactor = chassis_.family == Family::Jetcopter ? 1 : catalogue_.highwayFactor;
    }

    const Vehicle& vehicle_;
    const Workshop& workshop_;
    const Catalogue& catalogue_;
    const Chassis& chassis_;
    const Engine& engine_;
    Stats own_;
    Effects effects_;
    bool usesOwnParts_ = false;
    bool ownMpg_ = false;
    Evaluation result_;
};

} // namespace

std::string Reading::text() const {
    return value ? rounded(*value) + (isUnpublished ? "*" : "") : "–";
}

double Evaluation::gallons() const {
    double total = 0;
    for (const FittedTank& each : tanks) {
        total += each.tank.gallons;
    }
    return total;
}

double Evaluation::gallonsWithoutStop() const {
    double total = 0;
    for (const FittedTank& each : tanks) {
        total += each.tank.linked ? each.tank.gallons : 0;
    }
    return total;
}

std::string Evaluation::costText() const {
    return cost.value ? dollars(*cost.value) + (cost.isUnpublished ? "*" : "") : dollars(knownCost) + " + ?";
}

std::string Evaluation::handlingText() const {
    return secondHandling ? rounded(*handling.value) + "/" + Reading{secondHandling, handling.isUnpublished}.text()
                          : handling.text();
}

Evaluation evaluate(const Vehicle& vehicle, const Workshop& workshop) {
    return Assessor(vehicle, workshop).assess();
}

std::string dollars(double amount) {
    return (amount < 0 ? "−$" : "$") + fixed(std::abs(amount), amount == std::floor(amount) ? 0 : 2);
}

std::string unpublishedFootnote() {
    return phrase("* Rests on a house value or a figure of your own; not published.");
}

} // namespace slipway::darkfuture
