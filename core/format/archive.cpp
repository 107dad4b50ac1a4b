#include "core/format/archive.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/format/json_writing.h"

namespace slipway::format {

void Archive::read(const Node& node, const Describer& describe) {
    Archive archive;
    archive.source_ = node;
    describe(archive);
    for (const auto& [key, value] : node.members()) {
        if (std::ranges::find(archive.asked_, key) == archive.asked_.end()) {
            value.refuse(phrase("Slipway files have no such key here"));
        }
    }
}

void Archive::write(Json& object, const Describer& describe) {
    // The library copies every member, deeply, whenever an object outgrows its room.
    constexpr std::size_t mostKeys = 32;
    object = Json::object();
    object.get_ref<Json::object_t&>().reserve(mostKeys);
    Archive archive;
    archive.target_ = &object;
    describe(archive);
}

void Archive::check(const std::function<void()>& job) const {
    if (source_) {
        source_->check(job);
    }
}

std::optional<Node> Archive::ask(std::string_view key, bool isRequired) {
    asked_.push_back(key);
    return isRequired ? source_->at(key) : source_->find(key);
}

void Archive::number(std::string_view key, std::optional<double>& value, const Quantity& quantity) {
    if (isReading()) {
        const std::optional<Node> node = ask(key);
        value = node ? std::optional(node->number(quantity)) : std::nullopt;
    } else if (value) {
        (*target_)[key] = numberOf(value);
    }
}

void Archive::number(std::string_view key, double& value, const Quantity& quantity, std::optional<double> absent) {
    if (isReading()) {
        const std::optional<Node> node = ask(key, !absent);
        value = node ? node->number(quantity) : *absent;
    } else if (value != absent) {
        std::optional<double> present = value;
        number(key, present, quantity);
    }
}

void Archive::number(std::string_view key, int& value, const Quantity& quantity, std::optional<int> absent) {
    double real = value;
    number(key, real, quantity, absent ? std::optional<double>(*absent) : std::nullopt);
    value = static_cast<int>(real);
}

void Archive::id(std::string_view key, Id& value, std::optional<Id> absent) {
    number(key, value, wholeQuantity("An id", absent ? -100 : 1, highestId), absent);
}

void Archive::wholes(std::string_view key, std::vector<int>& values, const Quantity& quantity) {
    std::vector<double> reals(values.begin(), values.end());
    numbers(key, reals, quantity, limits::size);
    values.resize(reals.size());
    std::ranges::transform(reals, values.begin(), [](double real) { return static_cast<int>(real); });
}

void Archive::numbers(std::string_view key, std::vector<double>& values, const Quantity& quantity,
                      std::size_t most) {
    if (isReading()) {
        ask(key);
        for (const Node& item : source_->itemsAt(key, most)) {
            values.push_back(item.number(quantity));
        }
    } else if (!values.empty()) {
        (*target_)[key] = arrayOf(values, numberOf);
    }
}

void Archive::refersTo(std::string_view key, Id id, bool exists) const {
    if (source_ && !exists) {
        source_->at(key).refuse(phrase("no {} has the id {}", key, id));
    }
}

void Archive::flag(std::string_view key, bool& value) {
    if (isReading()) {
        const std::optional<Node> node = ask(key);
        value = node && node->flag();
    } else if (value) {
        (*target_)[key] = true;
    }
}

void Archive::text(std::string_view key, std::string& value, std::size_t mostCharacters) {
    if (isReading()) {
        const std::optional<Node> node = ask(key);
        value = node ? node->text(mostCharacters) : std::string();
    } else if (!value.empty()) {
        (*target_)[key] = value;
    }
}

void Archive::texts(std::string_view key, std::vector<std::string>& values) {
    if (isReading()) {
        ask(key);
        values = source_->textsAt(key);
    } else if (!values.empty()) {
        (*target_)[key] = values;
    }
}

void Archive::verbatim(std::string_view key, std::string& value) {
    // Kept as text in the file too: as an object, a deep one would push the file past the limit on nesting.
    text(key, value, limits::fileBytes);
    if (isReading() && !value.empty()) {
        source_->at(key).check([&] { Node(parseJson(value)).members(); });
    }
}

void Archive::object(std::string_view key, const Describer& describe) {
    if (isReading()) {
        const Json nothing = Json::object();
        read(ask(key).value_or(Node(nothing)), describe);
        return;
    }
    Json object;
    write(object, describe);
    if (!object.empty()) {
        (*target_)[key] = std::move(object);
    }
}

int Archive::choiceIndex(std::string_view key, int index, std::span<const std::string_view> keys, int absent) {
    if (isReading()) {
        const std::optional<Node> node = ask(key, absent < 0);
        return node ? static_cast<int>(node->choice(keys)) : absent;
    }
    if (index != absent) {
        (*target_)[key] = keys[index];
    }
    return index;
}

void Archive::entries(std::string_view key, std::size_t count, std::size_t most,
                      const std::function<void(Archive&, std::size_t)>& describe) {
    if (isReading()) {
        ask(key);
        for (const Node& item : source_->itemsAt(key, most)) {
            read(item, [&](Archive& entry) { describe(entry, 0); });
        }
    } else if (count > 0) {
        Json::array_t list(count);
        for (std::size_t index = 0; index < count; ++index) {
            write(list[index], [&](Archive& entry) { describe(entry, index); });
        }
        (*target_)[key] = std::move(list);
    }
}

void Archive::claim(std::set<Id>& ids, Id id) {
    if (!ids.insert(id).second) {
        refuse(phrase("the id {} is used twice", id));
    }
}

} // namespace slipway::format
