#pragma once

#include "core/fullthrust/fuel/fuel_card.h"
#include "ui/widgets/form.h"
#include "ui/widgets/working_view.h"

class QMenu;

namespace slipway {

/// An engine and the game values around it, with the article's working. A study and a fleet's setting both use it.
class EngineForm : public QWidget {
    Q_OBJECT

public:
    struct Subject {
        Binding<fullthrust::Engine> engine;
        Binding<fullthrust::GameValues> game;
        Field<fullthrust::CardKind> card;
        /// The values in force, which in a fleet take their drive percentage from its rules.
        std::function<fullthrust::GameValues()> gameInForce;
    };

    explicit EngineForm(Subject subject);

    /// The last row is open for the owner's own fields.
    Form& form() const { return *form_; }
    void refresh();

private:
    void addEngineFields();
    void addGameFields();
    std::optional<fullthrust::Performance> performance() const;

    Subject subject_;
    Form* form_;
    QLabel* source_;
    WorkingView* working_;
};

/// The library's engines, by family.
QMenu* engineMenu(const QString& title, QWidget* parent, const std::function<void(const fullthrust::Engine&)>& use);

} // namespace slipway
