#include "ui/shell/manual.h"

#include "ui/widgets/pane.h"
#include "ui/widgets/words.h"

#include <QAction>
#include <QDialog>
#include <QMessageBox>
#include <QTextBrowser>

namespace slipway {

void showManual(QWidget* parent) {
    auto* window = new QDialog(parent);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(Words::tr("Slipway Manual"));
    auto* browser = new QTextBrowser;
    browser->setAccessibleName(window->windowTitle());
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(16);
    browser->setSource(QUrl(u"qrc:/manual/docs/README.md"_s));
    QAction* back = actionIn(window, Words::tr("Back"), QKeySequence::Back, [browser] { browser->backward(); });
    QAction* home = actionIn(window, Words::tr("Contents"), {}, [browser] { browser->home(); });
    QVBoxLayout* layout = columnIn(window);
    layout->addLayout(rowOf({buttonFor(back), buttonFor(home), nullptr}));
    layout->addWidget(browser);
    window->resize(860, 640);
    window->show();
}

void showAbout(QWidget* parent) {
    QMessageBox::about(
        parent, Words::tr("About Slipway"),
        Words::tr("Slipway %1\nA design studio for ships and vehicles whose fuel matters.\n\n"
                  "Full Thrust belongs to Ground Zero Games, Dark Future to Games Workshop, and Pioneer to its "
                  "developers. "
                  "The fuel and engine rules are Keith Watt's; vehicle range is from Future Highways.\n\n"
                  "This program uses Qt Charts, so it is distributed under the GNU GPL, version 3.")
            .arg(QCoreApplication::applicationVersion()));
}

} // namespace slipway
