#include "core/fullthrust/ship/mounts.h"

namespace slipway::fullthrust {
namespace {

Arcs flank(bool port) {
    return Arcs::run(port ? 4 : 1, 2);
}

} // namespace

Mount::Mount(const Price& price, int size, bool beta) {
    const auto* table = std::get_if<MassByArcs>(&price.mass);
    const int row = table ? std::clamp(size, 1, static_cast<int>(table->classes.size())) : 0;
    broadside_ = table != nullptr && table->broadsideClass == row;
    for (int count = 1; count <= arcCount; ++count) {
        int& standIn = standIns_.at(count - 1);
        if (table) {
            const MassByArcs::Offer& offer = table->classes[row - 1].at(count - 1);
            standIn = offer.mass ? count : offer.readAs;
            standIn += beta && isBroadside(standIn) ? 1 : 0;
        } else {
            standIn = std::holds_alternative<Housing>(price.mass) ? std::max(count, 2) : price.arcs;
        }
        if (standIn == count) {
            counts_.push_back(count);
        }
    }
}

bool Mount::offers(int count) const {
    return std::ranges::binary_search(counts_, count);
}

bool Mount::allows(Arcs arcs) const {
    if (!hasArcs()) {
        return true;
    }
    if (isBroadside(arcs.count()) && arcs != flank(true) && arcs != flank(false)) {
        return false;
    }
    const bool boughtArcByArc = counts_.size() == arcCount;
    return offers(arcs.count()) && (arcs.isRun() || boughtArcByArc);
}

int Mount::standInFor(int count) const {
    return standIns_.at(std::clamp(count, 1, arcCount) - 1);
}

Arcs Mount::facing(int arc, int count) const {
    if (!hasArcs()) {
        return {};
    }
    const auto atLeast = std::ranges::lower_bound(counts_, count);
    count = atLeast == counts_.end() ? counts_.back() : *atLeast;
    return isBroadside(count) ? flank(arc >= 3) : Arcs::centredOn(arc, count);
}

Arcs Mount::usual() const {
    return facing(0, broadside_ && !offers(1) ? 3 : 1);
}

Arcs Mount::afterClick(Arcs arcs, int arc) const {
    if (allows(arcs.toggled(arc))) {
        return arcs.toggled(arc);
    }
    if (arcs.count() == arcCount && counts_.size() > 1) {
        return facing(arc, counts_[counts_.size() - 2]);
    }
    return facing(arc, arcs.count());
}

Arcs Mount::widened(Arcs arcs) const {
    const int middle = arcs.count() == arcCount ? 0 : (arcs.first() + (arcs.count() - 1) / 2) % arcCount;
    return facing(middle, hasArcs() && arcs.count() >= counts_.back() ? 1 : arcs.count() + 1);
}

Arcs Mount::turned(Arcs arcs, int direction) const {
    for (int steps = 1; steps < arcCount; ++steps) {
        if (allows(arcs.turned(steps * direction))) {
            return arcs.turned(steps * direction);
        }
    }
    return arcs.turned(direction);
}

} // namespace slipway::fullthrust
