#include "ui/editors/fleet/budget_bar.h"

#include "core/base/numbers.h"
#include "ui/model/table_model.h"

#include <QPainter>

namespace slipway {
namespace {

QStringList partNames() {
    return {BudgetBar::tr("Hull"), BudgetBar::tr("Drives"), BudgetBar::tr("Fuel"), BudgetBar::tr("Weapons"),
            BudgetBar::tr("Other")};
}

} // namespace

BudgetBar::BudgetBar() {
    setAccessibleName(tr("Mass budget"));
    setFixedHeight(fontMetrics().height() + 6);
}

void BudgetBar::showBudget(const fullthrust::Evaluation& totals, int shipMass) {
    parts_ = totals.budget;
    used_ = totals.massUsed.toDouble();
    shipMass_ = shipMass;
    QStringList lines = partNames();
    for (std::size_t part = 0; part < parts_.size(); ++part) {
        QString& line = lines[static_cast<qsizetype>(part)];
        line = tr("%1: %2 mass").arg(line, qt(rounded(parts_.at(part), 3)));
    }
    setAccessibleDescription(lines.join(u", "_s));
    setToolTip(plainTip(lines.join(u'\n') + u'\n' + tr("Fuel is the drive's own, and any extra tanks.")));
    update();
}

void BudgetBar::paintEvent(QPaintEvent* /*event*/) {
    constexpr std::array<QRgb, fullthrust::budgetParts> colours{0x59626b, 0x1f6db3, 0xb8650f, 0xa6333b, 0x35805a};
    const double perMass = width() / std::max({used_, shipMass_, 1.0});
    const QStringList names = partNames();
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setPen(Qt::white);
    double left = 0;
    for (std::size_t part = 0; part < parts_.size(); ++part) {
        const int from = qRound(left);
        left += parts_.at(part) * perMass;
        const QRect segment(from, 0, std::max(0, qRound(left) - from - 1), height());
        painter.fillRect(segment, QColor(colours.at(part)));
        const QString& name = names[static_cast<qsizetype>(part)];
        for (const QString& label : {name, name.left(1)}) {
            if (fontMetrics().horizontalAdvance(label) + 4 <= segment.width()) {
                painter.drawText(segment, Qt::AlignCenter, label);
                break;
            }
        }
    }
    if (used_ > shipMass_) {
        const int limit = qRound(shipMass_ * perMass);
        painter.fillRect(QRect(limit, 0, width() - limit, height()), QBrush(Qt::black, Qt::BDiagPattern));
        painter.fillRect(QRect(limit - 1, 0, 3, height()), palette().text());
    }
}

} // namespace slipway
