#include "core/fullthrust/ship/design.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::fullthrust {

std::string nameOf(Species species) {
    const std::array names{phrase("Human"), phrase("Kra'Vak"), phrase("Phalon"), phrase("Sa'Vasku")};
    return names.at(static_cast<std::size_t>(species));
}

std::string System::foreignName() const {
    return shortened(std::string_view(type).substr(type.starts_with(unknownPrefix) ? unknownPrefix.size() : 0), 24);
}

int Design::armourBoxes() const {
    int boxes = 0;
    for (const ArmourLayer& layer : armour) {
        boxes += layer.boxes();
    }
    return boxes;
}

int Design::systemCount() const {
    int count = 0;
    for (const System& system : systems) {
        count += system.count;
    }
    return count;
}

std::string Design::title() const {
    return orElse(name, phrase("Unnamed design"));
}

Design blankDesign() {
    return {.mass = 50, .hullBoxes = 15, .thrust = 4, .ftl = Ftl::Standard};
}

void checkLimits(const Design& design) {
    if (design.systemCount() > limits::systems) {
        refuse(phrase("{} systems pass the limit of {} in a design", figure(Whole{design.systemCount()}),
                      figure(Whole{limits::systems})));
    }
    if (design.armour.size() > mostArmourLayers) {
        refuse(phrase("Armour can have {} layers at most", mostArmourLayers));
    }
    if (!armourQuantity.allows(design.armourBoxes())) {
        refuse(armourQuantity.complaint(figure(Whole{design.armourBoxes()})));
    }
}

std::string armourText(const ArmourLayers& armour) {
    std::vector<std::string> layers;
    for (const auto& [plain, regenerative] : armour) {
        layers.push_back(regenerative > 0 ? fmt::format("{}r{}", plain, regenerative) : std::to_string(plain));
    }
    return orElse(joined(layers, "+"), "0");
}

Result<ArmourLayers> parseArmour(std::string_view text) {
    return attempt([text] {
        Design holder;
        for (const std::string_view piece : split(text, "+")) {
            std::string_view rest = trimmed(piece);
            const std::optional<int> plain = takeNumber(rest);
            const bool regenerates = take(rest, "r") || take(rest, "R");
            const std::optional<int> regenerative = regenerates ? takeNumber(rest) : 0;
            if (!plain || !regenerative || !rest.empty()) {
                refuse(
                    phrase("Armour must be boxes such as 5, layers such as 6+3, or 4r2 for two regenerative boxes, "
                           "not {}",
                           shortened(text)));
            }
            holder.armour.push_back({*plain, *regenerative});
            checkLimits(holder);
        }
        return holder.armourBoxes() == 0 ? ArmourLayers() : holder.armour;
    });
}

} // namespace slipway::fullthrust
