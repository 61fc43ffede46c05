// Noise makes the patches. The climate, the ground and the places nearby decide where they fall.
#include "generate/own_terrain/appeal.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/integer_math.hpp"
#include "base/lists.hpp"
#include "recipe/latitude.hpp"
#include "recipe/terrain_rules.hpp"
#include "world/features.hpp"

namespace realmgen {
namespace {

// These weigh against the noise, whose standard deviation is about 6,500.
constexpr int usual_climate_pull = 7500;
constexpr int strongest_climate_pull = 17000;
constexpr int base_pull = 5000;
constexpr int mountain_pull = 24000;
constexpr int forest_push = 2500;
constexpr int road_push = 16000;
constexpr int place_push = 30000;

/// Lower in the cold rows and on high ground, as for the biomes.
int warmth_of(const WorldData& world, const Settings& settings, Point at) {
    const Terrain kind = world.terrain[at];
    const int height = kind == Terrain::sea ? 0 : world.elevation[at] / 512;
    return warmth_of_row(settings, at.y) - height + (kind == Terrain::snow ? -40 : kind == Terrain::desert ? 40 : 0);
}

/// Water, and a world with no climate, have no moisture. There the lowest tiles count as the wettest.
int wetness_of(const WorldData& world, Point at, bool by_height) {
    return by_height ? 255 - world.elevation[at] / 256 : world.moisture[at];
}

/// A climate is judged against the rest of this world, so that even a warm world has a coldest part.
class ClimateScale {
public:
    template <class Measure>
    ClimateScale(const WorldData& world, Spread spread, Measure measure) {
        const auto mean_of = [&](auto value_at) {
            std::int64_t sum = 0;
            std::int64_t count = 0;
            for_each_point(world.extent, [&](Point at) {
                if (spread_of(world.terrain[at]) != spread) return;
                sum += value_at(at);
                ++count;
            });
            return static_cast<int>(sum / std::max<std::int64_t>(count, 1));
        };
        mean_ = mean_of(measure);
        deviation_ = std::max(mean_of([&](Point at) { return std::abs(measure(at) - mean_); }), 1);
    }

    int pull(int value) const {
        return std::clamp((value - mean_) * usual_climate_pull / deviation_, -strongest_climate_pull,
                          strongest_climate_pull);
    }

private:
    int mean_ = 0;
    int deviation_ = 1;
};

void add_climate(Field& appeal, const WorldData& world, const Settings& settings, const TerrainTypeRule& rule) {
    if (rule.climate == ClimateKind::any) return;
    const Spread spread = spread_of(rule.base);
    const auto moisture = world.moisture.values();
    const bool by_height = spread != Spread::land || all_of(moisture, [](int value) { return value == 0; });
    const ClimateScale warmth(world, spread, [&](Point at) { return warmth_of(world, settings, at); });
    const ClimateScale wetness(world, spread, [&](Point at) { return wetness_of(world, at, by_height); });
    for_each_point(world.extent, [&](Point at) {
        const int hot = warmth.pull(warmth_of(world, settings, at));
        const int wet = wetness.pull(wetness_of(world, at, by_height));
        const int temperate = usual_climate_pull - std::abs(hot) - std::abs(wet) / 2;
        appeal[at] += std::array{0, -hot, temperate, hot, -wet, wet}[static_cast<std::size_t>(rule.climate)];
    });
}

/// A type keeps to its base where it can, since the shares of mountain and forest then stay as they were asked for.
int pull_of_ground(Terrain base, Terrain ground) {
    if (base == Terrain::mountain)
        return ground == Terrain::mountain ? mountain_pull : ground == Terrain::hills ? base_pull : 0;
    return ground == base ? base_pull : ground == Terrain::forest ? -forest_push : 0;
}

/// The tiles where a promise of the world rests on the ground as it is.
std::vector<Point> places_to_spare(const WorldData& world, const TerrainTypeRule& rule, const TerrainType& type) {
    const bool is_habitable = type.passable && world.type_of(rule.base).passable;
    const auto would_spoil = [&](Point at) { return !type.passable || world.terrain[at] != rule.base; };
    std::vector<Point> places;
    for (const Settlement& settlement : world.settlements) {
        if (!is_habitable) places.push_back(settlement.at);
    }
    // Sites are in the order of their rules.
    auto site = world.sites.begin();
    for (const SiteRule& asked : world.recipe.sites) {
        const bool suits = is_habitable && (asked.terrain.empty() ||
                                            std::count(asked.terrain.begin(), asked.terrain.end(), rule.base) > 0);
        for (const auto end = site + asked.count; site != end; ++site) {
            if (!suits && would_spoil(site->at)) places.push_back(site->at);
        }
    }
    for (const CarvedTile& tile : world.carved) {
        if (would_spoil(tile.at)) places.push_back(tile.at);
    }
    for (const Feature& feature : world.features) {
        if (!can_lie_on(feature.kind, rule.base)) places.push_back(feature.at);
    }
    std::erase_if(places, [&](Point at) { return spread_of(world.terrain[at]) != spread_of(rule.base); });
    return places;
}

/// To put another base on a mountain would open a pass through the range.
bool may_cover(const WorldData& world, Terrain base, int tile) {
    const Terrain ground = world.own_terrain[tile];
    if (ground > Terrain::snow || spread_of(ground) != spread_of(base)) return false;
    return ground != Terrain::mountain || base == Terrain::mountain;
}

}  // namespace

Field find_appeal(const WorldData& world, const Settings& settings, const TerrainTypeRule& rule,
                  const TerrainType& type, std::uint64_t seed) {
    constexpr int clearing_radius = 7;
    const Extent map = world.extent;
    const bool is_obstacle = !type.passable && !is_water(rule.base);
    Field appeal(map);
    for (int tile = 0; tile < map.area(); ++tile)
        appeal[tile] =
            pull_of_ground(rule.base, world.terrain[tile]) - (is_obstacle && world.road[tile] != 0 ? road_push : 0);
    add_climate(appeal, world, settings, rule);
    for (int pass = 0; pass < 3; ++pass) blur(appeal);

    const std::vector<Point> spared = places_to_spare(world, rule, type);
    for (const Point at : spared)
        for_each_in_bump(appeal, at, clearing_radius, [](int& value, int weight) {
            value = std::max(value - place_push * weight / 1024, -most_appeal);
        });
    const Layer<std::int16_t> noise = noise_layer(map, {.seed = seed,
                                                        .cell_size = 10 + square_root(map.area()) / 10,
                                                        .octaves = 5,
                                                        .gain_percent = 55,
                                                        .wraps = settings.wraps});
    for (int tile = 0; tile < map.area(); ++tile) {
        const int value = std::clamp((appeal[tile] + noise[tile]) / 4 + most_appeal / 2, 0, most_appeal);
        appeal[tile] = may_cover(world, rule.base, tile) ? value : no_appeal;
    }
    for (const Point at : spared) appeal[at] = no_appeal;
    return appeal;
}

}  // namespace realmgen
