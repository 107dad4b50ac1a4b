#include "ui/editors/print_layout.h"

#include "ui/charts/plot_painter.h"
#include "ui/render/fonts.h"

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
    watch(editor, &Editor::printJobChanged);
}

PrintLayout::~PrintLayout() {
    stopWorker();
}

void PrintLayout::stopWorker() {
    if (worker_) {
        worker_->requestInterruption();
        worker_->wait();
    }
}

void PrintLayout::refresh() {
    form_->refresh();
    stopWorker();
    count_->setText(tr("Laying out…"));
    worker_.reset(QThread::create([this, job = editor_.printJob(), number = ++latestJob_] {
        auto pages = attempt([&] {
            return pagesOf(job, FontMeasurer(), [](double) {
                if (QThread::currentThread()->isInterruptionRequested()) {
                    refuse({});
                }
            });
        });
        QMetaObject::invokeMethod(
            this, [this, number, pages = std::move(pages)]() mutable { present(number, std::move(pages)); },
            Qt::QueuedConnection);
    }));
    worker_->start();
}

void PrintLayout::present(int job, Result<std::vector<sheet::Page>> pages) {
    if (job != latestJob_) {
        return;
    }
    view_->setEmptyText(pages ? QString() : tr("No pages: %1.").arg(qt(pages.failure().message)));
    view_->showPages(pages ? std::move(pages).value() : std::vector<sheet::Page>());
    count_->setText(view_->pages().size() == 1 ? tr("1 page") : tr("%L1 pages").arg(view_->pages().size()));
}

} // namespace slipway
