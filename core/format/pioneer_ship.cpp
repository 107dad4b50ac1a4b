#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/format/json.h"
#include "core/format/pioneer_data.h"

#include <nlohmann/json.hpp>

namespace slipway::format {
namespace {

using namespace pioneer;

void readDriveSlot(const Node& slots, Ship& ship) {
    for (const auto& [name, slot] : slots.members()) {
        // A slot set to false has been removed.
        if (slot.isObject() && slot.textAt("type") == "hyperdrive") {
            ship.largestDrive = slot.wholeAt("size", 1, slotQuantity);
            ship.smallestDrive = slot.wholeAt("size_min", ship.largestDrive, slotQuantity);
        }
    }
}

} // namespace

Result<Ship> readPioneerShip(std::string_view text, const std::string& id) {
    return attempt([&] {
        const Json json = parseJson(text, RepeatedKeys::LastWins);
        const Node root(json);
        if (!root.isObject() || !(root.find("hull_mass") || root.find("slots") || root.find("equipment_slots"))) {
            refuse(phrase("this is not a Pioneer ship: it has no “hull_mass”, “slots” or “equipment_slots”"));
        }
        const std::optional<Node> oldSlots = root.find("slots");
        const std::optional<Node> newSlots = root.find("equipment_slots");
        // What a file leaves out takes the game's own default.
        Ship ship{.name = orElse(root.textAt("name"), id),
                  .version = newSlots ? phrase("file, new format") : phrase("file, old format"),
                  .oldFormat = !newSlots,
                  .hullTonnes = root.numberAt("hull_mass", Ship().hullTonnes, hullQuantity),
                  .tankTonnes = root.numberAt("fuel_tank_mass", Ship().tankTonnes, propellantQuantity),
                  .capacity = root.numberAt("capacity", 0, capacityQuantity),
                  .usualClass = root.wholeAt("hyperdrive_class", 1, slotQuantity)};
        const double oldCargo =
            oldSlots ? oldSlots->numberAt("cargo", ship.capacity, cargoQuantity) : ship.capacity;
        ship.cargoTonnes = newSlots ? root.numberAt("cargo", oldSlots ? oldCargo : 0, cargoQuantity) : oldCargo;
        if (newSlots) {
            readDriveSlot(*newSlots, ship);
        } else if (!oldSlots || oldSlots->numberAt("engine", 1) > 0) {
            ship.largestDrive = static_cast<int>(classQuantity.most);
        }
        return ship;
    });
}

} // namespace slipway::format
