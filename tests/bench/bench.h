#pragma once

#include "app/cli/subcommands.h"
#include "tests/support/studio.h"
#include "tests/support/support.h"

namespace slipway::bench {

struct Goal {
    std::string goal;
    std::string baseline;
};

/// Does one named thing in the window.
using Step = std::function<void(const std::string& name, const std::function<void()>& act)>;

/// Times the jobs whose names contain a word, and lists the results.
class Bench {
public:
    explicit Bench(QString wanted) : wanted_(std::move(wanted)) {}

    QString path(const char* name) const { return folder_.filePath(qt(name)); }
    QString saved(const char* name, Content content) const;
    QString community(const char* name, const fullthrust::Fleet& fleet) const;

    /// The whole process, from start to exit.
    void process(const std::string& job, const Goal& goal, const std::function<QStringList()>& arguments,
                 cli::Exit worst = cli::AgainstRules);
    /// From a key press in the field until the window has repainted. Up and Down alternate, so each is a change.
    void edit(const char* job, const Goal& goal, const std::function<Content()>& content, const char* field,
              const std::function<void(test::Studio&)>& prepare = {});
    /// The longest that any of the steps keeps the window from its events.
    void freeze(const char* job, const std::function<Content()>& content,
                const std::function<void(test::Studio&, const Step&)>& steps);

    void print() const;

private:
    bool isWanted(const std::string& job) const { return qt(job).contains(wanted_, Qt::CaseInsensitive); }
    void report(const std::string& job, double milliseconds, double mebibytes, const Goal& goal);

    QString wanted_;
    QTemporaryDir folder_;
    Table results_{{{"Job"}, numberColumn("Time", "ms"), numberColumn("Peak", "MiB"), {"Goal"}, {"ftShipBuilder"}}};
};

} // namespace slipway::bench
