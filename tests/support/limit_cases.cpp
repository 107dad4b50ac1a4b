#include "tests/support/limit_cases.h"

namespace slipway::test {
namespace {

QByteArray number(int value) {
    return QByteArray::number(value);
}

QByteArray listOf(int count, const QByteArray& entry) {
    return '[' + QByteArrayList(count, entry).join(',') + ']';
}

/// A ship in the community's format, with these members too.
QByteArray ship(const QByteArray& members, int mass = 80) {
    return R"({"mass": )" + number(mass) + R"(, "hull": {"points": )" + number(mass * 3 / 10) + "}, " + members +
           '}';
}

QByteArray fleet(int ships, int mass, int beams) {
    const QByteArray each = ship(R"("systems": [{"name": "drive", "thrust": 6}], "weapons": )" +
                                     listOf(beams, R"({"name": "beam", "class": 2, "leftArc": "F", "numArcs": 3})"),
                                 mass);
    return R"({"ships": )" + listOf(ships, each) + '}';
}

QByteArray objectOfKeys(int count) {
    QByteArrayList members;
    while (members.size() < count) {
        members.append("\"k" + number(static_cast<int>(members.size())) + "\": 0");
    }
    return '{' + members.join(',') + '}';
}

} // namespace

QList<LimitCase> limitCases() {
    constexpr int mebibyte = 1024 * 1024;
    const auto padded = [](int bytes) {
        const auto room = bytes - ship(R"("notes": "")").size();
        return ship(R"("notes": ")" + QByteArray(room, 'x') + '"');
    };
    return {
        {"bytes", 64 * mebibyte, padded, "limit of 64 MiB"},
        {"nesting", 64,
         [](int deep) { return ship(R"("x": )" + QByteArray(deep - 1, '[') + QByteArray(deep - 1, ']')); },
         "limit of 64 levels"},
        {"keys", 1000, [](int keys) { return ship(R"("x": )" + objectOfKeys(keys)); }, "limit of 1,000 keys"},
        {"name", 1000, [](int size) { return ship(R"("name": ")" + QByteArray("é").repeated(size) + '"'); },
         "limit of 1,000 characters"},
        {"ships", 10'000, [](int ships) { return fleet(ships, 80, 4); }, "limit of 10,000"},
        {"systems", 2000, [](int beams) { return fleet(1, 10'000, beams); }, "limit of 2,000"},
        {"mass", 10'000, [](int mass) { return fleet(1, mass, 1); }, "to 10,000"},
        {"hull", 10'000, [](int boxes) { return R"({"mass": 10000, "hull": {"points": )" + number(boxes) + "}}"; },
         "to 10,000"},
        {"armour", 10'000, [](int boxes) { return ship(R"("armour": [[)" + number(boxes) + ", 0]]"); }, "10,000"},
        {"capacity", 10'000,
         [](int room) { return ship(R"("systems": [{"name": "magazine", "capacity": )" + number(room) + "}]"); },
         "10,000"},
        {"thrust", 100,
         [](int thrust) { return ship(R"("systems": [{"name": "drive", "thrust": )" + number(thrust) + "}]"); },
         "to 100"},
        // A ship of this size has a page to itself.
        {"pages", 5000, [](int pages) { return fleet(pages, 3000, 8); }, "limit of 5,000 pages", true}};
}

} // namespace slipway::test
