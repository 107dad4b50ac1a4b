#include "core/darkfuture/legality.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::darkfuture {
namespace {

class Inspector {
public:
    Inspector(Evaluation& result, const Vehicle& vehicle, const Workshop& workshop)
        : result_(result), vehicle_(vehicle), workshop_(workshop), catalogue_(workshop.catalogue()),
          chassis_(*result.chassis) {}

    void inspect() {
        inspectWeight();
        inspectArmour();
        inspectEquipment();
        inspectTankCount();
        for (const Station& station : result_.stations) {
            inspectWeapon(station);
            inspectTank(station);
        }
        inspectPairings();
        if (!result_.cruiseMpg.value) {
            fault("NOMPG", "mpg", phrase("MPG must stay above 0. {}.", result_.cruiseMpg.working));
        }
        noteBlanks();
    }

private:
    void fault(const char* code, std::string place, std::string message) {
        result_.problems.push_back(error(code, std::move(message), std::move(place)));
    }

    void inspectWeight() {
        const std::string column =
            chassis_.family == Family::Car ? workshop_.engine(vehicle_.engine)->column : chassis_.table;
        int most = 0;
        for (const WeightBand& band : catalogue_.bands) {
            most = band.byEngine.contains(column) ? std::max(most, band.upTo) : most;
        }
        // Where the whole weight is unknown, what is known of it may already be too much.
        double weight = 0;
        for (const LineItem& item : result_.items) {
            weight += item.weight.value_or(0);
        }
        if (most > 0 && weight > most) {
            fault("OVERWEIGHT", "engine",
                  phrase("Overweight by {}: it weighs {}, and its engine moves {} at most.", rounded(weight - most),
                         rounded(weight), figure(Whole{most})));
        }
    }

    void inspectArmour() {
        for (std::size_t facing = 0; facing < facingKeys.size() && chassis_.family <= Family::Car; ++facing) {
            const int cap =
                (chassis_.family == Family::Car ? catalogue_.carArmour : catalogue_.bikeArmour).at(facing).cap;
            const auto& [steel, plastic] = vehicle_.armour.at(facing);
            if (const double points = result_.armour.at(facing).value.value_or(steel + plastic);
                points > cap && steel + plastic > 0) {
                fault("OVERARMOUR", std::string(facingKeys.at(facing)),
                      phrase("{} armour is {}; {} is the most.", nameOf(static_cast<Facing>(facing)), points, cap));
            }
        }
    }

    void inspectEquipment() {
        for (const std::string& key : vehicle_.equipment) {
            const Part& part = *workshop_.part(key);
            if (!suits(part, chassis_)) {
                fault("NOTFORCHASSIS", "equipment", phrase("{} is not made for this chassis.", part.name));
            }
            if (!part.needs.empty() && !vehicle_.has(part.needs)) {
                fault("NEEDSEQUIPMENT", "equipment",
                      phrase("{} needs {}.", part.name, lowered(workshop_.part(part.needs)->name)));
            }
            for (const std::string& other : part.excludes) {
                if (vehicle_.has(other)) {
                    fault("EXCLUDED", "equipment",
                          phrase("{} cannot be fitted with {}.", part.name, lowered(workshop_.part(other)->name)));
                }
            }
        }
    }

    void inspectTankCount() {
        const int extra = static_cast<int>(result_.tanks.size()) - 1;
        const int most = chassis_.family == Family::Car ? catalogue_.mostCarTanks : catalogue_.mostBikeTanks;
        if (chassis_.family <= Family::Car && extra > most) {
            const MountUse* last =
                findLast(vehicle_.mounts, [](const MountUse& use) { return use.tank.gallons > 0; });
            fault("OVERTANKS", last->mount,
                  phrase("{} extra tanks; a {} takes {} at most.", extra,
                         chassis_.family == Family::Car ? phrase("car") : phrase("bike"), most));
        }
    }

    void inspectWeapon(const Station& station) {
        if (!station.weapon) {
            return;
        }
        const Part& weapon = *station.weapon;
        const std::string& place = station.mount.id;
        if (!station.exists) {
            fault("NOSUCHMOUNT", place, phrase("{} is on a mount that this vehicle lacks.", weapon.name));
        } else if (station.filledBy) {
            fault("MOUNTTAKEN", place,
                  phrase("{}: {} has taken this mount, and {} cannot share it.", station.mount.name,
                         lowered(station.filledBy->name), weapon.name));
        } else if (!station.takes(weapon, chassis_.family)) {
            fault("WRONGMOUNT", place,
                  phrase("{} cannot take {} ({}).", station.mount.name, weapon.name, lowered(nameOf(weapon.kind))));
        }
        if (station.use.doubleLoad &&
            (!weapon.doubleLoad.cost || (station.mount.is("outrigger") && weapon.kind == PartKind::Medium))) {
            fault("NODOUBLELOAD", place,
                  phrase("{}: {} cannot be double-loaded there.", station.mount.name, weapon.name));
        }
        if (station.use.paired && !(station.mount.is("outrigger") && weapon.needsTag == "tube")) {
            fault("NOPAIR", place,
                  phrase("{}: only missile tubes on an outrigger come two to a mount.", station.mount.name));
        }
        int rounds = 0;
        for (const auto& [round, count] : station.use.rounds) {
            rounds += count;
        }
        if (rounds > station.shots()) {
            fault("OVERROUNDS", place,
                  phrase("{}: {} rounds are bought, and {} holds {}.", station.mount.name, rounds, weapon.name,
                         station.shots()));
        }
    }

    void inspectTank(const Station& station) {
        const Tank& tank = station.use.tank;
        const std::string& place = station.mount.id;
        if (tank.gallons == 0) {
            return;
        }
        if (!station.exists) {
            fault("NOTANKMOUNT", place,
                  phrase("No free mount of this vehicle takes a {}-gallon tank.", tank.gallons));
        } else if (station.weapon || station.filledBy) {
            fault("ARMEDMOUNT", place,
                  phrase("{} is armed with {}, so it cannot take a tank.", station.mount.name,
                         (station.weapon ? station.weapon : station.filledBy)->name));
        } else if (!station.takesTank(tank.gallons)) {
            fault("NOTANKMOUNT", place,
                  phrase("{} cannot take a {}-gallon tank.", station.mount.name, tank.gallons));
        }
        if (tank.armoured && !catalogue_.tank(tank.gallons)->armourWeight) {
            fault("NOTANKARMOUR", place, phrase("A {}-gallon tank cannot be armoured.", tank.gallons));
        }
    }

    void inspectPairings() {
        std::map<int, const Station*> links;
        std::map<std::string, std::vector<const Station*>> tagged;
        for (const Station& station : result_.stations) {
            for (const std::string& tag : station.mount.tags) {
                tagged[tag].push_back(&station);
            }
            const Station* first = station.weapon && station.use.link > 0
                                       ? links.emplace(station.use.link, &station).first->second
                                       : &station;
            if (first->weapon != station.weapon || first->facesRear() != station.facesRear() ||
                first->mount.is("turret") != station.mount.is("turret")) {
                fault("BADLINK", station.mount.id,
                      phrase("Link {}: linked weapons must be identical, face the same way, and be all in a turret "
                             "or all outside.",
                             station.use.link));
            }
        }
        if (const auto& turret = tagged["turret"]; turret.size() == 2 && turret[0]->weapon && turret[1]->weapon &&
                                                   turret[0]->weapon->kind == PartKind::Heavy) {
            fault("OVERTURRET", turret[1]->mount.id, phrase("A turret holds one heavy weapon or two medium."));
        }
        if (const auto& pair = tagged["outrigger"]; pair.size() == 2 && pair[0]->weapon != pair[1]->weapon) {
            fault("OUTRIGGERS", pair[1]->mount.id, phrase("The two outriggers must carry identical weapons."));
        }
        if (const auto &roof = tagged["roof"], &tail = tagged["tailgate"];
            !roof.empty() && !tail.empty() && tail[0]->weapon && roof[0]->weapon && roof[0]->facesRear()) {
            fault("TAILGATE", roof[0]->mount.id,
                  phrase("A tailgate gun rules out a roof gun that faces the rear."));
        }
    }

    void noteBlanks() {
        std::vector<std::string> unpriced;
        for (const LineItem& item : result_.items) {
            if (!item.cost || !item.weight) {
                unpriced.push_back(shortened(item.name));
            }
        }
        if (!unpriced.empty()) {
            result_.problems.push_back(
                advice("UNSOURCED",
                       phrase("No source gives the cost or weight of: {}. What depends on them is blank.",
                              joined(unpriced, "; ")),
                       "cost"));
        }
        const Stats stats = overlaid(workshop_.ownStats(vehicle_.chassis), vehicle_.stats);
        const auto isUncounted = [&](const MountSeries& series) {
            return series.count && !stats[*series.count] && vehicle_.use(series.pattern.id + "-1");
        };
        if (std::ranges::any_of(chassis_.series, isUncounted)) {
            result_.problems.push_back(
                advice("UNCOUNTED",
                       phrase("No source says how many mounts this chassis has, so their number is not checked."),
                       "weapon_mounts"));
        }
    }

    Evaluation& result_;
    const Vehicle& vehicle_;
    const Workshop& workshop_;
    const Catalogue& catalogue_;
    const Chassis& chassis_;
};

} // namespace

void addProblems(Evaluation& result, const Vehicle& vehicle, const Workshop& workshop) {
    Inspector(result, vehicle, workshop).inspect();
}

bool suits(const Part& part, const Chassis& chassis) {
    return (part.families.empty() || std::ranges::count(part.families, chassis.family) > 0) &&
           (part.onlyTable.empty() || chassis.table.empty() || part.onlyTable == chassis.table);
}

} // namespace slipway::darkfuture
