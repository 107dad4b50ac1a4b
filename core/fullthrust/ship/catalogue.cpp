#include "core/fullthrust/ship/catalogue.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::fullthrust {

std::string nameOf(RuleSet ruleSet) {
    return ruleSet == RuleSet::FleetBooks ? phrase("Fleet Book") : phrase("Continuum");
}

const Option* Price::option(std::string_view id) const {
    const auto found = std::ranges::find(options, id, &Option::id);
    return found == options.end() ? nullptr : &*found;
}

Quantity SystemType::sizeQuantity() const {
    return sizes ? wholeQuantity(sizes->name, sizes->least, sizes->most) : wholeQuantity("Size", 0, 0);
}

std::string SystemType::nameAt(int size) const {
    const bool isUnsized = !sizes || (size == 0 && sizes->usual == 0);
    if (isUnsized) {
        return name;
    }
    const std::string unit = sizes->name.starts_with("ECM") ? sizes->name : lowered(sizes->name);
    const bool countsThings = unit.ends_with("es");
    return countsThings ? phrase("{}, {} {}", name, size, unit) : phrase("{}, {} {}", name, unit, size);
}

} // namespace slipway::fullthrust
