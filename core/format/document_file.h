#pragma once

#include "core/darkfuture/garage.h"
#include "core/fullthrust/fleet/fleet.h"
#include "core/fullthrust/study/engine_study.h"
#include "core/pioneer/study.h"

namespace slipway {

/// What one document holds.
using Content =
    std::variant<fullthrust::Fleet, fullthrust::EngineStudy, pioneer::HyperdriveStudy, darkfuture::Garage>;

namespace format {

inline constexpr int formatVersion = 1;

struct Opened {
    Content content;
    bool isImported = false; ///< Read from another program's file, which saving must not overwrite.
    Diagnostics notes;       ///< What importing found. A note's subject is a design.
};

/// Reads a .slipway document, or a ship, fleet or preset list of the Full Thrust community.
Result<Opened> readDocument(std::string_view text);
/// The same content always gives the same text.
std::string documentText(Content content);

} // namespace format
} // namespace slipway
