#include "core/fullthrust/campaign/ledger.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/plot/scale.h"

#include <span>

namespace slipway::fullthrust {
namespace {

Standing fullStanding(const Build& build, const FuelCard& card) {
    return {card.trackFor(build.rating, build.mass, build.tankMass).value_or(FuelTrack{.tonsPerBox = 1}),
            build.advancedDrive};
}

void applyMarks(const Involvement& part, Outcome& outcome) {
    ShipState& state = outcome.after.state;
    if (const Whole left = outcome.after.left(); part.boxes > left) {
        outcome.problems.push_back(error("NOFUEL", phrase("{} are marked as burned; the most is {}.",
                                                          counted(part.boxes, "box", "boxes"), figure(left))));
    }
    state.burned = std::clamp<Whole>(state.burned + part.boxes, 0, outcome.after.track->boxes);
    state.hull = std::clamp(state.hull + part.hull, 0, limits::size);
    state.armour = std::clamp(state.armour + part.armour, 0, limits::size);
    state.driveHits = std::clamp(state.driveHits + part.driveHits, 0, fatalDriveHits);
    std::erase_if(state.marks, [&](const Mark& mark) {
        return std::ranges::count(part.mended, mark) + std::ranges::count(part.lost, mark) > 0;
    });
    state.marks.insert(state.marks.end(), part.lost.begin(), part.lost.end());
    std::ranges::sort(state.marks);
}

void fight(const LogEntry& battle, const Involvement& part, Outcome& outcome) {
    ShipState& state = outcome.after.state;
    DriveState drive{.burned = state.burned, .driveHits = state.driveHits, .advanced = outcome.after.advancedDrive};
    for (const std::string& order : part.orders) {
        if (std::optional<Diagnostic> refusal =
                outcome.turns.emplace_back(playTurn(order, *outcome.after.track, drive, battle.options)).refusal) {
            outcome.problems.push_back(
                error(refusal->code, turnText(order, outcome.turns.back()), std::to_string(outcome.turns.size())));
        }
    }
    state.burned = drive.burned;
    state.driveHits = drive.driveHits;
    applyMarks(part, outcome);
}

/// The tons left carry over, rounded down to whole boxes and capped at the new capacity.
void refit(const Involvement& part, const Standing& rebuilt, Outcome& outcome) {
    Standing& after = outcome.after;
    after.track = rebuilt.track;
    after.advancedDrive = rebuilt.advancedDrive;
    after.state.burned = after.track->boxes - boxesIn(outcome.before.tonsLeft(), *after.track);
    std::erase_if(after.state.marks,
                  [&](const Mark& mark) { return std::ranges::count(part.removedSystems, mark.subject) > 0; });
}

void pass(const LogEntry& entry, Outcome& giver, Outcome& receiver) {
    const Passage passage = transfer(entry.tons, *giver.before.track, giver.before.state.burned,
                                     *receiver.before.track, receiver.before.state.burned);
    giver.after.state.burned += passage.given;
    receiver.after.state.burned -= passage.received;
    if (entry.tons > giver.before.tonsLeft() * (1 + 1e-9)) {
        giver.problems.push_back(
            error("NOFUEL", phrase("It is asked for {} t; the most is {} t.", rounded(*entry.tons, 6),
                                   rounded(giver.before.tonsLeft(), 6))));
    } else if (passage.received == 0) {
        receiver.problems.push_back(
            advice("NOTRANSFER", receiver.before.state.burned == 0
                                     ? phrase("It has no room, so nothing passes.")
                                     : phrase("It takes only whole boxes of {} t, so nothing passes.",
                                              rounded(receiver.before.track->tonsPerBox))));
    }
}

} // namespace

double Standing::tonsToOrder() const {
    const double tons = plot::toDigits(tonsToFill(), 12);
    const double step = tons > 0 ? std::min(1.0, std::pow(10, std::floor(std::log10(tons)) - 4)) : 1;
    return plot::toDigits(std::ceil(plot::toDigits(tons / step, 12)) * step, 12);
}

Build buildOf(const Design& design) {
    return {design.rating(), design.mass, design.tankMass, design.advancedDrive};
}

void Ledger::startCareers(const Fleet& fleet, const Rules& rules) {
    std::unordered_map<Id, Standing> byDesign;
    std::unordered_map<Id, const Design*> designs;
    for (const Shared<Design>& design :
         fleet.ships.empty() ? std::span<const Shared<Design>>() : std::span(fleet.designs)) {
        designs[design->id] = &*design;
    }
    ships_.clear();
    for (const Ship& ship : fleet.ships) {
        if (!byDesign.contains(ship.design)) {
            byDesign[ship.design] = fullStanding(buildOf(*designs.at(ship.design)), rules.fuelCard());
        }
        const Standing& present = byDesign.at(ship.design);
        ships_.emplace(ship.id, Career{present, present});
    }
    for (auto entry = fleet.log.rbegin(); entry != fleet.log.rend(); ++entry) {
        if ((*entry)->kind == EntryKind::Refit) {
            const FuelCard card((*entry)->formerSetting);
            for (const Involvement& part : (*entry)->ships) {
                Career& career = ships_.at(part.ship);
                career.builds.push_back(career.first);
                career.now = career.first = fullStanding(part.former, card);
            }
        }
    }
}

void Ledger::play(Played& played, bool isUnchanged) {
    const LogEntry& entry = *played.entry;
    const auto isStillRight = [&](std::size_t index) {
        return played.outcomes[index]->before == ships_.at(entry.ships[index].ship).now;
    };
    // Only a battle is dear enough to keep; and its ships, unlike a transfer's, do not depend on each other.
    const bool mayKeep = isUnchanged && entry.kind == EntryKind::Battle;
    std::vector<std::shared_ptr<Outcome>> fresh;
    played.outcomes.resize(entry.ships.size());
    for (std::size_t index = 0; index < entry.ships.size(); ++index) {
        if (mayKeep && isStillRight(index)) {
            continue;
        }
        const Involvement& part = entry.ships[index];
        Career& career = ships_.at(part.ship);
        played.outcomes[index] = fresh.emplace_back(std::make_shared<Outcome>(Outcome{career.now, career.now}));
        Outcome& outcome = *fresh.back();
        ShipState& state = outcome.after.state;
        if (entry.kind == EntryKind::Battle || entry.kind == EntryKind::Marks) {
            fight(entry, part, outcome);
        } else if (entry.kind == EntryKind::Refuel) {
            state.burned -=
                entry.tons ? std::min(state.burned, boxesIn(*entry.tons, *career.now.track)) : state.burned;
        } else if (entry.kind == EntryKind::Repair) {
            state = {state.burned};
        } else if (entry.kind == EntryKind::Refit) {
            refit(part, career.builds.back(), outcome);
            career.builds.pop_back();
        }
    }
    if (entry.kind == EntryKind::Transfer) {
        pass(entry, *fresh.at(0), *fresh.at(1));
    }
    played.hasErrors = false;
    for (std::size_t index = 0; index < entry.ships.size(); ++index) {
        const Outcome& outcome = *played.outcomes[index];
        Career& career = ships_.at(entry.ships[index].ship);
        career.now = outcome.after;
        career.outcomes.emplace_back(played.index, &outcome);
        played.hasErrors = played.hasErrors || slipway::hasErrors(outcome.problems);
    }
}

void Ledger::update(const Fleet& fleet, const Rules& rules) {
    startCareers(fleet, rules);
    std::unordered_map<Id, Played> former = std::exchange(entries_, {});
    for (const Shared<LogEntry>& entry : fleet.log) {
        const auto known = former.find(entry->id);
        const bool isUnchanged = known != former.end() && known->second.entry.isSameObject(entry);
        Played& played =
            entries_.emplace(entry->id, isUnchanged ? std::move(known->second) : Played{entry}).first->second;
        played.index = entries_.size() - 1;
        play(played, isUnchanged);
    }
}

const Standing& Ledger::after(Id entry, Id ship) const {
    const Career& career = ships_.at(ship);
    const auto next = std::ranges::upper_bound(career.outcomes, entries_.at(entry).index, {},
                                               [](const auto& each) { return each.first; });
    return next == career.outcomes.begin() ? career.first : std::prev(next)->second->after;
}

const Outcome* Ledger::outcome(Id entry, Id ship) const {
    const auto& outcomes = ships_.at(ship).outcomes;
    const std::size_t index = entries_.at(entry).index;
    const auto found = std::ranges::lower_bound(outcomes, index, {}, [](const auto& each) { return each.first; });
    return found != outcomes.end() && found->first == index ? found->second : nullptr;
}

Diagnostics Ledger::problems(const LogEntry& entry, const Fleet& fleet) const {
    Diagnostics problems;
    for (const Involvement& part : entry.ships) {
        for (Diagnostic problem : outcome(entry.id, part.ship)->problems) {
            const std::string name = shortened(findById(fleet.ships, part.ship)->title());
            problem.message = problem.place.empty()
                                  ? phrase("{}: {}", name, problem.message)
                                  : phrase("{}, turn {}: {}", name, problem.place, problem.message);
            problem.subject = part.ship;
            problems.push_back(std::move(problem));
        }
    }
    return problems;
}

} // namespace slipway::fullthrust
