#include "core/format/community_entries.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/format/community_names.h"
#include "core/fullthrust/ship/refit.h"

#include <nlohmann/json.hpp>

#include <set>

namespace slipway::format {
namespace {

using namespace fullthrust;

bool says(const Node& entry, std::string_view key, std::string_view value) {
    return value.empty() ? entry.flagAt(key) : folded(entry.textAt(key)) == lowered(value);
}

/// The spelling with the most conditions that the entry meets. A variant that we do not know makes it unknown.
const Spelling* spellingOf(const Node& entry, const std::string& name) {
    const CommunityNames& names = communityNames();
    const auto renamed = names.oldNames.find(name);
    const auto [first, last] = names.byName.equal_range(renamed == names.oldNames.end() ? name : renamed->second);
    const Spelling* best = nullptr;
    std::string_view unmatched;
    for (auto each = first; each != last; ++each) {
        const Spelling& spelling = each->second;
        const bool meets = std::ranges::all_of(spelling.when, [&](const auto& condition) {
            unmatched = condition.second.empty() ? unmatched : condition.first;
            return says(entry, condition.first, condition.second);
        });
        if (meets && !spelling.isWrittenOnly && (!best || spelling.when.size() > best->when.size())) {
            best = &spelling;
        }
    }
    if (best && best->when.empty() && !unmatched.empty()) {
        constexpr std::array<std::string_view, 4> plain{"", "none", "short", "cruiser"};
        return std::ranges::count(plain, folded(entry.textAt(unmatched))) > 0 ? best : nullptr;
    }
    return best;
}

class EntryReader {
public:
    EntryReader(Design& design, const Rules& rules, Diagnostics& notes)
        : design_(design), rules_(rules), notes_(notes) {}

    void read(const Node& ship) {
        // The builder's own layout refers to entries by id, so with one they keep theirs.
        keepsIds_ = ship.find("layout") && !ship.at("layout").json().empty();
        for (const char* list : {"systems", "ordnance", "weapons"}) {
            for (const Node& entry : ship.itemsAt(list, limits::systems + 2)) {
                readEntry(entry, list, entry.at("name").text());
            }
        }
        for (const char* list : {"fighters", "gunboatSquadrons"}) {
            for (const Node& entry : ship.itemsAt(list, limits::systems)) {
                readEntry(entry, list, list);
            }
        }
        link();
        merge();
    }

private:
    struct Entry {
        System system;
        const SystemType* type = nullptr;
        std::string theirId;
        std::string theirHost;
        std::vector<std::string> housed;
    };

    void note(const char* code, std::string message) {
        notes_.push_back(advice(code, std::move(message), {}, design_.id));
    }

    bool readDrive(const Node& entry, const std::string& name) {
        if (name == "drive" && !std::exchange(hasDrive_, true)) {
            design_.thrust = entry.wholeAt("thrust", 0, thrustQuantity);
            design_.advancedDrive = entry.flagAt("advanced");
        } else if (name == "ftl" && design_.ftl == Ftl::None) {
            design_.ftl = entry.flagAt("advanced") ? Ftl::Advanced : Ftl::Standard;
            design_.towedMass = static_cast<int>(
                std::ceil(entry.numberAt("transferMass", 0, {marked("Transfer mass"), "", 0, limits::size})));
        } else if (name == "drive" || name == "ftl") {
            entry.refuse(phrase("a ship can have only one “{}”", name));
        } else {
            return false;
        }
        const std::array<std::string_view, 8> known{
            "name", keepsIds_ ? "name" : "id", "thrust", "advanced", "transferMass", "x", "y", "glyph"};
        (name == "drive" ? design_.driveForeign : design_.ftlForeign) = foreignKeys(entry, known);
        return true;
    }

    void readEntry(const Node& node, const std::string& list, const std::string& name) {
        Entry entry{.theirId = list == name ? "" : node.textAt("id")};
        if (!entry.theirId.empty() && !ids_.insert(entry.theirId).second) {
            notes_.push_back(error("DblUID", phrase("The file uses the id “{}” twice.", shortened(entry.theirId)),
                                   {}, design_.id));
        }
        if (readDrive(node, folded(name))) {
            return;
        }
        known_ = {"name", "id", "x", "y", "glyph"};
        if (const Spelling* spelling = spellingOf(node, folded(name))) {
            readKnown(node, *spelling, entry);
        } else {
            // The prefix keeps their name from being taken for one of ours.
            entry.system.type = std::string(unknownPrefix) + shortened(name, 200);
            entry.system.options = {list};
            known_ = {"id"};
        }
        if (keepsIds_) {
            std::erase(known_, "id");
        }
        entry.system.id = static_cast<Id>(entries_.size()) + 1;
        entry.system.foreign = foreignKeys(node, known_);
        entries_.push_back(std::move(entry));
    }

    void readKnown(const Node& node, const Spelling& spelling, Entry& entry) {
        System& system = entry.system;
        system.type = spelling.type;
        entry.type = rules_.type(system.type);
        const auto [first, last] = communityNames().byName.equal_range(lowered(spelling.name));
        for (auto variant = first; variant != last; ++variant) {
            for (const auto& condition : variant->second.when) {
                known_.emplace_back(condition.first);
            }
        }
        known_.insert(known_.end(), {spelling.sizeKey, spelling.hostKey});
        entry.theirHost = spelling.hostKey.empty() ? "" : node.textAt(spelling.hostKey);
        readSize(node, spelling, entry);
        readOptions(node, spelling, entry);
        if (spelling.arcsWhenAbsent > 0) {
            readArcs(node, spelling, entry);
        }
        if (spelling.name == "bay" && node.find("ratio")) {
            system.massPerUnit = Rational::fromDecimal(node.at("ratio").number(massPerUnitQuantity));
            known_.emplace_back("ratio");
        }
        if (entry.type->is("turret")) {
            entry.housed = node.textsAt("weapons");
            known_.emplace_back("weapons");
        }
    }

    void readSize(const Node& node, const Spelling& spelling, Entry& entry) {
        if (spelling.sizeKey.empty()) {
            entry.system.size = entry.type->sizes ? entry.type->sizes->usual : 0;
            return;
        }
        const Sizes& sizes = *entry.type->sizes;
        const bool isCapacity = spelling.sizeKey == "capacity";
        const int given =
            node.wholeAt(spelling.sizeKey, spelling.sizeWhenAbsent, isCapacity ? capacityQuantity : Node::anyWhole);
        const int most = spelling.mostSize > 0 ? spelling.mostSize : sizes.most / spelling.unitsEach;
        const int read = std::clamp(given, sizes.least / spelling.unitsEach, most);
        entry.system.size = read * spelling.unitsEach;
        if (read != given) {
            note("CORRECTED", phrase("{}: {} {} is read as {}.", entry.type->name, spelling.sizeKey, given, read));
        }
    }

    void readOptions(const Node& node, const Spelling& spelling, Entry& entry) {
        std::vector<std::string>& options = entry.system.options;
        for (const OptionSpelling& option : spelling.options) {
            known_.emplace_back(option.key);
            const bool chosen = option.inList ? std::ranges::count(node.textsAt(option.key), option.value) > 0
                                              : says(node, option.key, option.value);
            if (chosen && option.option.empty()) {
                note("CORRECTED", phrase("{} cannot be “{}”, so that is ignored.", entry.type->name, option.value));
            } else if (chosen) {
                options.push_back(option.option);
            }
        }
        // A mod that we do not know is kept as an option, which the checks will name.
        for (const std::string& mod :
             spelling.list == spelling.name ? node.textsAt("mods") : std::vector<std::string>()) {
            if (std::ranges::count(spelling.options, mod, &OptionSpelling::value) == 0) {
                options.push_back(std::string(unknownPrefix) + shortened(mod));
            }
        }
        if (entry.type->is("gunboats")) {
            readBoats(node, options);
        }
        std::ranges::sort(options);
    }

    void readBoats(const Node& squadron, std::vector<std::string>& options) {
        const std::vector<Node> boats = squadron.itemsAt("boats", limits::systems);
        for (const Node& boat : boats) {
            const std::string type = boat.at("type").text();
            const auto found = std::ranges::find(communityNames().boats, type, &OptionSpelling::value);
            options.push_back(found == communityNames().boats.end() ? std::string(unknownPrefix) + shortened(type)
                                                                    : found->option);
        }
        if (std::ranges::all_of(boats, [](const Node& boat) { return boat.json().size() == 1; })) {
            known_.emplace_back("boats");
        }
    }

    void readArcs(const Node& node, const Spelling& spelling, Entry& entry) {
        known_.insert(known_.end(), {"leftArc", "numArcs", "arc", "facingArc"});
        int first = spelling.firstArcWhenAbsent;
        for (const char* key : {"leftArc", "arc", "facingArc"}) {
            first = node.find(key) ? static_cast<int>(node.at(key).choice(arcNames)) : first;
        }
        const int given =
            node.wholeAt("numArcs", spelling.arcsWhenAbsent, wholeQuantity("The number of arcs", 1, arcCount));
        const Fitting fitting = fittingOf(entry.system, design_, rules_);
        const Mount mount = fitting.mount(design_);
        const int count = entry.type->is("turret") ? given : mount.standInFor(given);
        entry.system.arcs = Arcs::run(first, count);
        if (count != given && node.find("numArcs")) {
            note("CORRECTED", phrase("{} does not come with {}, and is read as having {}.", fitting.name(),
                                     counted(given, "arc", "arcs"), count));
        }
        if (mount.isBroadside(count) && !mount.allows(entry.system.arcs)) {
            entry.system.arcs = mount.facing(*arcNamed("AP"), count);
            note("CORRECTED", phrase("{} with 2 arcs covers a flank, and is read as facing port.", fitting.name()));
        }
    }

    void link() {
        std::multimap<std::string_view, Entry*> byTheirId;
        for (Entry& entry : entries_) {
            if (!entry.theirId.empty()) {
                byTheirId.emplace(entry.theirId, &entry);
            }
        }
        for (Entry& entry : entries_) {
            if (!entry.theirHost.empty()) {
                const auto [first, last] = byTheirId.equal_range(entry.theirHost);
                const auto host = std::find_if(first, last, [&](const auto& other) {
                    return other.second->type && other.second->type->is(entry.type->hostTag);
                });
                entry.system.host = host == last ? missingHost : host->second->system.id;
            }
            for (const std::string& id : entry.housed) {
                const auto [first, last] = byTheirId.equal_range(id);
                std::for_each(first, last, [&](const auto& other) {
                    std::vector<Id>& turrets = other.second->system.turrets;
                    if (other.second->type && other.second->type->is("mountable") &&
                        std::ranges::count(turrets, entry.system.id) == 0) {
                        turrets.push_back(entry.system.id);
                    }
                });
            }
        }
    }

    /// A group in a plain hangar of its own could be in any, so it lets go, and the hangars can share a line.
    void merge() {
        std::map<Id, int> guests;
        for (const Entry& entry : entries_) {
            ++guests[entry.system.host];
        }
        for (Entry& entry : entries_) {
            Id& host = entry.system.host;
            if (host > 0 && entry.type->is("fighters") && guests[host] == 1 &&
                !entries_[host - 1].type->is("fighter-rack")) {
                guests[std::exchange(host, 0)] = 0;
            }
        }
        for (Entry& entry : entries_) {
            const bool standsAlone =
                guests[entry.system.id] > 0 || (entry.type != nullptr && !entry.type->stacks());
            const auto like = std::ranges::find_if(design_.systems, [&](const System& other) {
                return !standsAlone && areAlike(entry.system, other) && guests[other.id] == 0;
            });
            if (like == design_.systems.end()) {
                design_.systems.push_back(std::move(entry.system));
            } else {
                ++like->count;
            }
        }
    }

    Design& design_;
    const Rules& rules_;
    Diagnostics& notes_;
    std::vector<Entry> entries_;
    std::set<std::string> ids_;
    std::vector<std::string_view> known_;
    bool hasDrive_ = false;
    bool keepsIds_ = false;
};

} // namespace

void readEntries(const Node& ship, Design& design, const Rules& rules, Diagnostics& notes) {
    EntryReader(design, rules, notes).read(ship);
}

std::string foreignKeys(const Node& object, std::span<const std::string_view> known) {
    std::string text;
    for (const auto& [key, value] : object.json().get_ref<const Json::object_t&>()) {
        if (std::ranges::find(known, key) == known.end()) {
            text += (text.empty() ? "{" : ",") + Json(key).dump() + ":" + value.dump();
        }
    }
    return text.empty() ? text : text + "}";
}

} // namespace slipway::format
