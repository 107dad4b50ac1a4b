#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/format/json.h"

#include <nlohmann/json.hpp>

namespace slipway::format {
namespace {

/// Builds the value as the library parses, checking depth, keys and repeats. Its own callback parser is quadratic.
class Builder final : public nlohmann::json_sax<Json> {
public:
    Builder(std::string_view text, RepeatedKeys repeated) : text_(text), repeated_(repeated) {}

    Json take() { return std::move(values_.front()); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*spelling*/) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*count*/) override { return open(true); }
    bool start_array(std::size_t /*count*/) override { return open(false); }

    bool key(string_t& name) override {
        const Level& level = levels_.back();
        const auto first = keys_.begin() + level.firstKey;
        if (const auto earlier = std::find(first, keys_.end(), name); earlier != keys_.end()) {
            if (repeated_ == RepeatedKeys::Refuse) {
                fail(phrase("the key “{}” is there twice", printable(shortened(name))));
            }
            values_.erase(values_.begin() + level.firstValue + (earlier - first));
            keys_.erase(earlier);
        }
        if (std::cmp_greater_equal(std::ssize(keys_) - level.firstKey, limits::keysInObject)) {
            fail(phrase("the object passes the limit of {} keys", figure(Whole{limits::keysInObject})));
        }
        keys_.push_back(name);
        return true;
    }

    bool end_object() override {
        const Level level = levels_.back();
        Json object(Json::value_t::object);
        auto& members = object.get_ref<Json::object_t&>();
        members.reserve(keys_.size() - level.firstKey);
        for (std::ptrdiff_t index = 0; index < std::ssize(keys_) - level.firstKey; ++index) {
            members.emplace_back(std::move(keys_[level.firstKey + index]),
                                 std::move(values_[level.firstValue + index]));
        }
        keys_.resize(level.firstKey);
        return close(std::move(object));
    }

    bool end_array() override {
        return close(Json::array_t(std::make_move_iterator(values_.begin() + levels_.back().firstValue),
                                   std::make_move_iterator(values_.end())));
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& problem) override {
        const std::string_view before = text_.substr(0, position - std::min<std::size_t>(position, 1));
        const std::string_view what = problem.what();
        std::string_view cause =
            what.substr(what.find(" - ") == std::string::npos ? what.find("] ") + 2 : what.find(" - ") + 3);
        cause = cause.substr(0, cause.find("; last read"));
        refuse(phrase("not valid JSON: {}", shortened(cause, 120)),
               phrase("line {}, column {}", std::ranges::count(before, '\n') + 1,
                      characterCount(before.substr(before.rfind('\n') + 1)) + 1));
    }

private:
    struct Level {
        bool isObject;
        std::ptrdiff_t firstKey;
        std::ptrdiff_t firstValue;
    };

    bool add(Json value) {
        // More than a saved file of the largest size can hold; packed tightly, they would take gigabytes.
        constexpr Whole mostValues = 5'000'000;
        if (++added_ > mostValues) {
            fail(phrase("the file passes the limit of {} values", figure(mostValues)));
        }
        values_.push_back(std::move(value));
        return true;
    }

    bool open(bool isObject) {
        if (levels_.size() == limits::nesting) {
            fail(phrase("the nesting passes the limit of {} levels", limits::nesting));
        }
        levels_.push_back({isObject, std::ssize(keys_), std::ssize(values_)});
        return true;
    }

    bool close(Json value) {
        values_.resize(levels_.back().firstValue);
        levels_.pop_back();
        return add(std::move(value));
    }

    [[noreturn]] void fail(std::string message) const {
        std::string path;
        for (std::size_t depth = 1; depth < levels_.size(); ++depth) {
            const Level& outer = levels_[depth - 1];
            path += outer.isObject ? (path.empty() ? "" : ".") + keys_[levels_[depth].firstKey - 1]
                                   : fmt::format("[{}]", levels_[depth].firstValue - outer.firstValue);
        }
        refuse(std::move(message), printable(shortened(path, 80)));
    }

    std::string_view text_;
    RepeatedKeys repeated_;
    Whole added_ = 0;
    std::vector<Level> levels_;
    std::vector<std::string> keys_;
    std::vector<Json> values_;
};

} // namespace

Json parseJson(std::string_view text, RepeatedKeys repeated) {
    if (trimmed(text).empty()) {
        refuse(phrase("the file is empty"));
    }
    Builder builder(text, repeated);
    Json::sax_parse(text.data(), text.data() + text.size(), &builder);
    return builder.take();
}

} // namespace slipway::format
