#include "ui/shell/dark_style.h"

#include "ui/model/table_model.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace slipway {
namespace {

class LightEdges : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox || element == PE_PanelMenu) {
            painter->save();
            painter->setPen(colourOf(Tone::Muted).darker(element == PE_PanelMenu ? 170 : 110));
            painter->setBrush(Qt::NoBrush);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->drawRect(QRectF(option->rect).marginsRemoved({0.5, 0.5, 0.5, 0.5}));
            painter->restore();
        }
    }
};

} // namespace

void mendDarkStyle() {
    if (const QString style = QApplication::style()->name(); isDarkPalette() && style == u"fusion") {
        QApplication::setStyle(new LightEdges(style));
    }
}

} // namespace slipway
