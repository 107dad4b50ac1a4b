#include "core/fullthrust/sheets/system_area.h"

#include "core/fullthrust/sheets/pieces.h"

namespace slipway::fullthrust {
namespace {

using namespace sheet;

constexpr double rowGap = mm(1.2);
constexpr double pieceGap = mm(2.2);

struct Placed {
    Piece piece;
    Rect bounds; ///< From the centre line.
};

auto kindOf(const Piece& piece) {
    // Types lie in the catalogue's order, which runs from the middle of a row outward.
    return std::tuple(piece.fitting->type, -piece.fitting->system->size);
}

/// Like pieces pair off to either side; odd ones stay in the middle.
Pieces symmetric(Pieces pieces) {
    Pieces left;
    Pieces middle;
    Pieces right;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        const bool isPair = at + 1 < pieces.size() && kindOf(pieces[at]) == kindOf(pieces[at + 1]);
        (isPair ? left : middle).push_back(std::move(pieces[at]));
        if (isPair) {
            right.push_back(std::move(pieces[++at]));
        }
    }
    std::ranges::reverse(left);
    std::ranges::move(middle, std::back_inserter(left));
    std::ranges::move(right, std::back_inserter(left));
    return left;
}

Pieces takeFront(Pieces& pieces, int count) {
    const auto end = pieces.begin() + std::min<std::ptrdiff_t>(count, std::ssize(pieces));
    Pieces front(std::make_move_iterator(pieces.begin()), std::make_move_iterator(end));
    pieces.erase(pieces.begin(), end);
    return front;
}

int ceilingOf(std::size_t count, int shares) {
    return static_cast<int>(Rational(static_cast<Whole>(count), shares).ceil());
}

class Area {
public:
    explicit Area(double width) : width_(width) {}

    /// Bow guns first, then those abeam around the all-round ones, then those that face aft.
    void addWeapons(Pieces weapons, bool beta) {
        const auto bearingOf = [beta](const Piece& piece) {
            const Arcs arcs = piece.fitting->system->arcs;
            return arcs.count() == 0 ? 0 : arcs.bearing(beta);
        };
        std::ranges::stable_sort(weapons, {}, [&](const Piece& piece) {
            return std::tuple(std::abs(bearingOf(piece).value_or(0)), kindOf(piece));
        });
        std::array<std::array<Pieces, 3>, 3> tiers;
        for (Piece& piece : weapons) {
            const std::optional<int> bearing = bearingOf(piece);
            const int offBow = bearing ? std::abs(*bearing) : 90;
            const int tier = (offBow > 45 ? 1 : 0) + (offBow >= 120 ? 1 : 0);
            const int side = bearing.value_or(0) % 180 == 0 ? 1 : 2 * static_cast<int>(*bearing > 0);
            tiers.at(tier).at(side).push_back(std::move(piece));
        }
        for (auto& [port, centre, starboard] : tiers) {
            addTier(port, centre, starboard);
        }
    }

    /// In centred rows of about equal length.
    void addRows(Pieces pieces, bool mirrored) {
        if (mirrored) {
            std::ranges::stable_sort(pieces, {}, kindOf);
        }
        double left = 0;
        for (const Piece& piece : pieces) {
            left += piece.block.width + pieceGap;
        }
        while (!pieces.empty()) {
            const double share = left / std::ceil(left / (width_ + pieceGap));
            double used = 0;
            int count = 0;
            for (; count < std::ssize(pieces) &&
                   (count == 0 || (used < share - tolerance && used + pieces[count].block.width <= width_));
                 ++count) {
                used += pieces[count].block.width + pieceGap;
            }
            left -= used;
            Pieces line = takeFront(pieces, count);
            addRow(mirrored ? symmetric(std::move(line)) : std::move(line), used - pieceGap);
        }
    }

    /// Moves each dragged piece to the free spot nearest to the one asked for.
    void applyPlaces() {
        const double deepest = height_ + weaponCell;
        std::vector<std::pair<Placed, Place>> dragged;
        std::erase_if(placed_, [&](const Placed& each) {
            const std::vector<Place>& places = each.piece.fitting->system->places;
            const auto place = std::ranges::find(places, each.piece.part, &Place::part);
            if (place != places.end()) {
                dragged.emplace_back(each, *place);
            }
            return place != places.end();
        });
        for (auto& [each, place] : dragged) {
            const double room = std::max(0.0, width_ - each.bounds.width) / 2;
            each.bounds.x = std::clamp(mm(place.across), -room, room) - each.bounds.width / 2;
            each.bounds.y = std::clamp(mm(place.down), 0.0, deepest);
            each.bounds = nearestFree(each.bounds);
            placed_.push_back(std::move(each));
        }
    }

    double height() const { return height_; }

    /// Cut wherever no piece is in the way, so that a page can break there.
    Blocks strips(bool sizesOnly) {
        std::ranges::stable_sort(placed_, {}, [](const Placed& each) { return each.bounds.y; });
        Blocks strips = listOf(space(0, width_));
        strips.back().add({{width_ / 2, 0, 0, 0}, Box{}, Role::Handle});
        double top = 0;
        for (auto& [piece, bounds] : placed_) {
            if (const double bottom = top + strips.back().height; bounds.y > bottom + tolerance) {
                extend(strips, listOf(space(bounds.y - bottom), space(0, width_)));
                top = bounds.y;
            }
            if (sizesOnly && !strips.back().items.empty()) {
                piece.block.items.clear();
            } else {
                piece.block.add({{0, 0, bounds.width, bounds.height},
                                 Box{},
                                 Role::Handle,
                                 piece.fitting->system->id,
                                 piece.part});
            }
            strips.back().place(std::move(piece.block), {bounds.x + width_ / 2, bounds.y - top});
        }
        strips.push_back(space(placed_.empty() ? 0 : mm(2)));
        return strips;
    }

private:
    void put(Piece piece, double centre, double top) {
        const Rect bounds{centre - piece.block.width / 2, top, piece.block.width, piece.block.height};
        height_ = std::max(height_, bounds.bottom() + rowGap);
        placed_.push_back({std::move(piece), bounds});
    }

    void addRow(Pieces line, double used) {
        double tallest = 0;
        for (const Piece& piece : line) {
            tallest = std::max(tallest, piece.block.items.front().bounds.height);
        }
        const double top = height_;
        double x = -used / 2;
        for (Piece& piece : line) {
            const double width = piece.block.width;
            const double drop = (tallest - piece.block.items.front().bounds.height) / 2;
            put(std::move(piece), x + width / 2, top + drop);
            x += width + pieceGap;
        }
    }

    void addTier(Pieces& port, Pieces& centre, Pieces& starboard) {
        const int across = static_cast<int>(width_ / weaponCell);
        const std::size_t pairs = std::max(port.size(), starboard.size());
        int lines = 1;
        while (std::max(1, ceilingOf(centre.size(), lines)) + 2 * ceilingOf(pairs, lines) > across) {
            ++lines;
        }
        for (; lines > 0; --lines) {
            const double top = height_;
            const int eachSide = ceilingOf(std::max(port.size(), starboard.size()), lines);
            Pieces middle = symmetric(takeFront(centre, ceilingOf(centre.size(), lines)));
            const double edge = (std::max<double>(1, static_cast<double>(middle.size())) - 1) / 2;
            double cell = -edge;
            for (Piece& piece : middle) {
                put(std::move(piece), cell++ * weaponCell, top);
            }
            for (const int side : {-1, 1}) {
                cell = edge;
                for (Piece& piece : takeFront(side < 0 ? port : starboard, eachSide)) {
                    put(std::move(piece), side * ++cell * weaponCell, top);
                }
            }
        }
    }

    Rect nearestFree(const Rect& wanted) const {
        const auto isFree = [&](const Rect& spot) {
            const Rect padded = spot.inset(-mm(0.5));
            return spot.y >= 0 && spot.x >= -width_ / 2 - tolerance && spot.right() <= width_ / 2 + tolerance &&
                   std::ranges::none_of(placed_,
                                        [&](const Placed& other) { return other.bounds.overlaps(padded); });
        };
        for (int distance = 0;; ++distance) {
            for (int degrees = 0; degrees < 360; degrees += 45) {
                const Point step = polar(mm(distance), 90 + degrees);
                if (const Rect spot{wanted.x + step.x, wanted.y + step.y, wanted.width, wanted.height};
                    isFree(spot)) {
                    return spot;
                }
            }
        }
    }

    double width_;
    double height_ = 0;
    std::vector<Placed> placed_;
};

} // namespace

Blocks systemStrips(const Drawing& drawing, double width) {
    SortedPieces pieces = piecesOf(drawing, width);
    Area area(width);
    area.addWeapons(std::move(pieces.weapons), drawing.design.betaArcs);
    area.addRows(std::move(pieces.clusters), false);
    area.addRows(std::move(pieces.small), true);
    area.addRows(std::move(pieces.spaces), false);
    // Dragged pieces may leave nowhere to break a page, so an area that could need a break keeps its own order.
    if (area.height() < drawing.press.options.printable().height / 2) {
        area.applyPlaces();
    }
    return area.strips(drawing.press.sizesOnly);
}

Place placeAfterDrag(const Page& card, const Item& handle, Point by) {
    const auto origin = std::ranges::find_if(
        card.items, [](const Item& item) { return item.role == Role::Handle && item.subject == 0; });
    const Rect from = origin == card.items.end() ? Rect{} : origin->bounds;
    return {handle.part, static_cast<int>(std::lround((handle.bounds.centre().x + by.x - from.x) / mm(1))),
            std::max(0, static_cast<int>(std::lround((handle.bounds.y + by.y - from.y) / mm(1))))};
}

} // namespace slipway::fullthrust
