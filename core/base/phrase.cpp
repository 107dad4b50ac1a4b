#include "core/base/phrase.h"

#include <fmt/format.h>

namespace slipway {
namespace {

Dictionary& dictionaryInUse() {
    static Dictionary dictionary;
    return dictionary;
}

std::string lookedUp(std::string_view english, std::optional<std::int64_t> count = {}) {
    return dictionaryInUse() && !english.empty() ? dictionaryInUse()(english, count) : std::string();
}

} // namespace

void useDictionary(Dictionary dictionary) {
    dictionaryInUse() = std::move(dictionary);
}

std::string translated(std::string_view english) {
    std::string found = lookedUp(english);
    return found.empty() ? std::string(english) : found;
}

std::string translatedFor(std::int64_t count, std::string_view one, std::string_view many) {
    std::string found = lookedUp(one, count);
    const std::string_view english = count == 1 ? one : many;
    return found.empty() ? std::string(english) : found;
}

std::string translatedWith(std::string_view pattern, fmt::format_args arguments) {
    const std::string found = lookedUp(pattern);
    try {
        return fmt::vformat(found.empty() ? pattern : found, arguments);
    } catch (const fmt::format_error&) {
        return fmt::vformat(pattern, arguments);
    }
}

} // namespace slipway
