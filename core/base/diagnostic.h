#pragma once

#include "core/base/id.h"
#include "core/base/phrase.h"

#include <algorithm>
#include <exception>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

namespace slipway {

enum class Severity { Error, Advice };

/// Something wrong with a design or an input, and where to find its cause.
struct Diagnostic {
    Severity severity = Severity::Error;
    std::string code;
    std::string message;
    std::string place; ///< A field's key, a JSON path or a position in a text.
    Id subject = 0;    ///< The entry at fault, if there is one.

    std::string placeAndMessage() const { return place.empty() ? message : place + ": " + message; }
    bool operator==(const Diagnostic&) const = default;
};

using Diagnostics = std::vector<Diagnostic>;

inline Diagnostic error(std::string code, std::string message, std::string place = {}, Id subject = 0) {
    return {Severity::Error, std::move(code), std::move(message), std::move(place), subject};
}

inline Diagnostic advice(std::string code, std::string message, std::string place = {}, Id subject = 0) {
    return {Severity::Advice, std::move(code), std::move(message), std::move(place), subject};
}

inline bool hasErrors(const Diagnostics& problems) {
    return std::ranges::any_of(problems, [](const Diagnostic& one) { return one.severity == Severity::Error; });
}

/// Unwinds a job whose input cannot be used. `attempt` turns it into a Result.
class Refusal : public std::exception {
public:
    explicit Refusal(Diagnostic diagnostic) : diagnostic_(std::move(diagnostic)) {}
    const Diagnostic& diagnostic() const { return diagnostic_; }
    const char* what() const noexcept override { return diagnostic_.message.c_str(); }

private:
    Diagnostic diagnostic_;
};

[[noreturn]] inline void refuse(std::string message, std::string place = {}) {
    throw Refusal(error("REFUSED", std::move(message), std::move(place)));
}

/// A value, or the reason why there is none. Asking a failure for its value throws that reason as a Refusal.
template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result(T value = {}) : state_(std::move(value)) {}
    Result(Diagnostic failure) : state_(std::move(failure)) {}

    explicit operator bool() const { return state_.index() == 0; }
    const Diagnostic& failure() const { return std::get<Diagnostic>(state_); }

    const T& value() const& {
        require();
        return std::get<0>(state_);
    }
    T value() && {
        require();
        return std::get<0>(std::move(state_));
    }

private:
    void require() const {
        if (!*this) {
            throw Refusal(failure());
        }
    }

    std::variant<T, Diagnostic> state_;
};

template <class Job>
auto attempt(const Job& job) {
    using Value = std::invoke_result_t<Job>;
    using Outcome = Result<std::conditional_t<std::is_void_v<Value>, std::monostate, Value>>;
    try {
        if constexpr (std::is_void_v<Value>) {
            job();
            return Outcome();
        } else {
            return Outcome(job());
        }
    } catch (const Refusal& refusal) {
        return Outcome(refusal.diagnostic());
    } catch (const std::bad_alloc&) {
        return Outcome(error("MEMORY", phrase("there is not enough memory")));
    }
}

} // namespace slipway
