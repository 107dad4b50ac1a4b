#pragma once

#include "core/format/document_file.h"
#include "core/fullthrust/sheets/print_pack.h"

namespace slipway {

struct PrintJob {
    std::vector<Content> contents;
    sheet::PrintOptions options;
    fullthrust::PackChoices pack;
    Id selected = 0;            ///< The entry of a study that its report dwells on; by default the reference.
    std::vector<int> fuelCards; ///< Ratings. If there are any, fuel cards are printed instead.
    bool loneCardAlone = false; ///< For pictures: a job of one card has no page around it.
};

/// Refuses a job that is empty or past the page limit.
sheet::Booklet bookletOf(const PrintJob& job, const sheet::TextMeasurer& measurer, const Progress& progress = {});

} // namespace slipway
