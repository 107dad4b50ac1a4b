#pragma once

#include "core/pioneer/study.h"
#include "ui/files/files.h"

#include <QStringList>

namespace slipway {

struct PioneerShips {
    std::vector<pioneer::Ship> ships;
    Diagnostics failures; ///< One for each file that gave no ship.
};

Result<pioneer::Ship> openPioneerShip(const QString& path);
/// Files, and the .json files directly in any folders among them.
PioneerShips openPioneerShips(const QStringList& paths);

} // namespace slipway
