#pragma once

#include "app/cli/subcommands.h"
#include "ui/files/files.h"

#include <QCommandLineParser>

#include <span>

namespace slipway::cli {

/// One run of a subcommand: its arguments and its streams. Bad usage is refused.
class Command {
public:
    Command(const Subcommand& subcommand, QStringList arguments, std::ostream& out, std::ostream& err);

    /// An option with a value if `value` names one. Names are separated by commas: "o,output".
    void option(const char* names, const char* value, const std::string& description);
    /// Gives false if help was asked for, and has been given.
    bool parse(const char* operands, const char* example);

    bool has(const char* name) const { return parser_.isSet(qt(name)); }
    std::string text(const char* name) const { return parser_.value(qt(name)).toStdString(); }
    QStringList values(const char* name) const { return parser_.values(qt(name)); }
    QString required(const char* name) const;
    /// Always with a decimal point, so that a script means the same everywhere.
    std::optional<double> number(const char* name, const Quantity& quantity) const;
    double requiredNumber(const char* name, const Quantity& quantity) const;
    std::optional<std::size_t> choice(const char* name, std::span<const std::string_view> keys) const;
    void forbidTogether(const char* one, const char* other) const;
    /// At least one; `what` names it for the message.
    QStringList operands(const std::string& what) const;

    void print(const std::string& text) const;
    void warn(const std::string& text) const;

private:
    const Subcommand& subcommand_;
    QStringList arguments_;
    std::ostream& out_;
    std::ostream& err_;
    QCommandLineParser parser_;
    std::vector<std::pair<std::string, std::string>> help_;
};

Exit check(Command& command);
Exit sheet(Command& command);
Exit convert(Command& command);
Exit engine(Command& command);
Exit burn(Command& command);
Exit jump(Command& command);
Exit range(Command& command);

} // namespace slipway::cli
