// Height, shores, cliffs and cover, blended from the tile and its neighbours.
#include <algorithm>
#include <array>

#include "algo/smooth_field.hpp"
#include "base/angle.hpp"
#include "base/lists.hpp"
#include "battlefield/plot.hpp"

namespace realmgen::field {
namespace {

constexpr int whole = 1024;
/// How much of a neighbour's water or mountain it takes to show. They then fill about a fifth of the field.
constexpr int shore_line = 230;
constexpr int cliff_height = 1500;

/// Weights for the tile before, this tile and the one after, along one axis. They add up to exactly `whole`.
using Weights = std::array<int, 3>;

/// A quadratic B-spline, so that slopes run on from field to field.
Weights smooth_weights(int cell, int span) {
    const int before = whole / 2 * (span - cell) * (span - cell) / (span * span);
    const int after = whole / 2 * cell * cell / (span * span);
    return {before, whole - before - after, after};
}

/// Leaves the middle of the field to its own tile.
Weights sharp_weights(int cell, int span) {
    const std::int64_t t = std::abs(2 * cell - span) * whole / (2 * span);
    const auto neighbour = static_cast<int>(t * t * (3 * whole - 2 * t) / (whole * whole));
    return {2 * cell < span ? neighbour : 0, whole - neighbour, 2 * cell < span ? 0 : neighbour};
}

/// Each cell's blend of value_of(tile) over the nine tiles.
template <class ValueOf>
Field blend(const Plot& plot, Weights (*weights_at)(int, int), ValueOf value_of) {
    std::array<std::array<std::int64_t, 3>, 3> values{};
    for_each_point({3, 3}, [&](Point at) {
        values[at.y][at.x] = value_of(plot.world.extent.clamp(plot.tile + at - Point{1, 1}));
    });
    std::vector<Weights> weights(plot.extent.width);
    for (int cell = 0; cell <= plot.span; ++cell) weights[cell] = weights_at(cell, plot.span);
    Field field(plot.extent);
    for (int y = 0; y <= plot.span; ++y) {
        const auto column = [&](int x) {
            return values[0][x] * weights[y][0] + values[1][x] * weights[y][1] + values[2][x] * weights[y][2];
        };
        const std::array columns{column(0), column(1), column(2)};
        for (int x = 0; x <= plot.span; ++x) {
            field[Point{x, y}] = static_cast<int>(
                (columns[0] * weights[x][0] + columns[1] * weights[x][1] + columns[2] * weights[x][2]) >> 20);
        }
    }
    return field;
}

/// The typical rise and fall of the ground within a field, by terrain.
constexpr std::array<int, terrain_count> roughness{26, 40, 260, 6, 6, 170, 16, 45, 8, 40};

/// From 0 at `from` to `whole` at `to`.
int ramp(int value, int from, int to) { return std::clamp((value - from) * whole / (to - from), 0, whole); }

class Ground {
public:
    explicit Ground(Plot& plot)
        : plot_(plot),
          world_(plot.world),
          base_(blend(plot, smooth_weights, [&](Point at) { return world_.elevation[at]; })),
          rough_(blend(plot, sharp_weights,
                       [&](Point at) { return roughness[static_cast<std::size_t>(plot.ground_of(at))]; })),
          water_(share([&](Point at) { return is_water(plot.ground_of(at)); })),
          mountain_(share([&](Point at) { return plot.has_cliffs(at); })),
          pass_(share([&](Point at) { return plot.has_cliffs(at) && world_.road[at] != 0; })),
          desert_(share([&](Point at) { return world_.terrain[at] == Terrain::desert; })),
          swell_(noise(1, 480, 3)),
          outline_(noise(2, 300, 3)),
          patches_(noise(3, 260, 3)),
          thickets_(noise(4, 110, 2)) {}

    void shape(Point cell) {
        const int cliff = cliff_at(cell);
        const int dune = dune_at(cell);
        const int wet =
            water_[cell] == 0 ? 0 : water_[cell] + outline_[cell] / 110 * ramp(water_[cell], 0, shore_line) / whole;
        // Roads are made level, and rivers run in beds of their own.
        const int bumpy =
            ramp(std::min(plot_.road_gap[cell], plot_.river_gap[cell]), -3 * fine, plot_.part(120) * fine);
        const int bed = (30 + rough_[cell]) * (whole - ramp(plot_.river_gap[cell], 0, plot_.part(130) * fine)) / whole;
        const int bumps = (swell_[cell] * rough_[cell] / 6500 + dune * 70 / whole) * bumpy / whole;
        const int height = base_[cell] + bumps - bed + cliff_height * ramp(cliff, -40, 260) / whole;
        plot_.elevation[cell] = static_cast<std::uint16_t>(std::clamp(height, 0, 65535));
        plot_.open_water[cell] = wet > shore_line;
        plot_.terrain[cell] = terrain_at(cell, wet, cliff, dune);
    }

private:
    template <class Holds>
    Field share(Holds holds) const {
        return blend(plot_, sharp_weights, [&](Point at) { return holds(at) ? whole : 0; });
    }

    Layer<std::int16_t> noise(int salt, int size, int octaves) const {
        const Point origin{plot_.tile.x * plot_.span, plot_.tile.y * plot_.span};
        return noise_layer(plot_.extent,
                           {hash_combine(plot_.seed, salt), std::max(plot_.part(size), 4), octaves, 50, origin});
    }

    /// Above 0 on a cliff. A pass is walled in, and a mountain with no road is crags with scree between them.
    int cliff_at(Point cell) const {
        if (mountain_[cell] == 0) return -whole;
        const int edge =
            mountain_[cell] - shore_line + outline_[cell] / 70 * ramp(mountain_[cell], 0, shore_line) / whole;
        const int crags = patches_[cell] / 30 - 60 + 2 * pass_[cell] + (whole - mountain_[cell]);
        const int corridor = (plot_.road_gap[cell] * 1000 / (plot_.span * fine) - 85) * 4 + outline_[cell] / 60;
        const int gorge = (plot_.river_gap[cell] * 1000 / (plot_.span * fine) - 45) * 4;
        return std::min({edge, crags, corridor, gorge});
    }

    /// From 0 in the troughs to `whole` on the crests.
    int dune_at(Point cell) const {
        if (desert_[cell] == 0) return 0;
        const Point at = Point{plot_.tile.x * plot_.span, plot_.tile.y * plot_.span} + cell;
        const int phase = scale(2 * at.x + 3 * at.y, full_turn, plot_.part(800)) + outline_[cell] / 22;
        return (sine(phase) + whole) / 2 * desert_[cell] / whole;
    }

    /// The tile whose biome a cell takes. Its position is pushed about, so that biomes meet in ragged lines.
    Terrain biome_at(Point cell) const {
        const auto tiles = [&](int position, int push) {
            // It nears its limit without reaching it, which would draw a straight line.
            const int pushed = position + push * plot_.part(360) / (std::abs(push) + 13000);
            return (pushed > plot_.span ? 1 : 0) - (pushed < 0 ? 1 : 0);
        };
        const Point tile =
            world_.extent.clamp(plot_.tile + Point{tiles(cell.x, outline_[cell]), tiles(cell.y, swell_[cell])});
        return plot_.ground_of(is_water(plot_.ground_of(tile)) ? plot_.tile : tile);
    }

    FieldTerrain terrain_at(Point cell, int wet, int cliff, int dune) const {
        constexpr int wading_width = 3;
        const bool river = plot_.river_gap[cell] <= 0;
        if (plot_.road_gap[cell] <= 0 && world_.road_kind[plot_.tile] != RoadKind::ferry) {
            return river || wet > shore_line ? FieldTerrain::bridge : FieldTerrain::road;
        }
        if (wet > shore_line + 110 || (river && plot_.river_width[cell] > wading_width))
            return FieldTerrain::deep_water;
        if (wet > shore_line || river) return FieldTerrain::shallows;
        if (cliff > 0) return FieldTerrain::cliff;
        const Terrain biome = biome_at(cell);
        if (wet > shore_line - 90 && biome != Terrain::swamp && biome != Terrain::snow) return FieldTerrain::sand;
        if (cliff > -70) return thickets_[cell] > 4000 ? FieldTerrain::rocks : FieldTerrain::scree;
        // Verges are kept clear.
        const int clear = plot_.road_gap[cell] < plot_.part(25) * fine ? -20000 : 0;
        return cover_at(biome, patches_[cell] + thickets_[cell] / 4 + clear, thickets_[cell] + clear, dune);
    }

    /// `patch` and `thicket` are broad and fine noise, with a standard deviation of about 7,000.
    static FieldTerrain cover_at(Terrain biome, int patch, int thicket, int dune) {
        const auto first = [](std::initializer_list<std::pair<bool, FieldTerrain>> choices) {
            return find_if(choices, [](const auto& choice) { return choice.first; })->second;
        };
        switch (biome) {
            case Terrain::forest:
                return first(
                    {{patch > -4500, F::woods}, {patch > -6000 || thicket > 11000, F::scrub}, {true, F::grass}});
            case Terrain::mountain: return first({{thicket > 3000, F::rocks}, {true, F::scree}});
            case Terrain::hills:
                return first({{thicket > 9000, F::rocks},
                              {patch > 7000, F::woods},
                              {patch > 2500, F::scrub},
                              {patch < -7000, F::scree},
                              {true, F::grass}});
            case Terrain::steppe: return first({{thicket > 14000, F::scrub}, {true, F::steppe}});
            case Terrain::desert: return first({{thicket > 14500, F::rocks}, {dune > 620, F::dune}, {true, F::sand}});
            case Terrain::swamp:
                return first({{thicket > 9000, F::woods},
                              {patch > 6500, F::shallows},
                              {patch > -5500, F::marsh},
                              {true, F::grass}});
            case Terrain::snow: return first({{thicket > 14000, F::rocks}, {patch > 10500, F::woods}, {true, F::snow}});
            default:
                return first(
                    {{patch > 11000, F::woods}, {patch > 9500 || thicket > 13000, F::scrub}, {true, F::grass}});
        }
    }

    Plot& plot_;
    const WorldData& world_;
    Field base_, rough_, water_, mountain_, pass_, desert_;
    Layer<std::int16_t> swell_, outline_, patches_, thickets_;
};

}  // namespace

void shape_ground(Plot& plot) {
    Ground ground(plot);
    for_each_point(plot.extent, [&](Point cell) { ground.shape(cell); });
}

}  // namespace realmgen::field
