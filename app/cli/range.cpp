#include "app/cli/plotting.h"
#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/darkfuture/curves.h"
#include "core/document/check.h"
#include "core/format/dark_future_rules.h"

namespace slipway::cli {
namespace {

using namespace darkfuture;

Tank tankFrom(const std::string& text, const Catalogue& catalogue) {
    std::string_view rest = trimmed(text);
    Tank tank{takeNumber(rest).value_or(0)};
    if (!catalogue.tank(tank.gallons) || !(rest.empty() || rest.starts_with(','))) {
        std::vector<std::string> sizes;
        std::ranges::transform(catalogue.tanks, std::back_inserter(sizes),
                               [](const TankSize& size) { return std::to_string(size.gallons); });
        refuse(phrase("a tank holds {} gallons, not “{}”", alternatives(sizes), shortened(text)), "--tank");
    }
    for (const std::string_view piece : split(rest, ", ")) {
        const std::string word = lowered(piece);
        if (word != "linked" && word != "standard" && word != "armoured" && word != "armored") {
            refuse(phrase("a tank can be linked or armoured, not “{}”", shortened(word)), "--tank");
        }
        tank.linked = tank.linked || word == "linked";
        tank.armoured = tank.armoured || word.starts_with("armo");
    }
    return tank;
}

} // namespace

Exit range(Command& command) {
    const Catalogue& catalogue = format::darkFutureCatalogue();
    std::vector<std::string_view> chassis;
    std::ranges::transform(catalogue.chassis, std::back_inserter(chassis),
                           [](const Chassis& each) { return std::string_view(each.id); });
    command.option("chassis", "NAME", alternatives({chassis.begin(), chassis.end()}));
    command.option("engine", "v6|v8|v12", phrase("A car's engine (v8)"));
    command.option("mpg", "N", phrase("Cruise MPG before penalties, in place of the usual figure"));
    command.option("charger", "", phrase("Costs 1 MPG"));
    command.option("or-suspension", "", phrase("Costs 1 MPG"));
    command.option("tank", "GALLONS[,linked][,armoured]", phrase("An extra tank; give it once for each"));
    command.option("metric", "", phrase("Show tables and charts in kilometres and litres"));
    addPlotOptions(command, std::array{rangeChartKeys.front(), rangeChartKeys.back()});
    if (!command.parse("", "--chassis interceptor --engine v12 --tank 40,linked --tank 20,armoured")) {
        return Done;
    }
    command.required("chassis");
    Garage garage{.metric = command.has("metric"), .house = catalogue.house};
    const Workshop workshop(catalogue, garage);
    const Chassis& chosen = catalogue.chassis.at(*command.choice("chassis", chassis));
    Vehicle vehicle{.id = 1, .name = chosen.name, .chassis = chosen.id};
    vehicle.engine = engineKeys.at(command.choice("engine", engineKeys).value_or(1));
    if (command.has("engine") && chosen.family != Family::Car) {
        command.warn(phrase("only a car has a choice of engine, so --engine changes nothing"));
    }
    vehicle.stats[Stat::Mpg] = command.number("mpg", mpgQuantity);
    for (const char* part : {"charger", "or-suspension"}) {
        setEquipment(vehicle, part, command.has(part));
    }
    for (const QString& tank : command.values("tank")) {
        addTank(vehicle, workshop, tankFrom(tank.toStdString(), catalogue));
    }
    Evaluation result = evaluate(vehicle, workshop);
    if (!result.cruiseMpg.value) {
        refuse(std::ranges::find(result.problems, "NOMPG", &Diagnostic::code)->message, "--mpg");
    }
    // Range needs no prices.
    std::erase_if(result.problems, [](const Diagnostic& problem) { return problem.code == "UNSOURCED"; });
    garage.vehicles.emplace_back(vehicle);
    writePlot(command, std::array{rangeChartKeys.front(), rangeChartKeys.back()}, [&](std::size_t chart) {
        return plotOf(chart == 0 ? RangeChart::FuelLeft : RangeChart::RangeBySpeed, garage, workshop);
    });
    if (command.has("json")) {
        command.print(format::jsonOf(result));
    } else {
        const std::string tanks = phrase(
            "{}: {} gal ({} L); extra tanks cost {} and weigh {}\n", result.description, rounded(result.gallons()),
            rounded(result.gallons() * litresPerGallon), dollars(result.tankCost), rounded(result.tankWeight));
        const bool hasStar = result.cruiseMpg.isUnpublished || result.tanks.size() > 1;
        command.print(
            joined({tanks, aligned(rangeTable(result, {garage.metric})), aligned(oddsTable(result, workshop)),
                    hasStar ? unpublishedFootnote() + '\n' : "", problemLines(vehicle.name, result.problems)},
                   "\n"));
    }
    return result.legal() ? Done : AgainstRules;
}

} // namespace slipway::cli
