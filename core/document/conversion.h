#pragma once

#include "core/format/document_file.h"

namespace slipway {

struct Converted {
    std::string text;
    Diagnostics losses;
};

/// The content as a file with this ending: "slipway", or for a fleet "json" or "csv".
Converted convertedTo(const std::string& ending, const Content& content);

} // namespace slipway
