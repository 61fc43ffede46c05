#include "recipe/unused_settings.hpp"

#include "recipe/image_coast.hpp"

namespace realmgen {
namespace {

/// A heightmap replaces it, unless that is a mere outline. One whose samples are not at hand may be.
bool may_have_own_relief(const Recipe& recipe, const Settings& settings) {
    const std::optional<Heightmap>& image = recipe.heightmap;
    if (!image) return true;
    return settings.edition.heightmaps_keep_their_coast &&
           (!image->samples || find_coast(*image).sign == CoastSign::outline);
}

std::string_view reason_unused_apart_from_land(std::string_view key, const Recipe& recipe, const Settings& settings) {
    if (key == "map.length_unit" && settings.tile_length == 0) return "map.tile_length is 0";
    if (key == "regions.balance_percent" && settings.region_method == RegionMethod::rings)
        return "regions.method is rings";
    if (key == "seeds.sites" && recipe.sites.empty()) return "the recipe has no sites";
    return {};
}

}  // namespace

std::string_view reason_unused(std::string_view key, const Recipe& recipe, const Settings& settings) {
    constexpr std::string_view own_land = "the land comes from a heightmap";
    const bool by_climate = settings.biome_method == BiomeMethod::climate;
    const bool noise_lakes = settings.water_method == WaterMethod::noise && settings.water_goes_by_share();
    const bool eroded = !recipe.heightmap && settings.terrain_method == TerrainMethod::eroded;
    const bool has_rivers = settings.river_method != RiverMethod::none;
    // Eroded land is planned for its share of water, and that share also sets an automatic catchment.
    const bool plans_for_water =
        eroded || (has_rivers && settings.catchment == automatic && !settings.image_decides_coast);

    if (key == "terrain.shape" && !eroded) return recipe.heightmap ? own_land : "terrain.method is noise";
    if (key == "terrain.water_percent" && settings.sea_level != automatic && !plans_for_water)
        return "terrain.sea_level replaces it";
    if (key == "terrain.lake_percent" && settings.water_method == WaterMethod::noise && !eroded &&
        !(recipe.heightmap && may_have_own_relief(recipe, settings)))
        return "water.method is noise";
    if (key == "terrain.feature_size" && by_climate && !noise_lakes && !may_have_own_relief(recipe, settings))
        return own_land;
    if (key == "terrain.noise_shift" && by_climate && !noise_lakes) return "no lakes or forests come from noise";
    if ((key == "terrain.hill_percent" || key.starts_with("climate.")) && !by_climate) return "biomes.method is noise";
    if (key == "rivers.catchment" && !has_rivers) return "rivers.method is none";
    return reason_unused_apart_from_land(key, recipe, settings);
}

}  // namespace realmgen
