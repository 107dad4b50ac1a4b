#include "ui/render/pages.h"

#include "ui/render/fonts.h"

#include <QThreadPool>

namespace slipway {

Pages pagesOf(const PrintJob& job, const Progress& progress) {
    // A long job is so many small pieces that to free them would hold the window up.
    const auto freeElsewhere = [](const sheet::Booklet* done) {
        QThreadPool::globalInstance()->start([done] { delete done; });
    };
    const std::shared_ptr<sheet::Booklet> booklet(new sheet::Booklet(bookletOf(job, FontMeasurer(), progress)),
                                                  freeElsewhere);
    return {booklet->size(),
            [booklet, measurer = FontMeasurer()](std::size_t index) { return booklet->page(index, measurer); },
            booklet->blankPage()};
}

} // namespace slipway
