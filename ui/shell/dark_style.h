#pragma once

namespace slipway {

/// Fusion draws edges darker than the window, so under a dark palette its tick boxes and menus have none.
void mendDarkStyle();

} // namespace slipway
