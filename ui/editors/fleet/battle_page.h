#pragma once

#include "ui/editors/fleet/fleet_selection.h"
#include "ui/widgets/form.h"
#include "ui/widgets/problem_list.h"
#include "ui/widgets/table_view.h"

namespace slipway {

/// A battle: a grid of ships by turns, over the line in which the selected cell is typed.
class BattlePage : public Pane {
    Q_OBJECT

public:
    explicit BattlePage(FleetSelection& selection);

protected:
    void refresh() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static constexpr int byHandColumn = 2;

    /// 0 is the column of boxes entered by hand.
    int turn() const;
    std::string cellText(const fullthrust::LogEntry& battle) const;
    void setCell(fullthrust::LogEntry& battle, const std::string& text) const;
    void goTo(Id ship, int turn);
    void advance();
    void showResult(const fullthrust::LogEntry& battle);

    FleetSelection& selection_;
    Form* form_;
    Form* line_;
    QLineEdit* order_;
    QLabel* result_;
    TableView* grid_;
    ProblemList* problems_;
    int turn_ = 1;
    Id battle_ = 0;
};

} // namespace slipway
