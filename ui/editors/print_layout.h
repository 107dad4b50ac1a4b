#pragma once

#include "ui/editors/editor.h"
#include "ui/widgets/form.h"
#include "ui/widgets/page_view.h"

#include <QThreadPool>

#include <atomic>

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
    void showCount();
    void present(int job, Result<Pages> booklet);

    Editor& editor_;
    Form* form_;
    PageView* view_;
    QLabel* count_;
    std::atomic<int> latestJob_ = 0; ///< An earlier one stops when it sees this.
    QThreadPool worker_;
};

} // namespace slipway
