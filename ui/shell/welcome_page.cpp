#include "ui/shell/welcome_page.h"

#include "ui/model/table_model.h"
#include "ui/shell/kinds.h"

#include <QCommandLinkButton>
#include <QDir>
#include <QListWidget>

namespace slipway {
namespace {

void fill(QListWidget& list, const QStringList& paths) {
    list.clear();
    for (const QString& path : paths) {
        const bool isExample = path.startsWith(u':');
        auto* item = new QListWidgetItem(isExample ? exampleTitle(path) : QFileInfo(path).fileName(), &list);
        item->setData(Qt::UserRole, path);
        item->setToolTip(isExample ? QString() : plainTip(QDir::toNativeSeparators(path)));
    }
}

} // namespace

QString exampleTitle(const QString& path) {
    QString title = QFileInfo(path).completeBaseName().replace(u'-', u' ');
    return title.replace(0, 1, title.front().toUpper());
}

WelcomePage::WelcomePage(Workspace& workspace) : recent_(fileList(tr("Recent files"))) {
    auto* start = new QVBoxLayout;
    start->addWidget(headingLabel(tr("Start")));
    for (const Kind& kind : documentKinds()) {
        auto* button = new QCommandLinkButton(QString(kind.menuText).remove(u'&'), kind.purpose);
        connect(button, &QAbstractButton::clicked, this,
                [&workspace, blank = kind.blank] { workspace.add(blank()); });
        start->addWidget(button);
        setFocusProxy(focusProxy() ? focusProxy() : button);
    }
    auto* open = new QCommandLinkButton(
        tr("Open…"), tr("A Slipway document, or ships saved by ftShipBuilder. You can also drop files here."));
    connect(open, &QAbstractButton::clicked, this, &WelcomePage::browseChosen);
    start->addWidget(open);

    for (int row = 1; row < start->count(); ++row) {
        start->setStretch(row, 1);
    }

    QListWidget* exampleList = fileList(tr("Examples"));
    fill(*exampleList, examples());
    auto* files = new QVBoxLayout;
    files->addWidget(headingLabel(tr("Examples")));
    files->addWidget(exampleList, 1);
    files->addWidget(headingLabel(tr("Recent files")));
    files->addWidget(recent_, 1);

    QLabel* title = headingLabel(u"Slipway"_s);
    QFont large = title->font();
    large.setPointSizeF(large.pointSizeF() * 2.4);
    title->setFont(large);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(32);
    grid->addWidget(title, 1, 1, 1, 2);
    grid->addWidget(hintLabel(tr("A design studio for ships and vehicles whose fuel matters.")), 2, 1, 1, 2);
    grid->setRowMinimumHeight(3, 16);
    grid->addLayout(start, 4, 1);
    grid->addLayout(files, 4, 2);
    grid->setRowStretch(0, 2);
    grid->setRowStretch(5, 3);
    for (int column = 0; column < 4; ++column) {
        grid->setColumnStretch(column, std::array{3, 6, 4, 3}.at(column));
    }
    watch(workspace, &Workspace::recentFilesChanged);
}

QListWidget* WelcomePage::fileList(const QString& name) {
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setSpacing(2);
    const auto choose = [this](const QListWidgetItem* item) {
        if (isVisible()) {
            Q_EMIT fileChosen(item->data(Qt::UserRole).toString());
        }
    };
    connect(list, &QListWidget::itemClicked, this, choose);
    connect(list, &QListWidget::itemActivated, this, choose);
    return list;
}

QStringList WelcomePage::examples() {
    QStringList paths;
    for (const QFileInfo& file : QDir(u":/examples"_s).entryInfoList(QDir::Files, QDir::Name)) {
        paths.append(file.filePath());
    }
    return paths;
}

void WelcomePage::refresh() {
    fill(*recent_, Workspace::recentFiles());
    if (recent_->count() == 0) {
        auto* hint = new QListWidgetItem(tr("Files that you open or save will be listed here."), recent_);
        hint->setFlags(Qt::NoItemFlags);
        hint->setForeground(colourOf(Tone::Muted));
    }
}

} // namespace slipway
