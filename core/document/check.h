#pragma once

#include "core/base/table.h"
#include "core/format/document_file.h"
#include "core/format/reports.h"

namespace slipway {

/// Adds what the rules say of a file, and what importing it found.
void addToCheck(format::CheckReport& report, const format::Opened& opened, const std::string& file);
/// A line for each, under the name of what has it, or else its place.
std::string problemLines(const std::string& owner, const Diagnostics& problems);
/// Tables of totals, then every problem.
std::string checkText(const format::CheckReport& report);

} // namespace slipway
