#pragma once

#include "core/base/id.h"
#include "core/base/shared.h"

#include <future>
#include <span>
#include <thread>
#include <unordered_map>
#include <vector>

namespace slipway {

/// A result for each entry of a list, worked out again only for the entries that have changed.
template <class Entry, class Result>
class ResultsOf {
public:
    /// Many entries are shared among the cores, so `workOut` must change nothing.
    template <class WorkOut>
    void update(const std::vector<Shared<Entry>>& entries, bool areAllStale, const WorkOut& workOut) {
        era_ += areAllStale ? 1 : 0;
        std::vector<Known*> stale;
        for (const Shared<Entry>& entry : entries) {
            const auto [known, isNew] = known_.try_emplace(entry->id, entry);
            if (isNew || !known->second.entry.isSameObject(entry) || known->second.era != era_) {
                known->second.entry = entry;
                known->second.era = era_;
                stale.push_back(&known->second);
            }
        }
        const auto work = [&workOut](std::span<Known*> share) {
            for (Known* known : share) {
                known->result = workOut(*known->entry);
            }
        };
        constexpr std::size_t worthAThread = 250;
        const std::size_t share = std::max(worthAThread, stale.size() / cores() + 1);
        std::vector<std::future<void>> helpers;
        std::span<Known*> rest(stale);
        for (; rest.size() > share; rest = rest.subspan(share)) {
            helpers.push_back(std::async(work, rest.first(share)));
        }
        work(rest);
        std::ranges::for_each(helpers, &std::future<void>::get);
    }

    const Result& of(Id id) const { return known_.at(id).result; }

private:
    struct Known {
        explicit Known(Shared<Entry> first) : entry(std::move(first)) {}

        Shared<Entry> entry;
        Result result;
        int era = 0; ///< A removed entry misses any change of rules, and undo may bring it back.
    };

    static std::size_t cores() {
        static const std::size_t count = std::max(1U, std::thread::hardware_concurrency());
        return count;
    }

    std::unordered_map<Id, Known> known_;
    int era_ = 0;
};

} // namespace slipway
