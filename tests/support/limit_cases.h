#pragma once

#include <QByteArray>
#include <QList>

#include <functional>

namespace slipway::test {

/// One of the documented limits, and a file that reaches it.
struct LimitCase {
    const char* name;
    int limit;
    std::function<QByteArray(int amount)> file;
    const char* refusal; ///< Part of the message for one more.
    bool isOfPages = false;
};

QList<LimitCase> limitCases();

} // namespace slipway::test
