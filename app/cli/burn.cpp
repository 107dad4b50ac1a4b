#include "app/cli/command.h"
#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/table.h"
#include "core/format/reports.h"
#include "core/fullthrust/study/engine_study.h"

namespace slipway::cli {

Exit burn(Command& command) {
    using namespace fullthrust;
    command.option("rating", "N", phrase("The ship's undamaged thrust rating"));
    command.option("burned", "N", phrase("Boxes burned already (0)"));
    command.option("extra-boxes", "N", phrase("Boxes in extra tanks (0)"));
    command.option("card", "NAME", phrase("published, computed or flat (published)"));
    command.option("carry", "", phrase("Carry fractions of a point from turn to turn"));
    command.option("thrusters", "", phrase("Give Fleet Book 1's separate thruster allowance"));
    command.option("advanced", "", phrase("An advanced drive, which can spend all its thrust on turning"));
    command.option("json", "", phrase("Print one JSON object instead of a table"));
    if (!command.parse("ORDERS...", R"(--rating 6 --burned 30 "RP2 MD2" "MD6 hit" -- -2)")) {
        return Done;
    }
    const FuelCard card({.card = static_cast<CardKind>(command.choice("card", cardKeys).value_or(0))});
    const auto rating = static_cast<int>(command.requiredNumber("rating", ratingQuantity));
    const auto extra = static_cast<Whole>(
        command.number("extra-boxes", wholeQuantity("Extra boxes", 0, limits::fuelBoxes)).value_or(0));
    const FuelTrack track = card.trackOf(rating, card.boxesFor(rating, 1, 0) + extra, 1);
    DriveState state{
        .burned = static_cast<Whole>(
            command.number("burned", wholeQuantity("Boxes burned", 0, static_cast<double>(track.boxes)))
                .value_or(0)),
        .advanced = command.has("advanced")};

    Table table{{numberColumn(phrase("Turn")),
                 {phrase("Order")},
                 numberColumn(phrase("Thrust"), phrase("points")),
                 numberColumn(phrase("Burned"), phrase("boxes")),
                 numberColumn(phrase("Bonus"), phrase("points")),
                 numberColumn(phrase("Left"), phrase("boxes"))}};
    std::vector<Burn> burns;
    Diagnostics problems;
    for (const QString& argument : command.operands(phrase("an order"))) {
        const std::string order = argument.toStdString();
        const TurnResult result = playTurn(order, track, state, {command.has("carry"), command.has("thrusters")});
        const std::string turn = phrase("Turn {}", burns.size() + 1);
        if (result.refusal && result.refusal->code == "BADORDER") {
            refuse(turnText(order, result), turn);
        }
        if (result.refusal) {
            problems.push_back(
                error(result.refusal->code, phrase("{}, {}: {}", turn, order, result.refusal->message)));
            break;
        }
        burns.push_back(result.burn);
        table.add({exactCell(std::ssize(burns)),
                   {order},
                   exactCell(result.burn.thrust),
                   exactCell(result.burn.boxes),
                   exactCell(result.burn.bonus()),
                   exactCell(result.left)});
    }
    const Whole left = track.boxes - state.burned;
    command.print(command.has("json")
                      ? format::jsonOf(burns, state.burned, left, problems)
                      : aligned(table) + (problems.empty() ? "" : problems.front().message + '\n') +
                            phrase("{} burned in all, {} left ({}).\n", counted(state.burned, "box", "boxes"),
                                   figure(left), nameOf(card.kind())));
    return problems.empty() ? Done : AgainstRules;
}

} // namespace slipway::cli
