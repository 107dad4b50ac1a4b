#include "ui/editors/print_layout.h"

#include "ui/charts/plot_painter.h"

#include <QScrollBar>

namespace slipway {

using sheet::PrintOptions;

PrintLayout::PrintLayout(Editor& editor)
    : editor_(editor), form_(new Form), view_(new PageView(paintPlot)), count_(plainLabel()) {
    Workspace& workspace = editor.workspace();
    const Binding<PrintOptions> options{[&workspace] { return &workspace.printOptions(); },
                                        [&workspace](const QString&, const auto& change, const QString&) {
                                            PrintOptions changed = workspace.printOptions();
                                            change(changed);
                                            workspace.setPrintOptions(changed);
                                            return true;
                                        }};
    form_->choice(u"paper"_s, tr("Paper"), {tr("A4"), tr("Letter")}, options(&PrintOptions::paper));
    form_->choice(u"orientation"_s, tr("Orientation"), {tr("Portrait"), tr("Landscape")},
                  options(&PrintOptions::landscape));
    form_->number(u"margin"_s, sheet::marginQuantity, options(&PrintOptions::marginMm));
    form_->number(u"box_size"_s, sheet::boxSizeQuantity, options(&PrintOptions::boxMm));
    view_->setObjectName(u"pages"_s);
    count_->setObjectName(u"page_count"_s);

    QVBoxLayout* layout = columnIn(this, 6);
    layout->addWidget(form_);
    layout->addWidget(view_, 1);
    layout->addLayout(rowOf({count_, nullptr, view_->makeZoomBar()}));
    connect(view_->verticalScrollBar(), &QScrollBar::valueChanged, this, &PrintLayout::showCount);
    worker_.setMaxThreadCount(1);
    watch(editor, &Editor::printJobChanged);
    connect(&editor.document(), &Document::aboutToChange, this, [this] { ++latestJob_; });
}

PrintLayout::~PrintLayout() {
    ++latestJob_;
}

void PrintLayout::refresh() {
    form_->refresh();
    count_->setText(tr("Laying out…"));
    worker_.clear();
    worker_.start([this, job = editor_.printJob(), number = ++latestJob_] {
        auto booklet = attempt([&] {
            return pagesOf(job, [&](double) {
                if (number != latestJob_) {
                    refuse({});
                }
            });
        });
        QMetaObject::invokeMethod(
            this, [this, number, made = std::move(booklet)]() mutable { present(number, std::move(made)); },
            Qt::QueuedConnection);
    });
}

void PrintLayout::present(int job, Result<Pages> booklet) {
    if (job != latestJob_) {
        return;
    }
    view_->setEmptyText(booklet ? QString() : tr("No pages: %1.").arg(qt(booklet.failure().message)));
    view_->showBooklet(booklet ? std::move(booklet).value() : Pages());
    showCount();
}

void PrintLayout::showCount() {
    count_->setText(view_->pages().empty()
                        ? QString()
                        : tr("Page %L1 of %L2").arg(view_->pageInView()).arg(view_->pages().size()));
}

} // namespace slipway
