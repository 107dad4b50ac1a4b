#pragma once

#include "ui/editors/garage/garage_selection.h"
#include "ui/render/fonts.h"
#include "ui/widgets/form.h"
#include "ui/widgets/page_view.h"
#include "ui/widgets/table_view.h"

namespace slipway {

/// A vehicle's mounts, as a diagram and a list, over what the selected one holds.
class MountsTab : public Pane {
    Q_OBJECT

public:
    explicit MountsTab(GarageSelection& selection);

protected:
    void refresh() override;

private:
    void addWeaponFields();
    void addTankFields();
    void addRoundFields();
    const darkfuture::Round* roundAt(std::size_t slot) const;

    GarageSelection& selection_;
    FontMeasurer measurer_;
    PageView* diagram_;
    TableView* list_;
    Form* form_;
};

} // namespace slipway
