#include "ui/editors/fleet/arc_ring.h"

#include "core/fullthrust/sheets/rings.h"
#include "ui/model/table_model.h"
#include "ui/render/page_painter.h"

#include <QMouseEvent>
#include <QPixmapCache>

namespace slipway {
namespace {

using namespace fullthrust;

void paintRing(QPainter& painter, const QRectF& bounds, Arcs arcs, bool beta) {
    const double ratio = painter.device()->devicePixelRatioF();
    const QString key = u"ring %1 %2 %3"_s.arg(arcs.bits()).arg(static_cast<int>(beta)).arg(bounds.width() * ratio);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        constexpr double points = 20;
        picture = QPixmap((bounds.size() * ratio).toSize());
        picture.fill(Qt::transparent);
        QPainter onPicture(&picture);
        onPicture.scale(picture.width() / points, picture.width() / points);
        sheet::Page page;
        // A white rim keeps the black arcs apart from a dark palette.
        page.add({{0, 0, points, points}, sheet::Box{{sheet::white, 0}, points / 2}});
        page.add(
            {sheet::Rect{0, 0, points, points}.inset(0.8), sheet::Stamp{&ringFigure(Ring::Round, arcs, beta)}});
        PagePainter().paint(onPicture, page);
        onPicture.end();
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(bounds, picture, picture.rect());
}

void clickRing(const FleetSelection& selection, const QRectF& ring, QPointF position) {
    constexpr double centreShare = 0.4;
    const QPointF offset = (position - ring.center()) / (ring.width() / 2);
    const double distance = std::hypot(offset.x(), offset.y());
    const int arc =
        arcToward(qRadiansToDegrees(std::atan2(offset.x(), -offset.y())), selection.vessel().design->betaArcs);
    if (distance < 1.15) {
        changeArcs(selection, [&](const Mount& mount, Arcs arcs) {
            return distance < centreShare ? mount.widened(arcs) : mount.afterClick(arcs, arc);
        });
    }
}

} // namespace

void changeArcs(const FleetSelection& selection, const std::function<Arcs(const Mount&, Arcs)>& change) {
    selection.system().edit(ArcRing::tr("Change Arcs"), [&](System& system) {
        const Design& design = *selection.vessel().design;
        if (const Fitting fitting = fittingOf(system, design, selection.rules());
            fitting.type && fitting.mount(design).hasArcs()) {
            system.arcs = change(fitting.mount(design), system.arcs);
        }
    });
}

ArcRing::ArcRing(FleetSelection& selection) : selection_(selection) {
    setObjectName(u"ring"_s);
    setAccessibleName(tr("Arcs"));
    setToolTip(tr(
        "White arcs can fire. Click an arc to open it, close it or face it; click the centre for more or fewer.\n"
        "Keys: ← and → turn, Space changes the number, 1 to 6 click the arcs from the bow."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedSize(76, 76);
}

void ArcRing::paintEvent(QPaintEvent* /*event*/) {
    const System* system = selection_.system().get();
    if (!system) {
        return;
    }
    QPainter painter(this);
    paintRing(painter, rect().marginsRemoved({2, 2, 2, 2}), system->arcs, selection_.vessel().design->betaArcs);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::black);
    painter.drawText(rect(), Qt::AlignCenter,
                     system->arcs.count() == 1 ? tr("1 arc") : tr("%1 arcs").arg(system->arcs.count()));
    if (hasFocus()) {
        painter.setPen(QPen(palette().highlight(), 2));
        painter.drawEllipse(rect().marginsRemoved({1, 1, 1, 1}));
    }
}

void ArcRing::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        clickRing(selection_, rect(), event->position());
    }
}

void ArcRing::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        changeArcs(selection_, [key](const Mount& mount, Arcs arcs) {
            return mount.turned(arcs, key == Qt::Key_Left ? -1 : 1);
        });
    } else if (key == Qt::Key_Space) {
        changeArcs(selection_, &Mount::widened);
    } else if (key >= Qt::Key_1 && key <= Qt::Key_6) {
        changeArcs(selection_,
                   [key](const Mount& mount, Arcs arcs) { return mount.afterClick(arcs, key - Qt::Key_1); });
    } else {
        QWidget::keyPressEvent(event);
    }
}

QRectF ArcDelegate::ringIn(const QRect& cell) {
    const int side = cell.height() - 2;
    return QRect(cell.center().x() - side / 2, cell.top() + 1, side, side);
}

void ArcDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    option->text.clear();
}

void ArcDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const Design* design = selection_.vessel().design;
    if (const QString names = index.data().toString().trimmed(); design && !names.isEmpty()) {
        paintRing(*painter, ringIn(option.rect), arcsNamed(names.toStdString()).value_or(Arcs()), design->betaArcs);
    }
}

bool ArcDelegate::editorEvent(QEvent* event, QAbstractItemModel* /*model*/, const QStyleOptionViewItem& option,
                              const QModelIndex& index) {
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    const auto* click = isPress ? static_cast<QMouseEvent*>(event) : nullptr;
    if (click == nullptr || click->button() != Qt::LeftButton || index.data().toString().isEmpty()) {
        return false;
    }
    selection_.showSystem(index.data(TableModel::IdRole).toInt());
    clickRing(selection_, ringIn(option.rect), click->position());
    return true;
}

} // namespace slipway
