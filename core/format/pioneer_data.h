#pragma once

#include "core/pioneer/study.h"

namespace slipway::format {

/// The models, drives and ships of `resources/rules/pioneer.json`.
const pioneer::Library& pioneerLibrary();

/// One of the game's own ship files, in the old format or the new. `id` is the file's name, for a ship that has
/// none.
Result<pioneer::Ship> readPioneerShip(std::string_view text, const std::string& id);

} // namespace slipway::format
