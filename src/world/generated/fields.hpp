// Made by scripts/describe from the C++ headers. Do not edit.
#pragma once

#include <array>

#include "realmgen/battlefield.hpp"
#include "world/field.hpp"
#include "world/world_data.hpp"

namespace realmgen {

enum class LabelKind : std::uint8_t;
constexpr auto value_names(LabelKind /*value*/) {
    return std::array<std::string_view, 14>{"capital", "nation", "castle", "sea",    "range",  "site",  "village",
                                            "bay",     "lake",   "island", "desert", "forest", "river", "ruin"};
}

enum class FieldTerrain : std::uint8_t;
constexpr auto value_names(FieldTerrain /*value*/) {
    return std::array<std::string_view, 26>{"grass", "steppe", "sand",  "dune",  "snow",     "marsh",      "scree",
                                            "scrub", "woods",  "rocks", "cliff", "shallows", "deep_water", "ford",
                                            "road",  "bridge", "deck",  "crops", "yard",     "house",      "tent",
                                            "wall",  "tower",  "keep",  "gate",  "palisade"};
}

enum class Engagement : std::uint8_t;
constexpr auto value_names(Engagement /*value*/) {
    return std::array<std::string_view, 4>{"open", "ambush", "siege", "boarding"};
}

enum class ContractKind : std::uint8_t;
constexpr auto value_names(ContractKind /*value*/) {
    return std::array<std::string_view, 8>{"deliver", "escort", "clear_lair", "hunt",
                                           "scout",   "supply", "serve",      "custom"};
}

enum class EditAction : std::uint8_t;
constexpr auto value_names(EditAction /*value*/) {
    return std::array<std::string_view, 18>{
        "rename",       "set_properties",   "move",  "found",   "raze",  "hand_over", "recolor",
        "found_nation", "move_capital",     "claim", "paint",   "raise", "smooth",    "river",
        "remove_river", "add_terrain_type", "road",  "cut_road"};
}

enum class Trait : std::uint8_t;
constexpr auto value_names(Trait /*value*/) {
    return std::array<std::string_view, 8>{"bold",     "cautious", "cunning",   "greedy",
                                           "engineer", "swift",    "inspiring", "cruel"};
}

enum class CommanderStatus : std::uint8_t;
constexpr auto value_names(CommanderStatus /*value*/) {
    return std::array<std::string_view, 4>{"leading", "waiting", "captive", "dead"};
}

enum class Mission : std::uint8_t;
constexpr auto value_names(Mission /*value*/) {
    return std::array<std::string_view, 13>{"none",   "march",  "attack", "raid",    "besiege", "relieve", "defend",
                                            "patrol", "escort", "ambush", "regroup", "camp",    "trade"};
}

enum class Role : std::uint8_t;
constexpr auto value_names(Role /*value*/) {
    return std::array<std::string_view, 5>{"army", "patrol", "caravan", "bandits", "warband"};
}

enum class Stance : std::uint8_t;
constexpr auto value_names(Stance /*value*/) { return std::array<std::string_view, 3>{"peace", "war", "alliance"}; }

enum class BattleKind : std::uint8_t;
constexpr auto value_names(BattleKind /*value*/) {
    return std::array<std::string_view, 4>{"field", "ambush", "assault", "sally"};
}

enum class Tincture : std::uint8_t;
constexpr auto value_names(Tincture /*value*/) {
    return std::array<std::string_view, 7>{"gold", "silver", "red", "blue", "green", "black", "purple"};
}

enum class Ordinary : std::uint8_t;
constexpr auto value_names(Ordinary /*value*/) {
    return std::array<std::string_view, 8>{"none", "chief", "fess", "pale", "bend", "chevron", "cross", "saltire"};
}

enum class Charge : std::uint8_t;
constexpr auto value_names(Charge /*value*/) {
    return std::array<std::string_view, 11>{"none",  "roundel", "lozenge", "star",  "crescent", "tower",
                                            "crown", "sword",   "fish",    "heart", "ring"};
}

enum class HexTop : std::uint8_t;
constexpr auto value_names(HexTop /*value*/) { return std::array<std::string_view, 2>{"pointy", "flat"}; }

enum class Terrain : std::uint8_t;
constexpr auto value_names(Terrain /*value*/) {
    return std::array<std::string_view, 10>{"grassland", "forest", "mountain", "lake",  "sea",
                                            "hills",     "steppe", "desert",   "swamp", "snow"};
}

enum class SettlementKind : std::uint8_t;
constexpr auto value_names(SettlementKind /*value*/) {
    return std::array<std::string_view, 4>{"capital", "castle", "village", "ruin"};
}

enum class OrderKind : std::uint8_t;
constexpr auto value_names(OrderKind /*value*/) {
    return std::array<std::string_view, 48>{"march",
                                            "attack",
                                            "raid",
                                            "besiege",
                                            "relieve",
                                            "defend",
                                            "patrol",
                                            "escort",
                                            "ambush",
                                            "regroup",
                                            "assault",
                                            "join_nation",
                                            "leave_nation",
                                            "raise_army",
                                            "declare_war",
                                            "offer_peace",
                                            "take_control",
                                            "release_control",
                                            "found_warband",
                                            "spawn_bandits",
                                            "grant",
                                            "hand_over",
                                            "claim_battles",
                                            "release_battles",
                                            "resolve_battle",
                                            "refuse_peace",
                                            "offer_terms",
                                            "offer_alliance",
                                            "steer",
                                            "halt",
                                            "place_army",
                                            "recruit",
                                            "dismiss",
                                            "buy_food",
                                            "buy_goods",
                                            "sell_goods",
                                            "ransom_prisoners",
                                            "rest",
                                            "accept_contract",
                                            "abandon_contract",
                                            "parley",
                                            "pay_off",
                                            "flee",
                                            "ask_for_fief",
                                            "found_nation",
                                            "post_contract",
                                            "complete_contract",
                                            "cancel_contract"};
}

enum class Fate : std::uint8_t;
constexpr auto value_names(Fate /*value*/) { return std::array<std::string_view, 3>{"escaped", "captured", "killed"}; }

enum class Rank : std::uint8_t;
constexpr auto value_names(Rank /*value*/) {
    return std::array<std::string_view, 4>{"hired_sword", "retainer", "vassal", "ruler"};
}

enum class Look : std::uint8_t;
constexpr auto value_names(Look /*value*/) {
    return std::array<std::string_view, 4>{"atlas", "tiles", "hexcrawl", "ink"};
}

enum class Side : std::uint8_t;
constexpr auto value_names(Side /*value*/) { return std::array<std::string_view, 4>{"north", "east", "south", "west"}; }

enum class SettingType : std::uint8_t;
constexpr auto value_names(SettingType /*value*/) {
    return std::array<std::string_view, 4>{"number", "number_or_auto", "choice", "seed"};
}

enum class StepKind : std::uint8_t;
constexpr auto value_names(StepKind /*value*/) {
    return std::array<std::string_view, 7>{"elevation", "terrain", "river", "settlement", "route", "opening", "growth"};
}

enum class ErrorKind : std::uint8_t;
constexpr auto value_names(ErrorKind /*value*/) {
    return std::array<std::string_view, 3>{"bad_input", "impossible", "cancelled"};
}

enum class ClimateKind : std::uint8_t;
constexpr auto value_names(ClimateKind /*value*/) {
    return std::array<std::string_view, 6>{"any", "cold", "temperate", "hot", "dry", "wet"};
}

enum class TroopKind : std::uint8_t;
constexpr auto value_names(TroopKind /*value*/) { return std::array<std::string_view, 3>{"foot", "archers", "horse"}; }

enum class RoadKind : std::uint8_t;
constexpr auto value_names(RoadKind /*value*/) {
    return std::array<std::string_view, 4>{"none", "trail", "highway", "ferry"};
}

enum class FeatureKind : std::uint8_t;
constexpr auto value_names(FeatureKind /*value*/) {
    return std::array<std::string_view, 7>{"sea", "bay", "lake", "range", "island", "forest", "desert"};
}

void for_each_member(Of<Spacing> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "capital"}, &Spacing::capital);
    visit(FieldInfo{.name = "castle"}, &Spacing::castle);
    visit(FieldInfo{.name = "village"}, &Spacing::village);
}

void for_each_member(Of<TerrainType> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "name"}, &TerrainType::name);
    visit(FieldInfo{.name = "passable"}, &TerrainType::passable);
    visit(FieldInfo{.name = "cost"}, &TerrainType::cost);
    visit(FieldInfo{.name = "road_cost"}, &TerrainType::road_cost);
    visit(FieldInfo{.name = "base", .added = true, .sparse = true}, &TerrainType::base);
    visit(FieldInfo{.name = "color", .added = true, .sparse = true}, &TerrainType::color);
}

void for_each_member(Of<ExtraCosts> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "trail"}, &ExtraCosts::trail);
    visit(FieldInfo{.name = "ford"}, &ExtraCosts::ford);
}

void for_each_member(Of<Property> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "key", .added = true, .required = true}, &Property::key);
    visit(FieldInfo{.name = "value", .added = true}, &Property::value);
}

void for_each_member(Of<Nation> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "name"}, &Nation::name);
    visit(FieldInfo{.name = "capital", .id_of = IdOf::settlement}, &Nation::capital);
    visit(FieldInfo{.name = "nomadic"}, &Nation::nomadic);
    visit(FieldInfo{.name = "color"}, &Nation::color);
    visit(FieldInfo{.name = "culture"}, &Nation::culture);
    visit(FieldInfo{.name = "properties", .added = true, .sparse = true}, &Nation::properties);
}

void for_each_member(Of<Settlement> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "kind"}, &Settlement::kind);
    visit(FieldInfo{.name = "name"}, &Settlement::name);
    visit(FieldInfo{.name = "at", .spread = true}, &Settlement::at);
    visit(FieldInfo{.name = "nation", .id_of = IdOf::nation}, &Settlement::nation);
    visit(FieldInfo{.name = "liege", .id_of = IdOf::settlement, .omissible = true}, &Settlement::liege);
    visit(FieldInfo{.name = "pinned", .omissible = true}, &Settlement::pinned);
    visit(FieldInfo{.name = "properties", .added = true, .sparse = true}, &Settlement::properties);
}

void for_each_member(Of<Site> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "kind"}, &Site::kind);
    visit(FieldInfo{.name = "name"}, &Site::name);
    visit(FieldInfo{.name = "at", .spread = true}, &Site::at);
    visit(FieldInfo{.name = "pinned", .omissible = true}, &Site::pinned);
    visit(FieldInfo{.name = "properties", .added = true, .sparse = true}, &Site::properties);
}

void for_each_member(Of<Region> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "seat", .id_of = IdOf::settlement}, &Region::seat);
    visit(FieldInfo{.name = "name"}, &Region::name);
    visit(FieldInfo{.name = "properties", .added = true, .sparse = true}, &Region::properties);
}

void for_each_member(Of<Route> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "from", .id_of = IdOf::settlement}, &Route::from);
    visit(FieldInfo{.name = "to", .id_of = IdOf::settlement}, &Route::to);
    visit(FieldInfo{.name = "path"}, &Route::path);
}

void for_each_member(Of<River> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "name"}, &River::name);
    visit(FieldInfo{.name = "path"}, &River::path);
    visit(FieldInfo{.name = "properties", .added = true, .sparse = true}, &River::properties);
}

void for_each_member(Of<Feature> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "kind"}, &Feature::kind);
    visit(FieldInfo{.name = "name"}, &Feature::name);
    visit(FieldInfo{.name = "at", .spread = true}, &Feature::at);
    visit(FieldInfo{.name = "area"}, &Feature::area);
    visit(FieldInfo{.name = "properties", .added = true, .sparse = true}, &Feature::properties);
}

void for_each_member(Of<CarvedTile> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "at", .spread = true}, &CarvedTile::at);
    visit(FieldInfo{.name = "former"}, &CarvedTile::former);
}

void for_each_member(Of<Concession> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "rule"}, &Concession::rule);
    visit(FieldInfo{.name = "reason"}, &Concession::reason);
    visit(FieldInfo{.name = "at", .added = true, .spread = true, .sparse = true}, &Concession::at);
}

void for_each_member(Of<WorldData> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "spacing"}, &WorldData::spacing);
    visit(FieldInfo{.name = "terrain_types"}, &WorldData::terrain_types);
    visit(FieldInfo{.name = "extra_costs"}, &WorldData::extra_costs);
    visit(FieldInfo{.name = "nations", .numbered = true}, &WorldData::nations);
    visit(FieldInfo{.name = "settlements", .numbered = true}, &WorldData::settlements);
    visit(FieldInfo{.name = "sites", .numbered = true}, &WorldData::sites);
    visit(FieldInfo{.name = "regions", .numbered = true}, &WorldData::regions);
    visit(FieldInfo{.name = "routes"}, &WorldData::routes);
    visit(FieldInfo{.name = "rivers"}, &WorldData::rivers);
    visit(FieldInfo{.name = "features"}, &WorldData::features);
    visit(FieldInfo{.name = "carved"}, &WorldData::carved);
    visit(FieldInfo{.name = "concessions"}, &WorldData::concessions);
}

void for_each_member(Of<WordLists> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "names", .omissible = true}, &WordLists::names);
    visit(FieldInfo{.name = "prefixes", .omissible = true}, &WordLists::prefixes);
    visit(FieldInfo{.name = "suffixes", .omissible = true}, &WordLists::suffixes);
}

void for_each_member(Of<NationRule> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "name", .omissible = true}, &NationRule::name);
    visit(FieldInfo{.name = "capital", .omissible = true}, &NationRule::capital);
    visit(FieldInfo{.name = "nomadic", .omissible = true}, &NationRule::nomadic);
    visit(FieldInfo{.name = "color", .omissible = true}, &NationRule::color);
    visit(FieldInfo{.name = "at", .omissible = true}, &NationRule::at);
    visit(FieldInfo{.name = "culture", .omissible = true}, &NationRule::culture);
    visit(FieldInfo{.name = "words", .omissible = true}, &NationRule::words);
}

void for_each_member(Of<SettlementRule> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "kind", .omissible = true}, &SettlementRule::kind);
    visit(FieldInfo{.name = "name", .omissible = true}, &SettlementRule::name);
    visit(FieldInfo{.name = "nation", .id_of = IdOf::nation, .omissible = true}, &SettlementRule::nation);
    visit(FieldInfo{.name = "at", .omissible = true}, &SettlementRule::at);
}

void for_each_member(Of<SiteRule> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "kind", .omissible = true, .required = true}, &SiteRule::kind);
    visit(FieldInfo{.name = "count", .omissible = true}, &SiteRule::count);
    visit(FieldInfo{.name = "terrain", .omissible = true}, &SiteRule::terrain);
    visit(FieldInfo{.name = "spacing", .omissible = true}, &SiteRule::spacing);
    visit(FieldInfo{.name = "name", .omissible = true}, &SiteRule::name);
    visit(FieldInfo{.name = "at", .omissible = true}, &SiteRule::at);
}

void for_each_member(Of<Heightmap> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "file", .omissible = true}, &Heightmap::file);
    visit(FieldInfo{.name = "hash", .omissible = true}, &Heightmap::hash);
    visit(FieldInfo{.name = "width", .omissible = true}, &Heightmap::width);
    visit(FieldInfo{.name = "height", .omissible = true}, &Heightmap::height);
}

void for_each_member(Of<TerrainTypeRule> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "name", .added = true, .required = true}, &TerrainTypeRule::name);
    visit(FieldInfo{.name = "base", .added = true, .required = true}, &TerrainTypeRule::base);
    visit(FieldInfo{.name = "cost", .added = true}, &TerrainTypeRule::cost);
    visit(FieldInfo{.name = "passable", .added = true}, &TerrainTypeRule::passable);
    visit(FieldInfo{.name = "color", .added = true}, &TerrainTypeRule::color);
    visit(FieldInfo{.name = "percent", .added = true}, &TerrainTypeRule::percent);
    visit(FieldInfo{.name = "climate", .added = true}, &TerrainTypeRule::climate);
}

void for_each_member(Of<Edit> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "edit", .added = true, .required = true}, &Edit::action);
    visit(FieldInfo{.name = "settlement", .added = true, .id_of = IdOf::settlement, .sparse = true}, &Edit::settlement);
    visit(FieldInfo{.name = "nation", .added = true, .id_of = IdOf::nation, .sparse = true}, &Edit::nation);
    visit(FieldInfo{.name = "region", .added = true, .id_of = IdOf::region, .sparse = true}, &Edit::region);
    visit(FieldInfo{.name = "river", .added = true, .id_of = IdOf::river, .sparse = true}, &Edit::river);
    visit(FieldInfo{.name = "feature", .added = true, .id_of = IdOf::feature, .sparse = true}, &Edit::feature);
    visit(FieldInfo{.name = "site", .added = true, .id_of = IdOf::site, .sparse = true}, &Edit::site);
    visit(FieldInfo{.name = "name", .added = true, .sparse = true}, &Edit::name);
    visit(FieldInfo{.name = "kind", .added = true, .sparse = true}, &Edit::kind);
    visit(FieldInfo{.name = "terrain", .added = true, .sparse = true}, &Edit::terrain);
    visit(FieldInfo{.name = "at", .added = true, .sparse = true}, &Edit::at);
    visit(FieldInfo{.name = "path", .added = true, .sparse = true}, &Edit::path);
    visit(FieldInfo{.name = "radius", .added = true, .sparse = true}, &Edit::radius);
    visit(FieldInfo{.name = "by", .added = true, .sparse = true}, &Edit::by);
    visit(FieldInfo{.name = "from", .added = true, .sparse = true}, &Edit::from);
    visit(FieldInfo{.name = "to", .added = true, .sparse = true}, &Edit::to);
    visit(FieldInfo{.name = "via", .added = true, .sparse = true}, &Edit::via);
    visit(FieldInfo{.name = "color", .added = true, .sparse = true}, &Edit::color);
    visit(FieldInfo{.name = "base", .added = true, .sparse = true}, &Edit::base);
    visit(FieldInfo{.name = "cost", .added = true, .sparse = true}, &Edit::cost);
    visit(FieldInfo{.name = "passable", .added = true, .sparse = true}, &Edit::passable);
    visit(FieldInfo{.name = "properties", .added = true, .sparse = true}, &Edit::properties);
}

void for_each_member(Of<Recipe> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "nation", .sparse = true, .omissible = true}, &Recipe::nations);
    visit(FieldInfo{.name = "settlement", .sparse = true, .omissible = true}, &Recipe::settlements);
    visit(FieldInfo{.name = "site", .sparse = true, .omissible = true}, &Recipe::sites);
    visit(FieldInfo{.name = "words", .sparse = true, .omissible = true}, &Recipe::words);
    visit(FieldInfo{.name = "heightmap", .sparse = true, .omissible = true}, &Recipe::heightmap);
    visit(FieldInfo{.name = "terrain_type", .added = true, .sparse = true, .omissible = true}, &Recipe::terrain_types);
    visit(FieldInfo{.name = "edit", .added = true, .sparse = true, .omissible = true}, &Recipe::edits);
    visit(FieldInfo{.name = "edited_hash", .added = true, .sparse = true, .omissible = true}, &Recipe::edited_hash);
}

void for_each_member(Of<Structure> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "kind", .added = true}, &Structure::kind);
    visit(FieldInfo{.name = "corner", .added = true, .spread = true}, &Structure::corner);
    visit(FieldInfo{.name = "width", .added = true}, &Structure::width);
    visit(FieldInfo{.name = "height", .added = true}, &Structure::height);
}

void for_each_member(Of<FieldTerrainType> /*record*/, auto&& visit) {
    visit(FieldInfo{.name = "name", .added = true}, &FieldTerrainType::name);
    visit(FieldInfo{.name = "passable", .added = true}, &FieldTerrainType::passable);
    visit(FieldInfo{.name = "cost", .added = true}, &FieldTerrainType::cost);
    visit(FieldInfo{.name = "cover", .added = true}, &FieldTerrainType::cover);
}

}  // namespace realmgen
