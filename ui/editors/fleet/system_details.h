#pragma once

#include "ui/editors/fleet/arc_ring.h"
#include "ui/widgets/form.h"

namespace slipway {

/// Everything about the selected line of the system list.
class SystemDetails : public QWidget {
    Q_OBJECT

public:
    explicit SystemDetails(FleetSelection& selection);

    void refresh();
    /// Duplicate, Mirror and Remove.
    const QList<QAction*>& systemActions() const { return actions_; }

private:
    fullthrust::Fitting fitting() const;
    /// Those that can be ticked: what the price offers, and anything else that the line has.
    std::vector<fullthrust::Option> options() const;
    Choices hosts(std::string_view tag, const QString& none, Id current) const;
    void addMountFields();
    void addOptionFields();

    FleetSelection& selection_;
    ArcRing* ring_;
    Form* form_;
    NumberField* size_ = nullptr;
    std::string sizeName_;
    QList<QCheckBox*> optionBoxes_;
    QList<QAction*> actions_;
};

} // namespace slipway
