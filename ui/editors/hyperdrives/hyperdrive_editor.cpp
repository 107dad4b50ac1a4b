#include "ui/editors/hyperdrives/hyperdrive_editor.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/format/pioneer_data.h"
#include "core/pioneer/curves.h"
#include "core/pioneer/study_edits.h"
#include "core/pioneer/tuning.h"
#include "ui/editors/chart_panel.h"
#include "ui/editors/hyperdrives/entry_pages.h"
#include "ui/editors/hyperdrives/loadout_page.h"
#include "ui/editors/hyperdrives/result_panes.h"
#include "ui/editors/print_layout.h"
#include "ui/files/pioneer_files.h"
#include "ui/widgets/file_dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace slipway {
namespace {

using namespace pioneer;

template <class Entry>
Entry ownCopyOf(const Entry* entry, const Entry& otherwise) {
    Entry copy = entry ? *entry : otherwise;
    copy.name = copyName(copy.title());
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

HyperdriveEditor::HyperdriveEditor(Workspace& workspace, StudySelection* selection)
    : Editor(workspace, selection->document(), selection), selection_(*selection) {
    QAction* copy = actionIn(this, tr("&Copy Drive for the Game"), {}, [this] {
        if (const Drive* drive = selection_.drive().get()) {
            QApplication::clipboard()->setText(qt(gameFields(*drive)));
            Q_EMIT this->workspace().mentioned(tr("Copied the figures of %1.").arg(qt(shortened(drive->title()))));
        }
    });
    addPage([this] { return hyperdriveStudyPage(selection_); });
    addPage([this, copy] { return new LoadoutPage(selection_, copy); });
    addPage([this, copy] { return drivePage(selection_, copy); });
    addPage([this] { return shipPage(selection_); });
    addPage([this] { return modelPage(selection_); });
    addCharts(chartTitles<JumpChart>(jumpChartKeys.size()), [this](int chart) {
        return plotOf(static_cast<JumpChart>(chart), selection_.outfits(), selection_.study().trip,
                      selection_.id(StudySelection::Loadouts));
    });
    addResult(tr("Comparison"), [this] { return comparisonPane(selection_); });
    addResult(tr("Plan"), [this] { return planPane(selection_); });
    addResult(tr("Balance"), [this] { return balancePane(selection_); });
    addResult(tr("Print layout"), [this] { return new PrintLayout(*this); });
    const QList<QAction*> adders = newEntryActions() + sourceActions();
    addToMenu(adders + QList<QAction*>{removeAction(), nullptr, copy});
    arrange(adders, 420);
}

QList<QAction*> HyperdriveEditor::newEntryActions() {
    const Library& library = format::pioneerLibrary();
    // A new loadout starts from whichever ship and drive are on show.
    const auto fresh = [this, &library](HyperdriveStudy& study) {
        const Loadout* shown = selection_.section() == StudySelection::Ships ? nullptr : selection_.loadout().get();
        const Id added = addLoadoutFor(study, library, shown ? shown->ship : selection_.id(StudySelection::Ships));
        if (selection_.section() == StudySelection::Drives) {
            findById(study.loadouts, added)->drive = selection_.driveId();
        }
        return added;
    };
    return {adder(selection_, tr("&New Loadout"), newKeys, StudySelection::Loadouts, fresh),
            adder(selection_, tr("&Duplicate Loadout"), duplicateKeys, StudySelection::Loadouts,
                  [this, fresh](HyperdriveStudy& study) {
                      if (selection_.loadout().get() == nullptr) {
                          return fresh(study);
                      }
                      Loadout copy = *selection_.loadout().get();
                      // One with no name goes by its ship and drive, and so follows any change to them.
                      copy.name = copy.name.empty() ? copy.name : copyName(copy.name);
                      return addLoadout(study, copy);
                  }),
            adder(selection_, tr("This Loadout Under &Each Model"), {}, StudySelection::Loadouts,
                  [this, fresh, &library](HyperdriveStudy& study) {
                      const Id loadout =
                          study.loadouts.empty() ? fresh(study) : selection_.id(StudySelection::Loadouts);
                      addUnderEachModel(study, library, loadout);
                      return loadout;
                  }),
            adder(selection_, tr("New D&rive"), {}, StudySelection::Drives,
                  [this, &library](HyperdriveStudy& study) {
                      return addDrive(study, ownCopyOf(selection_.drive().get(), library.drives.front()));
                  }),
            adder(selection_, tr("New &Ship"), {}, StudySelection::Ships,
                  [this, &library](HyperdriveStudy& study) {
                      return addShip(study, ownCopyOf(selection_.ship().get(), library.ships.front()));
                  }),
            adder(selection_, tr("New &Model"), {}, StudySelection::Models, [this](HyperdriveStudy& study) {
                return addModel(study, ownCopyOf(selection_.model().get(), {}));
            })};
}

QList<QAction*> HyperdriveEditor::sourceActions() {
    const Library& library = format::pioneerLibrary();
    return {
        libraryMenu(tr("Drives from the &Library"), this, selection_, StudySelection::Drives, library.drives,
                    addDrive),
        libraryMenu(tr("Ships from the Li&brary"), this, selection_, StudySelection::Ships, library.ships, addShip),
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
        selection_.add(tr("Add Ships"), StudySelection::Ships, [&](HyperdriveStudy& study) {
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

Table HyperdriveEditor::contents() const {
    const HyperdriveStudy& study = selection_.study();
    Table table = contentsTable(orElse(study.name, untitled(study)));
    addHeading(table, StudySelection::Loadouts, phrase("Loadouts"));
    for (const Outfit& outfit : selection_.outfits()) {
        addEntry(table, outfit.loadout.id, outfit.shortTitle(), shortened(outfit.model.title(), 9),
                 outfit.problems().empty());
    }
    const auto addSection = [&](int section, const std::string& heading, const auto& entries) {
        addHeading(table, section, heading);
        for (const auto& entry : entries) {
            addEntry(table, entry.id, entry.title(), shortened(translated(entry.version), 14));
        }
    };
    addSection(StudySelection::Drives, phrase("Drives"), study.drives);
    addSection(StudySelection::Ships, phrase("Ships"), study.ships);
    addHeading(table, StudySelection::Models, phrase("Models"));
    for (const Choice& model : modelChoices(study)) {
        addEntry(table, model.value.toInt(), model.text.toStdString());
    }
    return table;
}

bool HyperdriveEditor::canRemove() const {
    return selection_.section() == StudySelection::Models ? selection_.id(StudySelection::Models) >= firstOwnModel
                                                          : Editor::canRemove();
}

void HyperdriveEditor::removeSelected() {
    const int section = selection_.section();
    selection_.binding().edit(tr("Remove"), [&](HyperdriveStudy& study) {
        if (section == StudySelection::Loadouts) {
            eraseById(study.loadouts, selection_.id(section));
        } else {
            std::array{removeDrive, removeShip, removeModel}.at(section - StudySelection::Drives)(
                study, selection_.id(section));
        }
    });
}

QString HyperdriveEditor::status() const {
    return qt(counted(std::ssize(selection_.study().loadouts), "loadout", "loadouts"));
}

} // namespace slipway
