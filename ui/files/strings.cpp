#include "ui/files/strings.h"

#include "core/base/diagnostic.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway {

QString plainNumber(double value, int digits) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'g', digits);
}

double numberFrom(const QString& text, const Quantity& quantity, const QLocale& locale) {
    bool isNumber = false;
    const double value = locale.toDouble(text.trimmed(), &isNumber);
    // "0,500" is a half to whoever typed it, never five hundred.
    const bool isMisgrouped = text.trimmed().startsWith(u'0' + locale.groupSeparator());
    if (!isNumber || isMisgrouped || !quantity.allows(value)) {
        refuse(quantity.complaint(text.trimmed().isEmpty() ? phrase("nothing")
                                                           : shortened(text.trimmed().toStdString())));
    }
    return value;
}

} // namespace slipway
