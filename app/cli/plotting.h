#pragma once

#include "app/cli/command.h"
#include "core/plot/plot.h"

/// The --plot and --chart options that the calculators share.
namespace slipway::cli {

void addPlotOptions(Command& command, std::span<const std::string_view> charts);
/// Writes the chosen chart, if one was asked for.
void writePlot(const Command& command, std::span<const std::string_view> charts,
               const std::function<plot::Plot(std::size_t chart)>& plotOf);

} // namespace slipway::cli
