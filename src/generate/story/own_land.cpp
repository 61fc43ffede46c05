// Elevation from the designer's heightmap, or our own within the designer's outline.
//
// An image has flats, and an 8-bit one has terraces, where no threshold can meet a share and water has no way to go. So
// the land is made on a copy roughened by less than one of the image's steps, and the image's own values are put back.
#include <algorithm>
#include <functional>
#include <span>
#include <vector>

#include "algo/smooth_field.hpp"
#include "base/integer_math.hpp"
#include "generate/land/plan.hpp"
#include "generate/stages.hpp"
#include "generate/story/image_rows.hpp"
#include "recipe/image_coast.hpp"

namespace realmgen {
namespace {

int half_step_of(const Heightmap& image, const Workers& workers) {
    constexpr int least = 24;
    constexpr int most = 1024;
    const int parts = std::min(Workers::band_count({image.width, image.height}), 8);
    std::vector<std::vector<std::uint8_t>> used_by_part(parts, std::vector<std::uint8_t>(65536));
    workers.run(parts, [&](int part) {
        const std::span<const std::uint16_t> samples = *image.samples;
        const std::size_t share = samples.size() / parts;
        std::uint8_t* marks = used_by_part[part].data();
        for (const std::uint16_t sample : samples.subspan(part * share, part + 1 < parts ? share : std::dynamic_extent))
            marks[sample] = 1;
    });
    std::vector<std::uint8_t>& used = used_by_part.front();
    for (const std::vector<std::uint8_t>& marks : std::span(used_by_part).subspan(1))
        std::transform(marks.begin(), marks.end(), used.begin(), used.begin(), std::bit_or<std::uint8_t>());
    int step = 2 * most;
    for (int value = 0, previous = -step; value < count_of(used); ++value) {
        if (used[value] == 0) continue;
        step = std::min(step, value - previous);
        previous = value;
    }
    return std::max(step / 2, least);
}

/// Moves each height by at most `reach`, but never across the sea level.
void roughen_heights(const std::uint16_t* exact, const std::uint16_t* bumps, std::int16_t reach, int sea_level,
                     std::span<std::uint16_t> rough) {
    // All are centred on 0 here, to fit 16 signed bits. With no sea level, nothing lies below this one.
    const std::int16_t sea = short_of(std::max(sea_level, 0) - noise_midpoint);
    const std::int16_t lowest = short_of(INT16_MIN + reach);
    const std::int16_t highest = short_of(INT16_MAX - reach);
    for (std::size_t x = 0; x < rough.size(); ++x) {
        const std::int16_t height = centred(exact[x]);
        const std::int16_t moved = short_of(clamp_short(height, lowest, highest) +
                                            clamp_short(centred(bumps[x]) * reach / 16000, short_of(-reach), reach));
        rough[x] = static_cast<std::uint16_t>(((moved < sea) == (height < sea) ? moved : height) + noise_midpoint);
    }
}

/// Puts each height on the side of the sea level that `land` shows.
void keep_to_coast(std::span<const std::uint16_t> land, int sea_level, std::span<std::uint16_t> heights) {
    for (std::size_t x = 0; x < heights.size(); ++x) {
        const int height = heights[x];
        heights[x] = static_cast<std::uint16_t>(ImageRows::is_mostly_land(land[x]) ? std::max(height, sea_level)
                                                                                   : std::min(height, sea_level - 1));
    }
}

/// Calls visit(y, exact, roughened) for every row, in bands.
template <class Visit>
void for_each_height_row(const WorldDraft& draft, const Heightmap& image, const Visit& visit) {
    const Extent map = draft.world.extent;
    const std::int16_t reach = short_of(half_step_of(image, draft.workers));
    const NoiseField noise({.seed = draft.settings.seed_of(Seed::land), .cell_size = 14, .octaves = 3}, map.width);
    const int sea_level = draft.settings.sea_level;
    const ImageRows all_heights(image, map);
    const ImageRows all_land(image, map, sea_level);
    draft.workers.for_each_band(map, [&](Workers::Band band) {
        ImageRows heights = all_heights;
        ImageRows land = all_land;
        NoiseField bumps = noise;
        std::vector<std::uint16_t> exact(map.width);
        std::vector<std::uint16_t> rough(map.width);
        for (int y = band.top; y < band.bottom; ++y) {
            std::copy_n(heights.row(y).data(), map.width, exact.data());
            // Blending would lift a flat sea above its level wherever a tile has the least bit of land in it.
            if (draft.has_drawn_coast) keep_to_coast(land.row(y), sea_level, exact);
            roughen_heights(exact.data(), bumps.row(y).data(), reach, sea_level, rough);
            visit(y, exact.data(), rough.data());
        }
    });
}

void copy_heights(WorldDraft& draft, const Heightmap& image) {
    draft.has_given_heights = true;
    for_each_height_row(draft, image, [&](int y, const std::uint16_t* /*exact*/, const std::uint16_t* rough) {
        std::copy_n(rough, draft.world.extent.width, draft.world.elevation.row(y).data());
    });
}

/// Samples from `level` up are land.
void raise_within_outline(WorldDraft& draft, const Heightmap& image, int level) {
    const Plan plan(draft);
    Layer<bool> is_land(plan.extent);
    // The plan's last cells may reach past the map, but by too little to matter.
    ImageRows cells(image, plan.extent, level);
    for (int y = 0; y < plan.extent.height; ++y) {
        const std::span<const std::uint16_t> row = cells.row(y);
        std::transform(row.begin(), row.end(), is_land.row(y).begin(), ImageRows::is_mostly_land);
    }
    raise_eroded_land_within(draft, is_land);
    if (!draft.settings.image_decides_coast) return;
    draft.settings.sea_level = planned_sea_level;
    draft.has_drawn_coast = true;
    const ImageRows all_land(image, draft.world.extent, level);
    draft.workers.for_each_band(draft.world.extent, [&](Workers::Band band) {
        ImageRows land = all_land;
        for (int y = band.top; y < band.bottom; ++y)
            keep_to_coast(land.row(y), planned_sea_level, draft.world.elevation.row(y));
    });
}

}  // namespace

void raise_own_land(WorldDraft& draft, const Heightmap& image) {
    Settings& settings = draft.settings;
    const ImageCoast coast = settings.edition.heightmaps_keep_their_coast ? find_coast(image) : ImageCoast{};
    const int level = settings.sea_level == automatic ? coast.level : settings.sea_level;
    if (coast.sign == CoastSign::outline) {
        raise_within_outline(draft, image, level);
    } else {
        if (settings.image_decides_coast) {
            settings.sea_level = level;
            draft.has_drawn_coast = level > coast.lowest && level <= coast.second_lowest;
        }
        copy_heights(draft, image);
    }
    draft.recorder.add(StepKind::elevation);
}

void fit_shares_to_land(WorldDraft& draft) {
    const std::span<const Terrain> terrain = draft.world.terrain.values();
    const int water = scale(whole_map, std::count_if(terrain.begin(), terrain.end(), is_water), count_of(terrain));
    draft.cover = draft.settings.cover_shares(whole_map - water);
    draft.settings.water_percent = water * 100 / whole_map;
}

void restore_own_land(WorldDraft& draft, const Heightmap& image) {
    WorldData& world = draft.world;
    for_each_height_row(draft, image, [&](int y, const std::uint16_t* exact, const std::uint16_t* rough) {
        const std::uint8_t* river = world.river.row(y).data();
        const Terrain* terrain = world.terrain.row(y).data();
        const std::span<std::uint16_t> heights = world.elevation.row(y);
        for (std::size_t x = 0; x < heights.size(); ++x) {
            // With no branch before a read, the loop vectorises.
            const std::uint16_t own = exact[x];
            const std::uint16_t made = heights[x];
            const int changed = (made ^ rough[x]) | river[x] | (terrain[x] == Terrain::lake ? 1 : 0);
            heights[x] = changed == 0 ? own : made;
        }
    });
}

}  // namespace realmgen
