#include "ui/widgets/pane.h"

#include "ui/model/table_model.h"

#include <QAction>
#include <QScrollArea>
#include <QToolButton>

namespace slipway {

void Pane::invalidate() {
    isStale_ = !isVisible();
    if (!isStale_) {
        refresh();
    }
}

void Pane::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (std::exchange(isStale_, false)) {
        refresh();
    }
}

Follower::Follower(QWidget* content, std::function<void()> refresh) : refresh_(std::move(refresh)) {
    columnIn(this, 0)->addWidget(content);
    setFocusProxy(content);
}

Lazy::Lazy(std::function<QWidget*()> build) : build_(std::move(build)) {
    columnIn(this, 0);
}

QWidget& Lazy::widget() {
    if (!widget_) {
        widget_ = build_();
        layout()->addWidget(widget_);
        widget_->show();
        setFocusProxy(widget_);
    }
    return *widget_;
}

void Lazy::setVisible(bool visible) {
    if (visible) {
        widget();
    }
    QWidget::setVisible(visible);
}

QLabel* plainLabel(const QString& text, bool wraps) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(wraps);
    label->setMinimumWidth(1);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* hintLabel(const QString& text) {
    QLabel* label = plainLabel(text, true);
    setTextColour(*label, colourOf(Tone::Muted));
    return label;
}

void setTextColour(QWidget& widget, const QColor& colour) {
    QPalette palette = widget.palette();
    palette.setColor(QPalette::WindowText, colour);
    palette.setColor(QPalette::Active, QPalette::Text, colour);
    palette.setColor(QPalette::Inactive, QPalette::Text, colour);
    widget.setPalette(palette);
}

void focusAfresh(QWidget& widget) {
    if (QWidget* focused = widget.window()->focusWidget()) {
        focused->clearFocus();
    }
    widget.setFocus(Qt::TabFocusReason);
}

QString withoutMnemonic(const QString& text) {
    return QString(text).replace(u'&', u"&&"_s);
}

QVBoxLayout* columnIn(QWidget* parent, int margin) {
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(6);
    return layout;
}

void fillColumn(QWidget* parent, const QList<QWidget*>& widgets, int margin) {
    QVBoxLayout* layout = columnIn(parent, margin);
    for (QWidget* widget : widgets) {
        if (widget) {
            layout->addWidget(widget, widget->sizePolicy().verticalPolicy() == QSizePolicy::Expanding ? 1 : 0);
        } else {
            layout->addStretch();
        }
    }
}

QWidget* columnOf(const QList<QWidget*>& widgets, int margin) {
    auto* column = new QWidget;
    fillColumn(column, widgets, margin);
    return column;
}

QHBoxLayout* rowOf(const QList<QWidget*>& widgets) {
    auto* layout = new QHBoxLayout;
    layout->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget) {
            layout->addWidget(widget);
        } else {
            layout->addStretch();
        }
    }
    return layout;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

QAction* actionIn(QWidget* owner, const QString& text, const QKeySequence& shortcut,
                  const std::function<void()>& run) {
    auto* action = new QAction(text, owner);
    if (text.endsWith(u'…')) {
        // Newer versions of Qt would drop the ellipsis from a button.
        action->setIconText(QString(text).remove(u'&'));
    }
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!shortcut.isEmpty()) {
        action->setToolTip(u"%1 (%2)"_s.arg(action->iconText(), shortcut.toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, owner, run);
    owner->addAction(action);
    return action;
}

QWidget* buttonFor(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setAccessibleName(action->toolTip());
    return button;
}

} // namespace slipway
