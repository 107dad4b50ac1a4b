#pragma once

#include "core/base/diagnostic.h"
#include "core/base/limits.h"
#include "core/base/quantity.h"
#include "core/base/rational.h"
#include "core/fullthrust/ship/arcs.h"

#include <map>

namespace slipway::fullthrust {

enum class Species { Human, KraVak, Phalon, SaVasku };
enum class Ftl { None, Standard, Advanced };
enum class Streamlining { None, Partial, Full };

inline constexpr std::array<std::string_view, 4> speciesKeys{"human", "kravak", "phalon", "savasku"};
inline constexpr std::array<std::string_view, 3> ftlKeys{"none", "standard", "advanced"};
inline constexpr std::array<std::string_view, 3> streamliningKeys{"none", "partial", "full"};

std::string nameOf(Species species);

/// Where the user has dragged a symbol: millimetres right of the card's centre line, and down from the heading.
struct Place {
    int part = 0;
    int across = 0;
    int down = 0;

    bool operator==(const Place&) const = default;
};

/// One line of a design's system list: some number of identical items.
struct System {
    Id id = 0;
    std::string type;
    int count = 1;
    int size = 0; ///< Class, level or capacity, as its type says.
    Arcs arcs;
    std::vector<std::string> options;    ///< Sorted. A gunboat's is there once for each boat.
    Id host = 0;                         ///< The magazine that feeds it, or the hangar or rack that holds it.
    std::vector<Id> turrets;             ///< One at most, except in a community file that says otherwise.
    std::optional<Rational> massPerUnit; ///< Replaces the rule for a bay.
    std::vector<Place> places;
    std::string foreign; ///< Keys of a community file that mean nothing to us, as JSON, to be written back.

    Id turret() const { return turrets.empty() ? 0 : turrets.front(); }
    /// What to call it if the rules do not know its type.
    std::string foreignName() const;
    bool has(std::string_view option) const { return std::ranges::find(options, option) != options.end(); }
    bool operator==(const System&) const = default;
};

/// Begins the type of a system that came from a community file under a name that we do not know.
/// Its one option is the list that it was in.
inline constexpr std::string_view unknownPrefix = "unknown:";
/// Stands for a host that a community file names and does not have.
inline constexpr Id missingHost = -1;

struct ArmourLayer {
    int plain = 0;
    int regenerative = 0;

    int boxes() const { return plain + regenerative; }
    bool operator==(const ArmourLayer&) const = default;
};

using ArmourLayers = std::vector<ArmourLayer>; ///< Innermost first.

/// The user's choices for one class of ship, legal or not.
struct Design {
    Id id = 0;
    std::string name;
    std::string type;
    std::string notes;
    Species species = Species::Human;
    int mass = 0; ///< 0 in an unfinished community file.
    int hullBoxes = 0;
    int hullRows = 4;
    ArmourLayers armour;
    int thrust = 0;
    int tankMass = 0;
    Ftl ftl = Ftl::None;
    int towedMass = 0;
    Streamlining streamlining = Streamlining::None;
    int stealth = 0;
    bool advancedDrive = false;
    bool civilian = false;
    bool flawed = false;
    bool betaArcs = false;
    bool battlerider = false;
    std::vector<System> systems;
    std::string foreign;
    std::string driveForeign;
    std::string ftlForeign;

    int armourBoxes() const;
    int systemCount() const;
    /// Sa'Vasku ships draw thrust from power and have no rating.
    int rating() const { return species == Species::SaVasku ? 0 : thrust; }
    std::string title() const;
    bool operator==(const Design&) const = default;
};

inline constexpr Quantity massQuantity = wholeQuantity("Mass", 1, limits::size);
inline constexpr Quantity hullQuantity = wholeQuantity("Hull boxes", 0, limits::size);
inline constexpr Quantity rowsQuantity = wholeQuantity("Hull rows", 3, 6);
inline constexpr Quantity armourQuantity = wholeQuantity("Armour boxes", 0, limits::size);
inline constexpr Quantity thrustQuantity = wholeQuantity("Thrust", 0, limits::thrust);
inline constexpr Quantity tankQuantity = wholeQuantity("Extra tanks", 0, limits::size, marked("mass"));
inline constexpr Quantity towQuantity = wholeQuantity("Tows", 0, limits::size, marked("mass"));
inline constexpr Quantity stealthQuantity = wholeQuantity("Stealth hull", 0, 2);
inline constexpr Quantity countQuantity = wholeQuantity("Count", 1, limits::systems);
inline constexpr Quantity capacityQuantity = wholeQuantity("Capacity", 0, limits::size);
inline constexpr Quantity massPerUnitQuantity{marked("Mass per unit"), "", 0, 100};
inline constexpr std::size_t mostArmourLayers = 20;

/// A legal, unarmed hull to start from.
Design blankDesign();
/// Refuses a design past the limits on systems and armour.
void checkLimits(const Design& design);

/// Layers from the inside, joined by "+", with any regenerative boxes after an "r": "6+2r1".
std::string armourText(const ArmourLayers& armour);
Result<ArmourLayers> parseArmour(std::string_view text);

} // namespace slipway::fullthrust
