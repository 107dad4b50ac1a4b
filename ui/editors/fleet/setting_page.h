#pragma once

#include "ui/editors/engines/engine_form.h"
#include "ui/editors/fleet/fleet_selection.h"

namespace slipway {

/// The engine and scale that the fleet's ships share.
class SettingPage : public Pane {
    Q_OBJECT

public:
    explicit SettingPage(FleetSelection& selection);

protected:
    void refresh() override { form_->refresh(); }

private:
    EngineForm* form_;
};

} // namespace slipway
