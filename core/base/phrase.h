#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace slipway {

/// Every sentence that the core shows a user is built here.
template <class... Arguments>
std::string phrase(fmt::format_string<const Arguments&...> pattern, const Arguments&... arguments) {
    return fmt::vformat(pattern, fmt::make_format_args(arguments...));
}

} // namespace slipway
