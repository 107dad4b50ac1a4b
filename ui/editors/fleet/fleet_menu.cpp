#include "ui/editors/fleet/fleet_menu.h"

#include "ui/widgets/pane.h"
#include "ui/widgets/words.h"

#include <QCoreApplication>
#include <QMenu>

namespace slipway {

QMenu* fleetMenu(const QString& title, QWidget* parent, Workspace& workspace, const Document* except,
                 const fullthrust::Fleet& fresh, const std::function<void(FleetDocument&)>& use) {
    auto* menu = new QMenu(title, parent);
    const auto useAndShow = [&workspace, use](Document& document) {
        use(static_cast<FleetDocument&>(document));
        Q_EMIT workspace.wanted(&document);
    };
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=, &workspace] {
        menu->clear();
        for (Document* document : workspace.documents()) {
            if (document != except && dynamic_cast<FleetDocument*>(document)) {
                menu->addAction(withoutMnemonic(document->title()), document, [=] { useAndShow(*document); });
            }
        }
        menu->addAction(Words::tr("A New Fleet"), menu, [=, &workspace] { useAndShow(workspace.add(fresh)); });
    });
    return menu;
}

} // namespace slipway
