#include "core/fullthrust/campaign/log.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::fullthrust {

const LogEntry* refitAfter(const Log& log, Id entry, Id ship) {
    const LogEntry* refit = nullptr;
    for (auto later = log.rbegin(); later != log.rend() && (*later)->id != entry; ++later) {
        if ((*later)->kind == EntryKind::Refit && (*later)->of(ship) != nullptr) {
            refit = &**later;
        }
    }
    return refit;
}

const Involvement* LogEntry::of(Id ship) const {
    const auto found = std::ranges::find(ships, ship, &Involvement::ship);
    return found == ships.end() ? nullptr : &*found;
}

std::string LogEntry::title() const {
    const std::array usual{phrase("Battle"),  phrase("Refuelling"),          phrase("Transfer"),
                           phrase("Repairs"), phrase("Marked on the sheet"), phrase("Refit")};
    return orElse(name, usual.at(static_cast<std::size_t>(kind)));
}

Result<TurnEntry> parseTurn(std::string_view text) {
    TurnEntry turn;
    // The words are blanked, not cut, so that a fault in the rest is still pointed out at its own character.
    std::string order(text);
    for (const std::string_view word : split(text, " ,;\t")) {
        if (const std::string plain = word.size() == 3 ? lowered(word) : ""; plain == "hit" || plain == "fix") {
            turn.driveHits += plain == "hit" ? 1 : -1;
            order.replace(word.data() - text.data(), word.size(), word.size(), ' ');
        }
    }
    const std::vector<std::string_view> words = split(order, " ,;\t");
    std::string_view only = words.size() == 1 ? words.front() : "?";
    turn.boxes = takeNumber(only);
    if (turn.boxes && only.empty()) {
        return turn;
    }
    const Result<Order> parsed = parseOrder(order);
    if (!parsed) {
        return parsed.failure();
    }
    return TurnEntry{parsed.value(), std::nullopt, turn.driveHits};
}

} // namespace slipway::fullthrust
