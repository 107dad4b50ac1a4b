#pragma once

#include "core/document/printout.h"

#include <QString>

namespace slipway::test {

std::vector<sheet::Page> everyPage(sheet::Booklet booklet);
std::vector<sheet::Page> pagesOfJob(const PrintJob& job);
std::vector<sheet::Page> pagesFor(Content content, const sheet::PrintOptions& options = {});

/// The first thing wrong with the pages: something off the printable area or its card, overlapping, or too small.
QString faultIn(const std::vector<sheet::Page>& pages, const sheet::PrintOptions& options = {});

std::vector<sheet::Item> itemsOf(const std::vector<sheet::Page>& pages, sheet::Role role);
int countOf(const std::vector<sheet::Page>& pages, sheet::Role role);
/// Every text, in drawing order, joined by spaces.
QString textOf(const std::vector<sheet::Page>& pages);

} // namespace slipway::test
