#pragma once

#include "core/fullthrust/sheets/print_pack.h"
#include "ui/widgets/form.h"

namespace slipway {

/// Adds a fleet's own print choices to the form: the extra pages, and which ships.
void addPackChoices(Form& form, const Binding<fullthrust::PackChoices>& pack,
                    const DocumentOf<fullthrust::Fleet>& document);

} // namespace slipway
