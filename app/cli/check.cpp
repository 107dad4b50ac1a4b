#include "core/document/check.h"

#include "app/cli/command.h"

namespace slipway::cli {

Exit check(Command& command) {
    command.option("json", "", phrase("Print one JSON object instead of a table"));
    if (!command.parse("FILE...", "fleet.slipway cruiser.json --json")) {
        return Done;
    }
    format::CheckReport report;
    for (const QString& path : command.operands(phrase("a file"))) {
        addToCheck(report, openDocument(path).value(), path.toStdString());
    }
    command.print(command.has("json") ? format::jsonOf(report) : checkText(report));
    return report.legal() ? Done : AgainstRules;
}

} // namespace slipway::cli
