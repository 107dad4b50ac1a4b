#include "app/cli/plotting.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "ui/charts/plot_painter.h"

namespace slipway::cli {

void addPlotOptions(Command& command, std::span<const std::string_view> charts) {
    command.option("json", "", phrase("Print one JSON object instead of tables"));
    command.option("plot", "OUT", phrase("Also write a chart as .pdf, .svg, .png or .csv"));
    command.option("chart", "NAME",
                   phrase("{} ({})", alternatives({charts.begin(), charts.end()}), charts.front()));
}

void writePlot(const Command& command, std::span<const std::string_view> charts,
               const std::function<plot::Plot(std::size_t)>& plotOf) {
    if (const std::optional<std::size_t> chart = command.choice("chart", charts); chart || command.has("plot")) {
        plotFiles(plotOf(chart.value_or(0)), command.required("plot")).commit();
    }
}

} // namespace slipway::cli
