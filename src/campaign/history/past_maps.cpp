#include "campaign/history/past_maps.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/errors.hpp"
#include "campaign/check/invariants.hpp"
#include "world/any_value.hpp"
#include "world/fields.hpp"
#include "world/references.hpp"

namespace realmgen::war {
namespace {

/// Calls visit(pointer to member) for each of a world's tables.
void for_each_table(auto visit) {
    for_each_member(Of<WorldData>{}, [&]<class Member>(const FieldInfo& /*field*/, Member WorldData::*member) {
        if constexpr (is_list<Member>) visit(member);
    });
}

template <class Cell>
void add_runs(int layer, const Layer<Cell>& before, const Layer<Cell>& after, std::vector<int>& runs) {
    const std::span<const Cell> was = before.values();
    const std::span<const Cell> is = after.values();
    const int width = before.extent().width;
    for (int row = 0; row < count_of(was); row += width) {
        if (std::memcmp(&was[row], &is[row], width * sizeof(Cell)) == 0) continue;
        for (int tile = row, end = row; tile < row + width; tile = std::max(end, tile + 1)) {
            for (end = tile; end < row + width && was[end] != is[end] && was[end] == was[tile];) ++end;
            if (end > tile) runs.insert(runs.end(), {layer, tile, end - tile, static_cast<int>(was[tile])});
        }
    }
}

bool restore_runs(WorldData& world, std::span<const int> runs) {
    for (; runs.size() >= 4; runs = runs.subspan(4)) {
        if (runs[1] < 0 || runs[2] < 0 || runs[1] > world.extent.area() - runs[2]) return false;
        int index = 0;
        for_each_layer(world, [&]<class Cell>(auto /*name*/, auto /*tag*/, Layer<Cell>& layer) {
            if (index++ == runs[0]) std::fill_n(layer.values().begin() + runs[1], runs[2], static_cast<Cell>(runs[3]));
        });
    }
    return runs.empty();
}

bool restore_rows(WorldData& world, const MapChange& change) {
    std::span<const int> places = change.places;
    world.spacing = change.rows.spacing;
    bool fits = true;
    for_each_table([&](auto table) {
        const auto& rows = change.rows.*table;
        // A table that a later release adds was not yet there to be changed.
        if (!fits || (places.empty() && rows.empty())) return;
        fits = places.size() > rows.size() && places[0] >= 0 && places[0] <= count_of(world.*table) + count_of(rows);
        if (!fits) return;
        (world.*table).resize(places[0]);
        for (std::size_t row = 0; fits && row < rows.size(); ++row) {
            fits = places[1 + row] >= 0 && places[1 + row] < places[0];
            if (fits) (world.*table)[places[1 + row]] = rows[row];
        }
        places = places.subspan(1 + rows.size());
    });
    return fits;
}

}  // namespace

MapChange compare_maps(const WorldData& before, const WorldData& after, int day) {
    MapChange change{day, count_of(before.recipe.edits), count_of(before.settlements)};
    change.rows.spacing = before.spacing;
    for_each_table([&](auto table) {
        const auto& was = before.*table;
        const auto& is = after.*table;
        change.places.push_back(count_of(was));
        for (int row = 0; row < count_of(was); ++row) {
            if (row < count_of(is) && is_same_value(was[row], is[row])) continue;
            change.places.push_back(row);
            (change.rows.*table).push_back(was[row]);
        }
    });
    int index = 0;
    for_each_layer(before, [&](std::string_view name, auto /*tag*/, const auto& was) {
        for_each_layer(after, [&](std::string_view other, auto /*tag*/, const auto& is) {
            if constexpr (std::is_same_v<decltype(was), decltype(is)>) {
                if (name == other) add_runs(index, was, is, change.runs);
            }
        });
        ++index;
    });
    return change;
}

std::vector<Point> changed_tiles(const MapChange& change, Extent map) {
    std::vector<Point> tiles;
    for (std::span<const int> runs = change.runs; !runs.empty(); runs = runs.subspan(4)) {
        for (int tile = runs[1]; tile < runs[1] + runs[2]; ++tile) tiles.push_back(map.point(tile));
    }
    return tiles;
}

Result<World> map_on(const World& now, std::span<const MapChange> changes, int day) {
    if (changes.empty() || changes.back().day <= day) return now;
    WorldData world = data_of(now);
    // As a reader leaves it, for seal() to part the game's own types from their bases.
    if (world.has_own_terrain()) world.terrain = std::exchange(world.own_terrain, {});
    bool fits = true;
    for (auto later = changes.rbegin(); fits && later != changes.rend() && later->day > day; ++later) {
        fits = restore_rows(world, *later) && restore_runs(world, later->runs) && later->edits >= 0 &&
               later->edits <= count_of(world.recipe.edits);
        if (fits) world.recipe.edits.resize(later->edits);
    }
    if (fits && check_references(world)) {
        World then = WorldAccess::seal(std::move(world));
        if (check_playable(data_of(then))) return then;
    }
    return bad_input("the saved campaign is damaged: its earlier maps do not fit its world");
}

}  // namespace realmgen::war
