#include "ui/editors/card_preview.h"

#include "core/sheet/booklet.h"

namespace slipway {

CardPreview::CardPreview(const Workspace& workspace, Layout layout, const QString& emptyText)
    : workspace_(workspace), layout_(std::move(layout)), view_(new PageView), hint_(hintLabel()) {
    view_->setObjectName(u"sheet"_s);
    view_->setEmptyText(emptyText);
    hint_->setWordWrap(false);
    QVBoxLayout* column = columnIn(this, 0);
    column->setSpacing(0);
    column->addWidget(view_, 1);
    QHBoxLayout* foot = rowOf({hint_, nullptr, view_->makeZoomBar()});
    foot->setContentsMargins(6, 2, 6, 2);
    column->addLayout(foot);
    watch(workspace, &Workspace::printOptionsChanged);
}

void CardPreview::refresh() {
    std::vector<sheet::Page> cards = layout_({measurer_, workspace_.printOptions()});
    for (sheet::Page& card : cards) {
        card = sheet::cardAlone(std::move(card));
    }
    view_->showPages(std::move(cards));
}

} // namespace slipway
