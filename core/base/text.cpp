#include "core/base/text.h"

#include "core/base/phrase.h"

#include <algorithm>

namespace slipway {
namespace {

bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

std::string shiftedLetters(std::string_view text, char from, char to) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= from && letter < from + 26) {
            letter = static_cast<char>(letter - from + to);
        }
    }
    return result;
}

std::string_view takeAnyOf(std::string_view& text, std::string_view wanted) {
    const std::string_view front = text.substr(0, text.find_first_not_of(wanted));
    text.remove_prefix(front.size());
    return front;
}

} // namespace

std::string lowered(std::string_view text) {
    return shiftedLetters(text, 'A', 'a');
}

std::string uppered(std::string_view text) {
    return shiftedLetters(text, 'a', 'A');
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    takeAnyOf(text, spaces);
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string folded(std::string_view word) {
    return lowered(trimmed(word));
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (takeAnyOf(text, separators); !text.empty(); takeAnyOf(text, separators)) {
        pieces.push_back(text.substr(0, text.find_first_of(separators)));
        text.remove_prefix(pieces.back().size());
    }
    return pieces;
}

std::string joined(const std::vector<std::string>& pieces, std::string_view separator) {
    std::string result;
    for (const std::string& piece : pieces) {
        if (!result.empty() && !piece.empty()) {
            result += separator;
        }
        result += piece;
    }
    return result;
}

std::string alternatives(std::vector<std::string> pieces) {
    if (pieces.size() < 2) {
        return joined(pieces, "");
    }
    const std::string last = pieces.back();
    pieces.pop_back();
    return phrase("{} or {}", joined(pieces, ", "), last);
}

std::size_t characterCount(std::string_view utf8) {
    return static_cast<std::size_t>(std::ranges::count_if(utf8, startsCharacter));
}

std::size_t offsetOfCharacter(std::string_view utf8, std::size_t character) {
    std::size_t at = 0;
    for (; at < utf8.size(); ++at) {
        if (startsCharacter(utf8[at]) && character-- == 0) {
            break;
        }
    }
    return at;
}

std::string shortened(std::string_view utf8, std::size_t characters) {
    const std::size_t end = offsetOfCharacter(utf8, characters);
    return std::string(utf8.substr(0, end)) + (end < utf8.size() ? "…" : "");
}

std::string printable(std::string_view utf8) {
    std::string result(utf8);
    std::ranges::replace_if(result, [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; }, ' ');
    return result;
}

std::string orElse(const std::string& text, std::string_view whenBlank) {
    return trimmed(text).empty() ? std::string(whenBlank) : text;
}

std::optional<int> takeNumber(std::string_view& text) {
    const std::string_view digits = takeAnyOf(text, "0123456789");
    if (digits.empty()) {
        return std::nullopt;
    }
    return digits.size() > 9 ? 1'000'000'000 : std::stoi(std::string(digits));
}

std::string takeLetters(std::string_view& text) {
    return uppered(takeAnyOf(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"));
}

bool take(std::string_view& text, std::string_view prefix) {
    const bool found = text.starts_with(prefix);
    text.remove_prefix(found ? prefix.size() : 0);
    return found;
}

} // namespace slipway
