#pragma once

#include "core/format/document_file.h"

namespace slipway {

struct Converted {
    std::string text;
    Diagnostics losses;
};

/// The content as a file with this ending: "slipway", or for a fleet "json" or "csv".
/// A CSV file is the roster, or else the log.
Converted convertedTo(const std::string& ending, const Content& content, bool wantsLog = false);

} // namespace slipway
