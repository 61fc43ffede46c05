// Made by scripts/describe from the C++ headers. Do not edit.
#include <cstddef>

// Every compiler gives the offset of a member in a record with a base, unless the base is virtual.
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Winvalid-offsetof"
#endif

#include "world/generated/fields.hpp"

namespace realmgen {

constexpr StoredField spacing_fields[] = {
    {SpacingFields::capital, offsetof(Spacing, capital), &stored_type(Of<decltype(Spacing::capital)>{})},
    {SpacingFields::castle, offsetof(Spacing, castle), &stored_type(Of<decltype(Spacing::castle)>{})},
    {SpacingFields::village, offsetof(Spacing, village), &stored_type(Of<decltype(Spacing::village)>{})},
};
constinit const StoredType SpacingFields::record = describe_record<Spacing>(spacing_fields);

constexpr StoredField terrain_type_fields[] = {
    {TerrainTypeFields::name, offsetof(TerrainType, name), &stored_type(Of<decltype(TerrainType::name)>{})},
    {TerrainTypeFields::passable, offsetof(TerrainType, passable), &stored_type(Of<decltype(TerrainType::passable)>{})},
    {TerrainTypeFields::cost, offsetof(TerrainType, cost), &stored_type(Of<decltype(TerrainType::cost)>{})},
    {TerrainTypeFields::road_cost, offsetof(TerrainType, road_cost),
     &stored_type(Of<decltype(TerrainType::road_cost)>{})},
    {TerrainTypeFields::base, offsetof(TerrainType, base), &stored_type(Of<decltype(TerrainType::base)>{})},
    {TerrainTypeFields::color, offsetof(TerrainType, color), &stored_type(Of<decltype(TerrainType::color)>{})},
};
constinit const StoredType TerrainTypeFields::record = describe_record<TerrainType>(terrain_type_fields);

constexpr StoredField extra_costs_fields[] = {
    {ExtraCostsFields::trail, offsetof(ExtraCosts, trail), &stored_type(Of<decltype(ExtraCosts::trail)>{})},
    {ExtraCostsFields::ford, offsetof(ExtraCosts, ford), &stored_type(Of<decltype(ExtraCosts::ford)>{})},
};
constinit const StoredType ExtraCostsFields::record = describe_record<ExtraCosts>(extra_costs_fields);

constexpr StoredField property_fields[] = {
    {PropertyFields::key, offsetof(Property, key), &stored_type(Of<decltype(Property::key)>{})},
    {PropertyFields::value, offsetof(Property, value), &stored_type(Of<decltype(Property::value)>{})},
};
constinit const StoredType PropertyFields::record = describe_record<Property>(property_fields);

constexpr StoredField nation_fields[] = {
    {NationFields::name, offsetof(Nation, name), &stored_type(Of<decltype(Nation::name)>{})},
    {NationFields::capital, offsetof(Nation, capital), &stored_type(Of<decltype(Nation::capital)>{})},
    {NationFields::nomadic, offsetof(Nation, nomadic), &stored_type(Of<decltype(Nation::nomadic)>{})},
    {NationFields::color, offsetof(Nation, color), &stored_type(Of<decltype(Nation::color)>{})},
    {NationFields::culture, offsetof(Nation, culture), &stored_type(Of<decltype(Nation::culture)>{})},
    {NationFields::properties, offsetof(Nation, properties), &stored_type(Of<decltype(Nation::properties)>{})},
};
constinit const StoredType NationFields::record = describe_record<Nation>(nation_fields);

constexpr StoredField settlement_fields[] = {
    {SettlementFields::kind, offsetof(Settlement, kind), &stored_type(Of<decltype(Settlement::kind)>{})},
    {SettlementFields::name, offsetof(Settlement, name), &stored_type(Of<decltype(Settlement::name)>{})},
    {SettlementFields::at, offsetof(Settlement, at), &stored_type(Of<decltype(Settlement::at)>{})},
    {SettlementFields::nation, offsetof(Settlement, nation), &stored_type(Of<decltype(Settlement::nation)>{})},
    {SettlementFields::liege, offsetof(Settlement, liege), &stored_type(Of<decltype(Settlement::liege)>{})},
    {SettlementFields::pinned, offsetof(Settlement, pinned), &stored_type(Of<decltype(Settlement::pinned)>{})},
    {SettlementFields::properties, offsetof(Settlement, properties),
     &stored_type(Of<decltype(Settlement::properties)>{})},
};
constinit const StoredType SettlementFields::record = describe_record<Settlement>(settlement_fields);

constexpr StoredField site_fields[] = {
    {SiteFields::kind, offsetof(Site, kind), &stored_type(Of<decltype(Site::kind)>{})},
    {SiteFields::name, offsetof(Site, name), &stored_type(Of<decltype(Site::name)>{})},
    {SiteFields::at, offsetof(Site, at), &stored_type(Of<decltype(Site::at)>{})},
    {SiteFields::pinned, offsetof(Site, pinned), &stored_type(Of<decltype(Site::pinned)>{})},
    {SiteFields::properties, offsetof(Site, properties), &stored_type(Of<decltype(Site::properties)>{})},
};
constinit const StoredType SiteFields::record = describe_record<Site>(site_fields);

constexpr StoredField region_fields[] = {
    {RegionFields::seat, offsetof(Region, seat), &stored_type(Of<decltype(Region::seat)>{})},
    {RegionFields::name, offsetof(Region, name), &stored_type(Of<decltype(Region::name)>{})},
    {RegionFields::properties, offsetof(Region, properties), &stored_type(Of<decltype(Region::properties)>{})},
};
constinit const StoredType RegionFields::record = describe_record<Region>(region_fields);

constexpr StoredField route_fields[] = {
    {RouteFields::from, offsetof(Route, from), &stored_type(Of<decltype(Route::from)>{})},
    {RouteFields::to, offsetof(Route, to), &stored_type(Of<decltype(Route::to)>{})},
    {RouteFields::path, offsetof(Route, path), &stored_type(Of<decltype(Route::path)>{})},
};
constinit const StoredType RouteFields::record = describe_record<Route>(route_fields);

constexpr StoredField river_fields[] = {
    {RiverFields::name, offsetof(River, name), &stored_type(Of<decltype(River::name)>{})},
    {RiverFields::path, offsetof(River, path), &stored_type(Of<decltype(River::path)>{})},
    {RiverFields::properties, offsetof(River, properties), &stored_type(Of<decltype(River::properties)>{})},
};
constinit const StoredType RiverFields::record = describe_record<River>(river_fields);

constexpr StoredField feature_fields[] = {
    {FeatureFields::kind, offsetof(Feature, kind), &stored_type(Of<decltype(Feature::kind)>{})},
    {FeatureFields::name, offsetof(Feature, name), &stored_type(Of<decltype(Feature::name)>{})},
    {FeatureFields::at, offsetof(Feature, at), &stored_type(Of<decltype(Feature::at)>{})},
    {FeatureFields::area, offsetof(Feature, area), &stored_type(Of<decltype(Feature::area)>{})},
    {FeatureFields::properties, offsetof(Feature, properties), &stored_type(Of<decltype(Feature::properties)>{})},
};
constinit const StoredType FeatureFields::record = describe_record<Feature>(feature_fields);

constexpr StoredField carved_tile_fields[] = {
    {CarvedTileFields::at, offsetof(CarvedTile, at), &stored_type(Of<decltype(CarvedTile::at)>{})},
    {CarvedTileFields::former, offsetof(CarvedTile, former), &stored_type(Of<decltype(CarvedTile::former)>{})},
};
constinit const StoredType CarvedTileFields::record = describe_record<CarvedTile>(carved_tile_fields);

constexpr StoredField concession_fields[] = {
    {ConcessionFields::rule, offsetof(Concession, rule), &stored_type(Of<decltype(Concession::rule)>{})},
    {ConcessionFields::reason, offsetof(Concession, reason), &stored_type(Of<decltype(Concession::reason)>{})},
    {ConcessionFields::at, offsetof(Concession, at), &stored_type(Of<decltype(Concession::at)>{})},
};
constinit const StoredType ConcessionFields::record = describe_record<Concession>(concession_fields);

constexpr StoredField world_data_fields[] = {
    {WorldDataFields::spacing, offsetof(WorldData, spacing), &stored_type(Of<decltype(WorldData::spacing)>{})},
    {WorldDataFields::terrain_types, offsetof(WorldData, terrain_types),
     &stored_type(Of<decltype(WorldData::terrain_types)>{})},
    {WorldDataFields::extra_costs, offsetof(WorldData, extra_costs),
     &stored_type(Of<decltype(WorldData::extra_costs)>{})},
    {WorldDataFields::nations, offsetof(WorldData, nations), &stored_type(Of<decltype(WorldData::nations)>{})},
    {WorldDataFields::settlements, offsetof(WorldData, settlements),
     &stored_type(Of<decltype(WorldData::settlements)>{})},
    {WorldDataFields::sites, offsetof(WorldData, sites), &stored_type(Of<decltype(WorldData::sites)>{})},
    {WorldDataFields::regions, offsetof(WorldData, regions), &stored_type(Of<decltype(WorldData::regions)>{})},
    {WorldDataFields::routes, offsetof(WorldData, routes), &stored_type(Of<decltype(WorldData::routes)>{})},
    {WorldDataFields::rivers, offsetof(WorldData, rivers), &stored_type(Of<decltype(WorldData::rivers)>{})},
    {WorldDataFields::features, offsetof(WorldData, features), &stored_type(Of<decltype(WorldData::features)>{})},
    {WorldDataFields::carved, offsetof(WorldData, carved), &stored_type(Of<decltype(WorldData::carved)>{})},
    {WorldDataFields::concessions, offsetof(WorldData, concessions),
     &stored_type(Of<decltype(WorldData::concessions)>{})},
};
constinit const StoredType WorldDataFields::record = describe_record<WorldData>(world_data_fields);

constexpr StoredField word_lists_fields[] = {
    {WordListsFields::names, offsetof(WordLists, names), &stored_type(Of<decltype(WordLists::names)>{})},
    {WordListsFields::prefixes, offsetof(WordLists, prefixes), &stored_type(Of<decltype(WordLists::prefixes)>{})},
    {WordListsFields::suffixes, offsetof(WordLists, suffixes), &stored_type(Of<decltype(WordLists::suffixes)>{})},
};
constinit const StoredType WordListsFields::record = describe_record<WordLists>(word_lists_fields);

constexpr StoredField nation_rule_fields[] = {
    {NationRuleFields::name, offsetof(NationRule, name), &stored_type(Of<decltype(NationRule::name)>{})},
    {NationRuleFields::capital, offsetof(NationRule, capital), &stored_type(Of<decltype(NationRule::capital)>{})},
    {NationRuleFields::nomadic, offsetof(NationRule, nomadic), &stored_type(Of<decltype(NationRule::nomadic)>{})},
    {NationRuleFields::color, offsetof(NationRule, color), &stored_type(Of<decltype(NationRule::color)>{})},
    {NationRuleFields::at, offsetof(NationRule, at), &stored_type(Of<decltype(NationRule::at)>{})},
    {NationRuleFields::culture, offsetof(NationRule, culture), &stored_type(Of<decltype(NationRule::culture)>{})},
    {NationRuleFields::words, offsetof(NationRule, words), &stored_type(Of<decltype(NationRule::words)>{})},
};
constinit const StoredType NationRuleFields::record = describe_record<NationRule>(nation_rule_fields);

constexpr StoredField settlement_rule_fields[] = {
    {SettlementRuleFields::kind, offsetof(SettlementRule, kind), &stored_type(Of<decltype(SettlementRule::kind)>{})},
    {SettlementRuleFields::name, offsetof(SettlementRule, name), &stored_type(Of<decltype(SettlementRule::name)>{})},
    {SettlementRuleFields::nation, offsetof(SettlementRule, nation),
     &stored_type(Of<decltype(SettlementRule::nation)>{})},
    {SettlementRuleFields::at, offsetof(SettlementRule, at), &stored_type(Of<decltype(SettlementRule::at)>{})},
};
constinit const StoredType SettlementRuleFields::record = describe_record<SettlementRule>(settlement_rule_fields);

constexpr StoredField site_rule_fields[] = {
    {SiteRuleFields::kind, offsetof(SiteRule, kind), &stored_type(Of<decltype(SiteRule::kind)>{})},
    {SiteRuleFields::count, offsetof(SiteRule, count), &stored_type(Of<decltype(SiteRule::count)>{})},
    {SiteRuleFields::terrain, offsetof(SiteRule, terrain), &stored_type(Of<decltype(SiteRule::terrain)>{})},
    {SiteRuleFields::spacing, offsetof(SiteRule, spacing), &stored_type(Of<decltype(SiteRule::spacing)>{})},
    {SiteRuleFields::name, offsetof(SiteRule, name), &stored_type(Of<decltype(SiteRule::name)>{})},
    {SiteRuleFields::at, offsetof(SiteRule, at), &stored_type(Of<decltype(SiteRule::at)>{})},
};
constinit const StoredType SiteRuleFields::record = describe_record<SiteRule>(site_rule_fields);

constexpr StoredField heightmap_fields[] = {
    {HeightmapFields::file, offsetof(Heightmap, file), &stored_type(Of<decltype(Heightmap::file)>{})},
    {HeightmapFields::hash, offsetof(Heightmap, hash), &stored_type(Of<decltype(Heightmap::hash)>{})},
    {HeightmapFields::width, offsetof(Heightmap, width), &stored_type(Of<decltype(Heightmap::width)>{})},
    {HeightmapFields::height, offsetof(Heightmap, height), &stored_type(Of<decltype(Heightmap::height)>{})},
};
constinit const StoredType HeightmapFields::record = describe_record<Heightmap>(heightmap_fields);

constexpr StoredField terrain_type_rule_fields[] = {
    {TerrainTypeRuleFields::name, offsetof(TerrainTypeRule, name), &stored_type(Of<decltype(TerrainTypeRule::name)>{})},
    {TerrainTypeRuleFields::base, offsetof(TerrainTypeRule, base), &stored_type(Of<decltype(TerrainTypeRule::base)>{})},
    {TerrainTypeRuleFields::cost, offsetof(TerrainTypeRule, cost), &stored_type(Of<decltype(TerrainTypeRule::cost)>{})},
    {TerrainTypeRuleFields::passable, offsetof(TerrainTypeRule, passable),
     &stored_type(Of<decltype(TerrainTypeRule::passable)>{})},
    {TerrainTypeRuleFields::color, offsetof(TerrainTypeRule, color),
     &stored_type(Of<decltype(TerrainTypeRule::color)>{})},
    {TerrainTypeRuleFields::percent, offsetof(TerrainTypeRule, percent),
     &stored_type(Of<decltype(TerrainTypeRule::percent)>{})},
    {TerrainTypeRuleFields::climate, offsetof(TerrainTypeRule, climate),
     &stored_type(Of<decltype(TerrainTypeRule::climate)>{})},
};
constinit const StoredType TerrainTypeRuleFields::record = describe_record<TerrainTypeRule>(terrain_type_rule_fields);

constexpr StoredField edit_fields[] = {
    {EditFields::action, offsetof(Edit, action), &stored_type(Of<decltype(Edit::action)>{})},
    {EditFields::settlement, offsetof(Edit, settlement), &stored_type(Of<decltype(Edit::settlement)>{})},
    {EditFields::nation, offsetof(Edit, nation), &stored_type(Of<decltype(Edit::nation)>{})},
    {EditFields::region, offsetof(Edit, region), &stored_type(Of<decltype(Edit::region)>{})},
    {EditFields::river, offsetof(Edit, river), &stored_type(Of<decltype(Edit::river)>{})},
    {EditFields::feature, offsetof(Edit, feature), &stored_type(Of<decltype(Edit::feature)>{})},
    {EditFields::site, offsetof(Edit, site), &stored_type(Of<decltype(Edit::site)>{})},
    {EditFields::name, offsetof(Edit, name), &stored_type(Of<decltype(Edit::name)>{})},
    {EditFields::kind, offsetof(Edit, kind), &stored_type(Of<decltype(Edit::kind)>{})},
    {EditFields::terrain, offsetof(Edit, terrain), &stored_type(Of<decltype(Edit::terrain)>{})},
    {EditFields::at, offsetof(Edit, at), &stored_type(Of<decltype(Edit::at)>{})},
    {EditFields::path, offsetof(Edit, path), &stored_type(Of<decltype(Edit::path)>{})},
    {EditFields::radius, offsetof(Edit, radius), &stored_type(Of<decltype(Edit::radius)>{})},
    {EditFields::by, offsetof(Edit, by), &stored_type(Of<decltype(Edit::by)>{})},
    {EditFields::from, offsetof(Edit, from), &stored_type(Of<decltype(Edit::from)>{})},
    {EditFields::to, offsetof(Edit, to), &stored_type(Of<decltype(Edit::to)>{})},
    {EditFields::via, offsetof(Edit, via), &stored_type(Of<decltype(Edit::via)>{})},
    {EditFields::color, offsetof(Edit, color), &stored_type(Of<decltype(Edit::color)>{})},
    {EditFields::base, offsetof(Edit, base), &stored_type(Of<decltype(Edit::base)>{})},
    {EditFields::cost, offsetof(Edit, cost), &stored_type(Of<decltype(Edit::cost)>{})},
    {EditFields::passable, offsetof(Edit, passable), &stored_type(Of<decltype(Edit::passable)>{})},
    {EditFields::properties, offsetof(Edit, properties), &stored_type(Of<decltype(Edit::properties)>{})},
};
constinit const StoredType EditFields::record = describe_record<Edit>(edit_fields);

constexpr StoredField recipe_fields[] = {
    {RecipeFields::nations, offsetof(Recipe, nations), &stored_type(Of<decltype(Recipe::nations)>{})},
    {RecipeFields::settlements, offsetof(Recipe, settlements), &stored_type(Of<decltype(Recipe::settlements)>{})},
    {RecipeFields::sites, offsetof(Recipe, sites), &stored_type(Of<decltype(Recipe::sites)>{})},
    {RecipeFields::words, offsetof(Recipe, words), &stored_type(Of<decltype(Recipe::words)>{})},
    {RecipeFields::heightmap, offsetof(Recipe, heightmap), &stored_type(Of<decltype(Recipe::heightmap)>{})},
    {RecipeFields::terrain_types, offsetof(Recipe, terrain_types), &stored_type(Of<decltype(Recipe::terrain_types)>{})},
    {RecipeFields::edits, offsetof(Recipe, edits), &stored_type(Of<decltype(Recipe::edits)>{})},
    {RecipeFields::edited_hash, offsetof(Recipe, edited_hash), &stored_type(Of<decltype(Recipe::edited_hash)>{})},
};
constinit const StoredType RecipeFields::record = describe_record<Recipe>(recipe_fields);

constexpr StoredField structure_fields[] = {
    {StructureFields::kind, offsetof(Structure, kind), &stored_type(Of<decltype(Structure::kind)>{})},
    {StructureFields::corner, offsetof(Structure, corner), &stored_type(Of<decltype(Structure::corner)>{})},
    {StructureFields::width, offsetof(Structure, width), &stored_type(Of<decltype(Structure::width)>{})},
    {StructureFields::height, offsetof(Structure, height), &stored_type(Of<decltype(Structure::height)>{})},
};
constinit const StoredType StructureFields::record = describe_record<Structure>(structure_fields);

constexpr StoredField field_terrain_type_fields[] = {
    {FieldTerrainTypeFields::name, offsetof(FieldTerrainType, name),
     &stored_type(Of<decltype(FieldTerrainType::name)>{})},
    {FieldTerrainTypeFields::passable, offsetof(FieldTerrainType, passable),
     &stored_type(Of<decltype(FieldTerrainType::passable)>{})},
    {FieldTerrainTypeFields::cost, offsetof(FieldTerrainType, cost),
     &stored_type(Of<decltype(FieldTerrainType::cost)>{})},
    {FieldTerrainTypeFields::cover, offsetof(FieldTerrainType, cover),
     &stored_type(Of<decltype(FieldTerrainType::cover)>{})},
};
constinit const StoredType FieldTerrainTypeFields::record =
    describe_record<FieldTerrainType>(field_terrain_type_fields);

}  // namespace realmgen
