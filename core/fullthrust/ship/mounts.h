#pragma once

#include "core/fullthrust/ship/catalogue.h"

namespace slipway::fullthrust {

/// The arcs with which a weapon of one size can be bought.
class Mount {
public:
    Mount(const Price& price, int size, bool beta);

    bool hasArcs() const { return !counts_.empty(); }
    /// The numbers of arcs on offer, rising.
    const std::vector<int>& counts() const { return counts_; }
    bool isBroadside(int count) const { return broadside_ && count == 2; }
    bool allows(Arcs arcs) const;

    /// The count on offer that the community's tool reads this one as.
    int standInFor(int count) const;
    /// Legal arcs as near as can be to this many, facing this way.
    Arcs facing(int arc, int count) const;
    Arcs usual() const;
    /// A click opens or closes an arc where the result is legal, and otherwise turns the weapon to face it.
    Arcs afterClick(Arcs arcs, int arc) const;
    /// Steps to the next count on offer, and from the last to the first.
    Arcs widened(Arcs arcs) const;
    /// The next legal position clockwise, or anticlockwise for -1.
    Arcs turned(Arcs arcs, int direction) const;

private:
    bool offers(int count) const;

    std::vector<int> counts_;
    std::array<int, arcCount> standIns_{};
    bool broadside_ = false;
};

} // namespace slipway::fullthrust
