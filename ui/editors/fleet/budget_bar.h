#pragma once

#include "core/fullthrust/ship/evaluation.h"

#include <QWidget>

namespace slipway {

/// Where a design's mass goes, against the mass that it has.
class BudgetBar : public QWidget {
    Q_OBJECT

public:
    BudgetBar();

    void showBudget(const fullthrust::Evaluation& totals, int shipMass);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::array<double, fullthrust::budgetParts> parts_{};
    double used_ = 0;
    double shipMass_ = 0;
};

} // namespace slipway
