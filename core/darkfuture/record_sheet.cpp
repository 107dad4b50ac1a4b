#include "core/darkfuture/record_sheet.h"

#include "core/base/numbers.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/darkfuture/garage_tables.h"
#include "core/plot/scale.h"
#include "core/sheet/box_grid.h"
#include "core/sheet/card.h"
#include "core/sheet/table_block.h"

namespace slipway::darkfuture {
namespace {

using namespace sheet;

constexpr double diagramHeight = mm(46);
constexpr double diagramWidth = mm(29);
constexpr TextStyle boldStyle{6.5, true};

class Drafter {
public:
    Drafter(const Press& press, const Workshop& workshop, const Vehicle& vehicle, const Evaluation& result,
            const Garage& garage, double width)
        : press_(press), measurer_(press.measurer), workshop_(workshop), vehicle_(vehicle), result_(result),
          garage_(garage), units_{garage.metric}, width_(width) {}

    Blocks strips() {
        const std::string driver =
            vehicle_.driver.empty() ? phrase("Driver: ____________") : phrase("Driver: {}", vehicle_.driver);
        strips_ = headingStrips(press_, {vehicle_.title(), result_.costText(), result_.description, driver},
                                result_.problems, width_);
        addOverview();
        addDamage();
        addWeapons();
        addFuel();
        addCriticals();
        addTrip();
        extend(strips_, paragraph(measurer_, unpublishedFootnote(), noteStyle, width_));
        return std::move(strips_);
    }

private:
    void addSection(const std::string& title, const std::string& remark, Blocks content) {
        Blocks lead = listOf(space(mm(1.6)), rule(width_), space(mm(0.8)));
        extend(lead, sectionStrips(press_, title, remark, width_));
        // The title stays with what follows it.
        lead.push_back(std::move(content.front()));
        content.front() = stack(std::move(lead));
        extend(strips_, std::move(content));
    }

    /// An unknown figure is a line to write on.
    static std::string shown(const std::string& text) { return text == "–" ? "____" : text; }

    Block tableOf(const Table& table, double width) const {
        return stack(tableRows(measurer_, table, smallStyle, width));
    }

    void addOverview() {
        const double beside = std::max(mm(30), width_ - diagramWidth - mm(3));
        Table figures{{{phrase("Performance")}, numberColumn({})}};
        const Table performance = performanceTable(result_);
        for (std::size_t column = 0; column < performance.columns.size(); ++column) {
            figures.add({{performance.columns[column].heading()},
                         {.text = shown(performance.rows.front().cells[column].text), .tone = Tone::Strong}});
        }
        if (result_.secondHandling) {
            figures.rows.back().cells.front().text =
                result_.chassis->family == Family::Bike ? phrase("Handling/reduced") : phrase("Handling/HE");
        }
        Table armour{{{phrase("Armour")}, numberColumn({})}};
        bool hasPlastic = false;
        for (std::size_t facing = 0; facing < facingKeys.size(); ++facing) {
            const bool isPlastic = vehicle_.body == Body::Plastic || vehicle_.armour.at(facing).plastic > 0;
            hasPlastic = hasPlastic || isPlastic;
            armour.add({{nameOf(static_cast<Facing>(facing))},
                        {.text = shown(armourText(facing, isPlastic)), .tone = Tone::Strong}});
        }
        Blocks column =
            flow(listOf(tableOf(figures, beside), tableOf(armour, beside)), beside, mm(4), Align::Start);
        if (hasPlastic) {
            extend(column,
                   paragraph(measurer_,
                             phrase("p: points of plastic, which count in full against armour-piercing hits."),
                             noteStyle, beside));
        }
        if (result_.cruiseMpg.value) {
            extend(column, listOf(space(mm(1.5)), tableOf(rangeTable(result_, units_), beside)));
        }
        strips_.push_back(
            row(listOf(diagramBlock(measurer_, result_), stack(std::move(column))), mm(3), Align::Start));
        std::vector<std::string> equipment;
        for (const std::string& key : vehicle_.equipment) {
            const Part& part = *workshop_.part(key);
            equipment.push_back(shortened(part.name, 60) + (part.isOwn ? "*" : "") +
                                (part.note.empty() ? "" : " (" + part.note + ")"));
        }
        if (!equipment.empty()) {
            strips_.push_back(space(mm(1)));
            extend(strips_,
                   paragraph(measurer_, phrase("Equipment: {}.", joined(equipment, "; ")), smallStyle, width_));
        }
    }

    std::string armourText(std::size_t facing, bool isPlastic) const {
        const Reading& total = result_.armour.at(facing);
        const ExtraArmour& extra = vehicle_.armour.at(facing);
        if (!total.value || !isPlastic) {
            return total.text();
        }
        const int plastic =
            vehicle_.body == Body::Plastic ? static_cast<int>(*total.value) - extra.steel : extra.plastic;
        return plastic == *total.value ? total.text() + 'p' : phrase("{} ({}p)", total.text(), plastic);
    }

    Blocks boxLines(int count, Role role, double width, const BoxMaker& decorate = {}) const {
        const double box = press_.options.box();
        const int room = static_cast<int>(width / box + tolerance);
        const int across = count <= room ? room : std::max(boxesInRow, room / boxesInRow * boxesInRow);
        Blocks lines;
        for (int index = 0; index < count; ++index) {
            const Rect bounds{(index % std::min(across, room)) * box, 0, box, box};
            if (bounds.x == 0) {
                lines.emplace_back();
            }
            lines.back().add(tickBox(bounds, role, index + 1));
            if (decorate) {
                decorate(lines.back(), index, bounds);
            }
        }
        for (Block& line : lines) {
            putMarksOnTop(line);
        }
        return lines;
    }

    void addDamage() {
        if (!result_.damage.value) {
            addSection(phrase("Damage"), phrase("not published; write it in"), listOf(space(mm(5))));
            return;
        }
        const int points = static_cast<int>(*result_.damage.value);
        const Catalogue& catalogue = workshop_.catalogue();
        const std::string penalty =
            phrase("at each bar: −{} mph, −{}* acceleration, −{} handling", catalogue.thresholdSpeed,
                   workshop_.house().thresholdAcceleration, catalogue.thresholdHandling);
        addSection(phrase("Damage{}", result_.damage.isUnpublished ? "*" : ""),
                   result_.thresholds.empty() ? "" : penalty,
                   boxLines(points, Role::HullBox, width_, [&](Block& line, int index, const Rect& bounds) {
                       const int left = points - index;
                       const bool isThreshold = std::ranges::count(result_.thresholds, left) > 0;
                       if (isThreshold) {
                           line.add(solidBar({bounds.x, bounds.y, 1.4, bounds.height}, Role::Mark));
                       }
                       const Item number = mark(measurer_, std::to_string(left),
                                                {smallestType, isThreshold, isThreshold ? black : darkGrey},
                                                bounds.centre() + Point{isThreshold ? 0.7 : 0, 0});
                       if (bounds.contains(number.bounds)) {
                           line.add(number);
                       }
                   }));
    }

    static std::string weaponFigures(const Station& station) {
        const Part& weapon = *station.weapon;
        const auto figure = [](const std::string& name, const std::string& value) {
            return value.empty() ? "" : name + " " + (value == "?" ? "____" : shortened(value, 20));
        };
        return joined({figure(phrase("range"), weapon.range), figure(phrase("accuracy"), weapon.accuracy),
                       figure(phrase("damage"), weapon.damage), weapon.note,
                       station.facesRear() && weapon.isWeapon() ? phrase("fires to the rear") : "",
                       station.use.link > 0 ? phrase("link {}", station.use.link) : ""},
                      " · ");
    }

    void addWeapons() {
        Blocks lines;
        for (std::size_t index = 0; index < result_.stations.size(); ++index) {
            const Station& station = result_.stations[index];
            if (!station.weapon) {
                continue;
            }
            std::vector<std::string> marks;
            for (const Round& round : station.weapon->rounds) {
                marks.insert(marks.end(),
                             station.use.rounds.contains(round.id) ? station.use.rounds.at(round.id) : 0,
                             round.mark);
            }
            const std::string name =
                phrase("{} {}: {}{}{}", index + 1, station.mount.name, station.use.paired ? "2 × " : "",
                       shortened(station.weapon->name, 80), station.weapon->isOwn ? "*" : "");
            Blocks entry = listOf(space(lines.empty() ? 0 : mm(0.8)));
            extend(entry, paragraph(measurer_, name, boldStyle, width_));
            if (const std::string figures = joined({weaponFigures(station), roundsKey(station)}, " · ");
                !figures.empty()) {
                extend(entry, paragraph(measurer_, figures, smallStyle, width_));
            }
            entry.push_back(space(mm(0.3)));
            extend(entry,
                   boxLines(station.shots(), Role::Shot, width_, [&](Block& line, int shot, const Rect& bounds) {
                       if (shot < std::ssize(marks)) {
                           line.add(mark(measurer_, marks[shot], {smallestType}, bounds.centre()));
                       }
                   }));
            const bool isShort = heightOf(entry) < mm(40);
            extend(lines, isShort ? listOf(stack(std::move(entry))) : std::move(entry));
        }
        if (!lines.empty()) {
            addSection(phrase("Weapons"), phrase("a box is one shot"), std::move(lines));
        }
    }

    static std::string roundsKey(const Station& station) {
        std::vector<std::string> key;
        key.reserve(station.weapon->rounds.size());
        for (const Round& round : station.weapon->rounds) {
            const bool needsKey = station.use.rounds.contains(round.id) && round.mark != round.name;
            key.push_back(needsKey ? round.mark + ": " + round.name : "");
        }
        return joined(key, ", ");
    }

    void addFuel() {
        constexpr int mostBoxes = 50;
        const int largest = std::ranges::max(result_.tanks, {}, [](const FittedTank& each) {
                                return each.tank.gallons;
                            }).tank.gallons;
        const int perBox = std::max(1, static_cast<int>(plot::roundStep(static_cast<double>(largest) / mostBoxes)));
        const std::string star = result_.cruiseMpg.isUnpublished ? "*" : "";
        const auto buys = [&](bool highway) {
            return rounded(units_.distance(perBox * result_.mpg(highway)), 3) + star + " " + units_.distanceUnit();
        };
        const std::string size = phrase("a box is {} {}", rounded(units_.volume(perBox)), units_.volumeUnit());
        const std::string reach = result_.highwayFactor > 1
                                      ? phrase("{} in town, {} on the highway", buys(false), buys(true))
                                      : buys(false);
        Blocks tanks;
        for (const FittedTank& each : result_.tanks) {
            const int boxes = static_cast<int>(Rational(each.tank.gallons, perBox).ceil());
            const std::string kind = joined({each.tank.linked ? phrase("linked") : phrase("standard"),
                                             each.tank.armoured ? phrase("armoured") : ""},
                                            ", ");
            const std::string part = each.tank.gallons % perBox == 0 ? "" : phrase("last box part full");
            const double width = boxesInRow * press_.options.box();
            Blocks lines = paragraph(measurer_,
                                     joined({phrase("{}: {} {}", each.name,
                                                    rounded(units_.volume(each.tank.gallons)), units_.volumeUnit()),
                                             each.isBuiltIn ? "" : kind, part},
                                            ", "),
                                     {smallestType, true}, std::max(width, mm(30)));
            lines.push_back(space(mm(0.3)));
            extend(lines, boxLines(boxes, Role::FuelBox, width));
            lines.push_back(space(mm(1)));
            tanks.push_back(within(stack(std::move(lines)), std::max(width, mm(30)), Align::Start));
        }
        addSection(phrase("Fuel"), joined({size, result_.cruiseMpg.value ? reach : ""}, ": "),
                   flow(std::move(tanks), width_, mm(3), Align::Start));
    }

    void addCriticals() {
        strips_.push_back(tableOf(criticalTable(result_, workshop_), width_));
        strips_.push_back(space(mm(1)));
        extend(strips_, paragraph(measurer_, joined(criticalNotes(result_), " "), noteStyle, width_));
    }

    void addTrip() {
        if (!garage_.trip.empty() && result_.cruiseMpg.value) {
            addSection(phrase("Trip"), tripText(garage_),
                       paragraph(measurer_, tripVerdict(result_, garage_), smallStyle, width_));
            strips_.push_back(space(mm(1)));
        }
    }

    const Press& press_;
    const TextMeasurer& measurer_;
    const Workshop& workshop_;
    const Vehicle& vehicle_;
    const Evaluation& result_;
    const Garage& garage_;
    Units units_;
    double width_;
    Blocks strips_;
};

} // namespace

Block diagramBlock(const TextMeasurer& measurer, const Evaluation& vehicle) {
    constexpr double circle = mm(3.4);
    const Rect bounds{0, 0, diagramWidth, diagramHeight};
    Block block;
    block.add({bounds, Stamp{vehicle.chassis->diagram}, Role::Backdrop});
    std::vector<Rect> taken;
    for (int number = 1; const Station& station : vehicle.stations) {
        const Rect place = Rect::around(bounds.centre() + station.mount.at * (diagramHeight / 2), circle, circle);
        const bool isArmed = station.weapon != nullptr || station.filledBy != nullptr;
        // Mounts that exclude each other may share a place; the one without room is still in the list.
        if (station.exists && bounds.contains(place) &&
            std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(place); })) {
            const Ink empty = station.use.tank.gallons > 0 ? 0.75 : white;
            taken.push_back(place);
            block.add({place, Box{{isArmed ? black : empty}, circle / 2}, Role::Symbol, number});
            block.add(mark(measurer, std::to_string(number), {smallestType, true, isArmed ? white : black},
                           place.centre()));
        }
        ++number;
    }
    return block;
}

Blocks recordSheet(const Press& press, const Workshop& workshop, const Vehicle& vehicle, const Evaluation& result,
                   const Garage& garage) {
    const double narrow = narrowCardRoom(press.options);
    if (narrow >= std::max(mm(70), boxesInRow * press.options.box())) {
        if (Blocks strips = Drafter(press, workshop, vehicle, result, garage, narrow).strips();
            fitsOneCard(strips, press.options)) {
            return framed(press, std::move(strips), narrow, vehicle.title());
        }
    }
    const double whole = cardRoom(press.options, 1);
    return framed(press, Drafter(press, workshop, vehicle, result, garage, whole).strips(), whole, vehicle.title());
}

} // namespace slipway::darkfuture
