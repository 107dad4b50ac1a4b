#include "ui/editors/contents_list.h"

#include "ui/widgets/pane.h"
#include "ui/widgets/words.h"

#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

namespace slipway {
namespace {

constexpr Id sectionSpan = highestId + 1;

/// Moves the line between a row's two cells, so that a name has all the room that its own figure leaves.
class RowSharing : public QStyledItemDelegate {
public:
    explicit RowSharing(TableView* list) : QStyledItemDelegate(list), list_(*list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QString aside = index.siblingAtColumn(1).data().toString();
        const int needed = option.fontMetrics.horizontalAdvance(aside) + 2 * option.fontMetrics.averageCharWidth();
        const int line = list_.columnWidth(0) + std::max(0, list_.columnWidth(1) - needed);
        QStyleOptionViewItem shared = option;
        // Either cell may be repainted alone, so each draws its own part of both.
        painter->save();
        painter->setClipRect(option.rect, Qt::IntersectClip);
        shared.state.setFlag(QStyle::State_HasFocus, false);
        shared.rect = QRect(0, option.rect.top(), line, option.rect.height());
        QStyledItemDelegate::paint(painter, shared, index.siblingAtColumn(0));
        shared.rect = QRect(line, option.rect.top(), list_.columnWidth(0) + list_.columnWidth(1) - line,
                            option.rect.height());
        QStyledItemDelegate::paint(painter, shared, index.siblingAtColumn(1));
        painter->restore();
    }

private:
    const TableView& list_;
};

} // namespace

TableView* fillWithContentsList(QWidget* pane, const QList<QAction*>& adders, QAction* remover) {
    auto* list = new TableView(Words::tr("Contents"));
    list->setObjectName(u"contents"_s);
    list->setItemDelegate(new RowSharing(list));
    list->horizontalHeader()->hide();
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->addActions(adders);
    actionIn(list, Words::tr("Remove"), QKeySequence::Delete, [remover] { remover->trigger(); });

    auto* add = new QMenu(Words::tr("Add"), pane);
    add->addActions(adders);
    QVBoxLayout* layout = columnIn(pane, 4);
    layout->addWidget(list);
    layout->addLayout(rowOf({buttonFor(add->menuAction()), buttonFor(remover), nullptr}));
    return list;
}

Id contentsRow(int section, Id entry) {
    return (section + 1) * sectionSpan + entry;
}

std::pair<int, Id> sectionAndEntry(Id row) {
    return {row / sectionSpan - 1, row % sectionSpan};
}

Table contentsTable(const std::string& name, Cell aside) {
    Table table{{{phrase("Name")}, numberColumn({})}};
    addHeading(table, 0, name, std::move(aside));
    return table;
}

void addHeading(Table& table, int section, const std::string& text, Cell aside) {
    table.rows.push_back({contentsRow(section), {{.text = text, .tone = Tone::Strong}, std::move(aside)}});
}

void addEntry(Table& table, Id entry, const std::string& name, const std::string& aside, bool isWell) {
    const Id row = contentsRow(sectionAndEntry(table.rows.back().id).first, entry);
    table.rows.push_back(
        {row,
         {{.text = (isWell ? "   " : "✗ ") + name, .tone = isWell ? Tone::Normal : Tone::Bad}, mutedCell(aside)}});
}

} // namespace slipway
