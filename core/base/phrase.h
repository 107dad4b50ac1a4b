#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

/// All that the core says to a user passes through here. Translators are given the text written in calls of
/// `phrase`, `marked`, `counted` and `wholeQuantity`.
namespace slipway {

/// Gives the English text in the user's language, in the form that suits any count; or else nothing.
using Dictionary = std::function<std::string(std::string_view english, std::optional<std::int64_t> count)>;

/// The program calls it once, before any other work.
void useDictionary(Dictionary dictionary);

/// For text that is kept in English, and `translated` where it is shown.
constexpr std::string_view marked(std::string_view english) {
    return english;
}

std::string translated(std::string_view english);
std::string translatedFor(std::int64_t count, std::string_view one, std::string_view many);

/// A translation whose placeholders do not fit the arguments gives way to the English.
std::string translatedWith(std::string_view pattern, fmt::format_args arguments);

template <class... Arguments>
std::string phrase(fmt::format_string<const Arguments&...> pattern, const Arguments&... arguments) {
    const fmt::string_view english = pattern;
    return translatedWith({english.data(), english.size()}, fmt::make_format_args(arguments...));
}

} // namespace slipway
