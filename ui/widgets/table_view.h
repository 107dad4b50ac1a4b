#pragma once

#include "ui/model/table_model.h"

#include <QTableView>

class QSortFilterProxyModel;

namespace slipway {

/// A Table on screen. It knows its rows by id, copies as spreadsheet text, and says what to do when empty.
class TableView : public QTableView {
    Q_OBJECT

public:
    enum class Sorting { Fixed, ByHeading };

    explicit TableView(const QString& name, Sorting sorting = Sorting::Fixed, TableModel* model = nullptr);

    /// Shows the table with this row current, without reporting a pick.
    void showTable(Table table, Id current = 0, std::optional<int> column = {});
    TableModel& tableModel() const { return *model_; }
    Id currentId() const;
    QList<Id> selectedIds() const;
    QModelIndex indexOf(Id row, int column = 0) const;
    void setEmptyText(const QString& text) { emptyText_ = text; }
    /// The column that takes the spare width, or -1 for none.
    void setWideColumn(int column) { wideColumn_ = column; }
    /// For a column that shows something other than its text.
    void fixColumn(int column, int width) { fixedWidths_.insert(column, width); }
    /// Shows the first column as the rows' headings, which do not scroll away.
    void pinFirstColumn();
    /// The selected rows, or all of them if one or none is selected, under their headings.
    QString asText() const;

Q_SIGNALS:
    void picked(slipway::Id row);
    void cellPicked(slipway::Id row, int column);
    void enterPressed();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void fitColumns();

    TableModel* model_;
    QSortFilterProxyModel* sorted_ = nullptr;
    QString emptyText_;
    QHash<int, int> fixedWidths_;
    int wideColumn_ = 0;
    bool isShowing_ = false;
};

} // namespace slipway
