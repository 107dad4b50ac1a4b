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
    sheet::Booklet& booklet;
    const sheet::Press& press;
    const PrintJob& job;
    Progress progress;

    void operator()(const fullthrust::Fleet& fleet) const {
        const fullthrust::Rules rules = format::rulesOf(fleet);
        if (job.fuelCards.empty()) {
            addPack(booklet, press, fleet, rules, job.pack, progress);
        }
        addFuelCards(booklet, press, rules.fuelCard(), job.fuelCards);
    }

    void operator()(const pioneer::HyperdriveStudy& study) const {
        addReport(booklet, press, study, format::pioneerLibrary(), job.selected);
    }

    void operator()(const darkfuture::Garage& garage) const {
        const auto workshop = std::make_shared<const darkfuture::Workshop>(format::darkFutureCatalogue(), garage);
        const Shared kept(garage);
        double done = 0;
        for (const Shared<darkfuture::Vehicle>& vehicle : garage.vehicles) {
            progress(done++ / static_cast<double>(garage.vehicles.size()));
            booklet.add(press.measurer, [workshop, vehicle, kept](const sheet::Press& given) {
                return recordSheet(given, *workshop, *vehicle, evaluate(*vehicle, *workshop), *kept);
            });
        }
    }

    void operator()(const fullthrust::EngineStudy& study) const {
        if (job.fuelCards.empty()) {
            addReport(booklet, press, study, job.selected);
        } else if (const fullthrust::Engine* engine = study.engineOrReference(job.selected)) {
            addFuelCards(booklet, press, fullthrust::FuelCard(study.settingOf(*engine)), job.fuelCards);
        }
    }
};

} // namespace

sheet::Booklet bookletOf(const PrintJob& job, const sheet::TextMeasurer& measurer, const Progress& progress) {
    const sheet::Press press{measurer, job.options};
    sheet::Booklet booklet(job.options);
    double done = 0;
    for (const Content& content : job.contents) {
        const auto report = [&](double share) {
            if (progress) {
                progress((done + share) / static_cast<double>(job.contents.size()));
            }
        };
        std::visit(Printer{booklet, press, job, report}, content);
        ++done;
    }
    if (booklet.size() == 0) {
        refuse(phrase("there is nothing to print"));
    }
    if (job.loneCardAlone) {
        booklet.cropToLoneCard();
    }
    return booklet;
}

} // namespace slipway
