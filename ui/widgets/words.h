#pragma once

#include <QCoreApplication>

namespace slipway {

/// Gives `tr` to functions that belong to no QObject.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

} // namespace slipway
