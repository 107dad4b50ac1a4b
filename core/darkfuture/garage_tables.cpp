#include "core/darkfuture/garage_tables.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::darkfuture {
namespace {

Cell cellOf(const Reading& reading) {
    return {reading.text(), reading.isUnpublished ? std::nullopt : reading.value, reading.working};
}

} // namespace

void Inventory::update(const Garage& garage, const Workshop& workshop, bool rulesChanged) {
    results_.update(garage.vehicles, rulesChanged, [&workshop](const Vehicle& vehicle) {
        Evaluation result = evaluate(vehicle, workshop);
        result.stations = std::vector<Station>();
        result.items = std::vector<LineItem>();
        return result;
    });
    double total = 0;
    bool isComplete = true;
    for (const Shared<Vehicle>& vehicle : garage.vehicles) {
        total += of(vehicle->id).knownCost;
        isComplete = isComplete && of(vehicle->id).cost.value;
    }
    const std::string sum = dollars(total) + (isComplete ? "" : " + ?");
    totalText_ = garage.budget ? phrase("{} of {}", sum, dollars(*garage.budget)) : sum;
    problems_.clear();
    if (garage.budget && total > *garage.budget) {
        problems_.push_back(error("OVERBUDGET",
                                  phrase("The garage is {} over its budget of {}.", dollars(total - *garage.budget),
                                         dollars(*garage.budget)),
                                  "budget"));
    }
}

Table vehicleTable(const Garage& garage, const Inventory& inventory) {
    const Units units{garage.metric};
    Table table{{{phrase("Vehicle")},
                 numberColumn(phrase("Cost")),
                 numberColumn(phrase("Weight")),
                 numberColumn(phrase("Speed"), phrase("mph")),
                 numberColumn(phrase("Town range"), units.distanceUnit()),
                 {phrase("Legal")}}};
    for (const Shared<Vehicle>& vehicle : garage.vehicles) {
        const Evaluation& result = inventory.of(vehicle->id);
        const Reading range{result.cruiseMpg.value
                                ? std::optional(units.distance(result.gallons() * result.mpg(false)))
                                : std::nullopt,
                            result.cruiseMpg.isUnpublished, result.cruiseMpg.working};
        table.rows.push_back(
            {vehicle->id,
             {{shortened(vehicle->title(), 100)},
              {result.costText()},
              cellOf(result.weight),
              cellOf(result.speed),
              cellOf(range),
              result.legal() ? Cell{phrase("yes")} : Cell{.text = phrase("no"), .tone = Tone::Bad}}});
    }
    return table;
}

Table performanceTable(const Evaluation& vehicle) {
    Table table{{numberColumn(phrase("Weight")), numberColumn(phrase("Speed"), phrase("mph")),
                 numberColumn(phrase("Acceleration"), phrase("mph")),
                 numberColumn(phrase("Braking"), phrase("mph")), numberColumn(phrase("Handling"))}};
    const std::string second = vehicle.chassis->family == Family::Bike
                                   ? phrase("The second figure is reduced handling.")
                                   : phrase("The second figure is for HE hits.");
    table.add({cellOf(vehicle.weight),
               cellOf(vehicle.speed),
               cellOf(vehicle.acceleration),
               cellOf(vehicle.braking),
               {vehicle.handlingText(),
                {},
                joined({vehicle.handling.working, vehicle.secondHandling ? second : ""}, "\n")}});
    return table;
}

Table stationTable(const Evaluation& vehicle) {
    Table table{{numberColumn("#"), {phrase("Mount")}, {phrase("Holds")}}};
    for (const Station& station : vehicle.stations) {
        const MountUse& use = station.use;
        const std::string held = joined({station.filledBy ? station.filledBy->name : "",
                                         station.weapon ? (use.paired ? "2 × " : "") + station.weapon->name : "",
                                         use.doubleLoad ? phrase("double load") : "",
                                         station.weapon && station.facesRear() ? phrase("rear") : "",
                                         use.link > 0 ? phrase("link {}", use.link) : "",
                                         use.tank.gallons > 0 ? phrase("tank, {}", tankText(use.tank)) : ""},
                                        ", ");
        const bool isAtFault = std::ranges::count(vehicle.problems, station.mount.id, &Diagnostic::place) > 0;
        table.add({exactCell(std::ssize(table.rows) + 1),
                   {station.mount.name},
                   held.empty() ? mutedCell(phrase("free"))
                                : Cell{.text = held, .tone = isAtFault ? Tone::Bad : Tone::Normal}});
    }
    return table;
}

Table billTable(const Evaluation& vehicle) {
    Table table{{{phrase("Item")}, numberColumn(phrase("Cost"), "$"), numberColumn(phrase("Weight"))}};
    const auto amount = [](std::optional<double> value) {
        return value ? numberCell(*value) : mutedCell("?", phrase("No source gives this."));
    };
    for (const LineItem& item : vehicle.items) {
        table.add({{item.name}, amount(item.cost), amount(item.weight)});
    }
    table.add({{.text = phrase("Total"), .tone = Tone::Strong},
               {.text = vehicle.costText(), .tone = Tone::Strong},
               {.text = vehicle.weight.text(), .tone = Tone::Strong}});
    return table;
}

std::string equipmentText(const Part& part, const Chassis& chassis) {
    const Price price = part.priceOn(chassis);
    const auto effect = [](const std::string& name, double change) {
        return change == 0 ? "" : phrase("{} {}{}", name, change > 0 ? "+" : "", rounded(change));
    };
    return joined(
        {part.name + ":",
         joined({price.cost ? dollars(*price.cost + part.crewCost) : phrase("price not published"),
                 price.weight.value_or(0) > 0 ? phrase("weight {}", rounded(*price.weight)) : "",
                 effect(phrase("speed"), part.effects.speed),
                 effect(phrase("acceleration"), part.effects.acceleration),
                 effect(phrase("braking"), part.effects.braking), effect(phrase("handling"), part.effects.handling),
                 effect(phrase("MPG"), part.effects.mpg)},
                ", ")},
        " ");
}

std::string blankStatMeans(Stat stat, const Chassis& chassis) {
    const bool isByWeight =
        ((stat == Stat::Speed || stat == Stat::Acceleration) && chassis.family <= Family::Car) ||
        (stat == Stat::Braking && !chassis.table.empty());
    if (isByWeight || (stat == Stat::Cost && !chassis.costByEngine.empty())) {
        return isByWeight ? phrase("by weight") : phrase("by engine");
    }
    return stat == Stat::Mpg ? phrase("house value") : phrase("not published");
}

std::string tankText(const Tank& tank) {
    return joined({phrase("{} gal", tank.gallons), tank.linked ? phrase("linked") : "",
                   tank.armoured ? phrase("armoured") : ""},
                  ", ");
}

} // namespace slipway::darkfuture
