#pragma once

#include "core/document/printout.h"

namespace slipway {

/// Pages that are drawn one at a time, as they are wanted.
struct Pages {
    std::size_t count = 0;
    std::function<sheet::Page(std::size_t)> at;
    sheet::Page blank; ///< Of the size that they all have.
};

/// Lays the job out. The pages may then be drawn on another thread.
Pages pagesOf(const PrintJob& job, const Progress& progress);

} // namespace slipway
