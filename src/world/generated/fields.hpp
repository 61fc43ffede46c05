// Made by scripts/describe from the C++ headers. Do not edit.
#pragma once

#include <array>

#include "realmgen/battlefield.hpp"
#include "world/stored_type.hpp"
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

struct SpacingFields {
    static constexpr FieldInfo capital{.name = "capital"};
    static constexpr FieldInfo castle{.name = "castle"};
    static constexpr FieldInfo village{.name = "village"};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Spacing> /*record*/) { return SpacingFields::record; }

void for_each_member(Of<Spacing> /*record*/, auto&& visit) {
    visit(SpacingFields::capital, &Spacing::capital);
    visit(SpacingFields::castle, &Spacing::castle);
    visit(SpacingFields::village, &Spacing::village);
}

struct TerrainTypeFields {
    static constexpr FieldInfo name{.name = "name"};
    static constexpr FieldInfo passable{.name = "passable"};
    static constexpr FieldInfo cost{.name = "cost"};
    static constexpr FieldInfo road_cost{.name = "road_cost"};
    static constexpr FieldInfo base{.name = "base", .added = true, .sparse = true};
    static constexpr FieldInfo color{.name = "color", .added = true, .sparse = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<TerrainType> /*record*/) { return TerrainTypeFields::record; }

void for_each_member(Of<TerrainType> /*record*/, auto&& visit) {
    visit(TerrainTypeFields::name, &TerrainType::name);
    visit(TerrainTypeFields::passable, &TerrainType::passable);
    visit(TerrainTypeFields::cost, &TerrainType::cost);
    visit(TerrainTypeFields::road_cost, &TerrainType::road_cost);
    visit(TerrainTypeFields::base, &TerrainType::base);
    visit(TerrainTypeFields::color, &TerrainType::color);
}

struct ExtraCostsFields {
    static constexpr FieldInfo trail{.name = "trail"};
    static constexpr FieldInfo ford{.name = "ford"};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<ExtraCosts> /*record*/) { return ExtraCostsFields::record; }

void for_each_member(Of<ExtraCosts> /*record*/, auto&& visit) {
    visit(ExtraCostsFields::trail, &ExtraCosts::trail);
    visit(ExtraCostsFields::ford, &ExtraCosts::ford);
}

struct PropertyFields {
    static constexpr FieldInfo key{.name = "key", .added = true, .required = true};
    static constexpr FieldInfo value{.name = "value", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Property> /*record*/) { return PropertyFields::record; }

void for_each_member(Of<Property> /*record*/, auto&& visit) {
    visit(PropertyFields::key, &Property::key);
    visit(PropertyFields::value, &Property::value);
}

struct NationFields {
    static constexpr FieldInfo name{.name = "name"};
    static constexpr FieldInfo capital{.name = "capital", .id_of = IdOf::settlement};
    static constexpr FieldInfo nomadic{.name = "nomadic"};
    static constexpr FieldInfo color{.name = "color"};
    static constexpr FieldInfo culture{.name = "culture"};
    static constexpr FieldInfo properties{.name = "properties", .added = true, .sparse = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Nation> /*record*/) { return NationFields::record; }

void for_each_member(Of<Nation> /*record*/, auto&& visit) {
    visit(NationFields::name, &Nation::name);
    visit(NationFields::capital, &Nation::capital);
    visit(NationFields::nomadic, &Nation::nomadic);
    visit(NationFields::color, &Nation::color);
    visit(NationFields::culture, &Nation::culture);
    visit(NationFields::properties, &Nation::properties);
}

struct SettlementFields {
    static constexpr FieldInfo kind{.name = "kind"};
    static constexpr FieldInfo name{.name = "name"};
    static constexpr FieldInfo at{.name = "at", .spread = true};
    static constexpr FieldInfo nation{.name = "nation", .id_of = IdOf::nation};
    static constexpr FieldInfo liege{.name = "liege", .id_of = IdOf::settlement, .omissible = true};
    static constexpr FieldInfo pinned{.name = "pinned", .omissible = true};
    static constexpr FieldInfo properties{.name = "properties", .added = true, .sparse = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Settlement> /*record*/) { return SettlementFields::record; }

void for_each_member(Of<Settlement> /*record*/, auto&& visit) {
    visit(SettlementFields::kind, &Settlement::kind);
    visit(SettlementFields::name, &Settlement::name);
    visit(SettlementFields::at, &Settlement::at);
    visit(SettlementFields::nation, &Settlement::nation);
    visit(SettlementFields::liege, &Settlement::liege);
    visit(SettlementFields::pinned, &Settlement::pinned);
    visit(SettlementFields::properties, &Settlement::properties);
}

struct SiteFields {
    static constexpr FieldInfo kind{.name = "kind"};
    static constexpr FieldInfo name{.name = "name"};
    static constexpr FieldInfo at{.name = "at", .spread = true};
    static constexpr FieldInfo pinned{.name = "pinned", .omissible = true};
    static constexpr FieldInfo properties{.name = "properties", .added = true, .sparse = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Site> /*record*/) { return SiteFields::record; }

void for_each_member(Of<Site> /*record*/, auto&& visit) {
    visit(SiteFields::kind, &Site::kind);
    visit(SiteFields::name, &Site::name);
    visit(SiteFields::at, &Site::at);
    visit(SiteFields::pinned, &Site::pinned);
    visit(SiteFields::properties, &Site::properties);
}

struct RegionFields {
    static constexpr FieldInfo seat{.name = "seat", .id_of = IdOf::settlement};
    static constexpr FieldInfo name{.name = "name"};
    static constexpr FieldInfo properties{.name = "properties", .added = true, .sparse = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Region> /*record*/) { return RegionFields::record; }

void for_each_member(Of<Region> /*record*/, auto&& visit) {
    visit(RegionFields::seat, &Region::seat);
    visit(RegionFields::name, &Region::name);
    visit(RegionFields::properties, &Region::properties);
}

struct RouteFields {
    static constexpr FieldInfo from{.name = "from", .id_of = IdOf::settlement};
    static constexpr FieldInfo to{.name = "to", .id_of = IdOf::settlement};
    static constexpr FieldInfo path{.name = "path"};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Route> /*record*/) { return RouteFields::record; }

void for_each_member(Of<Route> /*record*/, auto&& visit) {
    visit(RouteFields::from, &Route::from);
    visit(RouteFields::to, &Route::to);
    visit(RouteFields::path, &Route::path);
}

struct RiverFields {
    static constexpr FieldInfo name{.name = "name"};
    static constexpr FieldInfo path{.name = "path"};
    static constexpr FieldInfo properties{.name = "properties", .added = true, .sparse = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<River> /*record*/) { return RiverFields::record; }

void for_each_member(Of<River> /*record*/, auto&& visit) {
    visit(RiverFields::name, &River::name);
    visit(RiverFields::path, &River::path);
    visit(RiverFields::properties, &River::properties);
}

struct FeatureFields {
    static constexpr FieldInfo kind{.name = "kind"};
    static constexpr FieldInfo name{.name = "name"};
    static constexpr FieldInfo at{.name = "at", .spread = true};
    static constexpr FieldInfo area{.name = "area"};
    static constexpr FieldInfo properties{.name = "properties", .added = true, .sparse = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Feature> /*record*/) { return FeatureFields::record; }

void for_each_member(Of<Feature> /*record*/, auto&& visit) {
    visit(FeatureFields::kind, &Feature::kind);
    visit(FeatureFields::name, &Feature::name);
    visit(FeatureFields::at, &Feature::at);
    visit(FeatureFields::area, &Feature::area);
    visit(FeatureFields::properties, &Feature::properties);
}

struct CarvedTileFields {
    static constexpr FieldInfo at{.name = "at", .spread = true};
    static constexpr FieldInfo former{.name = "former"};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<CarvedTile> /*record*/) { return CarvedTileFields::record; }

void for_each_member(Of<CarvedTile> /*record*/, auto&& visit) {
    visit(CarvedTileFields::at, &CarvedTile::at);
    visit(CarvedTileFields::former, &CarvedTile::former);
}

struct ConcessionFields {
    static constexpr FieldInfo rule{.name = "rule"};
    static constexpr FieldInfo reason{.name = "reason"};
    static constexpr FieldInfo at{.name = "at", .added = true, .spread = true, .sparse = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Concession> /*record*/) { return ConcessionFields::record; }

void for_each_member(Of<Concession> /*record*/, auto&& visit) {
    visit(ConcessionFields::rule, &Concession::rule);
    visit(ConcessionFields::reason, &Concession::reason);
    visit(ConcessionFields::at, &Concession::at);
}

struct WorldDataFields {
    static constexpr FieldInfo spacing{.name = "spacing"};
    static constexpr FieldInfo terrain_types{.name = "terrain_types"};
    static constexpr FieldInfo extra_costs{.name = "extra_costs"};
    static constexpr FieldInfo nations{.name = "nations", .numbered = true};
    static constexpr FieldInfo settlements{.name = "settlements", .numbered = true};
    static constexpr FieldInfo sites{.name = "sites", .numbered = true};
    static constexpr FieldInfo regions{.name = "regions", .numbered = true};
    static constexpr FieldInfo routes{.name = "routes"};
    static constexpr FieldInfo rivers{.name = "rivers"};
    static constexpr FieldInfo features{.name = "features"};
    static constexpr FieldInfo carved{.name = "carved"};
    static constexpr FieldInfo concessions{.name = "concessions"};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<WorldData> /*record*/) { return WorldDataFields::record; }

void for_each_member(Of<WorldData> /*record*/, auto&& visit) {
    visit(WorldDataFields::spacing, &WorldData::spacing);
    visit(WorldDataFields::terrain_types, &WorldData::terrain_types);
    visit(WorldDataFields::extra_costs, &WorldData::extra_costs);
    visit(WorldDataFields::nations, &WorldData::nations);
    visit(WorldDataFields::settlements, &WorldData::settlements);
    visit(WorldDataFields::sites, &WorldData::sites);
    visit(WorldDataFields::regions, &WorldData::regions);
    visit(WorldDataFields::routes, &WorldData::routes);
    visit(WorldDataFields::rivers, &WorldData::rivers);
    visit(WorldDataFields::features, &WorldData::features);
    visit(WorldDataFields::carved, &WorldData::carved);
    visit(WorldDataFields::concessions, &WorldData::concessions);
}

struct WordListsFields {
    static constexpr FieldInfo names{.name = "names", .omissible = true};
    static constexpr FieldInfo prefixes{.name = "prefixes", .omissible = true};
    static constexpr FieldInfo suffixes{.name = "suffixes", .omissible = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<WordLists> /*record*/) { return WordListsFields::record; }

void for_each_member(Of<WordLists> /*record*/, auto&& visit) {
    visit(WordListsFields::names, &WordLists::names);
    visit(WordListsFields::prefixes, &WordLists::prefixes);
    visit(WordListsFields::suffixes, &WordLists::suffixes);
}

struct NationRuleFields {
    static constexpr FieldInfo name{.name = "name", .omissible = true};
    static constexpr FieldInfo capital{.name = "capital", .omissible = true};
    static constexpr FieldInfo nomadic{.name = "nomadic", .omissible = true};
    static constexpr FieldInfo color{.name = "color", .omissible = true};
    static constexpr FieldInfo at{.name = "at", .omissible = true};
    static constexpr FieldInfo culture{.name = "culture", .omissible = true};
    static constexpr FieldInfo words{.name = "words", .omissible = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<NationRule> /*record*/) { return NationRuleFields::record; }

void for_each_member(Of<NationRule> /*record*/, auto&& visit) {
    visit(NationRuleFields::name, &NationRule::name);
    visit(NationRuleFields::capital, &NationRule::capital);
    visit(NationRuleFields::nomadic, &NationRule::nomadic);
    visit(NationRuleFields::color, &NationRule::color);
    visit(NationRuleFields::at, &NationRule::at);
    visit(NationRuleFields::culture, &NationRule::culture);
    visit(NationRuleFields::words, &NationRule::words);
}

struct SettlementRuleFields {
    static constexpr FieldInfo kind{.name = "kind", .omissible = true};
    static constexpr FieldInfo name{.name = "name", .omissible = true};
    static constexpr FieldInfo nation{.name = "nation", .id_of = IdOf::nation, .omissible = true};
    static constexpr FieldInfo at{.name = "at", .omissible = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<SettlementRule> /*record*/) { return SettlementRuleFields::record; }

void for_each_member(Of<SettlementRule> /*record*/, auto&& visit) {
    visit(SettlementRuleFields::kind, &SettlementRule::kind);
    visit(SettlementRuleFields::name, &SettlementRule::name);
    visit(SettlementRuleFields::nation, &SettlementRule::nation);
    visit(SettlementRuleFields::at, &SettlementRule::at);
}

struct SiteRuleFields {
    static constexpr FieldInfo kind{.name = "kind", .omissible = true, .required = true};
    static constexpr FieldInfo count{.name = "count", .omissible = true};
    static constexpr FieldInfo terrain{.name = "terrain", .omissible = true};
    static constexpr FieldInfo spacing{.name = "spacing", .omissible = true};
    static constexpr FieldInfo name{.name = "name", .omissible = true};
    static constexpr FieldInfo at{.name = "at", .omissible = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<SiteRule> /*record*/) { return SiteRuleFields::record; }

void for_each_member(Of<SiteRule> /*record*/, auto&& visit) {
    visit(SiteRuleFields::kind, &SiteRule::kind);
    visit(SiteRuleFields::count, &SiteRule::count);
    visit(SiteRuleFields::terrain, &SiteRule::terrain);
    visit(SiteRuleFields::spacing, &SiteRule::spacing);
    visit(SiteRuleFields::name, &SiteRule::name);
    visit(SiteRuleFields::at, &SiteRule::at);
}

struct HeightmapFields {
    static constexpr FieldInfo file{.name = "file", .omissible = true};
    static constexpr FieldInfo hash{.name = "hash", .omissible = true};
    static constexpr FieldInfo width{.name = "width", .omissible = true};
    static constexpr FieldInfo height{.name = "height", .omissible = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Heightmap> /*record*/) { return HeightmapFields::record; }

void for_each_member(Of<Heightmap> /*record*/, auto&& visit) {
    visit(HeightmapFields::file, &Heightmap::file);
    visit(HeightmapFields::hash, &Heightmap::hash);
    visit(HeightmapFields::width, &Heightmap::width);
    visit(HeightmapFields::height, &Heightmap::height);
}

struct TerrainTypeRuleFields {
    static constexpr FieldInfo name{.name = "name", .added = true, .required = true};
    static constexpr FieldInfo base{.name = "base", .added = true, .required = true};
    static constexpr FieldInfo cost{.name = "cost", .added = true};
    static constexpr FieldInfo passable{.name = "passable", .added = true};
    static constexpr FieldInfo color{.name = "color", .added = true};
    static constexpr FieldInfo percent{.name = "percent", .added = true};
    static constexpr FieldInfo climate{.name = "climate", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<TerrainTypeRule> /*record*/) { return TerrainTypeRuleFields::record; }

void for_each_member(Of<TerrainTypeRule> /*record*/, auto&& visit) {
    visit(TerrainTypeRuleFields::name, &TerrainTypeRule::name);
    visit(TerrainTypeRuleFields::base, &TerrainTypeRule::base);
    visit(TerrainTypeRuleFields::cost, &TerrainTypeRule::cost);
    visit(TerrainTypeRuleFields::passable, &TerrainTypeRule::passable);
    visit(TerrainTypeRuleFields::color, &TerrainTypeRule::color);
    visit(TerrainTypeRuleFields::percent, &TerrainTypeRule::percent);
    visit(TerrainTypeRuleFields::climate, &TerrainTypeRule::climate);
}

struct EditFields {
    static constexpr FieldInfo action{.name = "edit", .added = true, .required = true};
    static constexpr FieldInfo settlement{
        .name = "settlement", .added = true, .id_of = IdOf::settlement, .sparse = true};
    static constexpr FieldInfo nation{.name = "nation", .added = true, .id_of = IdOf::nation, .sparse = true};
    static constexpr FieldInfo region{.name = "region", .added = true, .id_of = IdOf::region, .sparse = true};
    static constexpr FieldInfo river{.name = "river", .added = true, .id_of = IdOf::river, .sparse = true};
    static constexpr FieldInfo feature{.name = "feature", .added = true, .id_of = IdOf::feature, .sparse = true};
    static constexpr FieldInfo site{.name = "site", .added = true, .id_of = IdOf::site, .sparse = true};
    static constexpr FieldInfo name{.name = "name", .added = true, .sparse = true};
    static constexpr FieldInfo kind{.name = "kind", .added = true, .sparse = true};
    static constexpr FieldInfo terrain{.name = "terrain", .added = true, .sparse = true};
    static constexpr FieldInfo at{.name = "at", .added = true, .sparse = true};
    static constexpr FieldInfo path{.name = "path", .added = true, .sparse = true};
    static constexpr FieldInfo radius{.name = "radius", .added = true, .sparse = true};
    static constexpr FieldInfo by{.name = "by", .added = true, .sparse = true};
    static constexpr FieldInfo from{.name = "from", .added = true, .sparse = true};
    static constexpr FieldInfo to{.name = "to", .added = true, .sparse = true};
    static constexpr FieldInfo via{.name = "via", .added = true, .sparse = true};
    static constexpr FieldInfo color{.name = "color", .added = true, .sparse = true};
    static constexpr FieldInfo base{.name = "base", .added = true, .sparse = true};
    static constexpr FieldInfo cost{.name = "cost", .added = true, .sparse = true};
    static constexpr FieldInfo passable{.name = "passable", .added = true, .sparse = true};
    static constexpr FieldInfo properties{.name = "properties", .added = true, .sparse = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Edit> /*record*/) { return EditFields::record; }

void for_each_member(Of<Edit> /*record*/, auto&& visit) {
    visit(EditFields::action, &Edit::action);
    visit(EditFields::settlement, &Edit::settlement);
    visit(EditFields::nation, &Edit::nation);
    visit(EditFields::region, &Edit::region);
    visit(EditFields::river, &Edit::river);
    visit(EditFields::feature, &Edit::feature);
    visit(EditFields::site, &Edit::site);
    visit(EditFields::name, &Edit::name);
    visit(EditFields::kind, &Edit::kind);
    visit(EditFields::terrain, &Edit::terrain);
    visit(EditFields::at, &Edit::at);
    visit(EditFields::path, &Edit::path);
    visit(EditFields::radius, &Edit::radius);
    visit(EditFields::by, &Edit::by);
    visit(EditFields::from, &Edit::from);
    visit(EditFields::to, &Edit::to);
    visit(EditFields::via, &Edit::via);
    visit(EditFields::color, &Edit::color);
    visit(EditFields::base, &Edit::base);
    visit(EditFields::cost, &Edit::cost);
    visit(EditFields::passable, &Edit::passable);
    visit(EditFields::properties, &Edit::properties);
}

struct RecipeFields {
    static constexpr FieldInfo nations{.name = "nation", .sparse = true, .omissible = true};
    static constexpr FieldInfo settlements{.name = "settlement", .sparse = true, .omissible = true};
    static constexpr FieldInfo sites{.name = "site", .sparse = true, .omissible = true};
    static constexpr FieldInfo words{.name = "words", .sparse = true, .omissible = true};
    static constexpr FieldInfo heightmap{.name = "heightmap", .sparse = true, .omissible = true};
    static constexpr FieldInfo terrain_types{.name = "terrain_type", .added = true, .sparse = true, .omissible = true};
    static constexpr FieldInfo edits{.name = "edit", .added = true, .sparse = true, .omissible = true};
    static constexpr FieldInfo edited_hash{.name = "edited_hash", .added = true, .sparse = true, .omissible = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Recipe> /*record*/) { return RecipeFields::record; }

void for_each_member(Of<Recipe> /*record*/, auto&& visit) {
    visit(RecipeFields::nations, &Recipe::nations);
    visit(RecipeFields::settlements, &Recipe::settlements);
    visit(RecipeFields::sites, &Recipe::sites);
    visit(RecipeFields::words, &Recipe::words);
    visit(RecipeFields::heightmap, &Recipe::heightmap);
    visit(RecipeFields::terrain_types, &Recipe::terrain_types);
    visit(RecipeFields::edits, &Recipe::edits);
    visit(RecipeFields::edited_hash, &Recipe::edited_hash);
}

struct StructureFields {
    static constexpr FieldInfo kind{.name = "kind", .added = true};
    static constexpr FieldInfo corner{.name = "corner", .added = true, .spread = true};
    static constexpr FieldInfo width{.name = "width", .added = true};
    static constexpr FieldInfo height{.name = "height", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<Structure> /*record*/) { return StructureFields::record; }

void for_each_member(Of<Structure> /*record*/, auto&& visit) {
    visit(StructureFields::kind, &Structure::kind);
    visit(StructureFields::corner, &Structure::corner);
    visit(StructureFields::width, &Structure::width);
    visit(StructureFields::height, &Structure::height);
}

struct FieldTerrainTypeFields {
    static constexpr FieldInfo name{.name = "name", .added = true};
    static constexpr FieldInfo passable{.name = "passable", .added = true};
    static constexpr FieldInfo cost{.name = "cost", .added = true};
    static constexpr FieldInfo cover{.name = "cover", .added = true};
    static const StoredType record;
};

constexpr const StoredType& stored_type(Of<FieldTerrainType> /*record*/) { return FieldTerrainTypeFields::record; }

void for_each_member(Of<FieldTerrainType> /*record*/, auto&& visit) {
    visit(FieldTerrainTypeFields::name, &FieldTerrainType::name);
    visit(FieldTerrainTypeFields::passable, &FieldTerrainType::passable);
    visit(FieldTerrainTypeFields::cost, &FieldTerrainType::cost);
    visit(FieldTerrainTypeFields::cover, &FieldTerrainType::cover);
}

}  // namespace realmgen
