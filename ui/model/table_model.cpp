#include "ui/model/table_model.h"

#include "core/base/text.h"

#include <QFont>
#include <QGuiApplication>
#include <QLocale>
#include <QPalette>

namespace slipway {
namespace {

QVariant alignmentOf(const Column& column) {
    return QVariant::fromValue((column.numeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

QFont boldFont() {
    QFont font;
    font.setBold(true);
    return font;
}

} // namespace

void TableModel::show(Table table) {
    if (table.columns.size() != table_.columns.size()) {
        beginResetModel();
        table_ = std::move(table);
        endResetModel();
        return;
    }
    if (std::exchange(table_.columns, table.columns) != table.columns) {
        Q_EMIT headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
    std::vector<Row>& rows = table_.rows;
    const auto sameId = [](const Row& a, const Row& b) { return a.id == b.id; };
    const auto head = static_cast<int>(std::ranges::mismatch(rows, table.rows, sameId).in1 - rows.begin());
    const auto tail = static_cast<int>(
        std::mismatch(rows.rbegin(), rows.rend() - head, table.rows.rbegin(), table.rows.rend() - head, sameId)
            .first -
        rows.rbegin());
    if (const int end = rowCount() - tail; end > head) {
        beginRemoveRows({}, head, end - 1);
        rows.erase(rows.begin() + head, rows.begin() + end);
        endRemoveRows();
    }
    if (const int end = static_cast<int>(table.rows.size()) - tail; end > head) {
        beginInsertRows({}, head, end - 1);
        rows.insert(rows.begin() + head, table.rows.begin() + head, table.rows.begin() + end);
        endInsertRows();
    }
    const auto first = static_cast<int>(std::ranges::mismatch(rows, table.rows).in1 - rows.begin());
    if (first < rowCount()) {
        const auto last =
            static_cast<int>(rows.rend() - std::mismatch(rows.rbegin(), rows.rend(), table.rows.rbegin()).first) -
            1;
        rows = std::move(table.rows);
        Q_EMIT dataChanged(index(first, 0), index(last, columnCount() - 1));
        if (namesRows_) {
            Q_EMIT headerDataChanged(Qt::Vertical, first, last);
        }
    }
}

QModelIndex TableModel::indexOf(Id row, int column) const {
    const Row* found = findById(table_.rows, row);
    return found ? index(static_cast<int>(found - table_.rows.data()), column) : QModelIndex();
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QString TableModel::indentOf(int column) const {
    const bool wouldTouch = column > 0 && table_.columns[column - 1].numeric && !table_.columns[column].numeric;
    return wouldTouch ? u"  "_s : QString();
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = table_.rows[index.row()];
    const Cell& cell = row.cells[index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return cell.text.empty() ? QString() : indentOf(index.column()) + qt(printable(cell.text));
    case Qt::EditRole:
        return cell.value ? plainNumber(*cell.value) : qt(cell.text);
    case Qt::ToolTipRole:
        return cell.tip.empty() && (cell.value || cell.text.size() < 20)
                   ? QVariant()
                   : plainTip(qt(orElse(cell.tip, cell.text)));
    case Qt::TextAlignmentRole:
        return alignmentOf(table_.columns[index.column()]);
    case Qt::FontRole:
        return cell.tone == Tone::Strong ? boldFont() : QVariant();
    case Qt::ForegroundRole:
        return cell.tone == Tone::Muted || cell.tone == Tone::Bad ? colourOf(cell.tone) : QVariant();
    case Qt::BackgroundRole:
        return cell.heat ? QColor(0x1f, 0x8f, 0xd8, 15 + qRound(*cell.heat * 165)) : QVariant();
    case Qt::CheckStateRole:
        return cell.tick ? QVariant(*cell.tick ? Qt::Checked : Qt::Unchecked) : QVariant();
    case SortRole:
        return table_.columns[index.column()].numeric ? QVariant(cell.value.value_or(qInf()))
                                                      : qt(cell.text).toLower();
    case IdRole:
        return row.id;
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical && role == Qt::DisplayRole && namesRows_ && hasIndex(section, 0)) {
        return qt(printable(shortened(table_.rows[section].cells.front().text, 20)));
    }
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const Column& column = table_.columns[section];
    if (role == Qt::DisplayRole) {
        return indentOf(section) +
               qt(printable(shortened(column.title)) + (column.unit.empty() ? "" : "\n" + column.unit));
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(column) : QVariant();
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    const bool isEditable =
        index.isValid() && editing_.allows && editing_.allows(table_.rows[index.row()].id, index.column());
    return QAbstractTableModel::flags(index)
        .setFlag(Qt::ItemIsEditable, isEditable)
        .setFlag(Qt::ItemIsUserCheckable, editing_.tick && data(index, Qt::CheckStateRole).isValid());
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable)) {
        editing_.tick(table_.rows[index.row()].id, value.toInt() == Qt::Checked);
        return true;
    }
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    if (value != data(index, Qt::EditRole)) {
        editing_.apply(table_.rows[index.row()].id, index.column(), value.toString());
    }
    return true;
}

QString plainTip(const QString& text) {
    const QString wrapping = text.size() > 90 && !text.contains(u'\n') ? u"pre-wrap"_s : u"pre"_s;
    return text.isEmpty() ? text : u"<p style='white-space:%1'>%2</p>"_s.arg(wrapping, text.toHtmlEscaped());
}

bool isDarkPalette() {
    return QGuiApplication::palette().color(QPalette::Base).lightness() < 128;
}

QColor colourOf(Tone tone) {
    if (tone == Tone::Bad) {
        return isDarkPalette() ? QColor(0xff8a80) : QColor(0xb3261e);
    }
    if (tone == Tone::Muted) {
        return isDarkPalette() ? QColor(0xa8adb4) : QColor(0x5f6670);
    }
    return QGuiApplication::palette().color(QPalette::Text);
}

} // namespace slipway
