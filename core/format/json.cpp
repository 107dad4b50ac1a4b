#include "core/format/json.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

namespace slipway::format {
namespace {

/// A path is worked out only when there is something to report, by looking for the value.
bool findPath(const Json& from, const Json* target, std::string& path) {
    if (&from == target) {
        return true;
    }
    if (from.is_structured()) {
        for (const auto& [key, child] : from.items()) {
            if (findPath(child, target, path)) {
                path.insert(0, from.is_array() ? "[" + key + "]" : "." + printable(shortened(key)));
                return true;
            }
        }
    }
    return false;
}

} // namespace

std::string jsonText(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

bool Node::isObject() const {
    return value_->is_object();
}

bool Node::isArray() const {
    return value_->is_array();
}

bool Node::isText() const {
    return value_->is_string();
}

Node Node::at(std::string_view key) const {
    const std::optional<Node> found = find(key);
    if (!found) {
        refuse(phrase("“{}” is missing", key));
    }
    return *found;
}

std::optional<Node> Node::find(std::string_view key) const {
    expect(isObject(), marked("an object"));
    for (const auto& [name, child] : value_->get_ref<const Json::object_t&>()) {
        if (name == key && !child.is_null()) {
            return Node(root_, &child);
        }
    }
    return std::nullopt;
}

std::vector<std::pair<std::string_view, Node>> Node::members() const {
    expect(isObject(), marked("an object"));
    std::vector<std::pair<std::string_view, Node>> members;
    members.reserve(value_->size());
    for (const auto& [name, child] : value_->get_ref<const Json::object_t&>()) {
        members.emplace_back(name, Node(root_, &child));
    }
    return members;
}

std::vector<Node> Node::items(std::size_t most) const {
    expect(isArray(), marked("a list"));
    if (value_->size() > most) {
        refuse(phrase("{} entries pass the limit of {}", figure(static_cast<Whole>(value_->size())),
                      figure(static_cast<Whole>(most))));
    }
    std::vector<Node> items;
    items.reserve(value_->size());
    for (const Json& child : *value_) {
        items.push_back(Node(root_, &child));
    }
    return items;
}

std::vector<Node> Node::itemsAt(std::string_view key, std::size_t most) const {
    const std::optional<Node> list = find(key);
    return list ? list->items(most) : std::vector<Node>();
}

double Node::number(const Quantity& quantity) const {
    if (!value_->is_number() || !quantity.allows(value_->get<double>())) {
        refuse(quantity.complaint(shown()));
    }
    return value_->get<double>();
}

bool Node::flag() const {
    expect(value_->is_boolean(), marked("true or false"));
    return value_->get<bool>();
}

std::string Node::text(std::size_t mostCharacters) const {
    expect(isText(), marked("text"));
    const auto& text = value_->get_ref<const std::string&>();
    if (text.size() > mostCharacters && characterCount(text) > mostCharacters) {
        refuse(phrase("the text passes the limit of {} characters", figure(static_cast<Whole>(mostCharacters))));
    }
    return text;
}

std::size_t Node::choice(std::span<const std::string_view> keys) const {
    const std::string given = isText() ? folded(text()) : shown();
    const auto found = std::ranges::find(keys, given, lowered);
    if (found == keys.end()) {
        expect(false, alternatives({keys.begin(), keys.end()}));
    }
    return static_cast<std::size_t>(found - keys.begin());
}

double Node::numberAt(std::string_view key, double absent, const Quantity& quantity) const {
    const std::optional<Node> found = find(key);
    return found ? found->number(quantity) : absent;
}

int Node::wholeAt(std::string_view key, int absent, const Quantity& quantity) const {
    return static_cast<int>(numberAt(key, absent, quantity));
}

bool Node::flagAt(std::string_view key) const {
    const std::optional<Node> found = find(key);
    return found && found->flag();
}

std::string Node::textAt(std::string_view key, std::size_t mostCharacters) const {
    const std::optional<Node> found = find(key);
    return found ? found->text(mostCharacters) : std::string();
}

std::vector<std::string> Node::textsAt(std::string_view key) const {
    std::vector<std::string> texts;
    for (const Node& item : itemsAt(key)) {
        texts.push_back(item.text());
    }
    return texts;
}

void Node::refuse(std::string message) const {
    std::string path;
    findPath(*root_, value_, path);
    slipway::refuse(std::move(message), path.starts_with('.') ? path.substr(1) : path);
}

std::string Node::shown() const {
    if (value_->is_structured()) {
        return isArray() ? phrase("a list") : phrase("an object");
    }
    return isText() ? phrase("the text {}", shortened(value_->dump())) : value_->dump();
}

void Node::expect(bool holds, std::string_view kind) const {
    if (!holds) {
        refuse(phrase("expected {}, not {}", translated(kind), shown()));
    }
}

} // namespace slipway::format
