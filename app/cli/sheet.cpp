#include "app/cli/command.h"
#include "core/fullthrust/sheets/study_pages.h"
#include "ui/charts/plot_painter.h"
#include "ui/render/page_files.h"

namespace slipway::cli {

Exit sheet(Command& command) {
    command.option("o,output", "OUT", phrase("The .pdf, .svg or .png to write; several pictures are numbered"));
    command.option("paper", "a4|letter", phrase("The paper (a4)"));
    command.option("landscape", "", phrase("Turn the paper on its side"));
    command.option("box-size", "MM", phrase("The side of a hull or fuel box, 3 to 10 (4)"));
    command.option("margin", "MM", phrase("The page's margin, 0 to 40 (10)"));
    command.option("fresh", "", phrase("Leave out the fuel and damage that the log has crossed off"));
    command.option("roster", "", phrase("Add each fleet's roster"));
    command.option("order-log", "", phrase("Add a ten-turn order log with a fuel column"));
    command.option("key", "", phrase("Add a key of the symbols used"));
    command.option("fuel-cards", "RATINGS",
                   phrase("Print only fuel cards, such as \"4,6*3,8\", for a fleet's or a study's engine"));
    if (!command.parse("FILE... -o OUT", "fleet.slipway -o fleet.pdf --paper letter --roster")) {
        return Done;
    }
    PrintJob job{
        .pack = {command.has("roster"), command.has("order-log"), command.has("key"), command.has("fresh")}};
    slipway::sheet::PrintOptions& options = job.options;
    options.paper =
        static_cast<slipway::sheet::Paper>(command.choice("paper", slipway::sheet::paperKeys).value_or(0));
    options.landscape = command.has("landscape");
    options.boxMm = command.number("box-size", slipway::sheet::boxSizeQuantity).value_or(options.boxMm);
    options.marginMm = command.number("margin", slipway::sheet::marginQuantity).value_or(options.marginMm);
    if (command.has("fuel-cards")) {
        job.fuelCards = fullthrust::parseRatings(command.text("fuel-cards")).value();
    }
    const QStringList paths = command.operands(phrase("a file"));
    const QString output = command.required("output");
    pageFormatOf(output);
    for (const QString& path : paths) {
        job.contents.push_back(openDocument(path).value().content);
    }
    const Result<> written = attempt([&] { renderJob(std::move(job), output, {.paintPlot = paintPlot}).commit(); });
    if (!written) {
        const Diagnostic& failure = written.failure();
        throw Refusal(failure.place.empty() ? inFile(paths.size() == 1 ? paths.front() : output, failure)
                                            : failure);
    }
    return Done;
}

} // namespace slipway::cli
