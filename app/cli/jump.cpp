#include "app/cli/plotting.h"
#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/format/pioneer_data.h"
#include "core/format/reports.h"
#include "core/pioneer/comparison.h"
#include "core/pioneer/curves.h"
#include "ui/files/pioneer_files.h"

namespace slipway::cli {
namespace {

using namespace pioneer;

Drive driveNamed(const Command& command) {
    const std::string given = lowered(command.required("drive").toStdString());
    std::string_view id = given;
    take(id, "hyperspace.");
    std::vector<std::string> known;
    for (const Drive& drive : format::pioneerLibrary().drives) {
        if (drive.name == id) {
            return drive;
        }
        known.push_back(drive.name);
    }
    refuse(phrase("“{}” is not one of {}", shortened(given), alternatives(known)), "--drive");
}

Outfit outfitFromFile(const Command& command) {
    for (const char* figure : {"class", "mass", "tank", "fuel-scalar", "time-scalar"}) {
        command.forbidTogether("ship", figure);
    }
    return {{.cargo = command.number("cargo", cargoQuantity).value_or(0)},
            openPioneerShip(command.required("ship")).value(),
            driveNamed(command)};
}

Jumper jumperFromFigures(const Command& command) {
    if (command.has("drive") || command.has("cargo")) {
        command.required("ship");
    }
    Jumper jumper;
    jumper.drive.driveClass = static_cast<int>(command.requiredNumber("class", classQuantity));
    jumper.mass = command.requiredNumber("mass", shipMassQuantity);
    // A legacy drive has neither a tank nor scalars.
    const bool isLegacy = lowered(command.text("model")) == modelKeys.back();
    if (!isLegacy || command.has("tank")) {
        jumper.drive.tankTonnes = command.requiredNumber("tank", tankQuantity);
    }
    if (!isLegacy || command.has("fuel-scalar")) {
        jumper.drive.fuelScalar = command.requiredNumber("fuel-scalar", fuelScalarQuantity);
    }
    jumper.drive.timeScalar = command.number("time-scalar", timeScalarQuantity).value_or(1);
    if (!isLegacy && jumper.drive.tankTonnes > jumper.mass) {
        refuse(phrase("a full tank of {} t cannot be part of a ship of {} t", rounded(jumper.drive.tankTonnes),
                      rounded(jumper.mass)),
               "--mass");
    }
    return jumper;
}

} // namespace

Exit jump(Command& command) {
    command.option("class", "N", phrase("The drive's class"));
    command.option("mass", "T", phrase("The whole ship, with its drive tank full"));
    command.option("tank", "T", phrase("The drive's tank"));
    command.option("fuel-scalar", "SF", phrase("factor_eff in the game's files"));
    command.option("time-scalar", "ST", phrase("factor_time (1)"));
    command.option("ship", "FILE", phrase("Instead of those: a Pioneer ship file, both tanks full, with"));
    command.option("drive", "ID", phrase("a drive such as hyperdrive_2 or hyperdrive_mil3, and"));
    command.option("cargo", "T", phrase("any cargo"));
    command.option("distance", "LY", phrase("Also give fuel and time for one jump"));
    command.option("model", "NAME", phrase("proposal, shipped or legacy (all three)"));
    addPlotOptions(command, jumpChartKeys);
    if (!command.parse("", "--class 3 --mass 320 --tank 10 --fuel-scalar 55 --distance 12")) {
        return Done;
    }
    std::vector<Model> models = format::pioneerLibrary().models;
    if (const std::optional<std::size_t> model = command.choice("model", modelKeys)) {
        models = {Model(models.at(*model))};
    }
    const std::optional<double> distance = command.number("distance", distanceQuantity);
    const std::optional<Outfit> fromFile =
        command.has("ship") ? std::optional(outfitFromFile(command)) : std::nullopt;
    const std::vector<Jumper> jumpers =
        underModels(fromFile ? fromFile->jumper() : jumperFromFigures(command), models);

    writePlot(command, jumpChartKeys, [&](std::size_t chart) {
        std::vector<Outfit> outfits;
        for (const Jumper& jumper : jumpers) {
            outfits.push_back(fromFile ? *fromFile : outfitLike(jumper));
            outfits.back().model = jumper.model;
        }
        return plotOf(static_cast<JumpChart>(chart), outfits, {.distance = distance.value_or(Trip().distance)});
    });
    const Diagnostics problems = fromFile ? fromFile->problems() : Diagnostics();
    command.print(command.has("json") ? format::jsonOf(jumpers, distance, problems)
                                      : aligned(modelTable(jumpers, distance)));
    for (const Diagnostic& problem : problems) {
        command.warn(problem.message);
    }
    return Done;
}

} // namespace slipway::cli
