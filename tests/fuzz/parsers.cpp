#include "core/document/check.h"
#include "core/document/conversion.h"
#include "core/format/full_thrust_rules.h"
#include "core/format/pioneer_data.h"
#include "core/fullthrust/ship/fit.h"
#include "core/fullthrust/study/pasted_engines.h"

#include <cstdint>
#include <cstdlib>
#include <map>

namespace {

using namespace slipway;
using namespace slipway::fullthrust;

/// Whatever opens must be checked without a fault, and must save as a file that opens again.
void openAndSave(std::string_view text) {
    const Result<format::Opened> opened = format::readDocument(text);
    if (!opened) {
        return;
    }
    format::CheckReport report;
    addToCheck(report, opened.value(), {});
    const std::string saved = format::documentText(opened.value().content);
    if (format::documentText(format::readDocument(saved).value().content) != saved) {
        std::abort();
    }
    static_cast<void>(attempt([&] { convertedTo("json", opened.value().content); }));
}

void typeFit(std::string_view text) {
    static const Rules rules = format::rulesOf(Fleet{.ruleSet = RuleSet::Continuum});
    Design design = blankDesign();
    suggestionsFor(text, design, rules);
    static_cast<void>(attempt([&] { addFit(design, text, rules); }));
    evaluate(design, rules);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Community ships come in by the same door as documents; only their corpus differs.
    static const std::map<std::string, void (*)(std::string_view)> parsers{
        {"document", openAndSave},
        {"community", openAndSave},
        {"pioneer", [](std::string_view text) { static_cast<void>(format::readPioneerShip(text, "ship")); }},
        {"order", [](std::string_view text) { static_cast<void>(parseTurn(text)); }},
        {"fit", typeFit},
        {"engines", [](std::string_view text) { static_cast<void>(parseEngines(text, '.')); }}};
    static const auto parse = parsers.at(std::getenv("SLIPWAY_PARSER"));
    parse({reinterpret_cast<const char*>(data), size});
    return 0;
}
