#include "ui/widgets/form.h"

#include "core/base/limits.h"
#include "core/plot/scale.h"
#include "ui/model/table_model.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QSlider>

namespace slipway {
bool isWindowShortcut(const QEvent& event) {
    if (event.type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
           (key.modifiers() == Qt::ControlModifier && (key.key() == Qt::Key_E || key.key() == Qt::Key_D));
}

QWidget* formPage(Form* form, QLabel* remark, const QList<QWidget*>& buttons) {
    auto* page = new QWidget;
    QVBoxLayout* layout = columnIn(page);
    layout->addWidget(form);
    layout->addWidget(remark);
    layout->addLayout(rowOf(buttons));
    layout->addStretch();
    page->setFocusProxy(form);
    return page;
}

Form::Form() : rows_(columnIn(this, 0)), complaint_(plainLabel({}, true)) {
    setTextColour(*complaint_, colourOf(Tone::Bad));
    complaint_->setObjectName(u"complaint"_s);
    complaint_->hide();
    rows_->setSpacing(4);
    rows_->addWidget(complaint_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    newRow();
}

void Form::newRow() {
    row_ = rowOf({});
    rows_->insertLayout(rows_->count() - 1, row_);
}

void Form::add(const QString& key, const QString& caption, QWidget* control, int stretch) {
    Entry entry{new QWidget, nullptr, control};
    QVBoxLayout* layout = columnIn(entry.cell, 0);
    layout->setSpacing(1);
    if (!caption.isEmpty()) {
        entry.caption = plainLabel(caption);
        setTextColour(*entry.caption, colourOf(Tone::Muted));
        layout->addWidget(entry.caption);
        control->setAccessibleName(caption);
    }
    layout->addWidget(control);
    control->setObjectName(key);
    control->installEventFilter(this);
    row_->addWidget(entry.cell, stretch, Qt::AlignBottom);
    if (entries_.isEmpty()) {
        setFocusProxy(control);
    }
    entries_.insert(key, entry);
}

QLineEdit* Form::text(const QString& key, const QString& caption, const Field<std::string>& field, int stretch) {
    auto* edit = new QLineEdit;
    edit->setMaxLength(limits::nameCharacters);
    add(key, caption, edit, stretch);
    connect(edit, &QLineEdit::textEdited, this,
            [=, this](const QString& text) { field.set(text.toStdString(), undoLabel(key), mergeKey(key)); });
    refreshers_.emplace_back([=] {
        const std::optional<std::string> value = field.get();
        edit->setEnabled(value.has_value());
        if (const QString text = qt(value.value_or("")); text != edit->text()) {
            edit->setText(text);
            edit->setCursorPosition(edit->hasFocus() ? static_cast<int>(text.size()) : 0);
        }
    });
    return edit;
}

QLineEdit* Form::notation(const QString& key, const QString& caption, const Field<std::string>& field,
                          const std::function<void(const std::string&)>& check) {
    struct State {
        std::optional<std::string> shown;
        std::optional<std::string> beforeTyping;
        bool isSetting = false;
    };
    auto* edit = new QLineEdit;
    const auto state = std::make_shared<State>();
    const auto set = [=, this](const std::string& text) {
        state->isSetting = true;
        field.set(text, undoLabel(key), mergeKey(key));
        state->isSetting = false;
    };
    edit->setMinimumWidth(40);
    add(key, caption, edit);
    connect(edit, &QLineEdit::textEdited, this, [=, this](const QString& text) {
        state->beforeTyping = state->beforeTyping ? state->beforeTyping : field.get();
        const Result<> checked = attempt([&] { check(text.toStdString()); });
        complain(edit, checked ? QString() : qt(checked.failure().message));
        if (checked) {
            set(text.toStdString());
        }
    });
    connect(edit, &QLineEdit::editingFinished, this, [=, this] {
        const std::optional<std::string> before = std::exchange(state->beforeTyping, std::nullopt);
        if (const Result<> checked = attempt([&] { check(edit->text().toStdString()); }); before && !checked) {
            set(*before);
            complain(edit, qt(checked.failure().message));
        }
        edit->setText(qt(field.get().value_or("")));
    });
    refreshers_.emplace_back([=] {
        const std::optional<std::string> value = field.get();
        edit->setEnabled(value.has_value());
        if (std::exchange(state->shown, value) != value && !state->isSetting) {
            state->beforeTyping.reset();
            edit->setText(qt(value.value_or("")));
        }
    });
    return edit;
}

NumberField* Form::number(const QString& key, const Quantity& quantity, const Field<std::optional<double>>& field,
                          bool mayBeBlank) {
    auto* edit = new NumberField(quantity, mayBeBlank);
    add(key, qt(quantity.caption()), edit);
    connect(edit, &NumberField::edited, this,
            [=, this](std::optional<double> value) { field.set(value, undoLabel(key), mergeKey(key)); });
    connect(edit, &NumberField::complained, this, [=, this](const QString& reason) { complain(edit, reason); });
    refreshers_.emplace_back([=] {
        const auto value = field.get();
        edit->setEnabled(value.has_value());
        edit->setValue(value.value_or(std::nullopt));
    });
    return edit;
}

void Form::addSlider(const QString& key, const Field<double>& field, double least, double most, bool whole) {
    constexpr int steps = 300;
    const plot::Scale scale{least, most, !whole};
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, whole ? qRound(most - least) : steps);
    slider->setMinimumHeight(entries_.value(key).control->sizeHint().height());
    slider->setPageStep(whole ? 1 : steps / 20);
    add(key + u"_slider"_s, {}, slider, 2);
    slider->setAccessibleName(entries_.value(key).control->accessibleName());
    connect(slider, &QSlider::sliderPressed, this, [this] { ++visit_; });
    connect(slider, &QSlider::actionTriggered, this, [=, this] {
        field.set(plot::toDigits(scale.valueAt(1.0 * slider->sliderPosition() / slider->maximum()), 3),
                  undoLabel(key), mergeKey(key));
    });
    refreshers_.emplace_back([=] {
        const std::optional<double> value = field.get();
        slider->setEnabled(value.has_value());
        if (value && !slider->isSliderDown()) {
            slider->setValue(qRound(scale.positionOf(*value) * slider->maximum()));
        }
    });
}

QCheckBox* Form::flag(const QString& key, const QString& caption, const Field<bool>& field) {
    auto* box = new QCheckBox(withoutMnemonic(caption));
    add(key, {}, box, 0);
    box->setAccessibleName(caption);
    connect(box, &QCheckBox::clicked, this, [=, this](bool checked) { field.set(checked, undoLabel(key), {}); });
    refreshers_.emplace_back([=] {
        const std::optional<bool> value = field.get();
        box->setEnabled(value.has_value());
        box->setChecked(value.value_or(false));
    });
    return box;
}

QComboBox* Form::pick(const QString& key, const QString& caption, const std::function<Choices()>& choices,
                      const Field<QVariant>& field, int stretch) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(2);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setMaxVisibleItems(24);
    add(key, caption, box, stretch);
    connect(box, &QComboBox::activated, this, [=, this](int index) {
        field.set(box->itemData(index), undoLabel(key), {});
        refresh();
    });
    refreshers_.emplace_back([=, listed = Choices()]() mutable {
        const std::optional<QVariant> value = field.get();
        if (const Choices now = value ? choices() : Choices(); std::exchange(listed, now) != now) {
            box->clear();
            for (const Choice& choice : now) {
                box->addItem(choice.text, choice.value);
            }
            const auto longest =
                std::ranges::max_element(now, {}, [](const Choice& choice) { return choice.text.size(); });
            box->view()->setMinimumWidth(
                longest == now.end() ? 0 : box->fontMetrics().horizontalAdvance(longest->text.left(60)) + 48);
        }
        box->setEnabled(value.has_value());
        box->setCurrentIndex(value ? box->findData(*value) : -1);
    });
    return box;
}

Field<QVariant> Form::keys(const Field<std::string>& field) {
    return converted<QVariant>(
        field, [](const std::string& key) { return QVariant(qt(key)); },
        [](const QVariant& key) { return key.toString().toStdString(); });
}

Choices Form::numbered(const QStringList& names) {
    Choices choices;
    for (const QString& name : names) {
        choices.append({static_cast<int>(choices.size()), name});
    }
    return choices;
}

void Form::refresh() {
    // A field that has been left has gone back to a good value, and says why only until the next change.
    if (!complaint_->isHidden() && window()->focusWidget() != complainer_) {
        complain(nullptr, {});
    }
    for (const std::function<void()>& refresher : refreshers_) {
        refresher();
    }
}

void Form::setShown(const QString& key, bool shown) {
    if (QWidget* cell = entries_.value(key).cell;
        cell->isHidden() == shown || !cell->testAttribute(Qt::WA_WState_ExplicitShowHide)) {
        cell->setVisible(shown);
    }
}

void Form::setCaption(const QString& key, const QString& caption) {
    entries_.value(key).caption->setText(caption);
    entries_.value(key).control->setAccessibleName(caption);
}

void Form::setTip(const QString& key, const std::string& tip) {
    entries_.value(key).cell->setToolTip(plainTip(qt(tip)));
}

bool Form::focusOn(const QString& key) {
    QWidget* control = entries_.value(key).control;
    if (control) {
        focusAfresh(*control);
    }
    return control != nullptr;
}

bool Form::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        ++visit_;
    }
    if (const auto* box = qobject_cast<QComboBox*>(watched);
        box && event->type() == QEvent::Wheel && !box->hasFocus()) {
        event->ignore();
        return true;
    }
    return isWindowShortcut(*event);
}

QString Form::undoLabel(const QString& key) const {
    return tr("Change %1").arg(entries_.value(key).control->accessibleName().section(u" ("_s, 0, 0));
}

/// The keystrokes of one visit to a control undo together.
QString Form::mergeKey(const QString& key) const {
    return u"%1/%2/%3"_s.arg(reinterpret_cast<quintptr>(this)).arg(visit_).arg(key);
}

void Form::complain(const QWidget* control, const QString& reason) {
    complainer_ = control;
    complaint_->setText(reason);
    complaint_->setVisible(!reason.isEmpty());
}

} // namespace slipway
