#pragma once

namespace slipway {

/// Takes the user's marks for numbers, and their language if a translation into it is installed.
void followUsersLocale();

} // namespace slipway
