#pragma once

#include "core/format/document_file.h"

/// Seeded inputs of any size, drawn from the whole catalogue rather than picked.
namespace slipway::bench {

/// Legal ships of 6 to 250 mass, as a fleet's ships are.
fullthrust::Fleet mixedFleet(int ships);
fullthrust::Fleet oneShip(int mass, std::string_view fit);
fullthrust::Fleet campaign(int ships, int battles);
fullthrust::EngineStudy engines(int count);
pioneer::HyperdriveStudy hyperdrives(int loadouts, int ships, int drives);
darkfuture::Garage vehicles(int count);

} // namespace slipway::bench
