#pragma once

#include "core/format/json.h"

#include <nlohmann/json.hpp>

namespace slipway::format {

inline void addMembers(Json::object_t& /*object*/) {}

template <class... Rest>
void addMembers(Json::object_t& object, std::string_view key, Json value, Rest&&... rest) {
    object.emplace_back(key, std::move(value));
    addMembers(object, std::forward<Rest>(rest)...);
}

/// Keys and values by turns. The library's own braces copy every value, deeply.
template <class... Members>
Json objectOf(Members&&... members) {
    Json object = Json::object();
    object.get_ref<Json::object_t&>().reserve(sizeof...(members) / 2);
    addMembers(object.get_ref<Json::object_t&>(), std::forward<Members>(members)...);
    return object;
}

template <class Values, class Convert>
Json arrayOf(const Values& values, const Convert& convert) {
    Json::array_t array;
    array.reserve(values.size());
    for (const auto& value : values) {
        array.push_back(convert(value));
    }
    return array;
}

/// Without a ".0" on a whole number; null for none.
inline Json numberOf(std::optional<double> value) {
    if (!value) {
        return nullptr;
    }
    return *value == std::floor(*value) && std::abs(*value) < 1e15 ? Json(static_cast<Whole>(*value))
                                                                   : Json(*value);
}

inline Json problemsOf(const Diagnostics& problems) {
    return arrayOf(problems, [](const Diagnostic& problem) {
        return objectOf("severity", problem.severity == Severity::Error ? "error" : "advice", "code", problem.code,
                        "message", problem.message);
    });
}

} // namespace slipway::format
