#include "ui/editors/editor.h"

#include <QAction>
#include <QSplitter>
#include <QTabWidget>

namespace slipway {

Editor::Editor(Workspace& workspace, Document& document)
    : workspace_(workspace), document_(document), results_(new QTabWidget(this)) {
    results_->setObjectName(u"results"_s);
    results_->setAccessibleName(tr("Results"));
    results_->setDocumentMode(true);
    connect(&document, &Document::changed, this, &Editor::printJobChanged);
    connect(&workspace, &Workspace::printOptionsChanged, this, &Editor::printJobChanged);
}

PrintJob Editor::printJob() const {
    return {{document_.content()}, workspace_.printOptions()};
}

QStringList Editor::resultNames() const {
    QStringList names;
    for (int index = 0; index < results_->count(); ++index) {
        names.append(results_->tabText(index));
    }
    return names;
}

void Editor::showResult(int index) {
    results_->setCurrentIndex(index);
}

void Editor::arrange(QWidget* contents, QWidget* middle, int middleWidth) {
    constexpr int contentsWidth = 220;
    constexpr int designedWidth = 1350;
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(contents);
    splitter->addWidget(middle);
    splitter->addWidget(results_);
    splitter->setStretchFactor(2, 1);
    splitter->setSizes({contentsWidth, middleWidth, designedWidth - contentsWidth - middleWidth});
    columnIn(this, 0)->addWidget(splitter);
}

int Editor::addResult(const QString& name, std::function<QWidget*()> build) {
    return results_->addTab(new Lazy(std::move(build)), name);
}

void Editor::addToMenu(const QList<QAction*>& actions) {
    for (QAction* action : actions) {
        menuActions_.append(action ? action : new QAction(this));
        menuActions_.back()->setSeparator(action == nullptr);
    }
}

} // namespace slipway
