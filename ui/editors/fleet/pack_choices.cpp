#include "ui/editors/fleet/pack_choices.h"

#include "core/base/text.h"
#include "ui/widgets/words.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>

namespace slipway {
namespace {

using namespace fullthrust;

void chooseShips(QWidget* parent, const Binding<PackChoices>& pack, const Fleet& fleet) {
    const std::vector<Vessel> vessels = vesselsOf(fleet);
    QDialog dialog(parent);
    dialog.setWindowTitle(Words::tr("Ships to Print"));
    auto* list = new QListWidget;
    list->setAccessibleName(dialog.windowTitle());
    for (const Vessel& vessel : vessels) {
        const std::string text =
            joined({shortened(vessel.title(), 60), vessel.ship ? shortened(vessel.ship->squadron) : ""}, " · ");
        (new QListWidgetItem(qt(text), list))
            ->setCheckState(pack.get()->leftOut.contains(vessel.key()) ? Qt::Unchecked : Qt::Checked);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    for (const auto& [text, state] :
         {std::pair(Words::tr("&All"), Qt::Checked), {Words::tr("&None"), Qt::Unchecked}}) {
        QObject::connect(buttons->addButton(text, QDialogButtonBox::ResetRole), &QPushButton::clicked, list,
                         [list, wanted = state] {
                             for (int row = 0; row < list->count(); ++row) {
                                 list->item(row)->setCheckState(wanted);
                             }
                         });
    }
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QVBoxLayout* layout = columnIn(&dialog);
    layout->addWidget(list);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    pack.edit({}, [&](PackChoices& choices) {
        choices.leftOut.clear();
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Unchecked) {
                choices.leftOut.insert(vessels[row].key());
            }
        }
    });
}

} // namespace

PackChoices usualPackChoices() {
    const QSettings settings;
    return {.roster = settings.value(u"print/roster"_s).toBool(),
            .orderLog = settings.value(u"print/order_log"_s).toBool(),
            .key = settings.value(u"print/key"_s).toBool()};
}

void rememberPackChoices(const PackChoices& pack) {
    QSettings settings;
    settings.setValue(u"print/roster"_s, pack.roster);
    settings.setValue(u"print/order_log"_s, pack.orderLog);
    settings.setValue(u"print/key"_s, pack.key);
}

void addPackChoices(Form& form, const Binding<PackChoices>& pack, const DocumentOf<Fleet>& document) {
    form.newRow();
    form.flag(u"roster"_s, Words::tr("Roster"), pack(&PackChoices::roster));
    form.flag(u"order_log"_s, Words::tr("Order log"), pack(&PackChoices::orderLog));
    form.flag(u"key"_s, Words::tr("Key"), pack(&PackChoices::key));
    form.flag(u"fresh"_s, Words::tr("Fresh sheets"), pack(&PackChoices::fresh))
        ->setToolTip(Words::tr("Without the fuel and damage that the log has crossed off"));
    auto* ships = new QPushButton(Words::tr("Choose Ships…"));
    form.add(u"ships"_s, {}, ships, 0);
    QObject::connect(ships, &QPushButton::clicked, &form,
                     [&form, pack, &document] { chooseShips(&form, pack, document.value()); });
}

} // namespace slipway
