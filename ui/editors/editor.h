#pragma once

#include "core/document/printout.h"
#include "ui/editors/contents_list.h"
#include "ui/editors/selection.h"
#include "ui/model/workspace.h"
#include "ui/widgets/pane.h"

class QStackedWidget;
class QTabWidget;

namespace slipway {

/// One document's tab: its contents on the left, a page in the middle, and the live result on the right.
class Editor : public QWidget {
    Q_OBJECT
public:
    Document& document() const { return document_; }
    Workspace& workspace() const { return workspace_; }

    virtual QString menuTitle() const = 0;
    /// The editor's own menu.
    const QList<QAction*>& menuActions() const { return menuActions_; }
    /// For the status bar.
    virtual QString status() const = 0;
    virtual PrintJob printJob() const;

    /// Puts the focus where a user would start.
    virtual void begin();
    void focusContents();
    void focusPage() const;
    void focusResult();
    /// The page in the middle.
    QWidget& page() const;

    /// The names of the result tabs, and a way to turn to one.
    QStringList resultNames() const;
    void showResult(int index);

Q_SIGNALS:
    /// The print job differs, though the document may not.
    void printJobChanged();

protected:
    /// Takes the selection for its own.
    Editor(Workspace& workspace, Document& document, Selection* selection);

    virtual Table contents() const = 0;
    virtual int pageIndex() const { return selection_->section(); }
    virtual bool canRemove() const { return selection_->isList(selection_->section()); }
    virtual void removeSelected() = 0;
    /// The selected entry, where the print job depends on it.
    virtual Id printedEntry() const { return 0; }

    /// One for each section, in their order. Each is built when it is first shown.
    void addPage(std::function<QWidget*()> build);
    /// Both give the tab's index.
    int addResult(const QString& name, std::function<QWidget*()> build);
    int addCharts(const QStringList& titles, const std::function<plot::Plot(int chart)>& plotOf);
    /// Puts it all together. The adders, and Remove, go under the contents.
    void arrange(const QList<QAction*>& adders, int middleWidth);
    QAction* removeAction() const { return remove_; }
    /// A null action is a separator.
    void addToMenu(const QList<QAction*>& actions);

    /// An action that adds an entry, shows it, and puts the focus on its page.
    template <class ItsSelection, class Change>
    QAction* adder(ItsSelection& selection, const QString& text, const QKeySequence& keys, int section,
                   Change change) {
        return actionIn(this, text, keys, [this, &selection, text, section, change] {
            if (selection.add(QString(text).remove(u'&'), section, change)) {
                focusPage();
            }
        });
    }

    static constexpr QKeyCombination newKeys = Qt::CTRL | Qt::SHIFT | Qt::Key_N;
    static constexpr QKeyCombination duplicateKeys = Qt::CTRL | Qt::SHIFT | Qt::Key_D;

private:
    Document::WayBack wayBack();
    QWidget* contentsPane(const QList<QAction*>& adders);

    Workspace& workspace_;
    Document& document_;
    Selection* selection_;
    QStackedWidget* pages_;
    QTabWidget* results_;
    TableView* list_ = nullptr;
    QAction* remove_;
    QList<QAction*> menuActions_;
    Id lastPrintedEntry_ = 0;
};

/// "Firefly copy"
std::string copyName(const std::string& title);

} // namespace slipway
