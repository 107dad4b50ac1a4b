#include "core/fullthrust/fleet/library.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::fullthrust {

void Library::add(const Fleet& fleet, const Rules& rules, const std::string& source) {
    const Shared<HouseRules> house(fleet.house);
    for (const Shared<Design>& design : fleet.designs) {
        entries_.push_back({design, house, evaluate(*design, rules).points, source});
    }
}

Table Library::find(const LibrarySearch& search, const std::function<std::string(const std::string&)>& fold) const {
    Table table{{{phrase("Design")},
                 {phrase("Type")},
                 numberColumn(phrase("Mass")),
                 numberColumn(phrase("Points")),
                 numberColumn(phrase("Thrust")),
                 {phrase("From")}}};
    const std::string wanted = fold(search.words);
    const std::vector<std::string_view> words = split(wanted, " ");
    Id id = 0;
    for (const Entry& entry : entries_) {
        const Design& design = *entry.design;
        const std::string text = words.empty() ? "" : fold(joined({design.name, design.type, entry.source}, " "));
        ++id;
        if (search.mass.holds(design.mass) && search.points.holds(static_cast<double>(entry.points)) &&
            search.thrust.holds(design.rating()) && std::ranges::all_of(words, [&](std::string_view word) {
                return text.find(word) != std::string::npos;
            })) {
            table.rows.push_back({id,
                                  {{design.title()},
                                   {design.type},
                                   exactCell(design.mass),
                                   exactCell(entry.points),
                                   exactCell(design.rating()),
                                   mutedCell(entry.source)}});
        }
    }
    return table;
}

} // namespace slipway::fullthrust
