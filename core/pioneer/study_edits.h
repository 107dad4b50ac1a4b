#pragma once

#include "core/pioneer/study.h"

/// Changes to a study that keep every loadout's ship, drive and model in it. Those that add refuse to pass the
/// limit.
namespace slipway::pioneer {

/// The game's drives and a few of its ships, and one loadout under each of the three models.
HyperdriveStudy blankHyperdriveStudy(const Library& library);

/// The same for one ship.
HyperdriveStudy studyOf(const Ship& ship, const Library& library);

/// Gives the id of an equal one if the study has it already.
Id addShip(HyperdriveStudy& study, Ship ship);
Id addDrive(HyperdriveStudy& study, Drive drive);
Id addModel(HyperdriveStudy& study, Model model);
Id addLoadout(HyperdriveStudy& study, Loadout loadout);
/// The ship with the drive that suits it best, as the game ships it. Either is found or made if the study lacks
/// one.
Id addLoadoutFor(HyperdriveStudy& study, const Library& library, Id ship);
/// Adds the loadout under each model that no like loadout has.
void addUnderEachModel(HyperdriveStudy& study, const Library& library, Id loadout);

/// These refuse while a loadout uses it.
void removeShip(HyperdriveStudy& study, Id ship);
void removeDrive(HyperdriveStudy& study, Id drive);
void removeModel(HyperdriveStudy& study, Id model);

/// Figures that have been changed are no longer those of their source.
void markChanged(std::string& version);

} // namespace slipway::pioneer
