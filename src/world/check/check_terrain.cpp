// The size, the shares of terrain, a planet's seam, and the record of what repair opened.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "base/lists.hpp"
#include "world/check/audit.hpp"

namespace realmgen {
namespace {

void check_shares(Audit& audit) {
    constexpr std::int64_t percent = whole_map / 100;
    constexpr std::int64_t tolerance = 2 * percent;
    const WorldData& world = audit.world;
    if (std::min(world.extent.width, world.extent.height) < least_side_for_shares || audit.gave_way("shares")) return;
    std::array<std::int64_t, terrain_count> counts{};
    const auto count = [&](Terrain kind) -> std::int64_t& { return counts[static_cast<std::size_t>(kind)]; };
    for_each_run(world.terrain.values(), [&](int begin, int end, Terrain kind) { count(kind) += end - begin; });
    for (const CarvedTile& tile : world.carved) {
        --count(world.terrain[tile.at]);
        ++count(tile.former);
    }
    const std::int64_t area = world.extent.area();
    // The shares are for the land as it was before the ground under each pin was made fit.
    constexpr int tiles_per_pin = 29;
    const std::int64_t made_fit = tiles_per_pin * std::count_if(world.settlements.begin(), world.settlements.end(),
                                                                [](const Settlement& one) { return one.pinned; });
    const auto expect = [&](std::string_view name, std::int64_t tiles, std::int64_t share) {
        if (std::abs(whole_map * tiles - share * area) <= tolerance * area + whole_map * made_fit) return;
        audit.report("shares", std::nullopt, name, " covers ", (100 * tiles + area / 2) / area,
                     "% of the map, but terrain.", name, "_percent is ", share / percent);
    };
    // A sea level may drown more than the other shares leave room for.
    const Settings& settings = audit.settings;
    const std::int64_t water = count(Terrain::lake) + count(Terrain::sea);
    const ByCover<int> asked = settings.cover_shares(static_cast<int>(whole_map - whole_map * water / area));
    const std::int64_t land = (100 - 100 * water / area) * percent;
    const std::int64_t mountain = std::min<std::int64_t>(asked.mountain, land);
    if (settings.water_goes_by_share()) expect("water", water, settings.water_percent * percent);
    expect("mountain", count(Terrain::mountain), mountain);
    expect("forest", count(Terrain::forest), std::min<std::int64_t>(asked.forest, land - mountain));
}

/// Only the user may put land there: by an edit, or by a pin, which raises an islet. Straight roads may need a
/// causeway.
void check_seam(Audit& audit) {
    constexpr int islet_radius = 3;
    const WorldData& world = audit.world;
    const auto is_excused = [&](Point at) {
        const auto is_near_pin = [at](const Settlement& one) {
            return one.pinned && chessboard_distance(one.at, at) <= islet_radius;
        };
        return any_of(world.settlements, is_near_pin) ||
               any_of(world.carved, [at](CarvedTile tile) { return tile.at == at; });
    };
    for (int y = 0; y < world.extent.height; ++y) {
        for (const Point at : {Point{0, y}, Point{world.extent.width - 1, y}}) {
            if (world.terrain[at] == Terrain::sea || is_excused(at)) continue;
            audit.report("seam", at, at, " is ", name_of(world.terrain[at]), ", but a planet's edges meet in the sea");
        }
    }
}

}  // namespace

void check_terrain(Audit& audit) {
    const WorldData& world = audit.world;
    if (world.extent != Extent{audit.settings.width, audit.settings.height}) {
        audit.report("size", std::nullopt, "the map is ", world.extent.width, "x", world.extent.height,
                     ", but its recipe asks for ", audit.settings.width, "x", audit.settings.height);
    }
    if (!audit.is_edited) check_shares(audit);
    if (audit.settings.wraps && !audit.is_edited) check_seam(audit);
    for (const CarvedTile& tile : world.carved) {
        if (world.type_of(tile.former).passable || !world.type_of(world.terrain[tile.at]).passable) {
            audit.report("carved", tile.at, tile.at, " is listed as opened, but went from ", name_of(tile.former),
                         " to ", name_of(world.terrain[tile.at]));
        }
    }
}

}  // namespace realmgen
