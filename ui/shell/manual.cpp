#include "ui/shell/manual.h"

#include "ui/widgets/pane.h"
#include "ui/widgets/words.h"

#include <QAction>
#include <QDialog>
#include <QMessageBox>
#include <QTextBrowser>
#include <QTextTable>

namespace slipway {

namespace {

class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser() { connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::padTables); }

    /// Screenshots are of a whole screen, and would not fit this window.
    QVariant loadResource(int type, const QUrl& name) override {
        constexpr int widest = 780;
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (QImage image = QImage::fromData(resource.toByteArray()); image.width() > widest) {
            image = image.scaledToWidth(qRound(widest * devicePixelRatioF()), Qt::SmoothTransformation);
            image.setDevicePixelRatio(devicePixelRatioF());
            resource = image;
        }
        return resource;
    }

private:
    void padTables() {
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setCellSpacing(0);
                format.setBorderCollapse(true);
                format.setTopMargin(8);
                format.setBottomMargin(8);
                table->setFormat(format);
            }
        }
    }
};

} // namespace

void showManual(QWidget* parent) {
    auto* window = new QDialog(parent);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(Words::tr("Slipway Manual"));
    auto* browser = new ManualBrowser;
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
