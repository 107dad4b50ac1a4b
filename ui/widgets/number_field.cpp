#include "ui/widgets/number_field.h"

#include "core/base/diagnostic.h"
#include "ui/model/table_model.h"
#include "ui/widgets/pane.h"

#include <QLineEdit>
#include <QWheelEvent>

namespace slipway {

NumberField::NumberField(const Quantity& quantity, bool mayBeBlank) : quantity_(quantity), mayBeBlank_(mayBeBlank) {
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(lineEdit(), &QLineEdit::textEdited, this, &NumberField::read);
    connect(this, &QAbstractSpinBox::editingFinished, this, [this] {
        // On the way to a wrong "80.5" the field passed through 8 and 80, and neither is what was meant.
        if (std::exchange(isTyping_, false) && isWrong_ && value_ != beforeTyping_) {
            // A figure that followed from others may lie beyond what can be set, or saved.
            value_ = beforeTyping_ ? std::optional(std::clamp(*beforeTyping_, quantity_.least, quantity_.most))
                                   : std::nullopt;

            Q_EMIT edited(value_);
            Q_EMIT complained(complaint_);
        }
        showValue();
    });
}

void NumberField::read(const QString& text) {
    if (!std::exchange(isTyping_, true)) {
        beforeTyping_ = value_;
    }
    const Result<std::optional<double>> read = attempt([&] {
        return mayBeBlank_ && text.trimmed().isEmpty() ? std::nullopt : std::optional(numberFrom(text, quantity_));
    });
    isWrong_ = !read;
    setTextColour(*lineEdit(), colourOf(isWrong_ ? Tone::Bad : Tone::Normal));
    complaint_ = isWrong_ && !text.isEmpty() ? qt(read.failure().message) : QString();
    Q_EMIT complained(complaint_);
    if (read) {
        value_ = read.value();
        Q_EMIT edited(value_);
    }
}

void NumberField::setValue(std::optional<double> value) {
    const bool isSame = value && value_ ? qFuzzyCompare(*value, *value_) : value == value_;
    if (!isSame) {
        value_ = value;
        isTyping_ = false;
        showValue();
    }
}

void NumberField::showValue() {
    const int digits = std::abs(value_.value_or(0)) < 1e5 ? 6 : 12;
    if (std::exchange(isWrong_, false)) {
        setTextColour(*lineEdit(), colourOf(Tone::Normal));
    }
    lineEdit()->setText(value_ ? plainNumber(*value_, digits) : QString());
    lineEdit()->setCursorPosition(hasFocus() ? static_cast<int>(text().size()) : 0);
}

void NumberField::setPlaceholder(const QString& text) {
    lineEdit()->setPlaceholderText(text);
}

void NumberField::stepBy(int steps) {
    const double from = value_.value_or(std::max(0.0, quantity_.least));
    const double step = quantity_.whole || from == 0 ? 1 : std::pow(10, std::floor(std::log10(std::abs(from))) - 1);
    value_ = std::clamp(numberFrom(plainNumber(from + steps * step), {"", "", -qInf(), qInf()}), quantity_.least,
                        quantity_.most);
    isTyping_ = false;
    showValue();
    selectAll();
    Q_EMIT complained({});
    Q_EMIT edited(value_);
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance(u"00000"_s) + 26, QAbstractSpinBox::sizeHint().height()};
}

void NumberField::wheelEvent(QWheelEvent* event) {
    // Scrolling a page must not change the figures that pass under the pointer.
    if (hasFocus()) {
        QAbstractSpinBox::wheelEvent(event);
    } else {
        event->ignore();
    }
}

} // namespace slipway
