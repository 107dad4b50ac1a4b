#include "tests/support/studio.h"
#include "ui/widgets/number_field.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

using namespace slipway;
using namespace slipway::test;

namespace {

template <class List>
auto anyOf(const List& list, std::mt19937& random) {
    return list[between(random, 0, static_cast<int>(list.size()) - 1)];
}

void collect(const QList<QAction*>& actions, QList<QAction*>& found) {
    for (QAction* action : actions) {
        if (const auto* menu = action->menu<QMenu*>()) {
            collect(menu->actions(), found);
        } else if (action->isEnabled() && !action->isSeparator() && !action->text().endsWith(u'…')) {
            found.append(action);
        }
    }
}

QList<QWidget*> controlsOf(const Editor& editor) {
    QList<QWidget*> controls = editor.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* widget) {
        const auto* button = qobject_cast<const QAbstractButton*>(widget);
        const auto* tool = qobject_cast<const QToolButton*>(widget);
        return !widget->isVisible() || !widget->isEnabled() || widget->focusPolicy() == Qt::NoFocus ||
               widget->focusProxy() || (button && button->text().endsWith(u'…')) ||
               (tool && tool->defaultAction() && tool->defaultAction()->menu<QMenu*>());
    });
    return controls;
}

void use(QWidget& control, std::mt19937& random) {
    const QStringList texts =
        u"0|1|2|7|33|250|10000|-4|0.5|1e9||x|<b>&|6+2r1|2p|MD4|P2+1 hit|B3/3*2|SML MAG4|TUR K2|HB FTR|GB GBR|PG9 ST"_s
            .split(u'|');
    control.setFocus(Qt::TabFocusReason);
    if (qobject_cast<QLineEdit*>(&control) || qobject_cast<NumberField*>(&control)) {
        Studio::press(Qt::Key_Backspace);
        Studio::type(anyOf(texts, random) + u'\n');
    } else if (qobject_cast<QComboBox*>(&control) || between(random, 0, 3) == 0) {
        Studio::press(
            anyOf(std::array{Qt::Key_Down, Qt::Key_Down, Qt::Key_Up, Qt::Key_Right, Qt::Key_Delete, Qt::Key_Plus},
                  random));
    } else {
        const auto* area = qobject_cast<QAbstractScrollArea*>(&control);
        QWidget* target = area ? area->viewport() : &control;
        QTest::mouseClick(target, Qt::LeftButton, {},
                          {between(random, 1, std::max(1, target->width() - 1)),
                           between(random, 1, std::max(1, target->height() - 1))});
    }
}

} // namespace

/// SLIPWAY_ACTIONS and SLIPWAY_SEED make a longer or another run.
class TestRandomUser : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingBreaksAndAllUndoes_data() { addFixtureRows(); }

    void nothingBreaksAndAllUndoes() {
        QFETCH(QString, path);
        std::mt19937 random(qEnvironmentVariableIntValue("SLIPWAY_SEED"));
        Studio studio(opened(path));
        Editor& editor = *studio.window().editor();
        QUndoStack& history = editor.document().undoStack();
        for (int action = 0; action < std::max(1000, qEnvironmentVariableIntValue("SLIPWAY_ACTIONS")); ++action) {
            QCoreApplication::processEvents();
            QList<QAction*> actions;
            collect(editor.menuActions(), actions);
            const int kind = between(random, 0, 19);
            if (kind == 0) {
                anyOf(actions, random)->trigger();
            } else if (kind == 1) {
                history.setIndex(history.index() + between(random, -2, 2));
            } else {
                QWidget* control = kind < 4 ? &studio.find(u"contents"_s) : anyOf(controlsOf(editor), random);
                QVERIFY2(!control->accessibleName().isEmpty() || !control->property("text").toString().isEmpty() ||
                             qobject_cast<QTabBar*>(control),
                         control->metaObject()->className());
                use(*control, random);
            }
            if (action % 20 == 0) {
                const std::string text = format::documentText(editor.document().content());
                const Result<format::Opened> reread = format::readDocument(text);
                QCOMPARE(failureOf(reread), QString());
                QVERIFY(format::documentText(reread.value().content) == text);
            }
        }
        QVERIFY(history.count() > 50);
        history.setIndex(0);
        QCOMPARE(QByteArray::fromStdString(format::documentText(editor.document().content())), bytesOf(path));
    }
};

QTEST_MAIN(TestRandomUser)
#include "tst_random_user.moc"
