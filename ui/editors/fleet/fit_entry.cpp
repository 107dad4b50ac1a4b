#include "ui/editors/fleet/fit_entry.h"

#include "ui/widgets/form.h"

#include <QAction>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTreeView>

namespace slipway {

using namespace fullthrust;

FitEntry::FitEntry(FleetSelection& selection) : selection_(selection), model_(new TableModel(this)) {
    setObjectName(u"fit"_s);
    setAccessibleName(tr("Add systems"));
    setPlaceholderText(tr("Add systems: type a name, or a fit such as B3/3@FP PDS*2 FC*2"));
    setToolTip(tr("Code and class, then /arcs, @first arc, +option and *count.\nEnter adds, Tab completes a code, "
                  "and Down lists every system."));
    actionIn(this, tr("List"), {}, [this] {
        setFocus();
        suggest();
    })->setToolTip(tr("List every system"));
    connect(this, &QLineEdit::textEdited, this, [this](const QString& text) {
        Q_EMIT complained({});
        if (!text.isEmpty() && !text.back().isSpace()) {
            suggest();
        } else if (completer_) {
            completer_->popup()->hide();
        }
    });
}

void FitEntry::suggest() {
    const std::string typed = text().toStdString();
    const Design& design = *selection_.vessel().design;
    suggestions_ = suggestionsFor(typed, design, selection_.rules());
    Table table{{{}, {}, numberColumn({})}};
    for (const Suggestion& each : suggestions_) {
        table.add({{each.name}, {.text = each.code, .tone = Tone::Strong}, mutedCell(each.cost)});
    }
    model_->show(std::move(table));
    if (!completer_) {
        auto* list = new QTreeView;
        completer_ = new QCompleter(model_, this);
        completer_->setPopup(list);
        completer_->setWidget(this);
        completer_->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        completer_->setMaxVisibleItems(16);
        list->setRootIsDecorated(false);
        list->setUniformRowHeights(true);
        list->setSelectionBehavior(QAbstractItemView::SelectRows);
        list->header()->hide();
        list->header()->setStretchLastSection(false);
        list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list->setColumnWidth(2, fontMetrics().horizontalAdvance(u"000 mass, 0000 pts"_s));
        connect(list, &QAbstractItemView::clicked, this,
                [this](const QModelIndex& row) { add(std::string(suggestions_.at(row.row()).fit)); });
    }
    completer_->complete();
    completer_->popup()->setVisible(!suggestions_.empty());
    // Enter takes what is typed if that is a fit, and otherwise the line that is lit.
    const bool isFit = static_cast<bool>(parseFit(typed, design, selection_.rules()));
    completer_->popup()->setCurrentIndex(isFit ? QModelIndex() : completer_->completionModel()->index(0, 0));
}

const Suggestion* FitEntry::chosen() const {
    const int row = completer_ && completer_->popup()->isVisible() ? completer_->popup()->currentIndex().row() : -1;
    return row < 0 ? nullptr : &suggestions_.at(row);
}

void FitEntry::add(const std::string& fit) {
    if (completer_) {
        completer_->popup()->hide();
    }
    const auto lines = parseFit(fit, *selection_.vessel().design, selection_.rules());
    if (!lines) {
        Q_EMIT complained(qt(lines.failure().placeAndMessage()));
    } else if (!lines.value().empty() && selection_.refit(tr("Add Systems"), [&](Design& design) {
                   return addFit(design, fit, selection_.rules());
               })) {
        clear();
        Q_EMIT complained({});
    }
}

bool FitEntry::event(QEvent* event) {
    if (isWindowShortcut(*event) &&
        (text().isEmpty() || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo))) {
        return true;
    }
    const bool isTab = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab;
    if (isTab && completer_ && completer_->popup()->isVisible()) {
        setText(qt(chosen() ? chosen()->fit : suggestions_.front().fit));
        completer_->popup()->hide();
        event->accept();
        return true;
    }
    return QLineEdit::event(event);
}

void FitEntry::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        add(chosen() ? std::string(chosen()->fit) : text().toStdString());
        event->accept();
    } else if (event->key() == Qt::Key_Down && (!completer_ || !completer_->popup()->isVisible())) {
        suggest();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace slipway
