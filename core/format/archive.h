#pragma once

#include "core/base/shared.h"
#include "core/format/json.h"

#include <functional>
#include <set>

namespace slipway::format {

/// One object of a .slipway file, being either read or written, so that one `describe` function does both.
/// A field with an `absent` value is left out when it has that value. Reading refuses a key that nothing asked for.
class Archive {
public:
    using Describer = std::function<void(Archive&)>;

    static void read(const Node& node, const Describer& describe);
    static void write(Json& object, const Describer& describe);

    bool isReading() const { return source_.has_value(); }
    /// Runs the job only when reading, and places any refusal at this object.
    void check(const std::function<void()>& job) const;

    void number(std::string_view key, std::optional<double>& value, const Quantity& quantity);
    void number(std::string_view key, double& value, const Quantity& quantity, std::optional<double> absent = {});
    void number(std::string_view key, int& value, const Quantity& quantity, std::optional<int> absent = {});
    void id(std::string_view key, Id& value, std::optional<Id> absent = {});
    void wholes(std::string_view key, std::vector<int>& values, const Quantity& quantity);
    void numbers(std::string_view key, std::vector<double>& values, const Quantity& quantity, std::size_t most);
    /// When reading, refuses an id that names nothing.
    void refersTo(std::string_view key, Id id, bool exists) const;
    void flag(std::string_view key, bool& value);
    void text(std::string_view key, std::string& value, std::size_t mostCharacters = limits::nameCharacters);
    void texts(std::string_view key, std::vector<std::string>& values);
    /// An object that is kept as JSON text without being understood.
    void verbatim(std::string_view key, std::string& value);
    void object(std::string_view key, const Describer& describe);

    template <class Enum>
    void choice(std::string_view key, Enum& value, std::span<const std::string_view> keys,
                std::optional<std::type_identity_t<Enum>> absent = {}) {
        const int absentIndex = absent ? static_cast<int>(*absent) : -1;
        value = static_cast<Enum>(choiceIndex(key, static_cast<int>(value), keys, absentIndex));
    }

    /// A list of objects. Where they have ids, no two may be the same.
    template <class T, class Describe>
    void list(std::string_view key, std::vector<T>& values, std::size_t most, const Describe& describe) {
        std::set<Id> ids;
        entries(key, values.size(), most, [&](Archive& entry, std::size_t index) {
            T& value = isReading() ? values.emplace_back() : values[index];
            describeEntry(entry, value, describe);
            if constexpr (requires { valueOf(value).id; }) {
                entry.check([&] { claim(ids, valueOf(value).id); });
            }
        });
    }

private:
    template <class T, class Describe>
    static void describeEntry(Archive& entry, T& value, const Describe& describe) {
        describe(entry, value);
    }
    template <class T, class Describe>
    static void describeEntry(Archive& entry, Shared<T>& value, const Describe& describe) {
        value.update([&](T& copy) { describe(entry, copy); });
    }

    static void claim(std::set<Id>& ids, Id id);
    std::optional<Node> ask(std::string_view key, bool isRequired = false);
    int choiceIndex(std::string_view key, int index, std::span<const std::string_view> keys, int absent);
    void entries(std::string_view key, std::size_t count, std::size_t most,
                 const std::function<void(Archive&, std::size_t)>& describe);

    std::optional<Node> source_;
    Json* target_ = nullptr;
    std::vector<std::string_view> asked_;
};

} // namespace slipway::format
