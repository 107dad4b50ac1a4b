#pragma once

#include "core/base/quantity.h"

#include <QAbstractSpinBox>

namespace slipway {

/// Takes any text and says what is wrong with it. A spin box would drop the point and read 80.5 as 805.
class NumberField : public QAbstractSpinBox {
    Q_OBJECT

public:
    explicit NumberField(const Quantity& quantity, bool mayBeBlank = false);

    void setQuantity(const Quantity& quantity) { quantity_ = quantity; }
    /// Leaves the text alone while it is being typed, unless the value really differs.
    void setValue(std::optional<double> value);
    void setPlaceholder(const QString& text);
    void stepBy(int steps) override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void edited(std::optional<double> value);
    /// Empty once the text is right again.
    void complained(const QString& reason);

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }
    void wheelEvent(QWheelEvent* event) override;

private:
    void read(const QString& text);
    void showValue();

    Quantity quantity_;
    bool mayBeBlank_;
    QString complaint_;
    bool isWrong_ = false;
    std::optional<double> value_;
    std::optional<double> beforeTyping_;
    bool isTyping_ = false;
};

} // namespace slipway
