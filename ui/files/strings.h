#pragma once

#include "core/base/quantity.h"

#include <QLocale>
#include <QString>

#include <string_view>

namespace slipway {

using namespace Qt::StringLiterals;

/// The core's text is UTF-8.
inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// In the user's locale, as they would type it.
QString plainNumber(double value, int digits = 12);
/// Refuses, by the quantity's name, text that is not such a number.
double numberFrom(const QString& text, const Quantity& quantity, const QLocale& locale = {});

} // namespace slipway
