#include "core/fullthrust/sheets/rings.h"

#include <mutex>

namespace slipway::fullthrust {
namespace {

using namespace sheet;

Figure roundRing(Arcs arcs, double turn) {
    Figure figure{circle({}, 1, hollow)};
    for (int arc = 0; arc < arcCount; ++arc) {
        const double from = turn + arc * 60 - 30;
        if (arcs.has(arc) && arcs.has(arc - 1)) {
            figure.push_back({{polar(ringCentre, from), polar(1, from)}, false, false, {}});
        } else if (!arcs.has(arc) && (arcs.has(arc - 1) || (arcs.count() == 0 && arc == 0))) {
            int closed = 1;
            while (closed < arcCount && !arcs.has(arc + closed)) {
                ++closed;
            }
            figure.push_back(sector({}, ringCentre, 1, from, from + closed * 60, solid));
        }
    }
    figure.push_back(circle({}, ringCentre, {}));
    return figure;
}

Figure angularRing(Ring ring, Arcs arcs, double turn) {
    Figure figure;
    for (int arc = 0; arc < arcCount; ++arc) {
        const double middle = turn + arc * 60;
        const double inner = ring == Ring::Star ? std::numbers::inv_sqrt3 : ringCentre;
        Shape cell{
            {polar(inner, middle + 30), polar(inner, middle - 30)}, false, true, {arcs.has(arc) ? white : black}};
        if (ring == Ring::Star) {
            cell.points.push_back(polar(1, middle));
        } else {
            cell.points.insert(cell.points.end(), {polar(1, middle - 30), polar(1, middle + 30)});
        }
        figure.push_back(cell);
    }
    return figure;
}

} // namespace

const Figure& ringFigure(Ring ring, Arcs arcs, bool beta) {
    static std::mutex guard;
    static std::map<std::tuple<Ring, int, bool>, Figure> made;
    const std::scoped_lock lock(guard);
    Figure& figure = made[{ring, arcs.bits(), beta}];
    if (figure.empty()) {
        figure = ring == Ring::Round ? roundRing(arcs, beta ? 30 : 0) : angularRing(ring, arcs, beta ? 30 : 0);
    }
    return figure;
}

} // namespace slipway::fullthrust
