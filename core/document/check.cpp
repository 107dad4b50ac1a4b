#include "core/document/check.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/darkfuture/garage_tables.h"
#include "core/format/dark_future_rules.h"
#include "core/format/full_thrust_rules.h"
#include "core/format/pioneer_data.h"
#include "core/fullthrust/campaign/log_tables.h"
#include "core/fullthrust/fleet/roster.h"
#include "core/fullthrust/ship/design_help.h"

namespace slipway {
namespace {

using namespace fullthrust;

struct Checker {
    format::CheckReport& report;
    const Diagnostics& notes;
    const std::string& file;

    // A study that could be read breaks no rule.
    void operator()(const EngineStudy& /*study*/) const {}

    void operator()(const pioneer::HyperdriveStudy& study) const {
        for (const pioneer::Outfit& outfit : outfitsOf(study, format::pioneerLibrary())) {
            for (const Diagnostic& problem : outfit.problems()) {
                report.problems.push_back(
                    error(problem.code, shortened(outfit.title(), 80) + ": " + problem.message, file));
            }
        }
    }

    void operator()(const darkfuture::Garage& garage) const {
        const darkfuture::Workshop workshop(format::darkFutureCatalogue(), garage);
        darkfuture::Inventory inventory;
        inventory.update(garage, workshop, false);
        for (const Shared<darkfuture::Vehicle>& vehicle : garage.vehicles) {
            darkfuture::Evaluation result = inventory.of(vehicle->id);
            // It points into the workshop.
            result.chassis = nullptr;
            report.vehicles.push_back({file, vehicle, std::move(result)});
        }
        report.vehicleTables.push_back(vehicleTable(garage, inventory));
        addWhole(inventory.problems());
    }

    void addWhole(Diagnostics problems) const {
        for (Diagnostic& problem : problems) {
            problem.place = file;
            report.problems.push_back(std::move(problem));
        }
    }

    void operator()(const Fleet& fleet) const {
        const Rules rules = format::rulesOf(fleet);
        Evaluations evaluations;
        evaluations.update(fleet, rules, false);
        std::multimap<Id, const Diagnostic*> notesByDesign;
        for (const Diagnostic& note : notes) {
            notesByDesign.emplace(note.subject, &note);
        }
        for (const Shared<Design>& design : fleet.designs) {
            Evaluation totals = evaluations.of(design->id);
            const auto [first, last] = notesByDesign.equal_range(design->id);
            if (design->mass > 0) {
                std::for_each(first, last, [&](const auto& note) { totals.problems.push_back(*note.second); });
            }
            report.designs.push_back({file, design, std::move(totals), smallestMass(*design, rules)});
        }
        for (const Vessel& vessel : vesselsOf(fleet)) {
            if (vessel.ship) {
                report.ships.push_back(
                    {file, vessel.ship->name, vessel.design->name, evaluations.ledger().now(vessel.ship->id)});
            }
        }
        addWhole(rosterOf(fleet, vesselsOf(fleet), evaluations).problems);
    }
};

} // namespace

std::string problemLines(const std::string& owner, const Diagnostics& problems) {
    std::string lines;
    for (const Diagnostic& problem : problems) {
        lines += printable(phrase("{}: {}: {} [{}]", owner.empty() ? problem.place : owner,
                                  problem.severity == Severity::Error ? phrase("error") : phrase("advice"),
                                  problem.message, problem.code)) +
                 '\n';
    }
    return lines;
}

void addToCheck(format::CheckReport& report, const format::Opened& opened, const std::string& file) {
    std::visit(Checker{report, opened.notes, file}, opened.content);
}

std::string checkText(const format::CheckReport& report) {
    std::string problems = problemLines({}, report.problems);
    Table designs{{{phrase("Design")},
                   numberColumn(phrase("Mass")),
                   numberColumn(phrase("Used")),
                   numberColumn(phrase("Points")),
                   numberColumn(phrase("CPV")),
                   numberColumn(phrase("Fuel"), phrase("boxes")),
                   numberColumn(phrase("Box"), phrase("t")),
                   {phrase("Legal")}}};
    for (const auto& entry : report.designs) {
        const Evaluation& totals = entry.totals;
        const std::string name = shortened(entry.design->title());
        designs.add({{name},
                     exactCell(entry.design->mass),
                     exactCell(totals.massUsed),
                     exactCell(totals.points),
                     exactCell(totals.cpv),
                     totals.fuel ? exactCell(totals.fuel->boxes) : Cell{"–"},
                     totals.fuel ? numberCell(totals.fuel->tonsPerBox) : Cell{"–"},
                     {totals.legal() ? phrase("yes") : phrase("no")}});
        problems += problemLines(name, totals.problems);
    }
    Table ships{{{phrase("Ship")},
                 {phrase("Design")},
                 numberColumn(phrase("Fuel"), phrase("boxes")),
                 numberColumn(phrase("Left"), phrase("boxes")),
                 numberColumn(phrase("To fill"), phrase("t")),
                 {phrase("Damage")}}};
    for (const auto& [file, name, design, now] : report.ships) {
        ships.add({{shortened(name)},
                   {shortened(design)},
                   exactCell(now.track->boxes),
                   exactCell(now.left()),
                   numberCell(now.tonsToOrder(), {}, 5),
                   {damageText(now.state)}});
    }
    std::vector<std::string> parts{designs.rows.empty() ? "" : aligned(designs),
                                   ships.rows.empty() ? "" : aligned(ships)};
    for (const Table& vehicles : report.vehicleTables) {
        parts.push_back(aligned(vehicles) + darkfuture::unpublishedFootnote() + '\n');
    }
    for (const auto& entry : report.vehicles) {
        problems += problemLines(shortened(entry.vehicle->title()), entry.result.problems);
    }
    parts.push_back(problems);
    return orElse(joined(parts, "\n"), phrase("Nothing is wrong, and there are no designs to check.\n"));
}

} // namespace slipway
