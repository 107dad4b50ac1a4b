#include "core/fullthrust/ship/system_table.h"

#include "core/base/phrase.h"
#include "core/base/text.h"

#include <set>

namespace slipway::fullthrust {
namespace {

std::string detailedName(const Fitting& fitting) {
    std::vector<std::string> details;
    for (const std::string& id : fitting.system->options) {
        const Option* option = fitting.type ? fitting.price->option(id) : nullptr;
        details.push_back(option && !option->isBoat() ? option->name : "");
        details.back() = option && option->isBoat() ? option->mark : details.back();
    }
    details.push_back(fitting.system->turret() != 0 ? phrase("in turret") : "");
    details.push_back(fitting.type && fitting.type->isHouseRule ? phrase("house rule") : "");
    const std::string detail = joined(details, ", ");
    return detail.empty() ? fitting.name() : phrase("{} ({})", fitting.name(), detail);
}

} // namespace

Table systemTable(const Design& design, const Rules& rules, const Diagnostics& problems) {
    std::set<Id> atFault;
    for (const Diagnostic& problem : problems) {
        atFault.insert(problem.severity == Severity::Error ? problem.subject : 0);
    }
    Table table{{{phrase("System")},
                 numberColumn(phrase("Count")),
                 {phrase("Arcs")},
                 numberColumn(phrase("Mass")),
                 numberColumn(phrase("Points"))}};
    for (const Fitting& fitting : fittingsOf(design, rules)) {
        const System& system = *fitting.system;
        const bool hasArcs = fitting.type != nullptr && fitting.mount(design).hasArcs();
        table.rows.push_back(
            {system.id,
             {{.text = detailedName(fitting), .tone = atFault.contains(system.id) ? Tone::Bad : Tone::Normal},
              exactCell(system.count),
              {.text = hasArcs ? orElse(system.arcs.names(), "–") : "", .tip = hasArcs ? system.arcs.names() : ""},
              exactCell(fitting.cost.mass, massWorking(fitting, design)),
              exactCell(fitting.cost.points, pointsWorking(fitting, design))}});
    }
    return table;
}

std::vector<std::pair<Id, std::string>> hostsIn(const Design& design, const Rules& rules, std::string_view tag) {
    std::vector<std::pair<Id, std::string>> hosts;
    for (const System& system : design.systems) {
        if (const SystemType* type = rules.type(system.type); type && type->is(tag)) {
            hosts.emplace_back(system.id, phrase("{}: {}", hosts.size() + 1, type->nameAt(system.size)));
        }
    }
    return hosts;
}

} // namespace slipway::fullthrust
