#pragma once

class QWidget;

namespace slipway {

/// The README and the pages of docs/, which are built into the program.
void showManual(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace slipway
