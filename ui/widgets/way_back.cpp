#include "ui/widgets/way_back.h"

#include "ui/widgets/table_view.h"

#include <QPointer>
#include <QTabWidget>

namespace slipway {
namespace {

struct CurrentCell {
    QPointer<TableView> table;
    Id row = 0;
    int column = 0;
};

void turnTabsTo(QWidget& control) {
    for (QWidget* outer = control.parentWidget(); outer; outer = outer->parentWidget()) {
        auto* tabs = qobject_cast<QTabWidget*>(outer);
        for (int index = 0; tabs != nullptr && index < tabs->count(); ++index) {
            if (tabs->widget(index)->isAncestorOf(&control)) {
                tabs->setCurrentIndex(index);
            }
        }
    }
}

} // namespace

std::function<void()> wayBackWithin(const QWidget& widget) {
    std::vector<CurrentCell> cells;
    for (TableView* table : widget.findChildren<TableView*>()) {
        if (table->isVisible()) {
            cells.push_back({table, table->currentId(), table->currentIndex().column()});
        }
    }
    return [cells, control = QPointer(widget.focusWidget())] {
        if (control) {
            turnTabsTo(*control);
        }
        for (const auto& [table, row, column] : cells) {
            if (table && table->isVisible() && table->indexOf(row, column).isValid()) {
                table->setCurrentIndex(table->indexOf(row, column));
            }
        }
        if (control && control->isVisible()) {
            control->setFocus(Qt::TabFocusReason);
        }
    };
}

} // namespace slipway
