#pragma once

#include "core/fullthrust/ship/fit.h"
#include "ui/editors/fleet/fleet_selection.h"
#include "ui/model/table_model.h"

#include <QLineEdit>

class QCompleter;

namespace slipway {

/// Adds systems by name or by fit. Enter adds, Tab completes a code, and Down lists them all.
class FitEntry : public QLineEdit {
    Q_OBJECT

public:
    explicit FitEntry(FleetSelection& selection);

Q_SIGNALS:
    /// Empty once there is nothing to complain of.
    void complained(const QString& reason);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void suggest();
    const fullthrust::Suggestion* chosen() const;
    void add(const std::string& fit);

    FleetSelection& selection_;
    TableModel* model_;
    QCompleter* completer_ = nullptr;
    std::vector<fullthrust::Suggestion> suggestions_;
};

} // namespace slipway
