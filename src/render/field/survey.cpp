#include "render/field/survey.hpp"

#include <vector>

namespace realmgen {
namespace {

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

Survey::Survey(const Battlefield& field) : field_(field), terraces_(extent()), crops_(extent()), zones_(extent()) {
    cut_terraces();
    sow_crops();
    for (const Point cell : field.attackers) zones_[cell] = Zone::attackers;
    for (const Point cell : field.defenders) zones_[cell] = Zone::defenders;
}

/// The terraces span the field's own heights, but a flatter field has fewer, with fainter ledges.
void Survey::cut_terraces() {
    constexpr int usual_rise = 250;
    constexpr int fewest = 4;
    constexpr int fewest_when_steep = 8;
    const auto [lowest, highest] = std::minmax_element(field_.elevation.begin(), field_.elevation.end());
    const int range = *highest - *lowest + 1;
    const int count = std::min(std::clamp(range / usual_rise, fewest, terrace_count), range);
    if (count >= fewest_when_steep) ledge_ = Ledge::steep;
    for (int index = 0; index < extent().area(); ++index) {
        const int terrace = (field_.elevation[index] - *lowest) * count / range;
        terraces_[index] = static_cast<std::uint8_t>(terrace + (terrace_count - count + 1) / 2);
    }
}

void Survey::sow_crops() {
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

std::uint32_t Survey::roll(Dice dice, Point cell) const {
    return realmgen::roll(dice, cell + Point{field_.tile.x * field_.width, field_.tile.y * field_.height});
}

Ground Survey::ground(Point cell) const {
    const Ground usual = usual_ground(field_.biome);
    switch (terrain(cell)) {
        case FieldTerrain::grass: return usual == Ground::grass ? usual : Ground::lush_grass;
        case FieldTerrain::steppe: return Ground::steppe;
        case FieldTerrain::sand: return Ground::sand;
        case FieldTerrain::dune: return Ground::pale_sand;
        case FieldTerrain::snow: return Ground::snow;
        case FieldTerrain::marsh: return Ground::marsh;
        case FieldTerrain::scree: return Ground::scree;
        case FieldTerrain::woods: return snowy() || usual == Ground::sand ? usual : Ground::forest_floor;
        default: return usual;
    }
}

int Survey::cliff_tier(Point cell) const { return terrain(cell) == FieldTerrain::cliff ? 1 + terrace(cell) / 2 : 0; }

Paving Survey::paving(Point cell) const {
    const auto road = static_cast<RoadKind>(field_.road[extent().index(cell)]);
    if (road != RoadKind::none) return road == RoadKind::highway ? Paving::highway : Paving::trail;
    if (terrain(cell) == FieldTerrain::road) return Paving::trail;
    return terrain(cell) >= FieldTerrain::yard ? Paving::yard : Paving::none;
}

Depth Survey::depth(Point cell) const {
    switch (terrain(cell)) {
        case FieldTerrain::ford: return Depth::ford;
        case FieldTerrain::shallows: return Depth::shallow;
        case FieldTerrain::bridge:
        case FieldTerrain::deck:
        case FieldTerrain::deep_water: return Depth::deep;
        default: return Depth::dry;
    }
}

Shore Survey::shore() const {
    if (snowy()) return Shore::icy;
    if (field_.biome == Terrain::mountain) return Shore::rocky;
    const bool has_sand = std::count(field_.terrain.begin(), field_.terrain.end(), FieldTerrain::sand) > 0;
    return has_sand ? Shore::sandy : Shore::grassy;
}

Span Survey::span(Point cell) const {
    if (terrain(cell) == FieldTerrain::bridge) return Span::bridge;
    bool lands = false;
    for_each_within(extent(), cell, 2,
                    [&](Point near, int /*distance*/) { lands |= terrain(near) == FieldTerrain::bridge; });
    if (terrain(cell) == FieldTerrain::deck) return lands ? Span::landing : Span::none;
    return lands && paving(cell) > Paving::yard ? Span::landing : Span::none;
}

bool Survey::bridges_run_east() const {
    int lead = 0;
    for_each_point(extent(), [&](Point cell) {
        if (terrain(cell) != FieldTerrain::bridge) return;
        for_each_side(extent(), cell, [&](Point next, int side) {
            if (is_water(terrain(next))) lead += side % 2 == 0 ? 1 : -1;
        });
    });
    return lead > 0;
}

bool Survey::ships_lie_east() const {
    return std::any_of(field_.structures.begin(), field_.structures.end(), [](const Structure& structure) {
        return structure.kind == FieldTerrain::deck && structure.width >= structure.height;
    });
}

Prop Survey::tree(Point cell) const {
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

std::optional<Prop> Survey::prop(Point cell) const {
    switch (terrain(cell)) {
        case FieldTerrain::woods: return tree(cell);
        case FieldTerrain::rocks: return snowy() ? Prop::snowy_boulder : Prop::boulder;
        case FieldTerrain::scrub: return ground(cell) == Ground::lush_grass ? Prop::bush : Prop::dry_bush;
        default: return std::nullopt;
    }
}

TileId Survey::detail(Point cell) const {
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
                                                  {FieldTerrain::marsh, Detail::pool, 22},
                                                  {FieldTerrain::scree, Detail::stones, 22},
                                                  {FieldTerrain::deep_water, Detail::wave, 7},
                                                  {FieldTerrain::yard, Detail::stones, 1}}};
    const std::uint32_t variant = roll(Dice::stand, cell);
    if (terrain(cell) == FieldTerrain::dune) return stand_tiles.id(Stand::dunes, 0, variant);
    std::uint32_t chance = roll(Dice::detail, cell) % 100;
    for (const Strewing& strewing : strewings) {
        if (strewing.on != terrain(cell)) continue;
        if (chance < strewing.percent) return detail_tiles.id(strewing.detail, 0, variant);
        chance -= strewing.percent;
    }
    return no_tile;
}

}  // namespace realmgen
