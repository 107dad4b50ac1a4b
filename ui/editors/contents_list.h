#pragma once

#include "core/base/text.h"
#include "ui/widgets/table_view.h"

/// The list on the left of every editor: headings, each with its entries and a figure for each.
namespace slipway {

/// Lays out the pane as the list over Add and Remove, and gives the list.
TableView* fillWithContentsList(QWidget* pane, const QList<QAction*>& adders, QAction* remover);

/// Rows of all sections share one list, so a row's id holds both.
Id contentsRow(int section, Id entry = 0);
std::pair<int, Id> sectionAndEntry(Id row);

/// Starts with the row of the whole document.
Table contentsTable(const std::string& name, Cell aside = {});
void addHeading(Table& table, int section, const std::string& text, Cell aside = {});
/// In the section of the last heading.
void addEntry(Table& table, Id entry, const std::string& name, const std::string& aside = {}, bool isWell = true);

} // namespace slipway
