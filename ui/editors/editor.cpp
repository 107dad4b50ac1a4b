#include "ui/editors/editor.h"

#include "ui/editors/chart_panel.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/way_back.h"

#include <QAction>
#include <QPointer>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace slipway {

Editor::Editor(Workspace& workspace, Document& document, Selection* selection)
    : workspace_(workspace), document_(document), selection_(selection), pages_(new QStackedWidget(this)),
      results_(new QTabWidget(this)), remove_(actionIn(this, tr("Remo&ve"), {}, [this] { removeSelected(); })) {
    selection_->setParent(this);
    results_->setObjectName(u"results"_s);
    results_->setAccessibleName(tr("Results"));
    results_->setDocumentMode(true);
    connect(&document, &Document::changed, this, &Editor::printJobChanged);
    connect(&workspace, &Workspace::printOptionsChanged, this, &Editor::printJobChanged);
    document.setGuide([self = QPointer(this)] { return self ? self->wayBack() : Document::WayBack(); });
}

Document::WayBack Editor::wayBack() {
    const int section = selection_->section();
    return
        [selection = QPointer(selection_), section, id = selection_->id(section), within = wayBackWithin(*this)] {
            if (selection && (selection->section() != section || selection->id(section) != id)) {
                selection->show(section, id);
            }
            within();
        };
}

PrintJob Editor::printJob() const {
    PrintJob job{{document_.content()}, workspace_.printOptions()};
    job.selected = printedEntry();
    return job;
}

void Editor::begin() {
    if (document_.isNameless()) {
        focusPage();
    } else {
        focusContents();
    }
}

void Editor::focusContents() {
    list_->setFocus();
}

QWidget& Editor::page() const {
    return static_cast<Lazy*>(pages_->currentWidget())->widget();
}

void Editor::focusPage() const {
    focusWithin(page());
}

void Editor::focusResult() {
    focusWithin(*results_->currentWidget());
}

QStringList Editor::resultNames() const {
    QStringList names;
    for (int index = 0; index < results_->count(); ++index) {
        names.append(results_->tabText(index));
    }
    return names;
}

void Editor::showResult(int index) {
    const bool followsFocus = results_->isAncestorOf(focusWidget());
    results_->setCurrentIndex(index);
    if (followsFocus) {
        focusResult();
    }
}

void Editor::addPage(std::function<QWidget*()> build) {
    pages_->addWidget(new Lazy(std::move(build)));
}

int Editor::addResult(const QString& name, std::function<QWidget*()> build) {
    return results_->addTab(new Lazy(std::move(build)), name);
}

int Editor::addCharts(const QStringList& titles, const std::function<plot::Plot(int)>& plotOf) {
    return addResult(tr("Curves"), [=, this] {
        auto* charts = new ChartPanel(titles, plotOf);
        connect(selection_, &Selection::changed, charts, &Pane::invalidate);
        return charts;
    });
}

QWidget* Editor::contentsPane(const QList<QAction*>& adders) {
    auto* pane = new QWidget;
    list_ = fillWithContentsList(pane, adders, remove_);
    connect(list_, &TableView::picked, this, [this](Id row) {
        if (const auto [section, id] = sectionAndEntry(row); id != 0 || !selection_->isList(section)) {
            selection_->show(section, id);
        }
    });
    connect(list_, &TableView::enterPressed, this, &Editor::focusPage);
    return followed(pane, *selection_, &Selection::changed, [this] {
        list_->showTable(contents(), contentsRow(selection_->section(), selection_->id(selection_->section())));
    });
}

void Editor::arrange(const QList<QAction*>& adders, int middleWidth) {
    constexpr int contentsWidth = 220;
    constexpr int designedWidth = 1350;
    const auto follow = [this] {
        pages_->setCurrentIndex(pageIndex());
        remove_->setEnabled(canRemove());
        if (std::exchange(lastPrintedEntry_, printedEntry()) != printedEntry()) {
            Q_EMIT printJobChanged();
        }
    };
    connect(selection_, &Selection::changed, this, follow);
    follow();
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(contentsPane(adders));
    splitter->addWidget(pages_);
    splitter->addWidget(results_);
    splitter->setStretchFactor(2, 1);
    splitter->setSizes({contentsWidth, middleWidth, designedWidth - contentsWidth - middleWidth});
    columnIn(this, 0)->addWidget(splitter);
}

void Editor::addToMenu(const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        menuActions_.append(action ? action : new QAction(this));
        menuActions_.back()->setSeparator(action == nullptr);
    }
}

std::string copyName(const std::string& title) {
    return phrase("{} copy", shortened(title, 100));
}

} // namespace slipway
