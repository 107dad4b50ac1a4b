#pragma once

#include <QStringList>

#include <iosfwd>
#include <string_view>

namespace slipway::cli {

class Command;

enum Exit { Done = 0, AgainstRules = 1, Unusable = 2 };

struct Subcommand {
    std::string_view name;
    std::string_view summary;
    Exit (*run)(Command&) = nullptr;
    bool draws = false;
};

const Subcommand* subcommandNamed(std::string_view name);
/// Whether a first argument that is no subcommand is a file for the studio, or nothing.
bool isForStudio(std::string_view first);

/// Runs the subcommand that the arguments begin with, or answers --help and --version.
int run(const QStringList& arguments, std::ostream& out, std::ostream& err);

} // namespace slipway::cli
