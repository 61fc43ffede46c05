#include "art/field/scenery.hpp"

#include <utility>
#include <vector>

#include "art/tiles/art.hpp"
#include "base/lists.hpp"
#include "battlefield/field_shape.hpp"

namespace realmgen {
namespace {

constexpr int farthest_cliff = 6;

constexpr bool is_water(FieldTerrain terrain) {
    return terrain == FieldTerrain::shallows || terrain == FieldTerrain::deep_water;
}

Ground usual_ground(Terrain biome) {
    switch (biome) {
        case Terrain::steppe: return Ground::steppe;
        case Terrain::desert: return Ground::sand;
        case Terrain::snow: return Ground::snow;
        case Terrain::mountain: return Ground::scree;
        case Terrain::hills: return Ground::grass;
        default: return Ground::lush_grass;
    }
}

}  // namespace

FieldScenery::FieldScenery(const Battlefield& field)
    : field_(field),
      terraces_(extent()),
      crops_(extent()),
      cliff_depths_(extent()),
      zones_(extent()),
      in_town_(extent()) {
    cut_terraces();
    sow_crops();
    measure_cliffs();
    find_town();
    for (const Point cell : field.attackers) zones_[cell] = Zone::attackers;
    for (const Point cell : field.defenders) zones_[cell] = Zone::defenders;
}

/// The terraces span the heights of the field's open land, but flatter land has fewer, with fainter ledges.
void FieldScenery::cut_terraces() {
    constexpr int usual_rise = 130;
    constexpr int fewest = 5;
    constexpr int least_steep_range = 1100;
    int lowest = UINT16_MAX;
    int highest = 0;
    for (int index = 0; index < extent().area(); ++index) {
        if (field_.terrain[index] == FieldTerrain::cliff || is_water(field_.terrain[index])) continue;
        lowest = std::min<int>(lowest, field_.elevation[index]);
        highest = std::max<int>(highest, field_.elevation[index]);
    }
    const int range = std::max(highest - lowest + 1, 1);
    const int count = std::min(std::clamp(range / usual_rise, fewest, terrace_count), range);
    if (range >= least_steep_range) ledge_ = Ledge::steep;
    if (field_.biome == Terrain::desert) ledge_ = Ledge::sandy;
    if (snowy()) ledge_ = Ledge::snowy;
    for (int index = 0; index < extent().area(); ++index) {
        const int terrace = std::clamp(field_.elevation[index] - lowest, 0, range - 1) * count / range;
        terraces_[index] = static_cast<std::uint8_t>(terrace + (terrace_count - count + 1) / 2);
    }
}

void FieldScenery::measure_cliffs() {
    for_each_point(extent(), [&](Point cell) {
        if (terrain(cell) != FieldTerrain::cliff) return;
        int nearest = farthest_cliff * farthest_cliff;
        for_each_within(extent(), cell, farthest_cliff, [&](Point other, int distance) {
            if (terrain(other) != FieldTerrain::cliff) nearest = std::min(nearest, distance);
        });
        cliff_depths_[cell] = static_cast<std::uint8_t>(std::sqrt(nearest));
    });
}

/// A town is all that lies within the same walls as a well.
void FieldScenery::find_town() {
    std::vector<Point> open;
    for (const Structure& structure : field_.structures) {
        if (is_well(structure) && field_.engagement == Engagement::siege) open.push_back(structure.corner);
    }
    while (!open.empty()) {
        const Point cell = open.back();
        open.pop_back();
        if (std::exchange(in_town_[cell], true) || terrain(cell) >= FieldTerrain::wall) continue;
        if (terrain(cell) == FieldTerrain::yard) market_ = widened(market_, cell);
        for_each_side(extent(), cell, [&](Point next, int /*side*/) { open.push_back(next); });
    }
}

int FieldScenery::count_around(Point cell, FieldTerrain terrain) const {
    int count = 0;
    for_each_point({3, 3}, [&](Point step) {
        count += this->terrain(extent().clamp(cell + step - Point{1, 1})) == terrain ? 1 : 0;
    });
    return count;
}

void FieldScenery::sow_crops() {
    for_each_point(extent(), [&](Point first) {
        const auto style = static_cast<std::uint8_t>(1 + roll(Dice::species, first) % crop_styles);
        for (std::vector<Point> open{first}; !open.empty();) {
            const Point cell = open.back();
            open.pop_back();
            if (terrain(cell) != FieldTerrain::crops || crops_[cell] != 0) continue;
            crops_[cell] = style;
            for_each_side(extent(), cell, [&](Point next, int /*side*/) { open.push_back(next); });
        }
    });
}

std::uint32_t FieldScenery::roll(Dice dice, Point cell) const {
    return realmgen::roll(dice, cell + Point{field_.tile.x * field_.width, field_.tile.y * field_.height});
}

Dye FieldScenery::dye() const {
    if (!field_.ground_color) return {};
    const bool afloat = field_.biome == Terrain::lake || field_.biome == Terrain::sea;
    return {*field_.ground_color, usual_color(afloat ? Ground::shelf : usual_ground(field_.biome))};
}

Ground FieldScenery::ground(Point cell) const {
    const Ground usual = usual_ground(field_.biome);
    const Ground bare = snowy() ? Ground::old_snow : Ground::dry_upland;
    // The ground around a dwelling is trodden bare.
    const bool trodden = count_around(cell, FieldTerrain::house) + count_around(cell, FieldTerrain::tent) > 1;
    if ((trodden && !in_town_[cell]) || terrain(cell) >= FieldTerrain::yard) return bare;
    switch (terrain(cell)) {
        case FieldTerrain::grass: return usual == Ground::grass ? usual : Ground::lush_grass;
        case FieldTerrain::road: return count_around(cell, FieldTerrain::yard) > 0 ? bare : usual;
        case FieldTerrain::steppe: return Ground::steppe;
        case FieldTerrain::sand:
        case FieldTerrain::dune: return Ground::sand;
        case FieldTerrain::snow: return Ground::snow;
        case FieldTerrain::marsh: return Ground::marsh;
        case FieldTerrain::scree: return usual == Ground::grass ? Ground::upland : Ground::scree;
        case FieldTerrain::woods: return snowy() || usual == Ground::sand ? usual : Ground::forest_floor;
        default: return usual;
    }
}

/// Each step back from the foot is wider than the last.
int FieldScenery::cliff_tier(Point cell) const {
    constexpr std::array<int, 4> starts{1, 2, 3, 5};
    return static_cast<int>(std::upper_bound(starts.begin(), starts.end(), cliff_depths_[cell]) - starts.begin());
}

std::optional<Stand> FieldScenery::peak(Point cell) const {
    constexpr float range_size = 6;
    // One cell in each square of four may hold a foot.
    const Point square{cell.x / 2, cell.y / 2};
    if (roll(Dice::edge, square) % 4 != static_cast<std::uint32_t>(cell.y % 2 * 2 + cell.x % 2)) return std::nullopt;
    const int depth = cliff_depths_[extent().clamp(cell - Point{0, 1})];
    const float height = ripple(roll(Dice::stand, {}), middle_of(cell) * (1 / range_size));
    if (depth < farthest_cliff || height < -0.2F) return std::nullopt;
    return snowy() ? Stand::snowy_peaks : Stand::crags;
}

Paving FieldScenery::paving(Point cell) const {
    const RoadKind road = field_.road[extent().index(cell)];
    // The cobbles run on under a town's houses and walls. Its market has the slabs of a highway.
    if (in_town_[cell] && (terrain(cell) == FieldTerrain::road || terrain(cell) >= FieldTerrain::yard))
        return lies_in(cell, market_) ? Paving::highway : Paving::cobbles;
    if (road != RoadKind::none) return road == RoadKind::highway ? Paving::highway : Paving::trail;
    if (terrain(cell) != FieldTerrain::road) return terrain(cell) == FieldTerrain::gate ? Paving::trail : Paving::none;
    // A lane is at least two cells wide.
    const auto is_way = [&](Point step) {
        const FieldTerrain kind = terrain(extent().clamp(cell + step));
        return kind == FieldTerrain::road || kind == FieldTerrain::bridge || kind == FieldTerrain::ford ||
               kind == FieldTerrain::gate;
    };
    for (int side = 0; side < 4; ++side) {
        const Point next = side_steps[(side + 1) % 4];
        if (is_way(side_steps[side]) && is_way(next) && is_way(side_steps[side] + next)) return Paving::trail;
    }
    return count_around(cell, FieldTerrain::road) > 2 ? Paving::track : Paving::trace;
}

Depth FieldScenery::depth(Point cell) const {
    switch (terrain(cell)) {
        case FieldTerrain::ford: return Depth::ford;
        case FieldTerrain::shallows: return Depth::shallow;
        case FieldTerrain::bridge:
        case FieldTerrain::deck:
        case FieldTerrain::deep_water: return Depth::deep;
        default: return Depth::dry;
    }
}

Shore FieldScenery::shore() const {
    if (snowy()) return Shore::icy;
    if (field_.biome == Terrain::mountain) return Shore::rocky;
    if (field_.biome == Terrain::swamp) return Shore::grassy;
    const bool has_sand = std::count(field_.terrain.begin(), field_.terrain.end(), FieldTerrain::sand) > 0;
    return has_sand ? Shore::sandy : Shore::grassy;
}

Span FieldScenery::span(Point cell) const {
    if (terrain(cell) == FieldTerrain::bridge) return Span::bridge;
    const bool firm = is_deck(cell) || (paving(cell) != Paving::none && depth(cell) == Depth::dry);
    bool near_bridge = false;
    for_each_within(extent(), cell, 3,
                    [&](Point other, int /*distance*/) { near_bridge |= terrain(other) == FieldTerrain::bridge; });
    return firm && near_bridge ? Span::landing : Span::none;
}

bool FieldScenery::bridges_run_east() const {
    int lead = 0;
    for_each_point(extent(), [&](Point cell) {
        if (terrain(cell) != FieldTerrain::bridge) return;
        for_each_side(extent(), cell, [&](Point next, int side) {
            if (is_water(terrain(next))) lead += side % 2 == 0 ? 1 : -1;
        });
    });
    return lead > 0;
}

bool FieldScenery::ships_lie_east() const {
    return any_of(field_.structures, [](const Structure& structure) {
        return structure.kind == FieldTerrain::deck && structure.width >= structure.height;
    });
}

Prop FieldScenery::tree(Point cell) const {
    constexpr float grove_size = 9;
    switch (field_.biome) {
        case Terrain::snow: return Prop::snowy_fir;
        case Terrain::desert: return Prop::palm;
        case Terrain::mountain: return Prop::fir;
        default: break;
    }
    const float grove = ripple(roll(Dice::species, {}), middle_of(cell) * (1 / grove_size)) + 0.3F * speckle(1, cell);
    return grove > (field_.biome == Terrain::hills ? -0.3F : 0.5F) ? Prop::fir : Prop::oak;
}

std::optional<Prop> FieldScenery::prop(Point cell) const {
    constexpr std::uint32_t one_gap_in = 5;
    constexpr std::uint32_t one_on_cliffs_in = 11;
    if (count_around(cell, terrain(cell)) == 9 && roll(Dice::detail, cell) % one_gap_in == 0) return std::nullopt;
    switch (terrain(cell)) {
        case FieldTerrain::woods: return tree(cell);
        case FieldTerrain::cliff:
            if (cliff_depths_[cell] < 3 || roll(Dice::species, cell) % one_on_cliffs_in != 0) return std::nullopt;
            [[fallthrough]];
        case FieldTerrain::rocks: return snowy() ? Prop::snowy_boulder : Prop::boulder;
        case FieldTerrain::scrub: return ground(cell) >= Ground::lush_grass ? Prop::bush : Prop::dry_bush;
        default: return std::nullopt;
    }
}

TileId FieldScenery::detail(Point cell) const {
    struct Strewing {
        FieldTerrain on;
        Detail detail;
        std::uint32_t percent;
    };
    constexpr std::array<Strewing, 11> strewings{{{FieldTerrain::grass, Detail::tuft, 9},
                                                  {FieldTerrain::grass, Detail::flowers, 2},
                                                  {FieldTerrain::steppe, Detail::dry_tuft, 14},
                                                  {FieldTerrain::steppe, Detail::stones, 1},
                                                  {FieldTerrain::sand, Detail::stones, 1},
                                                  {FieldTerrain::snow, Detail::drift, 8},
                                                  {FieldTerrain::marsh, Detail::reeds, 45},
                                                  {FieldTerrain::marsh, Detail::pool, 9},
                                                  {FieldTerrain::scree, Detail::stones, 22},
                                                  {FieldTerrain::deep_water, Detail::wave, 8},
                                                  {FieldTerrain::yard, Detail::stones, 1}}};
    const std::uint32_t variant = roll(Dice::stand, cell);
    std::uint32_t chance = roll(Dice::detail, cell) % 100;
    for (const Strewing& strewing : strewings) {
        if (strewing.on != terrain(cell)) continue;
        if (chance < strewing.percent) return detail_tiles.id(strewing.detail, 0, variant);
        chance -= strewing.percent;
    }
    return no_tile;
}

}  // namespace realmgen
