#pragma once

#include "core/base/diagnostic.h"

#include <QListWidget>

namespace slipway {

/// What is wrong, errors first. A click or Enter on a line goes to its cause.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    ProblemList();

    /// `allIsWell` heads the list while it has no errors.
    void showProblems(const Diagnostics& problems, const QString& allIsWell);

Q_SIGNALS:
    void chosen(const slipway::Diagnostic& problem);

private:
    Diagnostics problems_;
    QString allIsWell_;
};

} // namespace slipway
