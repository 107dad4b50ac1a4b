#pragma once

#include "ui/editors/fleet/fleet_selection.h"

#include <QStyledItemDelegate>
#include <QWidget>

namespace slipway {

/// Changes the selected weapon's arcs, given how it can be mounted.
void changeArcs(const FleetSelection& selection,
                const std::function<fullthrust::Arcs(const fullthrust::Mount&, fullthrust::Arcs)>& change);

/// The selected weapon's arcs, large. Click an arc or the centre; or use the arrow keys, Space, and 1 to 6.
class ArcRing : public QWidget {
    Q_OBJECT

public:
    explicit ArcRing(FleetSelection& selection);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    FleetSelection& selection_;
};

/// The same ring, small, in each row of the system list.
class ArcDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    ArcDelegate(FleetSelection& selection, QObject* parent) : QStyledItemDelegate(parent), selection_(selection) {}

    static QRectF ringIn(const QRect& cell);
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    FleetSelection& selection_;
};

} // namespace slipway
