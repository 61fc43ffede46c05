// The steps of a layout. Each puts one kind of thing in the room that the sheet has left.
#pragma once

#include "render/lettering/sheet.hpp"

namespace realmgen {

/// A settlement or site whose symbol is on the sheet, and which may be named.
struct Marked {
    int id = 0;
    Symbol symbol;
    float growth = 1;
};

/// How one kind of settlement is shown at the sheet's scale. In pixels; 0 for not at all.
struct Marking {
    float growth = 1;  ///< Of its symbol and name, over their usual sizes.
    float size = 0;    ///< Of a full symbol.
    float apart = 0;   ///< Kept between full symbols, if they are too many for each to have one.
    float dot = 0;     ///< The size of the others.
};

Marking marking_of(const Sheet& sheet, SettlementKind kind);
/// Gives full symbols to as many settlements of a kind as the scale can bear.
std::vector<Marked> place_symbols(Sheet& sheet, SettlementKind kind);
/// Gives small plain shapes to the others, unless even those would crowd the map.
void place_dots(Sheet& sheet, SettlementKind kind);

// The same for sites.
std::vector<Marked> place_site_symbols(Sheet& sheet);
void place_site_dots(Sheet& sheet);

void name_places(Sheet& sheet, std::span<const Marked> marked);

void name_nations(Sheet& sheet);
void name_features(Sheet& sheet, FeatureKind kind);
void name_rivers(Sheet& sheet);

void place_panels(Sheet& sheet);

}  // namespace realmgen
