#include "app/cli/command.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

#include <ostream>

namespace slipway::cli {

Command::Command(const Subcommand& subcommand, QStringList arguments, std::ostream& out, std::ostream& err)
    : subcommand_(subcommand), arguments_(std::move(arguments)), out_(out), err_(err) {}

void Command::option(const char* names, const char* value, const std::string& description) {
    const QStringList each = qt(names).split(u',');
    parser_.addOption({each, {}, qt(value)});
    std::vector<std::string> spellings;
    for (const QString& name : each) {
        spellings.push_back((name.size() == 1 ? "-" : "--") + name.toStdString());
    }
    help_.emplace_back(joined({joined(spellings, ", "), value}, " "), description);
}

bool Command::parse(const char* operands, const char* example) {
    option("h,help", "", phrase("Show this help"));
    const bool isUnderstood = parser_.parse(arguments_);
    if (has("help")) {
        out_ << phrase("{}.\n\nUsage: slipway {}\n\n", translated(subcommand_.summary),
                       joined({std::string(subcommand_.name), "[OPTION...]", operands}, " "));
        for (const auto& [spelling, description] : help_) {
            out_ << fmt::format("  {:26} {}\n", spelling, description);
        }
        out_ << phrase("\nExample: slipway {} {}\n", subcommand_.name, example);
        return false;
    }
    if (!isUnderstood) {
        refuse(phrase("{} Try `slipway {} --help`.", parser_.errorText().toStdString(), subcommand_.name));
    }
    if (std::string_view(operands).empty() && !parser_.positionalArguments().isEmpty()) {
        refuse(phrase("“{}” belongs to no option; try `slipway {} --help`",
                      parser_.positionalArguments().front().toStdString(), subcommand_.name));
    }
    return true;
}

QString Command::required(const char* name) const {
    if (!has(name)) {
        refuse(phrase("--{} is needed; try `slipway {} --help`", name, subcommand_.name));
    }
    return parser_.value(qt(name));
}

std::optional<double> Command::number(const char* name, const Quantity& quantity) const {
    return has(name) ? std::optional(requiredNumber(name, quantity)) : std::nullopt;
}

double Command::requiredNumber(const char* name, const Quantity& quantity) const {
    const QString text = required(name);
    QLocale plain = QLocale::c();
    plain.setNumberOptions(QLocale::RejectGroupSeparator);
    const Result<double> number = attempt([&] { return numberFrom(text, quantity, plain); });
    if (!number) {
        refuse(number.failure().message, fmt::format("--{}", name));
    }
    return number.value();
}

std::optional<std::size_t> Command::choice(const char* name, std::span<const std::string_view> keys) const {
    if (!has(name)) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(keys, lowered(text(name)), lowered);
    if (found == keys.end()) {
        refuse(phrase("expected {}, not “{}”", alternatives({keys.begin(), keys.end()}), shortened(text(name))),
               fmt::format("--{}", name));
    }
    return static_cast<std::size_t>(found - keys.begin());
}

void Command::forbidTogether(const char* one, const char* other) const {
    if (has(one) && has(other)) {
        refuse(phrase("give --{} or --{}, not both", one, other));
    }
}

QStringList Command::operands(const std::string& what) const {
    if (parser_.positionalArguments().isEmpty()) {
        refuse(phrase("{} is needed; try `slipway {} --help`", what, subcommand_.name));
    }
    return parser_.positionalArguments();
}

void Command::print(const std::string& text) const {
    out_ << text;
}

void Command::warn(const std::string& text) const {
    err_ << "slipway: " << phrase("warning: {}", printable(text)) << '\n';
}

} // namespace slipway::cli
