#pragma once

#include "core/base/diagnostic.h"
#include "ui/files/waiter.h"

#include <QString>

class QWidget;

namespace slipway {

/// Runs a job, with a progress bar and Cancel if it takes long. Gives whether it finished, and otherwise says why
/// not, unless the user cancelled.
bool runWithProgress(QWidget* parent, const QString& whatFailed, const std::function<void(Waiter&)>& job);

} // namespace slipway
