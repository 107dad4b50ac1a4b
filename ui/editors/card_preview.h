#pragma once

#include "ui/model/workspace.h"
#include "ui/render/fonts.h"
#include "ui/widgets/page_view.h"
#include "ui/widgets/pane.h"

namespace slipway {

/// The card of whatever is selected, redrawn with every edit.
class CardPreview : public Pane {
    Q_OBJECT

public:
    using Layout = std::function<std::vector<sheet::Page>(const sheet::Press&)>;

    CardPreview(const Workspace& workspace, Layout layout, const QString& emptyText);

    PageView& view() const { return *view_; }
    void setHint(const QString& hint) { hint_->setText(hint); }

protected:
    void refresh() override;

private:
    const Workspace& workspace_;
    Layout layout_;
    FontMeasurer measurer_;
    PageView* view_;
    QLabel* hint_;
};

} // namespace slipway
