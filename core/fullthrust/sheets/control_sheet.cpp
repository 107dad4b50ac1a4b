#include "core/fullthrust/sheets/control_sheet.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/fullthrust/sheets/fuel_strips.h"
#include "core/fullthrust/sheets/hull_strips.h"
#include "core/fullthrust/sheets/system_area.h"
#include "core/sheet/card.h"
#include "core/sheet/table_block.h"

namespace slipway::fullthrust {
namespace {

using namespace sheet;

/// Room for a row of three weapons, a full magazine, or the drives.
constexpr double narrowestShip = mm(37.5);

CardHeading headingOf(const Vessel& vessel, const Evaluation& totals) {
    const Design& design = *vessel.design;
    const std::string className = vessel.ship && !design.name.empty() ? phrase("{} class", design.name) : "";
    const std::string squadron = vessel.ship ? vessel.ship->squadron : "";
    const std::string crew = totals.crew > 0 ? phrase("Crew {}", totals.crew) : "";
    return {vessel.title(), phrase("{} pts", figure(totals.points)),
            joined({className, design.type, squadron}, " · "),
            joined({phrase("Mass {}", design.mass), phrase("CPV {}", figure(totals.cpv)), crew}, " · ")};
}

/// Sa'Vasku ships have pools of power where others have fuel.
Blocks powerStrips(const Drawing& drawing, double width) {
    constexpr int mostThrustListed = 12;
    const TextMeasurer& measurer = drawing.press.measurer;
    const int power = levelsOf(drawing.fittings, "power");
    Table table{{numberColumn(phrase("Thrust")), numberColumn(phrase("Power")), numberColumn(phrase("Damaged"))}};
    for (int thrust = 1; thrust <= mostThrustListed; ++thrust) {
        const auto cost = [&](bool damaged) {
            return powerFor(thrust, drawing.design, damaged, drawing.rules.hull());
        };
        if (thrust == 1 || cost(false) <= power) {
            table.add({exactCell(thrust), exactCell(cost(false)), exactCell(cost(true))});
        }
    }
    Blocks pools;
    for (const std::string& name : {phrase("Move"), phrase("Attack"), phrase("Defence"), phrase("Repair")}) {
        Block& pool = pools.emplace_back();
        pool.add({{0, 0, mm(18), mm(12)}, Box{}, Role::Backdrop});
        pool.place(label(measurer, name, noteStyle), {mm(1), mm(0.6)});
    }
    Blocks strips =
        sectionStrips(drawing.press, phrase("Power"), phrase("{} points, shared out anew each turn", power), width);
    extend(strips, flow(listOf(stack(flow(std::move(pools), mm(38), mm(1)), mm(1)),
                               stack(tableRows(measurer, table, smallStyle, width))),
                        width, mm(3.5), Align::Start));
    return strips;
}

Blocks shipStrips(const Drawing& drawing, double width) {
    Blocks strips = systemStrips(drawing, width);
    extend(strips, hullStrips(drawing, width));
    return strips;
}

Blocks supplyStrips(const Drawing& drawing, double width) {
    if (const std::optional<FuelTrack>& fuel = drawing.totals.fuel) {
        const std::string left =
            drawing.burned > 0 ? phrase(", {} left", figure(std::max(Whole{0}, fuel->boxes - drawing.burned))) : "";
        return fuelStrips(
            drawing.press, *fuel,
            phrase("{} of {} t{}", counted(fuel->boxes, "box", "boxes"), rounded(fuel->tonsPerBox, 3), left),
            width);
    }
    return drawing.design.species == Species::SaVasku ? powerStrips(drawing, width) : Blocks();
}

std::vector<std::string> smallPrint(const Drawing& drawing, const FuelCard& card) {
    std::vector<std::string> phrases = drawing.totals.fuel ? card.description() : std::vector<std::string>();
    if (drawing.design.streamlining != Streamlining::None) {
        phrases.push_back(drawing.design.streamlining == Streamlining::Full ? phrase("Fully streamlined")
                                                                            : phrase("Partly streamlined"));
    }
    if (drawing.totals.carriedPoints > 0) {
        phrases.push_back(phrase("Landers cost {} pts more", figure(drawing.totals.carriedPoints)));
    }
    phrases.push_back(drawing.rules.hasHouseRules() ? drawing.rules.name() : nameOf(drawing.rules.ruleSet()));
    return phrases;
}

Blocks stacked(const Drawing& drawing, double width) {
    Blocks strips = shipStrips(drawing, width);
    if (Blocks supply = supplyStrips(drawing, width); !supply.empty()) {
        extend(strips, listOf(space(mm(2.2)), rule(width), space(mm(1))));
        extend(strips, std::move(supply));
    }
    return strips;
}

/// The ship with its fuel beside it; nothing if the width is too small for that.
Blocks sideBySide(const Drawing& drawing, double width) {
    constexpr double gap = mm(3);
    const double panel = narrowestFuelPanel(drawing.press.options);
    const double beside = width - panel - gap;
    if (!drawing.totals.fuel || beside < std::max(unwrappedHullWidth(drawing), narrowestShip)) {
        return {};
    }
    return listOf(
        row(listOf(stack(shipStrips(drawing, beside)), stack(supplyStrips(drawing, panel))), gap, Align::Start));
}

/// The shorter of the two arrangements that suit half a page; nothing if neither does.
Blocks narrowBody(const Drawing& drawing, double width) {
    // With more than this, symbols make the narrow column the taller of the two.
    constexpr int mostBeside = 14;
    if (std::max({unwrappedHullWidth(drawing), narrowestShip, narrowestFuelPanel(drawing.press.options)}) > width) {
        return {};
    }
    Blocks above = stacked(drawing, width);
    Blocks beside = drawing.design.systemCount() <= mostBeside ? sideBySide(drawing, width) : Blocks();
    return !beside.empty() && heightOf(beside) < heightOf(above) - mm(5) ? beside : above;
}

/// 0 for none, 1 for a slash and 2 for a cross.
int strokesOn(const Item& item, const ShipState& state) {
    const auto crossedIf = [](bool isCrossed) { return isCrossed ? 2 : 0; };
    switch (item.role) {
    case Role::FuelBox:
        return crossedIf(item.part <= state.burned);
    case Role::HullBox:
        return crossedIf(item.part <= state.hull);
    case Role::ArmourBox:
        return crossedIf(item.part <= state.armour);
    case Role::Symbol:
    case Role::Shot:
    case Role::Backdrop:
        return item.subject == driveSubject
                   ? state.driveHits
                   : crossedIf(std::ranges::binary_search(state.marks,
                                                          Mark{item.subject, item.part, item.role == Role::Shot}));
    default:
        return 0;
    }
}

void crossOff(Block& card, const ShipState& state) {
    std::vector<Item> crosses;
    for (const Item& item : card.items) {
        if (const int strokes = strokesOn(item, state); strokes > 0) {
            const double side = std::min(item.bounds.width, item.bounds.height);
            const bool isBox =
                item.role == Role::FuelBox || item.role == Role::HullBox || item.role == Role::ArmourBox;
            crosses.push_back({Rect::around(item.bounds.centre(), side, side),
                               Stamp{&crossFigure(strokes == 1, !isBox)}, Role::Cross, item.subject, item.part});
        }
    }
    card.items.insert(card.items.end(), crosses.begin(), crosses.end());
}

Blocks driveDamageStrips(const Drawing& drawing, int hits, double width) {
    if (hits == 0) {
        return {};
    }
    const int rating = drawing.design.rating();
    Blocks lines =
        paragraph(drawing.press.measurer,
                  phrase("Drive damaged: thrust {} of {}", ratingAfter(hits, rating), rating), headingStyle, width);
    lines.push_back(space(mm(1.5)));
    return lines;
}

Blocks laidOut(const Drawing& drawing, const Vessel& vessel, const FuelCard& fuelCard, int driveHits) {
    const Press& press = drawing.press;
    const Evaluation& totals = drawing.totals;
    const auto card = [&](Blocks body, double width) {
        Blocks strips = headingStrips(press, headingOf(vessel, totals), totals.problems, width);
        extend(strips, driveDamageStrips(drawing, drawing.totals.fuel ? driveHits : 0, width));
        extend(strips, std::move(body));
        extend(strips, footnoteStrips(press, smallPrint(drawing, fuelCard), width));
        return strips;
    };
    const double whole = cardRoom(press.options, 1);
    // More symbols than this are taller than any page, unless they have its whole width.
    constexpr int mostOnOneCard = 200;
    if (vessel.design->systemCount() <= mostOnOneCard) {
        for (const auto& [arrange, width] :
             {std::pair(&narrowBody, narrowCardRoom(press.options)), {&sideBySide, whole}}) {
            if (Blocks body = arrange(drawing, width); !body.empty()) {
                if (Blocks strips = card(std::move(body), width); fitsOneCard(strips, press.options)) {
                    return framed(press, std::move(strips), width, vessel.title());
                }
            }
        }
    }
    return framed(press, card(stacked(drawing, whole), whole), whole, vessel.title());
}

Blocks sheetOf(const Press& press, const Rules& rules, const FuelCard& fuelCard, const Vessel& vessel,
               const Evaluation& totals, const ShipState& crossedOff) {
    const Fittings fittings = fittingsOf(*vessel.design, rules);
    Blocks cards = laidOut({press, rules, *vessel.design, totals, fittings, crossedOff.burned}, vessel, fuelCard,
                           crossedOff.driveHits);
    if (crossedOff != ShipState()) {
        for (Block& card : cards) {
            crossOff(card, crossedOff);
        }
    }
    return cards;
}

} // namespace

Blocks controlSheet(const Press& press, const Rules& rules, const Vessel& vessel, const Evaluation& totals,
                    const ShipState& crossedOff) {
    return sheetOf(press, rules, rules.fuelCard(), vessel, totals, crossedOff);
}

Blocks controlSheetBefore(const LogEntry& refit, const Press& press, const Rules& rules, const Vessel& vessel,
                          const Evaluation& totals, const ShipState& crossedOff) {
    const Build& build = refit.of(vessel.ship->id)->former;
    const FuelCard card(refit.formerSetting);
    Design design = *vessel.design;
    design.thrust = build.rating;
    design.mass = build.mass;
    design.advancedDrive = build.advancedDrive;
    Evaluation former = totals;
    former.fuel = card.trackFor(build.rating, build.mass, build.tankMass);
    return sheetOf(press, rules, card, {&design, vessel.ship}, former, crossedOff);
}

} // namespace slipway::fullthrust
