#include "ui/editors/hyperdrives/hyperdrive_editor.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/format/pioneer_data.h"
#include "core/pioneer/curves.h"
#include "core/pioneer/study_edits.h"
#include "ui/editors/chart_panel.h"
#include "ui/editors/contents_list.h"
#include "ui/editors/hyperdrives/entry_pages.h"
#include "ui/editors/hyperdrives/loadout_page.h"
#include "ui/editors/hyperdrives/result_panes.h"
#include "ui/editors/print_layout.h"
#include "ui/files/pioneer_files.h"
#include "ui/widgets/file_dialogs.h"

#include <QMenu>
#include <QStackedWidget>

namespace slipway {
namespace {

using namespace pioneer;

template <class Entry>
Entry ownCopyOf(const Entry* entry, const Entry& otherwise) {
    Entry copy = entry ? *entry : otherwise;
    copy.name = phrase("{} copy", shortened(copy.title(), 100));
    if constexpr (requires { copy.version; }) {
        copy.version.clear();
    }
    return copy;
}

/// A submenu for each version, with its entries and "all".
template <class Entry>
QAction* libraryMenu(const QString& title, QWidget* parent, StudySelection& selection,
                     StudySelection::Section section, const std::vector<Entry>& library,
                     Id (*add)(HyperdriveStudy&, Entry)) {
    auto* menu = new QMenu(title, parent);
    const auto adder = [=, &selection, &library](const std::function<bool(const Entry&)>& wanted) {
        return [=, &selection, &library] {
            selection.add(HyperdriveEditor::tr("Add from Library"), section, [&](HyperdriveStudy& study) {
                Id last = 0;
                for (const Entry& entry : library) {
                    last = wanted(entry) ? add(study, entry) : last;
                }
                return last;
            });
        };
    };
    std::map<std::string, QMenu*> versions;
    for (const Entry& entry : library) {
        QMenu*& version = versions[entry.version];
        if (!version) {
            version = menu->addMenu(qt(translated(entry.version)));
            version->addAction(HyperdriveEditor::tr("All of These"), menu,
                               adder([&entry](const Entry& other) { return other.version == entry.version; }));
            version->addSeparator();
        }
        version->addAction(qt(entry.title()), menu,
                           adder([&entry](const Entry& other) { return &other == &entry; }));
    }
    return menu->menuAction();
}

} // namespace

HyperdriveEditor::HyperdriveEditor(Workspace& workspace, DocumentOf<HyperdriveStudy>& document)
    : Editor(workspace, document), selection_(new StudySelection(document)) {
    selection_->setParent(this);
    addResult(tr("Curves"), [this] {
        auto* charts = new ChartPanel(chartTitles<JumpChart>(jumpChartKeys.size()), [this](int chart) {
            return plotOf(static_cast<JumpChart>(chart), selection_->outfits(), selection_->study().trip,
                          selection_->id(StudySelection::Loadouts));
        });
        connect(selection_, &StudySelection::changed, charts, &Pane::invalidate);
        return charts;
    });
    addResult(tr("Comparison"), [this] { return comparisonPane(*selection_); });
    addResult(tr("Plan"), [this] { return planPane(*selection_); });
    addResult(tr("Balance"), [this] { return balancePane(*selection_); });
    addResult(tr("Print layout"), [this] { return new PrintLayout(*this); });

    auto* pages = new QStackedWidget;
    pages->addWidget(new LoadoutPage(*selection_));
    for (const auto page : {drivePage, shipPage, modelPage}) {
        pages->addWidget(new Lazy([this, page] { return page(*selection_); }));
    }
    connect(selection_, &StudySelection::changed, this, [this, pages] {
        pages->setCurrentIndex(selection_->section());
        Q_EMIT printJobChanged();
    });
    const QList<QAction*> adders = newEntryActions() + sourceActions();
    addToMenu(adders);
    arrange(contents(adders), pages, 400);
    addToMenu({nullptr, copyFiguresAction(this, *selection_)});
}

QList<QAction*> HyperdriveEditor::newEntryActions() {
    const Library& library = format::pioneerLibrary();
    const auto action = [this](const QString& text, const QKeySequence& keys, StudySelection::Section section,
                               const std::function<Id(HyperdriveStudy&)>& change) {
        return actionIn(this, text, keys,
                        [=, this] { selection_->add(QString(text).remove(u'&'), section, change); });
    };
    return {action(tr("New &Loadout"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, StudySelection::Loadouts,
                   [this, &library](HyperdriveStudy& study) {
                       const Loadout* like =
                           selection_->section() == StudySelection::Ships ? nullptr : selection_->loadout().get();
                       Loadout copy = like ? *like : Loadout();
                       copy.drive = selection_->section() == StudySelection::Drives && selection_->driveId() != 0
                                        ? selection_->driveId()
                                        : copy.drive;
                       return like ? addLoadout(study, copy)
                                   : addLoadoutFor(study, library, selection_->id(StudySelection::Ships));
                   }),
            action(tr("This Loadout Under &Each Model"), {}, StudySelection::Loadouts,
                   [this, &library](HyperdriveStudy& study) {
                       const Id loadout = study.loadouts.empty() ? addLoadoutFor(study, library, 0)
                                                                 : selection_->id(StudySelection::Loadouts);
                       addUnderEachModel(study, library, loadout);
                       return loadout;
                   }),
            action(tr("New &Drive"), {}, StudySelection::Drives,
                   [this, &library](HyperdriveStudy& study) {
                       return addDrive(study, ownCopyOf(selection_->drive().get(), library.drives.front()));
                   }),
            action(tr("New &Ship"), {}, StudySelection::Ships,
                   [this, &library](HyperdriveStudy& study) {
                       return addShip(study, ownCopyOf(selection_->ship().get(), library.ships.front()));
                   }),
            action(tr("New &Model"), {}, StudySelection::Models, [this](HyperdriveStudy& study) {
                return addModel(study, ownCopyOf(selection_->model().get(), {}));
            })};
}

QList<QAction*> HyperdriveEditor::sourceActions() {
    const Library& library = format::pioneerLibrary();
    return {
        libraryMenu(tr("Drives from the Library"), this, *selection_, StudySelection::Drives, library.drives,
                    addDrive),
        libraryMenu(tr("Ships from the Library"), this, *selection_, StudySelection::Ships, library.ships, addShip),
        actionIn(this, tr("Ships from Pioneer's &Files…"), {},
                 [this] { addShipFiles(askFilesToOpen(this, tr("Add Ships"), tr("Pioneer ships (*.json)"))); }),
        actionIn(this, tr("Ships from a F&older…"), {},
                 [this] { addShipFiles(askFolder(this, tr("Folder of Pioneer Ships"))); })};
}

void HyperdriveEditor::addShipFiles(const QStringList& paths) {
    PioneerShips opened;
    runWithProgress(this, tr("No ships were added."), [&](Waiter& waiter) {
        opened = waiter.await([paths](const Progress&) { return openPioneerShips(paths); });
    });
    if (!opened.ships.empty()) {
        selection_->add(tr("Add Ships"), StudySelection::Ships, [&](HyperdriveStudy& study) {
            Id last = 0;
            for (const Ship& ship : opened.ships) {
                last = addShip(study, ship);
            }
            return last;
        });
    }
    if (!opened.failures.empty()) {
        succeeded(this, tr("Ships read: %1. These gave none:").arg(opened.ships.size()),
                  error("FILE", listed(opened.failures).toStdString()));
    }
}

QWidget* HyperdriveEditor::contents(const QList<QAction*>& adders) {
    QAction* remove = actionIn(this, tr("&Remove"), {}, [this] { removeSelected(); });
    addToMenu({remove});
    auto* pane = new QWidget;
    TableView* list = fillWithContentsList(pane, adders, remove);
    connect(list, &TableView::picked, this, [this](Id row) {
        if (const auto [section, id] = sectionAndEntry(row); id != 0) {
            selection_->show(static_cast<StudySelection::Section>(section), id);
        }
    });
    return followed(pane, *selection_, &StudySelection::changed, [this, list, remove] {
        const HyperdriveStudy& study = selection_->study();
        Table table = contentsTable();
        addHeading(table, contentsRow(StudySelection::Loadouts), phrase("Loadouts"));
        for (const Outfit& outfit : selection_->outfits()) {
            addEntry(table, contentsRow(StudySelection::Loadouts, outfit.loadout.id), outfit.shortTitle(),
                     shortened(outfit.model.title(), 9), outfit.problems().empty());
        }
        const auto addSection = [&](StudySelection::Section section, const std::string& heading,
                                    const auto& entries) {
            addHeading(table, contentsRow(section), heading);
            for (const auto& entry : entries) {
                addEntry(table, contentsRow(section, entry.id), entry.title(),
                         shortened(translated(entry.version), 14));
            }
        };
        addSection(StudySelection::Drives, phrase("Drives"), study.drives);
        addSection(StudySelection::Ships, phrase("Ships"), study.ships);
        addHeading(table, contentsRow(StudySelection::Models), phrase("Models"));
        for (const Choice& model : modelChoices(study)) {
            addEntry(table, contentsRow(StudySelection::Models, model.value.toInt()), model.text.toStdString());
        }
        const StudySelection::Section section = selection_->section();
        list->showTable(std::move(table), contentsRow(section, selection_->id(section)));
        remove->setEnabled(selection_->id(section) >= (section == StudySelection::Models ? firstOwnModel : 1));
    });
}

void HyperdriveEditor::removeSelected() {
    const StudySelection::Section section = selection_->section();
    selection_->binding().edit(tr("Remove"), [&](HyperdriveStudy& study) {
        if (section == StudySelection::Loadouts) {
            eraseById(study.loadouts, selection_->id(section));
        } else {
            std::array{removeDrive, removeShip, removeModel}.at(section - 1)(study, selection_->id(section));
        }
    });
}

PrintJob HyperdriveEditor::printJob() const {
    PrintJob job = Editor::printJob();
    job.selected = selection_->id(StudySelection::Loadouts);
    return job;
}

} // namespace slipway
