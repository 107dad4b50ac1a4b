#include "ui/widgets/working_view.h"

#include "ui/model/table_model.h"
#include "ui/widgets/words.h"

#include <QPainter>

namespace slipway {

WorkingView::WorkingView() {
    setAccessibleName(Words::tr("Working"));
    // On a small screen, this is how the keyboard scrolls to it.
    setFocusPolicy(Qt::TabFocus);
}

void WorkingView::showSteps(Table steps) {
    steps_ = std::move(steps);
    QStringList lines;
    for (const Row& step : steps_.rows) {
        lines.append(u"%1: %2 = %3"_s.arg(qt(step.cells[0].text), qt(step.cells[1].text), qt(step.cells[2].text)));
    }
    setAccessibleDescription(lines.join(u'\n'));
    setToolTip(plainTip(accessibleDescription()));
    setFixedHeight(stepHeight() * static_cast<int>(lines.size()));
    update();
}

QFont WorkingView::smallFont() const {
    QFont small = font();
    small.setPointSizeF(QFontInfo(small).pointSizeF() * 0.85);
    return small;
}

int WorkingView::stepHeight() const {
    return fontMetrics().height() + QFontMetrics(smallFont()).height() + 2;
}

void WorkingView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (hasFocus()) {
        painter.fillRect(rect(), palette().base());
    }
    QFont bold = font();
    bold.setBold(true);
    const QFont small = smallFont();
    QRect step(0, 0, width(), stepHeight() - 2);
    for (const Row& row : steps_.rows) {
        painter.setPen(palette().color(QPalette::WindowText));
        painter.setFont(font());
        painter.drawText(step, Qt::AlignLeft | Qt::AlignTop, qt(row.cells[0].text));
        painter.setFont(bold);
        painter.drawText(step, Qt::AlignRight | Qt::AlignTop, qt(row.cells[2].text));
        painter.setPen(colourOf(Tone::Muted));
        painter.setFont(small);
        painter.drawText(step, Qt::AlignLeft | Qt::AlignBottom,
                         painter.fontMetrics().elidedText(qt(row.cells[1].text), Qt::ElideRight, width()));
        step.translate(0, step.height() + 2);
    }
}

} // namespace slipway
