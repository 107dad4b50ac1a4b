#include "ui/widgets/table_view.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

namespace slipway {

TableView::TableView(const QString& name, Sorting sorting, TableModel* model)
    : model_(model ? model : new TableModel) {
    model_->setParent(this);
    setAccessibleName(name);
    if (sorting == Sorting::ByHeading) {
        sorted_ = new QSortFilterProxyModel(this);
        sorted_->setSortRole(TableModel::SortRole);
        sorted_->setSourceModel(model_);
        horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
        horizontalHeader()->setSortIndicatorClearable(true);
    }
    setModel(sorted_ ? static_cast<QAbstractItemModel*>(sorted_) : model_);
    setSortingEnabled(sorted_ != nullptr);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setMinimumSectionSize(1);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
}

void TableView::showTable(Table table, Id current, std::optional<int> column) {
    const QScopedValueRollback showing(isShowing_, true);
    model_->show(std::move(table));
    fitColumns();
    const int wanted = column.value_or(std::max(0, currentIndex().column()));
    if (current != 0 &&
        (currentId() != current || currentIndex().column() != wanted || !selectionModel()->hasSelection())) {
        setCurrentIndex(indexOf(current, wanted));
    }
}

void TableView::pinFirstColumn() {
    model_->nameRows();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->show();
    setCornerButtonEnabled(false);
    connect(verticalHeader(), &QHeaderView::sectionPressed, this,
            [this](int row) { setCurrentIndex(model()->index(row, std::max(1, currentIndex().column()))); });
}

/// From the longest text of each column. Qt's own way asks the style about every cell, which takes a frame.
void TableView::fitColumns() {
    const Table& table = model_->table();
    QFont bold = font();
    bold.setBold(true);
    const QFontMetrics metrics(bold);
    const int padding = metrics.averageCharWidth() * 2;
    const int widest = metrics.averageCharWidth() * 30;
    int spare = viewport()->width();
    std::vector<int> widths;
    for (int column = 0; column < model_->columnCount(); ++column) {
        const auto longest =
            std::ranges::max_element(table.rows, {}, [&](const Row& row) { return row.cells[column].text.size(); });
        const int cells =
            longest == table.rows.end()
                ? 0
                : metrics.horizontalAdvance(model_->indentOf(column) + qt(longest->cells[column].text).left(40)) +
                      padding + (longest->cells[column].tick ? 2 * padding : 0);
        const QSize heading =
            fontMetrics().size(0, model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        widths.push_back(
            std::min(widest, std::max(cells, horizontalHeader()->isHidden() ? 0 : heading.width() + padding)));
        widths.back() = fixedWidths_.value(column, widths.back());
        spare -= isColumnHidden(column) ? 0 : widths.back();
    }
    if (wideColumn_ >= 0 && wideColumn_ < std::ssize(widths) && !table.columns[wideColumn_].numeric) {
        const int least = std::min(widths[wideColumn_], horizontalHeader()->isHidden() ? 0 : widest / 2);
        widths[wideColumn_] = std::max(widths[wideColumn_] + spare, least);
    }
    for (int column = 0; column < std::ssize(widths); ++column) {
        setColumnWidth(column, widths[column]);
    }
    if (!verticalHeader()->isHidden()) {
        hideColumn(0);
    }
}

Id TableView::currentId() const {
    return currentIndex().data(TableModel::IdRole).toInt();
}

QList<Id> TableView::selectedIds() const {
    QList<Id> ids;
    for (const QModelIndex& row : selectionModel()->selectedRows()) {
        ids.append(row.data(TableModel::IdRole).toInt());
    }
    return ids;
}

QModelIndex TableView::indexOf(Id row, int column) const {
    const QModelIndex index = model_->indexOf(row, column);
    return sorted_ ? sorted_->mapFromSource(index) : index;
}

QString TableView::asText() const {
    const bool isPart = selectionModel()->selectedRows().size() > 1;
    Table shown{model_->table().columns};
    for (int row = 0; row < model()->rowCount(); ++row) {
        const QModelIndex index = model()->index(row, 0);
        if (!isPart || selectionModel()->isRowSelected(row)) {
            shown.rows.push_back(model_->table().rows[(sorted_ ? sorted_->mapToSource(index) : index).row()]);
        }
    }
    return qt(delimited(shown, '\t', [](double value) { return plainNumber(value, 15).toStdString(); }));
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (isShowing_ || !current.isValid()) {
        return;
    }
    const Id row = currentId();
    const bool isNewRow = current.row() != previous.row() || !previous.isValid();
    Q_EMIT cellPicked(row, current.column());
    if (isNewRow) {
        Q_EMIT picked(row);
    }
}

QModelIndex TableView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    // Where rows are picked whole, Home and End mean the first and the last row.
    const bool isToEnd = selectionBehavior() == SelectRows && (action == MoveHome || action == MoveEnd);
    const QModelIndex end = model()->index(action == MoveHome ? 0 : model()->rowCount() - 1, 0);
    return isToEnd ? end : QTableView::moveCursor(action, modifiers);
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        QApplication::clipboard()->setText(asText());
        return;
    }
    const Qt::ItemFlags first = currentIndex().siblingAtColumn(0).flags();
    if (event->key() == Qt::Key_Space && first.testFlag(Qt::ItemIsUserCheckable)) {
        // Space ticks only the current cell, and here the whole row is current.
        setCurrentIndex(currentIndex().siblingAtColumn(0));
    }
    QTableView::keyPressEvent(event);
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        event->accept();
        Q_EMIT enterPressed();
    }
}

void TableView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model_->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(colourOf(Tone::Muted));
        painter.drawText(viewport()->rect().marginsRemoved({16, 0, 16, 0}), Qt::AlignCenter | Qt::TextWordWrap,
                         emptyText_);
    }
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
    if (event->size().height() < event->oldSize().height() && selectionModel()->hasSelection()) {
        scrollTo(currentIndex());
    }
}

void TableView::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu(this);
    menu.addActions(actions());
    menu.addAction(tr("Copy Table"), this, [this] { QApplication::clipboard()->setText(asText()); });
    menu.exec(event->globalPos());
}

} // namespace slipway
