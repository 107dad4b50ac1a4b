#include "core/format/document_file.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/format/community_import.h"
#include "core/format/engine_file.h"
#include "core/format/fleet_file.h"
#include "core/format/garage_file.h"
#include "core/format/hyperdrive_file.h"
#include "core/format/pioneer_data.h"
#include "core/pioneer/study_edits.h"

#include <nlohmann/json.hpp>

namespace slipway::format {
namespace {

constexpr std::array<std::string_view, std::variant_size_v<Content>> kindKeys{"fleet", "engine-study",
                                                                              "hyperdrive-study", "garage"};

template <std::size_t... Index>
Content contentOfKind(std::size_t kind, std::index_sequence<Index...> /*kinds*/) {
    return std::array{Content(std::in_place_index<Index>)...}.at(kind);
}

bool isShareCode(std::string_view text) {
    // Every packed ship begins alike, as every ship's JSON begins with a brace and a quote.
    return text.starts_with("N4I") ||
           (text.starts_with("http") && lowered(text.substr(0, 200)).find("ship=") != std::string::npos);
}

void describeDocument(Archive& file, Content& content) {
    int version = formatVersion;
    file.number("slipway", version, wholeQuantity("The format version", 1, 1e9));
    file.check([&] {
        if (version > formatVersion) {
            refuse(phrase("it was saved by a newer Slipway, in format {}; this one reads format {}", version,
                          formatVersion));
        }
    });
    std::size_t kind = content.index();
    file.choice("kind", kind, kindKeys);
    if (file.isReading()) {
        content = contentOfKind(kind, std::make_index_sequence<kindKeys.size()>());
    }
    std::visit([&](auto& held) { describe(file, held); }, content);
}

} // namespace

Result<Opened> readDocument(std::string_view text) {
    return attempt([text] {
        if (isShareCode(trimmed(text))) {
            refuse(phrase("this looks like a share code, which Slipway cannot unpack; open it in ftShipBuilder and "
                          "save the ship as JSON"));
        }
        const Json json = parseJson(text);
        const Node root(json);
        Opened opened;
        if (root.isObject() && root.find("slipway") && !root.at("slipway").isObject()) {
            Archive::read(root, [&](Archive& file) { describeDocument(file, opened.content); });
        } else if (root.isObject() && (root.find("hull_mass") || root.find("equipment_slots"))) {
            opened = {pioneer::studyOf(readPioneerShip(text, {}).value(), pioneerLibrary()), true};
        } else {
            opened.content = importCommunity(root, opened.notes);
            opened.isImported = true;
        }
        return opened;
    });
}

std::string documentText(Content content) {
    Json json;
    Archive::write(json, [&](Archive& file) { describeDocument(file, content); });
    std::string text = jsonText(json);
    if (text.size() > limits::fileBytes) {
        refuse(
            phrase("the document would pass the limit of {} MiB, and so not open again; move some of it to another",
                   limits::fileMebibytes));
    }
    return text;
}

} // namespace slipway::format
