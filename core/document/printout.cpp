#include "core/document/printout.h"

#include "core/base/phrase.h"
#include "core/darkfuture/record_sheet.h"
#include "core/format/dark_future_rules.h"
#include "core/format/full_thrust_rules.h"
#include "core/format/pioneer_data.h"
#include "core/fullthrust/sheets/study_pages.h"
#include "core/pioneer/study_report.h"

namespace slipway {
namespace {

struct Printer {
    sheet::Packer& packer;
    const sheet::Press& press;
    const PrintJob& job;
    sheet::Progress progress;

    void operator()(const fullthrust::Fleet& fleet) const {
        const fullthrust::Rules rules = format::rulesOf(fleet);
        if (job.fuelCards.empty()) {
            addPack(packer, press, fleet, rules, job.pack, progress);
        }
        addFuelCards(packer, press, rules.fuelCard(), job.fuelCards);
    }

    void operator()(const pioneer::HyperdriveStudy& study) const {
        addReport(packer, press, study, format::pioneerLibrary(), job.selected);
    }

    void operator()(const darkfuture::Garage& garage) const {
        const darkfuture::Workshop workshop(format::darkFutureCatalogue(), garage);
        double done = 0;
        for (const Shared<darkfuture::Vehicle>& vehicle : garage.vehicles) {
            progress(done++ / static_cast<double>(garage.vehicles.size()));
            packer.add(recordSheet(press, workshop, *vehicle, evaluate(*vehicle, workshop), {garage.metric}));
        }
    }

    void operator()(const fullthrust::EngineStudy& study) const {
        if (job.fuelCards.empty()) {
            addReport(packer, press, study, job.selected);
        } else if (const fullthrust::Engine* engine = study.engineOrReference(job.selected)) {
            addFuelCards(packer, press, fullthrust::FuelCard(study.settingOf(*engine)), job.fuelCards);
        }
    }
};

} // namespace

std::vector<sheet::Page> pagesOf(const PrintJob& job, const sheet::TextMeasurer& measurer,
                                 const sheet::Progress& progress) {
    const sheet::Press press{measurer, job.options};
    sheet::Packer packer(job.options);
    double done = 0;
    for (const Content& content : job.contents) {
        const auto report = [&](double share) {
            if (progress) {
                progress((done + share) / static_cast<double>(job.contents.size()));
            }
        };
        std::visit(Printer{packer, press, job, report}, content);
        ++done;
    }
    std::vector<sheet::Page> pages = packer.takePages(job.loneCardAlone);
    if (pages.empty()) {
        refuse(phrase("there is nothing to print"));
    }
    return pages;
}

std::string nameOf(const Content& content) {
    const auto* fleet = std::get_if<fullthrust::Fleet>(&content);
    return fleet ? fleet->shortName() : std::visit([](const auto& held) { return held.name; }, content);
}

} // namespace slipway
