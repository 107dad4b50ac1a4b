#pragma once

#include "ui/editors/editor.h"
#include "ui/widgets/form.h"
#include "ui/widgets/page_view.h"

#include <QThread>

namespace slipway {

/// The print options, over the pages that they give. Pages are laid out on another thread, so a big job never
/// stalls.
class PrintLayout : public Pane {
    Q_OBJECT

public:
    explicit PrintLayout(Editor& editor);
    ~PrintLayout() override;

    /// For an editor's own choices.
    Form& form() const { return *form_; }

protected:
    void refresh() override;

private:
    void stopWorker();
    void present(int job, Result<std::vector<sheet::Page>> pages);

    Editor& editor_;
    Form* form_;
    PageView* view_;
    QLabel* count_;
    std::unique_ptr<QThread> worker_;
    int latestJob_ = 0;
};

} // namespace slipway
