#include "ui/editors/fleet/setting_page.h"

#include <QMenu>

namespace slipway {
namespace {

using namespace fullthrust;

Binding<Setting> settingOf(const FleetSelection& selection) {
    return selection.binding().part(&Fleet::setting);
}

} // namespace

SettingPage::SettingPage(FleetSelection& selection)
    : form_(new EngineForm({settingOf(selection).part(&Setting::engine), settingOf(selection).part(&Setting::game),
                            settingOf(selection)(&Setting::card),
                            [&selection] { return selection.rules().fuelCard().setting().game; }})) {
    const Binding<Setting> setting = settingOf(selection);
    QMenu* library = engineMenu(tr("Choose an Engine"), this, [setting](const Engine& engine) {
        setting.edit(tr("Change Engine"), [&](Setting& edited) { edited.engine = engine; });
    });
    library->setObjectName(u"engines"_s);
    QAction* reset = actionIn(this, tr("Back to the Article's Setting"), {}, [setting] {
        setting.edit(tr("Reset Setting"), [](Setting& edited) { edited = {}; });
    });

    auto* page = new QWidget;
    QVBoxLayout* layout = columnIn(page);
    layout->addLayout(rowOf({buttonFor(library->menuAction()), buttonFor(reset), nullptr}));
    layout->addWidget(form_);
    layout->addStretch();
    columnIn(this, 0)->addWidget(scrolling(page));
    watch(selection, &Selection::changed);
}

} // namespace slipway
