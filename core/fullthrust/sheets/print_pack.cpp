#include "core/fullthrust/sheets/print_pack.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/fullthrust/fleet/roster.h"
#include "core/fullthrust/sheets/control_sheet.h"
#include "core/fullthrust/sheets/symbol_blocks.h"
#include "core/sheet/card.h"
#include "core/sheet/table_block.h"

#include <functional>

namespace slipway::fullthrust {
namespace {

using namespace sheet;

Blocks rosterCards(const Press& press, const Fleet& fleet, const Rules& rules, const Roster& roster) {
    const double width = cardRoom(press.options, 1);
    const CardHeading heading{fleet.title(), roster.totalText(), phrase("Roster · {}", rules.name()),
                              counted(std::ssize(roster.entries), "ship", "ships")};
    // A slip in the log makes the fuel doubtful, not the fleet illegal.
    Diagnostics breaches = roster.problems;
    const bool isDoubtful = std::erase_if(breaches, [](const Diagnostic& one) { return one.place == "log"; }) > 0;
    Blocks strips = headingStrips(press, heading, breaches, width);
    if (isDoubtful) {
        extend(strips,
               paragraph(press.measurer, phrase("The log has an impossible entry, so fuel left may be wrong."),
                         bodyStyle, width));
    }
    Blocks rows = tableRows(press.measurer, rosterTable(roster), bodyStyle, width);
    Block columnHeadings = rows.front();
    extend(strips, std::move(rows));
    return framed(press, std::move(strips), width, phrase("Roster"), [&](std::size_t) { return columnHeadings; });
}

/// A row for each ship; each turn has a cell for the order and a narrow one for the boxes burned.
Blocks orderLogCards(const Press& press, const std::vector<Vessel>& vessels) {
    constexpr int turns = 10;
    constexpr double leastRowHeight = mm(9);
    const double width = cardRoom(press.options, 1);
    const double names = width * 0.13;
    const double turn = (width - names) / turns;
    const double fuel = turn * 0.3;
    Block columnHeadings = space(mm(6), width);
    for (int index = 0; index < turns; ++index) {
        const double left = names + index * turn;
        columnHeadings.place(label(press.measurer, phrase("Turn {}", index + 1), {6.5, true}), {left + mm(0.5), 0});
        Block heading = label(press.measurer, phrase("fuel"), noteStyle);
        const Point at{left + turn - heading.width, mm(3)};
        columnHeadings.place(std::move(heading), at);
    }
    Blocks strips = headingStrips(
        press, {phrase("Order log"), {}, phrase("Write each order, and in the grey cell the fuel boxes burned")},
        {}, width);
    strips.push_back(columnHeadings);
    for (const Vessel& vessel : vessels) {
        Block name = stack(paragraph(press.measurer, shortened(vessel.title(), 60), smallStyle, names - mm(2)));
        const double height = std::max(leastRowHeight, name.height + mm(1));
        Block& line = strips.emplace_back();
        line.add({{0, 0, names, height}, Box{{std::nullopt, 0.5}}, Role::Backdrop});
        for (int index = 0; index < turns; ++index) {
            line.add({{names + index * turn, 0, turn - fuel, height}, Box{{std::nullopt, 0.5}}, Role::Backdrop});
        }
        for (int index = 1; index <= turns; ++index) {
            line.add({{names + index * turn - fuel, 0, fuel, height}, Box{{0.92, 0.5}}, Role::Backdrop});
        }
        const Point at{mm(1), (height - name.height) / 2};
        line.place(std::move(name), at);
    }
    return framed(press, std::move(strips), width, phrase("Order log"),
                  [&](std::size_t) { return columnHeadings; });
}

void forEachSymbolOf(
    const Design& design, const Rules& rules,
    const std::function<void(const std::string& name, const std::string& id, const SymbolUse& use)>& add) {
    for (const System& system : design.systems) {
        if (const SystemType* type = rules.type(system.type); type && !type->is("gunboats")) {
            add(type->name, type->symbol, {system.size, shortened(type->code, 4), system.arcs});
        }
    }
    if (design.species == Species::SaVasku) {
        add(phrase("Drive node"), "drive-node", {});
    } else {
        add(design.advancedDrive ? phrase("Advanced drive") : phrase("Main drive"),
            design.advancedDrive ? "advanced-drive" : "drive", {design.thrust});
        add(phrase("Core: bridge"), "bridge", {});
        add(phrase("Core: life support"), "life-support", {});
        add(phrase("Core: power core"), "power-core", {});
    }
    if (design.ftl != Ftl::None) {
        add(design.ftl == Ftl::Advanced ? phrase("Advanced FTL drive") : phrase("FTL drive"),
            design.ftl == Ftl::Advanced ? "advanced-ftl" : "ftl", {});
    }
    if (design.stealth > 0) {
        add(phrase("Stealth hull: a level is lost with this row"), "stealth-hull", {});
    }
    if (design.flawed) {
        add(phrase("Flawed design"), "flawed", {});
    }
}

Blocks keyCards(const Press& press, const Rules& rules, const std::vector<Vessel>& vessels) {
    constexpr double entryWidth = mm(42);
    constexpr double symbolRoom = mm(11);
    const double width = cardRoom(press.options, 1);
    std::map<std::string, Block> entries;
    const auto add = [&](const std::string& name, const std::string& id, const SymbolUse& use) {
        if (!entries.contains(name)) {
            const Symbol& symbol = rules.symbol(id);
            Block sign = symbolBlock(
                press.measurer, symbol.loads.empty() ? symbol : rules.symbol(symbol.loads.front().symbol), use);
            Block words =
                stack(paragraph(press.measurer, shortened(name, 120), smallStyle, entryWidth - symbolRoom - mm(2)));
            entries[name] =
                within(row(listOf(within(std::move(sign), symbolRoom, Align::Centre), std::move(words)), mm(1)),
                       entryWidth, Align::Start);
        }
    };
    for (const Vessel& vessel : vessels) {
        forEachSymbolOf(*vessel.design, rules, add);
    }
    Blocks blocks;
    for (auto& [name, block] : entries) {
        blocks.push_back(std::move(block));
    }
    Blocks strips = headingStrips(press,
                                  {phrase("Key"),
                                   {},
                                   phrase("White arcs can fire. Circles are armour, diamonds regenerative armour, "
                                          "squares hull, and stars crew.")},
                                  {}, width);
    for (Block& line : flow(std::move(blocks), width, 0)) {
        extend(strips, listOf(std::move(line), space(mm(1))));
    }
    return framed(press, std::move(strips), width, phrase("Key"));
}

/// What the cards are laid out from, for as long as the booklet lasts.
struct Source {
    Fleet fleet;
    Rules rules;
    Evaluations evaluations;
};

} // namespace

void addPack(Booklet& booklet, const Press& press, const Fleet& fleet, const Rules& rules,
             const PackChoices& choices, const Progress& progress) {
    const auto source = std::make_shared<Source>(Source{fleet, rules});
    source->evaluations.update(source->fleet, source->rules, false);
    const Evaluations& evaluations = source->evaluations;
    std::vector<Vessel> vessels = vesselsOf(source->fleet);
    std::erase_if(vessels, [&](const Vessel& vessel) { return choices.leftOut.contains(vessel.key()); });
    if (choices.roster) {
        booklet.add(rosterCards(press, fleet, rules, rosterOf(fleet, vessels, evaluations)));
    }
    double done = 0;
    for (const Vessel& vessel : vessels) {
        progress(done++ / static_cast<double>(vessels.size()));
        const ShipState state =
            vessel.ship && !choices.fresh ? evaluations.ledger().now(vessel.ship->id).state : ShipState();
        booklet.add(press.measurer, [source, vessel, state](const Press& given) {
            return controlSheet(given, source->rules, vessel, source->evaluations.of(vessel.design->id), state);
        });
    }
    if (choices.key) {
        booklet.add(keyCards(press, rules, vessels));
    }
    if (choices.orderLog) {
        booklet.add(orderLogCards(press, vessels));
    }
}

} // namespace slipway::fullthrust
