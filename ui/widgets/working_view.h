#pragma once

#include "core/base/table.h"

#include <QWidget>

namespace slipway {

/// A calculation step by step. Each row of the table is a name, its arithmetic and its result.
/// It paints itself, since a label of rich text takes most of a frame to lay out.
class WorkingView : public QWidget {
public:
    WorkingView();

    void showSteps(Table steps);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont smallFont() const;
    int stepHeight() const;

    Table steps_;
};

} // namespace slipway
