#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace slipway {

/// For codes and keywords, which are ASCII.
std::string lowered(std::string_view text);
std::string uppered(std::string_view text);
std::string_view trimmed(std::string_view text);
/// A keyword as it is compared, however it was typed.
std::string folded(std::string_view word);
/// The non-empty pieces between any of the separators, as views into the text.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string joined(const std::vector<std::string>& pieces, std::string_view separator);
/// "1, 2 or 3"
std::string alternatives(std::vector<std::string> pieces);

std::size_t characterCount(std::string_view utf8);
/// Where the character with this number, from 0, starts; the end if there are too few.
std::size_t offsetOfCharacter(std::string_view utf8, std::size_t character);
/// At most this many characters, ending in an ellipsis where some were cut.
std::string shortened(std::string_view utf8, std::size_t characters = 40);
/// Control characters become spaces, so that a name cannot break a line, a terminal or an XML file.
std::string printable(std::string_view utf8);
std::string orElse(const std::string& text, std::string_view whenBlank);

/// Consumes the digits at the front of the text. A number too long for any rule is read as a thousand million.
std::optional<int> takeNumber(std::string_view& text);
/// Consumes the ASCII letters at the front of the text, and gives them in capitals.
std::string takeLetters(std::string_view& text);
bool take(std::string_view& text, std::string_view prefix);

} // namespace slipway
