#pragma once

#include "core/base/table.h"
#include "ui/files/strings.h"

#include <QAbstractTableModel>
#include <QColor>

#include <functional>

namespace slipway {

/// Shows a Table. A new one is compared with the old by row id, so that views keep their selection and open cell.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role { SortRole = Qt::UserRole, IdRole };

    /// What makes cells editable. The new value comes back through `show`.
    struct Editing {
        std::function<bool(Id row, int column)> allows;
        std::function<void(Id row, int column, const QString& text)> apply;
        std::function<void(Id row, bool ticked)> tick;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void show(Table table);
    const Table& table() const { return table_; }
    void setEditing(Editing editing) { editing_ = std::move(editing); }
    /// Gives each row's first cell as its heading too.
    void nameRows() { namesRows_ = true; }
    QModelIndex indexOf(Id row, int column = 0) const;
    /// Keeps text from running into the figures on its left.
    QString indentOf(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    Table table_;
    Editing editing_;
    bool namesRows_ = false;
};

/// Text for a tooltip, which Qt would otherwise read as markup.
QString plainTip(const QString& text);
/// Readable on the light or the dark palette.
QColor colourOf(Tone tone);
bool isDarkPalette();

} // namespace slipway
