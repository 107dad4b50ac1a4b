#include "core/fullthrust/fuel/orders.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

namespace slipway::fullthrust {
namespace {

class OrderReader {
public:
    explicit OrderReader(std::string_view text) : text_(text), rest_(text) {}

    Order read() {
        skipSeparators();
        if (rest_.find_first_of("0123456789") == 0) {
            oldSpeed_ = number();
            use(Movement::Cinematic, text_);
        }
        for (skipSeparators(); !rest_.empty() && !rest_.starts_with(':'); skipSeparators()) {
            readPart();
        }
        if (take(rest_, ":")) {
            readNewSpeed();
        } else if (oldSpeed_ && order_.thrust() == 0) {
            fail(text_, phrase("a number alone is not an order; write MD{0} or +{0}", *oldSpeed_));
        }
        if (oldSpeed_ && *oldSpeed_ + speedChange_ < 0) {
            fail(text_, phrase("speed {} cannot fall by {}", *oldSpeed_, -speedChange_));
        }
        order_.movement = movement_.value_or(Movement::Vector);
        return order_;
    }

private:
    [[noreturn]] void fail(std::string_view from, std::string message) const {
        const auto position = static_cast<Id>(characterCount(text_.substr(0, text_.size() - from.size()))) + 1;
        throw Refusal(error("BADORDER", std::move(message), phrase("character {}", position), position));
    }

    void skipSeparators() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" ,;\t"), rest_.size())); }

    int number() {
        constexpr int largest = 9999;
        take(rest_, " ");
        const std::string_view from = rest_;
        const std::optional<int> value = takeNumber(rest_);
        if (!value || *value > largest) {
            fail(from, value ? phrase("this number is too large") : phrase("a number is needed here"));
        }
        return *value;
    }

    void use(Movement movement, std::string_view from) {
        if (movement_.value_or(movement) != movement) {
            fail(from, phrase("vector and cinematic orders cannot be mixed"));
        }
        movement_ = movement;
    }

    void readPart() {
        constexpr int mostThrust = 1'000'000;
        const std::string_view from = rest_;
        if (order_.thrust() > mostThrust) {
            fail(from, phrase("the order is too long"));
        }
        const bool slows = take(rest_, "-") || take(rest_, "−") || take(rest_, "–");
        const std::string word = slows || take(rest_, "+") ? "±" : takeLetters(rest_);
        const auto isAny = [&](std::initializer_list<std::string_view> words) {
            return std::ranges::count(words, word) > 0;
        };
        const bool isVector = isAny({"MD", "TP", "TS", "RP", "RS", "PP", "PS", "PR"});
        if (!isVector && !isAny({"±", "P", "S", "ROLL"})) {
            fail(from, phrase("expected MD, RP, RS, TP, TS, PP, PS, PR, P, S, +, - or Roll"));
        }
        use(isVector ? Movement::Vector : Movement::Cinematic, from);
        if (word == "ROLL") {
            ++order_.manoeuvre;
        } else if (isAny({"TP", "TS", "RP", "RS"})) {
            order_.manoeuvre += std::min(1, number());
        } else if (isAny({"±", "MD"})) {
            const int amount = number();
            order_.mainDrive += amount;
            speedChange_ += slows ? -amount : amount;
        } else {
            order_.manoeuvre += number();
        }
    }

    void readNewSpeed() {
        skipSeparators();
        const std::string_view from = rest_;
        const int newSpeed = number();
        if (movement_ == Movement::Cinematic && oldSpeed_ && newSpeed != *oldSpeed_ + speedChange_) {
            fail(from, phrase("the new speed comes to {}, not {}", *oldSpeed_ + speedChange_, newSpeed));
        }
        if (skipSeparators(); !rest_.empty()) {
            fail(rest_, phrase("nothing can follow the new speed"));
        }
    }

    std::string_view text_;
    std::string_view rest_;
    Order order_;
    std::optional<Movement> movement_;
    std::optional<int> oldSpeed_;
    int speedChange_ = 0;
};

} // namespace

Result<Order> parseOrder(std::string_view text) {
    return attempt([text] { return OrderReader(text).read(); });
}

} // namespace slipway::fullthrust
