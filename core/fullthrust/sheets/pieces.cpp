#include "core/fullthrust/sheets/pieces.h"

#include "core/base/phrase.h"

#include <deque>

namespace slipway::fullthrust {
namespace {

using namespace sheet;

constexpr double symbolGap = mm(1.2);

/// Each screen generator is lost on its own, and a Fleet Book hold in quarters. Gives the size of every symbol.
std::vector<int> symbolSizes(const Drawing& drawing, const Fitting& fitting) {
    const System& system = *fitting.system;
    if (fitting.is("per-level")) {
        return std::vector(static_cast<std::size_t>(system.count) * system.size, 1);
    }
    if (fitting.is("hold") && drawing.rules.ruleSet() == RuleSet::FleetBooks && system.count == 1 &&
        std::ranges::count(drawing.design.systems, system.type, &System::type) == 1) {
        return sharedOut(system.size, std::clamp(system.size, 1, 4));
    }
    const Whole size = fitting.is("shows-mass") ? (fitting.cost.mass / system.count).round() : system.size;
    std::vector<int> sizes(system.count, static_cast<int>(size));
    return sizes;
}

Block joinedToMagazine(Blocks launchers, Block magazine) {
    constexpr double line = 0.6;
    constexpr double drop = mm(1);
    const double first = launchers.front().width / 2;
    const double last = launchers.back().width / 2;
    for (Block& launcher : launchers) {
        launcher.add(solidBar({(launcher.width - line) / 2, launcher.height, line, drop}));
    }
    Block top = row(std::move(launchers), symbolGap, Align::End);
    top.add(solidBar({first - line / 2, top.height - line, top.width - first - last + line, line}));
    Block stem;
    stem.add(solidBar({0, 0, line, drop}));
    return stack(listOf(std::move(top), std::move(stem), std::move(magazine)), 0, Align::Centre);
}

Block boxed(Blocks contents) {
    constexpr double padding = mm(1);
    Block inside = row(std::move(contents), symbolGap, Align::Start);
    Block block;
    block.add({{0, 0, inside.width + 2 * padding, inside.height + 2 * padding},
               Box{{std::nullopt, 0.5, darkGrey}, mm(1.5)},
               Role::Backdrop});
    block.place(std::move(inside), {padding, padding});
    return block;
}

class Sorter {
public:
    Sorter(const Drawing& drawing, double width)
        : drawing_(drawing), across_(static_cast<int>((width - mm(2)) / weaponCell)) {}

    SortedPieces sort() {
        findHosts();
        for (const Fitting& fitting : drawing_.fittings) {
            if (!hosts_.contains(fitting.system->id) && !fitting.is("power") && !fitting.is("hangar") &&
                !fitting.is("fighters")) {
                addSymbols(fitting);
            }
        }
        for (auto& [id, host] : hosts_) {
            addCluster(host);
        }
        addHangars();
        return std::move(sorted_);
    }

private:
    struct Host {
        const Fitting* fitting = nullptr;
        int number = 0;
        int guests = 0;
        bool isApart = false; ///< A magazine that lines cannot join to its launchers is numbered instead.
        Pieces pieces;
    };

    Host* hostOf(Id id, std::string_view tag) {
        const auto found = hosts_.find(id);
        return found != hosts_.end() && found->second.fitting->is(tag) ? &found->second : nullptr;
    }

    Host* magazineOf(const Fitting& fitting) {
        return fitting.is("launcher") ? hostOf(fitting.system->host, fitting.type->hostTag) : nullptr;
    }

    void findHosts() {
        std::array<int, 2> numbers{};
        for (const Fitting& fitting : drawing_.fittings) {
            if (fitting.type && !fitting.type->stacks()) {
                hosts_[fitting.system->id] = {&fitting, ++numbers.at(fitting.is("turret") ? 1 : 0)};
            }
        }
        for (const Fitting& fitting : drawing_.fittings) {
            if (Host* magazine = magazineOf(fitting)) {
                magazine->guests += fitting.system->count;
                magazine->isApart |=
                    magazine->guests > across_ || hostOf(fitting.system->turret(), "turret") != nullptr;
            }
        }
    }

    Pieces& bandFor(const Fitting& fitting) {
        Host* magazine = magazineOf(fitting);
        if (Host* turret = hostOf(fitting.system->turret(), "turret")) {
            return turret->pieces;
        }
        if (magazine && !magazine->isApart) {
            return magazine->pieces;
        }
        if (!fitting.type || fitting.type->group == Group::Craft || fitting.type->group == Group::Space) {
            return sorted_.spaces;
        }
        const Symbol& symbol = drawing_.rules.symbol(fitting.type->symbol);
        if (!symbol.loads.empty()) {
            return sorted_.clusters;
        }
        return fitting.type->group == Group::Weapon || symbol.ring != Ring::None ? sorted_.weapons : sorted_.small;
    }

    static std::string noteFor(const Host* magazine) {
        return magazine && magazine->isApart ? phrase("Mag {}", magazine->number) : "";
    }

    void addSymbols(const Fitting& fitting) {
        Pieces& band = bandFor(fitting);
        const std::vector<int> sizes = symbolSizes(drawing_, fitting);
        for (int part = 0; part < std::ssize(sizes); ++part) {
            if (drawing_.press.sizesOnly && part > 0 && sizes[part] == sizes[part - 1]) {
                const Block& last = band.back().block;
                band.push_back({{last.width, last.height, {last.items.front()}}, &fitting, part});
            } else {
                band.push_back({systemBlock(drawing_, fitting, part, sizes[part], noteFor(magazineOf(fitting))),
                                &fitting, part});
            }
        }
    }

    void addCluster(Host& host) {
        std::ranges::stable_sort(host.pieces, {}, [&](const Piece& piece) {
            return piece.fitting->system->arcs.bearing(drawing_.design.betaArcs).value_or(0);
        });
        Blocks guests;
        for (Piece& piece : host.pieces) {
            guests.push_back(std::move(piece.block));
        }
        Block own = systemBlock(drawing_, *host.fitting, 0, host.fitting->system->size, noteFor(&host));
        if (!host.fitting->is("turret")) {
            sorted_.clusters.push_back(
                {guests.empty() ? std::move(own) : joinedToMagazine(std::move(guests), std::move(own)),
                 host.fitting});
            return;
        }
        Blocks lines = flow(std::move(guests), (across_ - 1) * weaponCell, symbolGap, Align::Start);
        lines.resize(std::max<std::size_t>(1, lines.size()));
        for (int part = 0; part < std::ssize(lines); ++part) {
            Block lead =
                part == 0 ? std::exchange(own, {}) : label(drawing_.press.measurer, phrase("Turret"), noteStyle);
            sorted_.clusters.push_back(
                {boxed(listOf(std::move(lead), std::move(lines[part]))), host.fitting, part});
        }
    }

    /// Groups go to the hangars that they name, then to any that is free; those left over stand alone.
    void addHangars() {
        std::map<Id, std::deque<const Fitting*>> waiting;
        for (const Fitting& group : drawing_.fittings) {
            if (group.is("fighters")) {
                std::deque<const Fitting*>& queue = waiting[group.system->host];
                queue.insert(group.system->has("robot") ? queue.begin() : queue.end(), group.system->count, &group);
            }
        }
        for (const bool racks : {true, false}) {
            for (const Fitting& hangar : drawing_.fittings) {
                for (int part = 0;
                     hangar.is("hangar") && hangar.is("fighter-rack") == racks && part < hangar.system->count;
                     ++part) {
                    addHangar(hangar, part,
                              waiting[hangar.system->id].empty() ? waiting[0] : waiting[hangar.system->id]);
                }
            }
        }
        std::map<const Fitting*, int> parts;
        for (const auto& [host, queue] : waiting) {
            for (const Fitting* group : queue) {
                const int part = parts[group]++;
                sorted_.spaces.push_back(
                    {systemBlock(drawing_, *group, part, 0, phrase("no hangar")), group, part});
            }
        }
    }

    void addHangar(const Fitting& hangar, int part, std::deque<const Fitting*>& groups) {
        sorted_.spaces.push_back({groups.empty() ? systemBlock(drawing_, hangar, part, 0)
                                                 : hangarBlock(drawing_, hangar, part, *groups.front()),
                                  &hangar, part});
        if (!groups.empty()) {
            groups.pop_front();
        }
    }

    const Drawing& drawing_;
    int across_;
    std::map<Id, Host> hosts_;
    SortedPieces sorted_;
};

} // namespace

SortedPieces piecesOf(const Drawing& drawing, double width) {
    return Sorter(drawing, width).sort();
}

} // namespace slipway::fullthrust
