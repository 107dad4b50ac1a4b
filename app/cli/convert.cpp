#include "app/cli/command.h"
#include "core/base/phrase.h"
#include "core/document/conversion.h"

#include <QFileInfo>

namespace slipway::cli {

Exit convert(Command& command) {
    command.option("o,output", "OUT", phrase("A .slipway document, a community .json, or a .csv roster"));
    command.option("log", "", phrase("Write the campaign log to the .csv, not the roster"));
    if (!command.parse("FILE -o OUT", "fleet.json -o fleet.slipway")) {
        return Done;
    }
    const QStringList paths = command.operands(phrase("a file"));
    const QString output = command.required("output");
    if (paths.size() > 1) {
        refuse(phrase("convert takes one file, not {}", paths.size()));
    }
    const Content content = openDocument(paths.front()).value().content;
    const Result<Converted> converted = attempt([&] {
        return convertedTo(QFileInfo(output).suffix().toLower().toStdString(), content, command.has("log"));
    });
    if (!converted) {
        throw Refusal(inFile(output, converted.failure()));
    }
    writeFile(output, converted.value().text).value();
    for (const Diagnostic& loss : converted.value().losses) {
        command.warn(loss.placeAndMessage());
    }
    return Done;
}

} // namespace slipway::cli
