#include "core/format/community_names.h"

#include "core/base/text.h"
#include "core/fullthrust/ship/arcs.h"

#include <nlohmann/json.hpp>

#include <rule_data.h>

namespace slipway::format {
namespace {

Spelling readSpelling(const Node& node) {
    Spelling spelling{.type = node.textAt("type"),
                      .list = node.textAt("list"),
                      .name = node.textAt("name"),
                      .sizeKey = node.textAt("size"),
                      .sizeWhenAbsent = node.wholeAt("usual"),
                      .mostSize = node.wholeAt("most"),
                      .unitsEach = node.wholeAt("units", 1),
                      .arcsWhenAbsent = node.wholeAt("arcs"),
                      .firstArcWhenAbsent = fullthrust::arcNamed(node.textAt("first")).value_or(0),
                      .hostKey = node.textAt("host"),
                      .isWrittenOnly = node.flagAt("written_only")};
    if (const auto when = node.find("when")) {
        for (const auto& [key, value] : when->members()) {
            spelling.when.emplace_back(key, value.isText() ? value.text() : "");
        }
    }
    for (const Node& option : node.itemsAt("options")) {
        spelling.options.push_back(
            {option.textAt("id"), option.textAt("key"), option.textAt("value"), option.flagAt("in_list")});
    }
    if (const auto ratio = node.find("ratio")) {
        spelling.ratio = ratio->number();
    }
    return spelling;
}

} // namespace

const Spelling* CommunityNames::ofType(std::string_view type) const {
    const auto found =
        std::ranges::find_if(byName, [type](const auto& entry) { return entry.second.type == type; });
    return found == byName.end() ? nullptr : &found->second;
}

const CommunityNames& communityNames() {
    static const CommunityNames names = [] {
        const Json json = parseJson(rule_data::full_thrust_community);
        const Node root(json);
        CommunityNames read;
        for (const Node& node : root.at("spellings").items()) {
            read.byName.emplace(lowered(node.textAt("name")), readSpelling(node));
        }
        for (const auto& [old, name] : root.at("old_names").members()) {
            read.oldNames.emplace(lowered(old), lowered(name.text()));
        }
        for (const auto& [theirs, ours] : root.at("boats").members()) {
            read.boats.push_back({ours.text(), "type", std::string(theirs)});
        }
        return read;
    }();
    return names;
}

} // namespace slipway::format
