#include "core/fullthrust/ship/catalogue.h"

#include "core/base/phrase.h"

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
    return isUnsized ? name : translatedWith(sizes->pattern, fmt::make_format_args(name, size));
}

} // namespace slipway::fullthrust
