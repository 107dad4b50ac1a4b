#include "core/fullthrust/study/pasted_engines.h"

#include "core/base/delimited_text.h"
#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/fullthrust/study/engine_study.h"

#include <map>

namespace slipway::fullthrust {
namespace {

enum class Meaning { Name, Mass, Thrust, Exhaust, Isp, Source, Note, Family };

struct Heading {
    std::size_t column = 0;
    double factor = 1; ///< To tons, kilonewtons, or km/s or seconds.
};

using Headings = std::map<Meaning, Heading>;

std::optional<Meaning> meaningOf(const std::vector<std::string>& words) {
    const std::initializer_list<std::pair<std::string_view, Meaning>> keywords{
        {"source", Meaning::Source},   {"note", Meaning::Note},  {"notes", Meaning::Note},
        {"family", Meaning::Family},   {"isp", Meaning::Isp},    {"impulse", Meaning::Isp},
        {"exhaust", Meaning::Exhaust}, {"ve", Meaning::Exhaust}, {"thrust", Meaning::Thrust},
        {"mass", Meaning::Mass},       {"name", Meaning::Name},  {"engine", Meaning::Name}};
    for (const auto& [keyword, meaning] : keywords) {
        if (std::ranges::count(words, keyword, lowered) > 0) {
            return meaning;
        }
    }
    return std::nullopt;
}

/// Whatever is left of a heading, without its ordinary words, must be a unit that we know.
double factorOf(Meaning meaning, const std::vector<std::string>& words, const std::string& heading) {
    constexpr std::array<std::string_view, 15> ordinary{"engine",   "dry",    "mass",      "thrust",   "exhaust",
                                                        "velocity", "ve",     "isp",       "specific", "impulse",
                                                        "vac",      "vacuum", "effective", "in",       "per"};
    const std::map<Meaning, std::map<std::string, double>> units{
        {Meaning::Mass, {{"t", 1}, {"ton", 1}, {"tons", 1}, {"tonnes", 1}, {"kg", 0.001}}},
        {Meaning::Thrust, {{"kn", 1}, {"n", 0.001}, {"MN", 1000}, {"mN", 1e-6}}},
        {Meaning::Exhaust, {{"kms", 1}, {"ms", 0.001}}},
        {Meaning::Isp,
         {{"s", 1}, {"sec", 1}, {"seconds", 1}, {"ks", 1000}, {"ksec", 1000}, {"kiloseconds", 1000}}}};
    std::string unit;
    for (const std::string& word : words) {
        unit += std::ranges::count(ordinary, lowered(word)) > 0 ? "" : word;
    }
    if (unit.empty() || !units.contains(meaning)) {
        return 1;
    }
    for (const auto& [name, factor] : units.at(meaning)) {
        if (name == unit || name == lowered(unit)) {
            return factor;
        }
    }
    refuse(phrase("the unit of the column “{}” is not one that Slipway knows", shortened(heading)));
}

std::vector<std::string> wordsOf(std::string_view text) {
    std::vector<std::string> words;
    while (!text.empty()) {
        const std::string_view start = text;
        const std::size_t length = takeLetters(text).size();
        text.remove_prefix(length == 0 ? 1 : 0);
        if (length > 0) {
            words.emplace_back(start.substr(0, length));
        }
    }
    return words;
}

/// None unless the row names at least a mass and a thrust.
std::optional<Headings> headingsIn(const std::vector<std::string>& cells) {
    Headings headings;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::optional<Meaning> meaning = meaningOf(wordsOf(cells[column]));
        if (meaning && !headings.emplace(*meaning, Heading{column}).second && *meaning != Meaning::Name &&
            headings.size() > 1) {
            refuse(phrase("“{}” and “{}” head the same figure; keep one",
                          shortened(cells[headings[*meaning].column]), shortened(cells[column])));
        }
    }
    if (!headings.contains(Meaning::Mass) || !headings.contains(Meaning::Thrust)) {
        return std::nullopt;
    }
    if (!headings.contains(Meaning::Exhaust) && !headings.contains(Meaning::Isp)) {
        refuse(phrase("no column is headed “exhaust velocity” or “Isp”"));
    }
    for (auto& [meaning, heading] : headings) {
        heading.factor = factorOf(meaning, wordsOf(cells[heading.column]), cells[heading.column]);
    }
    return headings;
}

std::string cellOf(const TextRow& row, const Headings& headings, Meaning meaning) {
    const auto found = headings.find(meaning);
    return found != headings.end() && found->second.column < row.cells.size() ? row.cells[found->second.column]
                                                                              : "";
}

Engine engineIn(const TextRow& row, const Headings& headings, const DecimalMark& mark) {
    const auto number = [&](Meaning meaning, const Quantity& quantity) {
        const std::string cell = cellOf(row, headings, meaning);
        const double value = mark.read(cell).value_or(-1) * headings.at(meaning).factor;
        if (!quantity.allows(value)) {
            refuse(quantity.complaint(orElse(shortened(cell), phrase("nothing"))));
        }
        return value;
    };
    const auto text = [&](Meaning meaning) {
        return shortened(cellOf(row, headings, meaning), limits::nameCharacters - 1);
    };
    const bool byIsp = headings.contains(Meaning::Isp) && cellOf(row, headings, Meaning::Exhaust).empty();
    return {.name = text(Meaning::Name),
            .massTons = number(Meaning::Mass, engineMassQuantity),
            .thrustKn = number(Meaning::Thrust, engineThrustQuantity),
            .exhaustKmS = byIsp ? exhaustFromIsp(number(Meaning::Isp, ispQuantity))
                                : number(Meaning::Exhaust, exhaustQuantity),
            .family = text(Meaning::Family),
            .note = text(Meaning::Note),
            .source = text(Meaning::Source),
            .excludesPower = lowered(text(Meaning::Family)) == "electric"};
}

template <class Job>
auto onLine(const TextRow& row, const Job& job) {
    auto result = attempt(job);
    if (!result) {
        refuse(result.failure().message, phrase("line {}", row.line));
    }
    return std::move(result).value();
}

} // namespace

Result<std::vector<Engine>> parseEngines(std::string_view text, char usualDecimal) {
    return attempt([&] {
        constexpr std::size_t mostTitleRows = 10;
        std::vector<TextRow> rows = rowsOf(text, mostEngines + mostTitleRows);
        Headings headings{
            {Meaning::Name, {0}}, {Meaning::Mass, {1}}, {Meaning::Thrust, {2}}, {Meaning::Exhaust, {3}}};
        for (std::size_t index = 0; index < std::min(rows.size(), mostTitleRows); ++index) {
            if (const std::optional<Headings> found =
                    onLine(rows[index], [&] { return headingsIn(rows[index].cells); })) {
                headings = *found;
                rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(index) + 1);
                break;
            }
        }
        if (rows.empty()) {
            refuse(phrase("there are no rows of engines; each needs a name, a mass, a thrust, and an exhaust "
                          "velocity or Isp"));
        }
        DecimalMark mark(usualDecimal);
        for (const TextRow& row : rows) {
            for (const Meaning meaning : {Meaning::Mass, Meaning::Thrust, Meaning::Exhaust, Meaning::Isp}) {
                mark.learnFrom(cellOf(row, headings, meaning));
            }
        }
        std::vector<Engine> engines;
        engines.reserve(rows.size());
        for (const TextRow& row : rows) {
            engines.push_back(onLine(row, [&] { return engineIn(row, headings, mark); }));
        }
        return engines;
    });
}

} // namespace slipway::fullthrust
