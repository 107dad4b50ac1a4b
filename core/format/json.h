#pragma once

#include "core/base/diagnostic.h"
#include "core/base/limits.h"
#include "core/base/quantity.h"
#include "core/base/rational.h"

#include <nlohmann/json_fwd.hpp>

#include <span>

/// Private to the format layer.
namespace slipway::format {

using Json = nlohmann::ordered_json;

enum class RepeatedKeys { Refuse, LastWins };

/// Refuses text that is not JSON or is past a limit, with the line and column or the path.
Json parseJson(std::string_view text, RepeatedKeys repeated = RepeatedKeys::Refuse);
/// Indented, and with a last line end.
std::string jsonText(const Json& json);

/// A value being read. Whatever is not of the type or range asked for is refused, by its path.
class Node {
public:
    explicit Node(const Json& root) : root_(&root), value_(&root) {}

    const Json& json() const { return *value_; }
    bool isObject() const;
    bool isArray() const;
    bool isText() const;

    Node at(std::string_view key) const;
    /// None if the key is absent or null.
    std::optional<Node> find(std::string_view key) const;
    std::vector<std::pair<std::string_view, Node>> members() const;
    std::vector<Node> items(std::size_t most = limits::ships) const;
    /// None if the key is absent.
    std::vector<Node> itemsAt(std::string_view key, std::size_t most = limits::ships) const;

    double number(const Quantity& quantity = anyNumber) const;
    int whole(const Quantity& quantity = anyWhole) const { return static_cast<int>(number(quantity)); }
    bool flag() const;
    std::string text(std::size_t mostCharacters = limits::nameCharacters) const;
    /// The position of the text among the keys, whatever its letter case.
    std::size_t choice(std::span<const std::string_view> keys) const;

    double numberAt(std::string_view key, double absent, const Quantity& quantity = anyNumber) const;
    int wholeAt(std::string_view key, int absent = 0, const Quantity& quantity = anyWhole) const;
    Rational fractionAt(std::string_view key) const { return Rational::fromDecimal(numberAt(key, 0)); }
    bool flagAt(std::string_view key) const;
    std::string textAt(std::string_view key, std::size_t mostCharacters = limits::nameCharacters) const;
    /// A text of the rules, in the user's language.
    std::string wordsAt(std::string_view key) const { return translated(textAt(key)); }
    std::vector<std::string> textsAt(std::string_view key) const;

    [[noreturn]] void refuse(std::string message) const;
    /// Gives a refusal from the job this value's place.
    template <class Job>
    void check(const Job& job) const {
        if (const auto result = attempt(job); !result) {
            refuse(result.failure().message);
        }
    }

    static constexpr Quantity anyNumber{marked("The value"), "", -1e15, 1e15};
    static constexpr Quantity anyWhole = wholeQuantity("The value", -1e9, 1e9);

private:
    Node(const Json* root, const Json* value) : root_(root), value_(value) {}
    std::string shown() const;
    void expect(bool holds, std::string_view kind) const;

    const Json* root_;
    const Json* value_;
};

} // namespace slipway::format
