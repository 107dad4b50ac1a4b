#include "ui/editors/fleet/library_panel.h"

#include "core/format/full_thrust_rules.h"
#include "core/fullthrust/fleet/copying.h"
#include "ui/widgets/file_dialogs.h"

#include <QAction>
#include <QDirIterator>
#include <QSettings>

namespace slipway {

namespace {

using namespace fullthrust;

struct Shelved {
    Library library;
    QStringList unread;
};

/// The examples, and every fleet in or under the folder.
Shelved readLibrary(const QString& folder, const Progress& progress) {
    QStringList paths;
    for (const QString& root :
         folder.isEmpty() ? QStringList{u":/examples"_s} : QStringList{u":/examples"_s, folder}) {
        for (QDirIterator files(root, {u"*.slipway"_s, u"*.json"_s}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); progress(0)) {
            paths.append(files.next());
        }
    }
    paths.sort();
    Shelved shelved;
    double done = 0;
    for (const QString& path : paths) {
        progress(done++ / static_cast<double>(paths.size()));
        const Result<format::Opened> opened = openDocument(path);
        if (!opened) {
            shelved.unread.append(qt(opened.failure().placeAndMessage()));
        } else if (const auto* fleet = std::get_if<Fleet>(&opened.value().content)) {
            shelved.library.add(*fleet, format::rulesOf(*fleet), QFileInfo(path).completeBaseName().toStdString());
        }
    }
    return shelved;
}

} // namespace

LibraryPanel::LibraryPanel(FleetSelection& selection)
    : selection_(selection), form_(new Form), found_(new TableView(tr("Library"), TableView::Sorting::ByHeading)),
      folder_(hintLabel()) {
    const Binding<LibrarySearch> wanted = bindingTo(search_, [this] { search(); });
    form_->text(u"library_words"_s, tr("Name, type or file"), wanted(&LibrarySearch::words));
    form_->newRow();
    for (const auto& [key, name, member] : {std::tuple(u"mass"_s, tr("Mass"), &LibrarySearch::mass),
                                            {u"points"_s, tr("Points"), &LibrarySearch::points},
                                            {u"thrust"_s, tr("Thrust"), &LibrarySearch::thrust}}) {
        constexpr Quantity bound = wholeQuantity("A bound", 0, 1e9);
        form_->number(u"least_"_s + key, bound, wanted.part(member)(&Span::least))->setPlaceholder(tr("any"));
        form_->number(u"most_"_s + key, bound, wanted.part(member)(&Span::most))->setPlaceholder(tr("any"));
        form_->setCaption(u"least_"_s + key, tr("%1 from").arg(name));
        form_->setCaption(u"most_"_s + key, tr("%1 to").arg(name));
    }
    found_->setObjectName(u"library"_s);
    found_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    found_->setEmptyText(tr("No design matches. Widen the search, or choose a folder of ship files."));
    connect(found_, &QAbstractItemView::activated, this, &LibraryPanel::addSelected);
    QAction* choose = actionIn(this, tr("Choose Folder…"), {}, [this] {
        for (const QString& folder : askFolder(this, tr("Folder of Ships"))) {
            QSettings().setValue(u"library"_s, folder);
            load();
        }
    });

    QVBoxLayout* layout = columnIn(this, 6);
    layout->addWidget(form_);
    layout->addWidget(found_, 1);
    layout->addWidget(folder_);
    layout->addLayout(rowOf({buttonFor(actionIn(this, tr("Add to Fleet"), {}, [this] { addSelected(); })), nullptr,
                             buttonFor(choose)}));
    setFocusProxy(form_);
    QMetaObject::invokeMethod(this, &LibraryPanel::load, Qt::QueuedConnection);
}

void LibraryPanel::load() {
    const QString folder = QSettings().value(u"library"_s).toString();
    Shelved shelved;
    runWithProgress(this, tr("The library was not read."), [&](Waiter& waiter) {
        shelved = waiter.await([folder](const Progress& progress) { return readLibrary(folder, progress); });
    });
    library_ = std::move(shelved.library);
    const QStringList& unread = shelved.unread;
    const QString where = folder.isEmpty()
                              ? tr("These are Slipway's examples. Choose a folder to search your own ships too.")
                              : tr("Examples, and %1").arg(QDir::toNativeSeparators(folder));
    folder_->setText(unread.isEmpty()
                         ? where
                         : tr("%1. Files not read: %2 (point here for why).").arg(where).arg(unread.size()));
    folder_->setToolTip(plainTip(unread.mid(0, 20).join(u'\n')));
    search();
}

void LibraryPanel::search() {
    form_->refresh();
    found_->showTable(
        library_.find(search_, [](const std::string& text) { return qt(text).toCaseFolded().toStdString(); }));
}

void LibraryPanel::addSelected() {
    Id last = 0;
    selection_.document().edit(tr("Add from Library"), [&](Fleet& fleet) {
        const QList<Id> ids = found_->selectedIds();
        if (ids.isEmpty()) {
            refuse(tr("Select a design in the library first.").toStdString());
        }
        for (const Id id : ids) {
            last = copyDesign(*library_.entry(id).design, *library_.entry(id).house, fleet);
        }
    });
    if (last != 0) {
        selection_.show(FleetSelection::Designs, last);
    }
}

} // namespace slipway
