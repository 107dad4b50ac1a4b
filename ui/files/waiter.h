#pragma once

#include "core/base/progress.h"

#include <memory>
#include <optional>

namespace slipway {

/// Whoever waits for a long job. This one only waits; the window's shows progress, and offers to cancel.
/// Cancelling is a Refusal from `report` or `await`.
class Waiter {
public:
    virtual ~Waiter() = default;
    /// For callers with nobody to tell.
    static Waiter& silent() {
        static Waiter waiter;
        return waiter;
    }

    /// How far the caller itself has come, from 0 to 1.
    virtual void report(double /*done*/) {}

    /// Gives the job's result. It may run on another thread and outlast a cancelled wait, so it must own its
    /// inputs and change nothing.
    template <class Job>
    auto await(Job job) {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Job, const Progress&>>>();
        run([result, job = std::move(job)](const Progress& progress) { result->emplace(job(progress)); }, true);
        return std::move(**result);
    }

    /// For a step that cannot be taken back. It may run on another thread, and is always waited for.
    void finish(const std::function<void()>& step) {
        run([&step](const Progress&) { step(); }, false);
    }

protected:
    virtual void run(const std::function<void(const Progress&)>& job, bool /*mayCancel*/) {
        job([](double) {});
    }
};

} // namespace slipway
