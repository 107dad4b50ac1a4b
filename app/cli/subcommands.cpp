#include "app/cli/subcommands.h"

#include "app/cli/command.h"
#include "core/base/phrase.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <ostream>

namespace slipway::cli {
namespace {

constexpr std::array subcommands{
    Subcommand{"check", marked("Price designs and say what is wrong with them"), check},
    Subcommand{"sheet", marked("Print documents and ships to PDF, SVG or PNG"), sheet, true},
    Subcommand{"convert", marked("Write a fleet as .slipway, community .json or a .csv roster"), convert},
    Subcommand{"engine", marked("Turn a real engine into a map scale and fuel breakpoints"), engine},
    Subcommand{"burn", marked("Work out the fuel boxes that a ship's orders burn, one argument a turn"), burn},
    Subcommand{"jump", marked("Give a Pioneer hyperdrive's range, fuel and time under three models"), jump},
    Subcommand{"range", marked("Give a Dark Future vehicle's MPG and range, with extra tanks"), range},
};

std::string overview() {
    std::string text = phrase("Slipway: a design studio for ships and vehicles whose fuel matters.\n\n"
                              "Usage: slipway [FILE...]        open the studio\n"
                              "       slipway SUBCOMMAND ...   needs no display; each has --help\n\n");
    for (const Subcommand& subcommand : subcommands) {
        text += fmt::format("  {:9} {}\n", subcommand.name, translated(subcommand.summary));
    }
    return text + phrase("\nExit codes: 0 done; 1 against the rules; 2 bad usage, or a file that cannot be read or "
                         "written.\n");
}

Exit dispatch(const QStringList& arguments, std::ostream& out, std::ostream& err) {
    const std::string first = arguments.value(0).toStdString();
    if (const Subcommand* subcommand = subcommandNamed(first)) {
        Command command(*subcommand, arguments, out, err);
        return subcommand->run(command);
    }
    if (first == "--version") {
        out << "slipway " << QCoreApplication::applicationVersion().toStdString() << '\n';
    } else if (first == "--help" || first == "-h" || first == "help") {
        out << overview();
    } else {
        refuse(phrase("“{}” is not a subcommand, an option or a file; try `slipway --help`", shortened(first)));
    }
    return Done;
}

} // namespace

const Subcommand* subcommandNamed(std::string_view name) {
    const auto at =
        static_cast<std::size_t>(std::ranges::find(subcommands, name, &Subcommand::name) - subcommands.begin());
    return at < subcommands.size() ? &subcommands.at(at) : nullptr;
}

bool isForStudio(std::string_view first) {
    return first.empty() || QFileInfo::exists(qt(first)) ||
           (!first.starts_with('-') && first.find_first_of("./\\") != std::string_view::npos);
}

int run(const QStringList& arguments, std::ostream& out, std::ostream& err) {
    const Result<Exit> outcome = attempt([&] {
        const Exit exit = dispatch(arguments, out, err);
        if (!out.flush()) {
            refuse(phrase("the output could not be written"));
        }
        return exit;
    });
    if (!outcome) {
        err << "slipway: " << printable(outcome.failure().placeAndMessage()) << '\n';
    }
    return outcome ? outcome.value() : Unusable;
}

} // namespace slipway::cli
