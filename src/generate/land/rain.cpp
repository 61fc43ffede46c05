// Moisture. The wind takes up water over the sea and drops it on rising ground, so ranges cast rain shadows.
#include <algorithm>
#include <vector>

#include "base/angle.hpp"
#include "generate/land/plan.hpp"
#include "generate/land/seam.hpp"
#include "generate/stages.hpp"
#include "recipe/latitude.hpp"

namespace realmgen {
namespace {

constexpr int saturated = 1 << 14;

int median_moisture(int rainfall) { return 34 + rainfall * 9 / 5; }

Point tile_of(const WorldData& world, Point cell, int step) {
    return world.extent.clamp({cell.x * step, cell.y * step});
}

/// `arriving` is the humidity of the air that comes from off the map.
Field blow_wind(const WorldData& world, int step, int angle, int arriving) {
    const Extent extent = coarse_extent(world.extent, step);
    const Point wind = polar(angle, 256);
    const Point way{wind.x < 0 ? -1 : 1, wind.y < 0 ? -1 : 1};
    const int from_side = std::abs(wind.x) * 256 / (std::abs(wind.x) + std::abs(wind.y));
    const int span = square_root(extent.area());
    Field humidity(extent);
    Field ceiling(extent);  // How high the air has been lifted lately.
    Field wetness(extent);
    for_each_point(extent, [&](Point order) {
        const Point cell{way.x > 0 ? order.x : extent.width - 1 - order.x,
                         way.y > 0 ? order.y : extent.height - 1 - order.y};
        const Point tile = tile_of(world, cell, step);
        const int height = world.elevation[tile];
        const auto upwind = [&](const Field& field, int off_map) {
            const int side = order.x > 0 ? field[cell - Point{way.x, 0}] : off_map;
            const int behind = order.y > 0 ? field[cell - Point{0, way.y}] : off_map;
            return behind + ((side - behind) * from_side >> 8);
        };
        int air = upwind(humidity, arriving);
        const int lifted = upwind(ceiling, height);
        const bool water = is_water(world.terrain[tile]);
        const int rain = water ? 0 : scale(air, std::clamp(height - lifted, 0, 30000), 45000);
        air += water ? (saturated - air) * 8 / (span + 8) : -rain + (saturated / 2 - air) * 2 / (span + 2);
        humidity[cell] = air;
        ceiling[cell] = std::max(height, lifted - 120000 / span);
        wetness[cell] = air + std::min(rain * span / 32, saturated / 4);
    });
    return wetness;
}

/// Trade winds and polar winds come from the east and blow toward the equator. Between them, the westerlies blow toward
/// the pole. Each wind crosses the whole map, and counts in its own belts.
Field blow_belt_winds(const WorldData& world, int step, Latitudes latitudes, int arriving) {
    static constexpr LatitudeTable westerly{0, 0, 0, 0, 0, 20, 128, 236, 256, 256, 256, 236, 170, 60, 0, 0, 0, 0, 0};
    constexpr int slant = full_turn / 14;
    constexpr int doldrums = 50;  // The hemispheres' winds blend within this latitude.
    const Extent cells = coarse_extent(world.extent, step);
    Field wetness(cells);
    for (const int north : {1, -1}) {
        const Field from_east = blow_wind(world, step, full_turn / 2 - north * slant, arriving);
        const Field from_west = blow_wind(world, step, full_turn - north * slant, arriving);
        for (int y = 0; y < cells.height; ++y) {
            const int latitude = latitude_of_row(latitudes, y, cells.height);
            const int share = std::clamp(doldrums + north * latitude, 0, 2 * doldrums);
            const int west = look_up(westerly, latitude);
            for (Point at{0, y}; share > 0 && at.x < cells.width; ++at.x)
                wetness[at] += (from_east[at] + ((from_west[at] - from_east[at]) * west >> 8)) * share / (2 * doldrums);
        }
    }
    return wetness;
}

/// Air rises and rains at the equator and near 55 degrees, and sinks dry near 25 degrees and at the poles. This comes
/// after the ranking, so that a map which lies all in one belt is all wet or all dry.
void lay_rain_belts(const Settings& settings, std::uint64_t seed, Field& wetness) {
    static constexpr LatitudeTable percent{168, 162, 136, 84, 38, 29, 40, 84, 114, 124,
                                           128, 126, 118, 96, 60, 30, 16, 12, 12};
    const Extent cells = wetness.extent();
    const Latitudes latitudes = settings.latitudes.value_or(Latitudes{});
    const int usual = 256 * median_moisture(settings.rainfall);
    const auto wander = noise_layer(
        cells, {.seed = seed, .cell_size = std::max(cells.height / 4, 4), .octaves = 4, .wraps = settings.wraps});
    // By about four degrees, or less on a map that spans few.
    const int sway = std::min(latitudes.top - latitudes.bottom, 60);
    for_each_point(cells, [&](Point at) {
        const int latitude = latitude_of_row(latitudes, at.y, cells.height) + wander[at] * sway / 10000;
        wetness[at] = std::min((3 * wetness[at] + usual) / 4 * look_up(percent, latitude) / 100, 250 * 256);
    });
}

/// Spreads the land's values evenly from its driest to its wettest, so that the setting means the same for every seed.
void scale_to_rainfall(const WorldData& world, int step, int rainfall, Field& wetness) {
    const auto bin_of = [](int value) { return std::clamp(value / 32 + 1024, 0, 2047); };
    std::vector<int> ranks(2048);
    for_each_point(wetness.extent(), [&](Point cell) {
        if (!is_water(world.terrain[tile_of(world, cell, step)])) ++ranks[bin_of(wetness[cell])];
    });
    for (int bin = 1; bin < count_of(ranks); ++bin) ranks[bin] += ranks[bin - 1];
    const int driest = std::max(rainfall * 5 / 4 - 32, 32);
    const int median = median_moisture(rainfall);
    const int wettest = std::min(80 + rainfall * 2, 250);
    for (int& value : wetness.values()) {
        const int rank = scale(ranks[bin_of(value)], 512, std::max(ranks.back(), 1));
        value = rank < 256 ? driest * 256 + (median - driest) * rank : median * 256 + (wettest - median) * (rank - 256);
    }
}

}  // namespace

Status spread_rain(WorldDraft& draft) {
    WorldData& world = draft.world;
    Random random = draft.random("rain");
    const int step = coarse_step(world.extent, 128, 2);
    const Settings& settings = draft.settings;
    // On a planet, it has just crossed the ocean at the seam.
    const int arriving = settings.wraps ? saturated : saturated * 3 / 4;
    Field wetness = settings.latitudes ? blow_belt_winds(world, step, *settings.latitudes, arriving)
                                       : blow_wind(world, step, random.below(full_turn), arriving);
    const Extent cells = wetness.extent();
    blur(wetness);
    if (settings.wraps) close_seam(wetness, seam_margin(cells));
    const auto weather = noise_layer(cells, {.seed = random.next64(),
                                             .cell_size = std::max(square_root(cells.area()) / 3, 4),
                                             .octaves = 5,
                                             .gain_percent = 58,
                                             .wraps = settings.wraps});
    // With no belts, the warm south is drier.
    const int drying = settings.latitudes ? 0 : 3500;
    for_each_point(cells, [&](Point at) { wetness[at] += weather[at] / 3 - at.y * drying / cells.height; });
    scale_to_rainfall(world, step, settings.rainfall, wetness);
    if (settings.latitudes) lay_rain_belts(settings, random.next64(), wetness);

    const NoiseField noise(
        {.seed = random.next64(), .cell_size = 3 * step + 6, .octaves = 4, .gain_percent = 55, .wraps = settings.wraps},
        world.extent.width);
    draft.workers.for_each_band(world.extent, [&](Workers::Band band) {
        Enlarger smooth(wetness, step, world.extent.width);
        NoiseField detail = noise;
        for (int y = band.top; y < band.bottom; ++y) {
            const std::uint16_t* base = smooth.row(y).data();
            const std::uint16_t* patches = detail.row(y).data();
            const std::span<std::uint8_t> row = world.moisture.row(y);
            for (std::size_t x = 0; x < row.size(); ++x) {
                const std::int16_t fine = short_of(base[x] / 4 + patches[x] / 16 - noise_midpoint / 16);
                row[x] = static_cast<std::uint8_t>(clamp_short(fine >> 6, 1, 255));
            }
        }
    });
    // A moisture of 0 would mean a world with no climate.
    if (settings.wraps) close_seam(world.moisture, 2 * step, 1);
    return {};
}

}  // namespace realmgen
