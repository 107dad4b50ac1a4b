#include "ui/widgets/problem_list.h"

#include "core/base/text.h"
#include "ui/model/table_model.h"

namespace slipway {

ProblemList::ProblemList() {
    setObjectName(u"problems"_s);
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setFixedHeight(fontMetrics().height() * 4 + 8);
    const auto choose = [this](const QListWidgetItem* item) {
        if (const QVariant index = item->data(Qt::UserRole); index.isValid()) {
            Q_EMIT chosen(Diagnostic(problems_.at(index.toInt())));
        }
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
}

void ProblemList::showProblems(const Diagnostics& problems, const QString& allIsWell) {
    constexpr int mostListed = 100;
    if (problems == problems_ && allIsWell == allIsWell_ && count() > 0) {
        return;
    }
    problems_ = problems;
    allIsWell_ = allIsWell;
    clear();
    if (!hasErrors(problems) && !allIsWell.isEmpty()) {
        (new QListWidgetItem(u"✓ "_s + allIsWell, this))
            ->setForeground(isDarkPalette() ? QColor(0x7fd8a0) : QColor(0x1e7145));
    }
    for (int index = 0; index < std::min<qsizetype>(mostListed, std::ssize(problems)); ++index) {
        const bool isError = problems[index].severity == Severity::Error;
        auto* item =
            new QListWidgetItem((isError ? u"✗ "_s : u"• "_s) + qt(printable(problems[index].message)), this);
        item->setForeground(colourOf(isError ? Tone::Bad : Tone::Muted));
        item->setData(Qt::UserRole, index);
    }
    if (problems.size() > mostListed) {
        addItem(tr("And %1 more.").arg(problems.size() - mostListed));
    }
}

} // namespace slipway
