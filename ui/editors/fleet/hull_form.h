#pragma once

#include "ui/editors/fleet/fleet_selection.h"
#include "ui/widgets/form.h"

namespace slipway {

/// The selected design's name, hull and drives.
class HullForm : public Form {
    Q_OBJECT

public:
    explicit HullForm(FleetSelection& selection);

    void showDesign(const fullthrust::Design& design);

private:
    QWidget* fitHullButton();
    void setMass(const QString& label, const std::function<int(const fullthrust::Design&)>& mass);
    FleetSelection& selection_;
};

} // namespace slipway
