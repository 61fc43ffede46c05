#include "generate/pipeline.hpp"

#include <array>
#include <utility>

#include "base/errors.hpp"
#include "generate/stages.hpp"
#include "recipe/story_rules.hpp"

namespace realmgen {

namespace {

Status skip(WorldDraft& /*draft*/) { return {}; }

using S = Settings;

/// Runs the one of `Methods` that the setting chooses. They are listed in the order of its choices.
template <auto Choice, auto... Methods>
Status by_method(WorldDraft& draft) {
    return std::array{Methods...}[static_cast<std::size_t>(draft.settings.*Choice)](draft);
}

template <Seed Part, auto Run>
constexpr Stage stage(std::string_view name) {
    return {name, [](WorldDraft& draft) {
                draft.seed = Part;
                return Run(draft);
            }};
}

Status raise_land(WorldDraft& draft) {
    const std::optional<Heightmap>& image = draft.world.recipe.heightmap;
    if (!image) return by_method<&S::terrain_method, raise_noise_land, raise_eroded_land>(draft);
    raise_own_land(draft, *image);
    return {};
}

Status flood_land(WorldDraft& draft) {
    Status status = by_method<&S::water_method, flood_noise_lakes, flood_basins>(draft);
    if (draft.settings.image_decides_coast) fit_shares_to_land(draft);
    return status;
}

Status draw_borders(WorldDraft& draft) {
    Status status = by_method<&S::region_method, grow_ring_regions, grow_travel_regions>(draft);
    if (status) honour_allegiances(draft);
    return status;
}

/// The ice comes last, so that the game's own types have the same ids with it as without.
Status lay_terrain_types(WorldDraft& draft) {
    const Status status = draft.world.recipe.terrain_types.empty() ? Status{} : spread_own_terrain(draft);
    return status ? freeze_sea(draft) : status;
}

bool may_have_terrain_types(const Recipe& recipe) {
    const Result<Settings> settings = read_settings(recipe);
    return !recipe.terrain_types.empty() || (settings && settings->latitudes);
}

/// A world's recipe always states the hash, so that a changed image is noticed.
Status identify(Heightmap& image) {
    if (!image.samples) {
        return bad_input("the recipe's land comes from the heightmap ", image.file,
                         ", which a saved world does not hold; generate from the recipe file, with that image");
    }
    const std::string hash = hash_of_samples(image);
    if (!image.hash.empty() && lower_case(image.hash) != hash) {
        return bad_input("the heightmap ", image.file, " has changed since the recipe was written: its hash is ", hash,
                         ", not ", image.hash, ". Restore the image, or remove the hash from the recipe");
    }
    image.hash = hash;
    return {};
}

}  // namespace

std::span<const Stage> stages(const Recipe& recipe) {
    static constexpr std::array table{
        stage<Seed::land, raise_land>("elevation"),
        stage<Seed::land, flood_land>("water"),
        stage<Seed::land, prepare_pins>("pins"),
        stage<Seed::climate, by_method<&S::biome_method, skip, spread_rain>>("rain"),
        stage<Seed::land, by_method<&S::river_method, skip, trace_rivers>>("rivers"),
        stage<Seed::land, mark_high_mountains>("mountains"),
        stage<Seed::climate, by_method<&S::biome_method, grow_noise_forest, grow_climate_biomes>>("biomes"),
        stage<Seed::land, finish_ground>("ground"),

        stage<Seed::nations, by_method<&S::settlement_method, scatter_capitals, site_capitals>>("capitals"),
        // After the capitals, so that a seed has the same ones in every edition.
        stage<Seed::land, open_outflows>("outflows"),
        stage<Seed::nations, by_method<&S::settlement_method, scatter_castles, site_castles>>("castles"),
        stage<Seed::villages, by_method<&S::settlement_method, scatter_villages, site_villages>>("villages"),

        stage<Seed::roads, by_method<&S::road_method, lay_straight_roads, lay_terrain_roads>>("roads"),
        stage<Seed::roads, repair_access>("access"),
        stage<Seed::sites, place_sites>("sites"),

        stage<Seed::nations, draw_borders>("regions"),
        stage<Seed::names, name_everything>("names"),
        stage<Seed::climate, lay_terrain_types>("terrain_types"),
    };
    return std::span(table).first(table.size() - (may_have_terrain_types(recipe) ? 0 : 1));
}

Result<WorldDraft> start_draft(const Recipe& recipe, Recording* recording) {
    const Result<Settings> settings = resolve(recipe);
    if (!settings) return settings.error();
    WorldDraft draft{*settings, WorldData({settings->width, settings->height}), Recorder(recording)};
    draft.world.recipe = *standard_form(recipe);
    if (std::optional<Heightmap>& image = draft.world.recipe.heightmap) {
        if (const Status known = identify(*image); !known) return known.error();
    }
    return draft;
}

}  // namespace realmgen
