#pragma once

#include "core/fullthrust/sheets/print_pack.h"
#include "ui/widgets/form.h"

namespace slipway {

/// The extra pages that were last chosen, for any fleet.
fullthrust::PackChoices usualPackChoices();
void rememberPackChoices(const fullthrust::PackChoices& pack);

/// Adds a fleet's own print choices to the form: the extra pages, and which ships.
void addPackChoices(Form& form, const Binding<fullthrust::PackChoices>& pack,
                    const DocumentOf<fullthrust::Fleet>& document);

} // namespace slipway
