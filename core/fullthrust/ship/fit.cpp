#include "core/fullthrust/ship/fit.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/fullthrust/ship/legality.h"
#include "core/fullthrust/ship/refit.h"

namespace slipway::fullthrust {
namespace {

constexpr std::string_view separators = " ,;\t\r\n";

struct Word {
    System system;
    std::optional<int> arcs;
    std::optional<int> firstArc;
};

const SystemType& typeCoded(const std::string& code, const Rules& rules) {
    const std::vector<SystemType>& types = rules.catalogue().types;
    const SystemType* found = findLast(types, [&](const SystemType& type) { return type.code == code; });
    if (code.empty() || !found) {
        refuse(phrase("no system has this code"));
    }
    return *found;
}

int takeQuantity(std::string_view& text, const Quantity& quantity) {
    const std::optional<int> number = takeNumber(text);
    if (!number || !quantity.allows(*number)) {
        refuse(quantity.complaint(number ? figure(Whole{*number}) : phrase("nothing")));
    }
    return *number;
}

void takeOption(std::string_view& text, const SystemType& type, System& system) {
    const int repeats = std::clamp(takeNumber(text).value_or(1), 1, 20);
    const std::string id = lowered(takeLetters(text));
    std::vector<std::string> known;
    for (const Price& price : type.prices) {
        if (const Option* option = price.option(id)) {
            if (option->isBoat() || !system.has(id)) {
                system.options.insert(std::ranges::upper_bound(system.options, id), option->isBoat() ? repeats : 1,
                                      id);
            }
            return;
        }
        if (price.options.size() > known.size()) {
            known.clear();
            std::ranges::transform(price.options, std::back_inserter(known), &Option::id);
        }
    }
    refuse(known.empty() ? phrase("{} has no options", type.name)
                         : phrase("an option must be {}", alternatives(known)));
}

Word parseWord(std::string_view text, const Rules& rules) {
    const SystemType& type = typeCoded(takeLetters(text), rules);
    Word word{{.type = type.id, .size = type.sizes ? type.sizes->usual : 0}};
    if (type.sizes && text.find_first_of("0123456789") == 0) {
        word.system.size = takeQuantity(text, type.sizeQuantity());
    }
    while (!text.empty()) {
        if (take(text, "/")) {
            word.arcs = takeQuantity(text, wholeQuantity("Arcs", 1, arcCount));
        } else if (take(text, "*") || take(text, "×")) {
            word.system.count = takeQuantity(text, countQuantity);
        } else if (take(text, "+")) {
            takeOption(text, type, word.system);
        } else if (!take(text, "@")) {
            refuse(phrase("“{}” is not understood; after {} may come /arcs, @first arc, +option and *count",
                          shortened(text), type.code));
        } else if (word.firstArc = arcNamed(takeLetters(text)); !word.firstArc) {
            refuse(phrase("the first arc must be F, FS, AS, A, AP or FP"));
        }
    }
    return word;
}

/// With a number of arcs but no direction, several weapons are dealt out to port and starboard, the odd one
/// forward.
void addLines(std::vector<System>& lines, Word word, const Design& design, const Rules& rules) {
    System& system = word.system;
    const Fitting fitting = fittingOf(system, design, rules);
    const Mount mount = fitting.mount(design);
    const int count = word.arcs.value_or(mount.usual().count());
    if (!mount.hasArcs() && (word.arcs || word.firstArc)) {
        refuse(phrase("{} has no arcs to choose", fitting.type->name));
    }
    if (fitting.is("gunboats") && boatsOf(fitting) == 0) {
        for (int boat = 0; boat < rules.hull().mostBoats; ++boat) {
            setBoat(system, *fitting.price, boat, fitting.price->options.back().id);
        }
    }
    const auto toward = [&](int arc) {
        return mount.isBroadside(count) ? mount.facing(arc, count) : Arcs::centredOn(arc, count);
    };
    system.arcs = word.firstArc ? Arcs::run(*word.firstArc, count) : toward(0);
    if (word.arcs && !word.firstArc && system.count > 1 && count > 1 && count < arcCount) {
        System side = system;
        side.count = system.count / 2;
        side.arcs = toward(count % 2 == 0 || design.betaArcs ? 0 : 1);
        lines.insert(lines.end(), 2, side);
        lines[lines.size() - 2].arcs = side.arcs.mirrored(design.betaArcs);
        system.count %= 2;
    }
    if (system.count > 0) {
        lines.push_back(system);
    }
}

/// Lower is better; none for no match.
std::optional<int> rankOf(const SystemType& type, const std::vector<std::string>& words) {
    const std::string name = lowered(type.name);
    const std::string query = joined(words, " ");
    if (query == lowered(type.code) || query == name) {
        return 0;
    }
    if (name.starts_with(query)) {
        return 1;
    }
    if (lowered(type.code).starts_with(query)) {
        return 2;
    }
    const std::string searched = lowered(type.nameAt(1));
    const std::vector<std::string_view> nameWords = split(searched, " ,-()");
    const bool hasAll = std::ranges::all_of(words, [&](const std::string& word) {
        return std::ranges::any_of(nameWords, [&](std::string_view each) { return each.starts_with(word); });
    });
    return hasAll ? std::optional(3) : std::nullopt;
}

struct Query {
    std::vector<std::string> words;
    std::optional<int> size;
    std::string suffix;
};

Query queryFrom(std::string_view text) {
    const std::size_t suffixAt = std::min(text.find_first_of("/@*+"), text.size());
    Query query{.suffix = std::string(trimmed(text.substr(suffixAt)))};
    for (std::string_view piece : split(text.substr(0, suffixAt), " ,-")) {
        if (const std::string letters = takeLetters(piece); !letters.empty()) {
            query.words.push_back(lowered(letters));
        }
        if (const std::optional<int> number = takeNumber(piece)) {
            query.size = number;
        }
        if (!piece.empty()) {
            query.words.emplace_back(piece);
        }
    }
    return query;
}

std::vector<Suggestion> matchesFor(std::string_view done, const Query& query, const Design& design,
                                   const Rules& rules) {
    std::multimap<int, Suggestion> ranked;
    for (const SystemType& type : rules.catalogue().types) {
        const std::optional<int> rank = rankOf(type, query.words);
        if (!rank) {
            continue;
        }
        const bool listsClasses = type.sizes && !query.size && type.sizes->name == "Class";
        const int first = query.size.value_or(type.sizes ? type.sizes->usual : 0);
        for (int size = first; size <= (listsClasses ? std::min(4, type.sizes->most) : first); ++size) {
            const std::string code = type.code + (size > 0 ? std::to_string(size) : "") + query.suffix;
            const auto lines = parseFit(code, design, rules);
            if (!lines || lines.value().empty()) {
                continue;
            }
            System one = lines.value().front();
            one.count = 1;
            const Fitting fitting = fittingOf(one, design, rules);
            if (isAvailable(fitting, design, rules) || (rank == 0 && size == first)) {
                ranked.emplace(*rank, Suggestion{std::string(done) + code, code, fitting.name(),
                                                 phrase("{} mass, {} pts", figure(fitting.cost.mass),
                                                        figure(fitting.cost.points))});
            }
        }
    }
    std::vector<Suggestion> suggestions;
    for (auto& [rank, suggestion] : ranked) {
        suggestions.push_back(std::move(suggestion));
    }
    return suggestions;
}

} // namespace

Result<std::vector<System>> parseFit(std::string_view text, const Design& design, const Rules& rules) {
    std::vector<System> lines;
    for (const std::string_view word : split(text, separators)) {
        const Result<> added = attempt([&] { addLines(lines, parseWord(word, rules), design, rules); });
        if (!added) {
            return error("BADFIT", added.failure().message, shortened(word));
        }
    }
    return lines;
}

Id addFit(Design& design, std::string_view text, const Rules& rules) {
    Design fitted = design;
    Id last = 0;
    const std::vector<System> lines = parseFit(text, design, rules).value();
    for (const System& line : lines) {
        last = addSystem(fitted, line, rules);
    }
    design = std::move(fitted);
    return last;
}

std::vector<Suggestion> suggestionsFor(std::string_view text, const Design& design, const Rules& rules) {
    // A name may begin with a word that is also a code, so try the longest unfinished end first.
    constexpr std::size_t mostWordsInName = 5;
    const std::vector<std::string_view> words = split(text, separators);
    if (words.empty()) {
        return matchesFor({}, {}, design, rules);
    }
    // "B99" is a beam gone wrong, not the start of "Bay for craft, carrying 99".
    std::string_view afterCode = words.back();
    const std::string code = takeLetters(afterCode);
    if (attempt([&] { typeCoded(code, rules); }) && !parseFit(words.back(), design, rules)) {
        return {};
    }
    for (std::size_t first = words.size() - std::min(words.size(), mostWordsInName); first < words.size();
         ++first) {
        const auto at = static_cast<std::size_t>(words[first].data() - text.data());
        const std::string_view rest = text.substr(at);
        const bool isSeveralCodes = first + 1 < words.size() && parseFit(rest, design, rules);
        if (!isSeveralCodes && trimmed(queryFrom(rest).suffix).find_first_of(separators) == std::string::npos &&
            parseFit(text.substr(0, at), design, rules)) {
            if (auto matches = matchesFor(text.substr(0, at), queryFrom(rest), design, rules); !matches.empty()) {
                return matches;
            }
        }
    }
    return {};
}

} // namespace slipway::fullthrust
