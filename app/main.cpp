#include "app/cli/subcommands.h"
#include "ui/files/language.h"
#include "ui/shell/dark_style.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QWindow>

#include <csignal>
#include <iostream>

namespace {

using namespace slipway;

#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
constexpr bool mayLackDisplay = true;
#else
constexpr bool mayLackDisplay = false;
#endif

void introduce() {
    QCoreApplication::setOrganizationName(u"Slipway"_s);
    QCoreApplication::setApplicationName(u"Slipway"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(SLIPWAY_VERSION));
    followUsersLocale();
}

int runSubcommand(const cli::Subcommand& subcommand, int argc, char** argv) {
    const bool draws = subcommand.draws || std::any_of(argv, argv + argc, [](std::string_view word) {
                           return word.starts_with("--plot");
                       });
    if (draws && mayLackDisplay) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
    }
    // Qt's remarks on the machine's setup are not this command's to pass on.
    qputenv("QT_LOGGING_RULES", "*.warning=false");
    const std::unique_ptr<QCoreApplication> application =
        draws ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    introduce();
    return cli::run(QCoreApplication::arguments().mid(1), std::cout, std::cerr);
}

int runStudio(int argc, char** argv) {
    if (mayLackDisplay && std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                              qEnvironmentVariableIsEmpty)) {
        const QCoreApplication application(argc, argv);
        introduce();
        std::cerr << "slipway: "
                  << phrase(
                         "there is no display to open a window on; `slipway --help` lists what works without one")
                  << '\n';
        return cli::Unusable;
    }
    const QApplication application(argc, argv);
    introduce();
    QApplication::setWindowIcon(QIcon(u":/icons/slipway.svg"_s));
    mendDarkStyle();
    MainWindow window;
    window.start(QCoreApplication::arguments().mid(1));
    if (qEnvironmentVariableIsSet("SLIPWAY_QUIT_WHEN_DRAWN")) {
        // This is how the benchmark times a launch: a window is painted as it is exposed.
        while (!window.windowHandle()->isExposed()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        QApplication::processEvents();
        return cli::Done;
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // A write past a limit on file size must fail, and be reported, rather than end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const std::string_view first = argc > 1 ? argv[1] : "";
    if (const cli::Subcommand* subcommand = cli::subcommandNamed(first)) {
        return runSubcommand(*subcommand, argc, argv);
    }
    return cli::isForStudio(first) ? runStudio(argc, argv) : runSubcommand({}, argc, argv);
}
