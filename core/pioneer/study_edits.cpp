#include "core/pioneer/study_edits.h"

#include "core/base/limits.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::pioneer {
namespace {

template <class T>
const T* equalIn(const std::vector<T>& entries, T wanted) {
    const auto found = std::ranges::find_if(entries, [&](const T& entry) {
        wanted.id = entry.id;
        return entry == wanted;
    });
    return found == entries.end() ? nullptr : &*found;
}

template <class T>
Id addOnce(std::vector<T>& entries, T entry, const std::string& things) {
    if (const T* equal = equalIn(entries, entry)) {
        return equal->id;
    }
    checkRoomFor(entries.size(), mostEntries, things);
    return append(entries, std::move(entry));
}

template <class T>
void removeUnused(const HyperdriveStudy& study, std::vector<T>& entries, Id Loadout::* use, Id id) {
    if (const auto users = std::ranges::count(study.loadouts, id, use); users > 0) {
        refuse(phrase("{} is in use. Change or remove its loadouts ({}) first.",
                      shortened(findById(entries, id)->title()), users));
    }
    eraseById(entries, id);
}

} // namespace

HyperdriveStudy studyOf(const Ship& ship, const Library& library) {
    HyperdriveStudy study{.name = ship.name};
    for (const Drive& drive : library.drives) {
        if (drive.version == library.drives.front().version) {
            addDrive(study, drive);
        }
    }
    addUnderEachModel(study, library, addLoadoutFor(study, library, addShip(study, ship)));
    return study;
}

HyperdriveStudy blankHyperdriveStudy(const Library& library) {
    HyperdriveStudy study = studyOf(library.ships.front(), library);
    study.name.clear();
    for (const Ship& ship : library.ships) {
        if (ship.version == library.ships.front().version) {
            addShip(study, ship);
        }
    }

    return study;
}

Id addShip(HyperdriveStudy& study, Ship ship) {
    return addOnce(study.ships, std::move(ship), phrase("ships"));
}

Id addDrive(HyperdriveStudy& study, Drive drive) {
    return addOnce(study.drives, std::move(drive), phrase("drives"));
}

Id addModel(HyperdriveStudy& study, Model model) {
    checkRoomFor(study.models.size(), mostEntries, phrase("models"));
    model.id = std::max(firstOwnModel, nextId(study.models));
    return study.models.emplace_back(std::move(model)).id;
}

Id addLoadout(HyperdriveStudy& study, Loadout loadout) {
    checkRoomFor(study.loadouts.size(), mostEntries, phrase("loadouts"));
    return append(study.loadouts, std::move(loadout));
}

Id addLoadoutFor(HyperdriveStudy& study, const Library& library, Id ship) {
    if (!findById(study.ships, ship)) {
        ship = study.ships.empty() ? addShip(study, library.ships.front()) : study.ships.front().id;
    }
    const Ship& hull = *findById(study.ships, ship);
    const auto unsuitability = [&](const Drive& drive) {
        return std::tuple(!fitsSlot(drive, hull) || !fitsCapacity(drive, hull),
                          std::abs(drive.driveClass - hull.usualClass), drive.military);
    };
    const Id drive = study.drives.empty() ? addDrive(study, std::ranges::min(library.drives, {}, unsuitability))
                                          : std::ranges::min(study.drives, {}, unsuitability).id;
    return addLoadout(study, {.ship = ship, .drive = drive});
}

void addUnderEachModel(HyperdriveStudy& study, const Library& library, Id loadout) {
    Loadout copy = *findById(study.loadouts, loadout);
    for (const std::vector<Model>* models : {&library.models, &std::as_const(study.models)}) {
        for (const Model& model : *models) {
            copy.model = model.id;
            addOnce(study.loadouts, copy, phrase("loadouts"));
        }
    }
}

void removeShip(HyperdriveStudy& study, Id ship) {
    removeUnused(study, study.ships, &Loadout::ship, ship);
}

void removeDrive(HyperdriveStudy& study, Id drive) {
    removeUnused(study, study.drives, &Loadout::drive, drive);
}

void removeModel(HyperdriveStudy& study, Id model) {
    removeUnused(study, study.models, &Loadout::model, model);
}

void markChanged(std::string& version) {
    version = version.empty() ? version : std::string(marked("changed"));
}

} // namespace slipway::pioneer
