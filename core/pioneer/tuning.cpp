#include "core/pioneer/tuning.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

#include <cmath>
#include <map>

namespace slipway::pioneer {
namespace {

/// Ships of one name are told apart by their versions.
std::vector<std::string> shipNames(const HyperdriveStudy& study) {
    std::map<std::string, int> uses;
    for (const Ship& ship : study.ships) {
        ++uses[ship.title()];
    }
    std::vector<std::string> names;
    names.reserve(study.ships.size());
    for (const Ship& ship : study.ships) {
        const bool isPlain = uses[ship.title()] == 1 || ship.version.empty();
        names.push_back(isPlain ? ship.title() : phrase("{} [{}]", ship.title(), translated(ship.version)));
    }
    return names;
}

void requireScalars(const Outfit& outfit) {
    if (outfit.model.legacy) {
        refuse(phrase("Under the {} model a drive has no scalars or tank to tune.", outfit.model.title()));
    }
}

double within(double value, const Quantity& quantity) {
    if (!quantity.allows(value)) {
        refuse(phrase("The target is out of reach. {}.", quantity.complaint(rounded(value))));
    }
    return value;
}

std::size_t drivesBalanced(const HyperdriveStudy& study) {
    constexpr std::size_t mostPairs = 100'000;
    return std::min(study.drives.size(), mostPairs / std::max<std::size_t>(1, study.ships.size()));
}

/// Calls `use` with the empty and the laden ship, for each drive that fits.
template <class Use>
void forEachFit(const HyperdriveStudy& study, const Model& model, const Use& use) {
    Outfit outfit{.model = model};
    // Names play no part, and would be copied thousands of times.
    outfit.model.name.clear();
    for (std::size_t ship = 0; ship < study.ships.size(); ++ship) {
        outfit.ship = study.ships[ship];
        for (std::size_t drive = 0; drive < drivesBalanced(study); ++drive) {
            if (fitsSlot(study.drives[drive], outfit.ship) && fitsCapacity(study.drives[drive], outfit.ship)) {
                outfit.drive = study.drives[drive];
                outfit.drive.name.clear();
                use(ship, drive, outfit.jumperWith(0), outfit.laden());
            }
        }
    }
}

double measured(const Jumper& jumper, Measure measure) {
    return measure == Measure::Range ? jumper.maxRange() : jumper.daysFor(jumper.maxRange());
}

} // namespace

double fuelScalarFor(const Outfit& outfit, double range) {
    requireScalars(outfit);
    return within(outfit.drive.fuelScalar * std::pow(range / outfit.jumper().maxRange(), outfit.model.fuelExponent),
                  fuelScalarQuantity);
}

double tankFor(const Outfit& outfit, double range) {
    requireScalars(outfit);
    Outfit trial = outfit;
    trial.loadout.driveFuel.reset();
    const auto rangeWith = [&](double tank) {
        trial.drive.tankTonnes = tank;
        return trial.jumper().maxRange();
    };
    double low = tankQuantity.least;
    double high = low;
    // Under a model in which mass counts for much, range peaks and falls again, so the first crossing is looked
    // for.
    while (high < tankQuantity.most && rangeWith(high) < range) {
        low = std::exchange(high, std::min(high * 1.5, tankQuantity.most));
    }
    if (rangeWith(high) < range || rangeWith(low) > range) {
        refuse(phrase("No tank from {} to {} t gives {} ly.", rounded(tankQuantity.least),
                      rounded(tankQuantity.most), rounded(range)));
    }
    for (int step = 0; step < 60; ++step) {
        const double middle = (low + high) / 2;
        (rangeWith(middle) < range ? low : high) = middle;
    }
    return high;
}

double timeScalarFor(const Outfit& outfit, double distance, double days) {
    requireScalars(outfit);
    const Jumper jumper = outfit.jumper();
    if (distance > jumper.maxRange()) {
        refuse(phrase("{} ly is out of range, so that jump has no duration; the most is {} ly.", rounded(distance),
                      rounded(jumper.maxRange())));
    }
    return within(outfit.drive.timeScalar * jumper.daysFor(distance) / days, timeScalarQuantity);
}

std::string gameFields(const Drive& drive) {
    return fmt::format("-- {}: class {}, mass {:.6g} t, volume {:.6g}\nfuel_resv_size = {:.6g},\nfactor_eff = "
                       "{:.6g},\nfactor_time = {:.6g},\n",
                       printable(drive.title()), drive.driveClass, drive.massTonnes, drive.volume, drive.tankTonnes,
                       drive.fuelScalar, drive.timeScalar);
}

Table balanceGrid(const HyperdriveStudy& study, const Model& model, Measure measure) {
    Table table{{{phrase("Ship")}}};
    for (const Drive& drive : std::span(study.drives).first(drivesBalanced(study))) {
        table.columns.push_back(
            numberColumn(drive.shortTitle(), measure == Measure::Range ? phrase("ly") : phrase("days")));
    }
    for (const std::string& ship : shipNames(study)) {
        for (const std::string& name : {phrase("{}, empty", ship), phrase("{}, laden", ship)}) {
            table.add(std::vector<Cell>(table.columns.size()));
            table.rows.back().cells.front().text = name;
        }
    }
    std::vector<Cell*> filled;
    forEachFit(study, model, [&](std::size_t ship, std::size_t drive, const Jumper& empty, const Jumper& laden) {
        *filled.emplace_back(&table.rows[2 * ship].cells[drive + 1]) = numberCell(measured(empty, measure), {}, 3);
        *filled.emplace_back(&table.rows[2 * ship + 1].cells[drive + 1]) =
            numberCell(measured(laden, measure), {}, 3);
    });
    if (!filled.empty()) {
        const auto [least, most] = std::ranges::minmax(filled, {}, [](const Cell* cell) { return *cell->value; });
        const double span = std::max(1e-9, std::log(*most->value / *least->value));
        for (Cell* cell : filled) {
            cell->heat = static_cast<float>(std::log(*cell->value / *least->value) / span);
        }
    }
    return table;
}

std::string balanceNote(const HyperdriveStudy& study) {
    return drivesBalanced(study) == study.drives.size()
               ? ""
               : phrase("With so many ships, only the first {} drives are balanced.", drivesBalanced(study));
}

Table balanceList(const HyperdriveStudy& study, const Model& model) {
    Table table{{{phrase("Ship")},
                 {phrase("Drive")},
                 numberColumn(phrase("Range empty"), phrase("ly")),
                 numberColumn(phrase("Range laden"), phrase("ly")),
                 numberColumn(phrase("Time empty"), phrase("days")),
                 numberColumn(phrase("Time laden"), phrase("days"))}};
    const std::vector<std::string> names = shipNames(study);
    forEachFit(study, model, [&](std::size_t ship, std::size_t drive, const Jumper& empty, const Jumper& laden) {
        table.add({{shortened(names[ship], 80)},
                   {shortened(study.drives[drive].title(), 80)},
                   numberCell(measured(empty, Measure::Range)),
                   numberCell(measured(laden, Measure::Range)),
                   numberCell(measured(empty, Measure::Duration)),
                   numberCell(measured(laden, Measure::Duration))});
    });
    return table;
}

} // namespace slipway::pioneer
