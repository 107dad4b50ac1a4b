#pragma once

#include "core/format/json.h"

#include <map>

namespace slipway::format {

/// The one key of a community ship under which our own data rides.
inline constexpr std::string_view privateKey = "slipwayFuel";

/// How one of our options is spelt: `key` is true, or equals `value`, or is a list that holds it.
struct OptionSpelling {
    std::string option;
    std::string key;
    std::string value;
    bool inList = false;
};

/// How one of our system types is spelt in the community's files.
struct Spelling {
    std::string type;
    std::string list;
    std::string name;
    std::vector<std::pair<std::string, std::string>>
        when; ///< Keys that tell it from others of its name; "" is true.
    std::string sizeKey;
    int sizeWhenAbsent = 0;
    int mostSize = 0;  ///< Their tool reads a larger one as this.
    int unitsEach = 1; ///< Of our size, in one of theirs.
    int arcsWhenAbsent = 0;
    int firstArcWhenAbsent = 0;
    std::string hostKey;
    std::vector<OptionSpelling> options;
    std::optional<double> ratio; ///< Written only: what keeps a bay's mass.
    bool isWrittenOnly = false;
};

struct CommunityNames {
    // Both are keyed in lower case.
    std::multimap<std::string, Spelling, std::less<>> byName;
    std::map<std::string, std::string, std::less<>> oldNames;
    std::vector<OptionSpelling> boats;

    const Spelling* ofType(std::string_view type) const;
};

const CommunityNames& communityNames();

} // namespace slipway::format
