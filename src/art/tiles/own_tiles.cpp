#include "art/tiles/own_tiles.hpp"

#include "art/ice.hpp"
#include "art/tiles/art.hpp"
#include "art/tiles/dye.hpp"

namespace realmgen {
namespace {

/// By Terrain.
constexpr std::array<BaseArt, terrain_count> base_arts{{
    {Ground::grass, {Stand::oaks, Stand::firs}, {Detail::tuft, Detail::flowers, Detail::bush}},
    {Ground::forest_floor, {Stand::firs, Stand::oaks}, {}},
    {Ground::rock, {Stand::peaks, Stand::crags}, {}},
    {Ground::shallows, {}, {Detail::wave}},
    {Ground::shallows, {}, {Detail::wave}},
    {Ground::upland, {Stand::hills}, {Detail::stones}},
    {Ground::steppe, {}, {Detail::dry_tuft, Detail::stones, Detail::bush}},
    {Ground::sand, {Stand::dunes}, {Detail::cactus}},
    {Ground::marsh, {}, {Detail::reeds, Detail::pool}},
    {Ground::snow, {Stand::snowy_hills, Stand::snowy_firs}, {Detail::drift}},
}};

int place_among(const auto& kinds, auto kind) {
    return static_cast<int>(std::find(kinds.begin(), kinds.end(), kind) - kinds.begin()) % count_of(kinds);
}

/// Each tile of `block` is source_of(kind, shape, variant), with every pixel put through `recolor`.
void copy_block(Image& sheet, TileBlock block, auto source_of, auto recolor) {
    paint_block<int>(sheet, block, [&](TileCanvas& canvas, int kind, int shape, int variant) {
        const Point source = sheet_corner(source_of(kind, shape, variant));
        canvas.shade([&](Point at) { return recolor(sheet[source + at]); });
    });
}

void paint_type(Image& sheet, const OwnBlocks& own) {
    const bool is_ice = looks_like_ice(own.base, own.color);
    const BaseArt& art = base_art(is_ice ? Terrain::snow : own.base);
    const Dye dye(own.color, usual_color(art.ground));
    const auto from = [](TileBlock block, auto source) {
        return [=](int /*kind*/, int shape, int variant) { return block.id(source, shape, variant); };
    };
    copy_block(sheet, own.ground, from(ground_tiles, art.ground), dye);
    copy_block(sheet, own.edges, from(edge_tiles, art.ground), dye);
    const auto detail = [&](int kind, int shape, int variant) {
        return detail_tiles.id(art.details[kind], shape, variant);
    };
    copy_block(sheet, own.details, detail, dye);
    if (is_water(own.base)) {
        // The beach is the land's, and keeps its colours.
        const Dye water(own.color, usual_color(base_art(own.base).ground));
        const auto dye_water = [&](Rgba pixel) { return pixel.blue > pixel.red ? water(pixel) : pixel; };
        const Shore shore = is_ice ? Shore::icy : own.base == Terrain::sea ? Shore::sandy : Shore::grassy;
        return copy_block(sheet, own.shores, from(shore_tiles, shore), dye_water);
    }
    // With one variant, a wood must be a dense one.
    const int skipped = own.stands.variants > lone_variants ? 0 : lone_variants;
    const auto stand = [&](int kind, int shape, int variant) {
        return stand_tiles.id(art.stands[kind], shape, variant + skipped);
    };
    copy_block(sheet, own.stands, stand, dye);
}

}  // namespace

const BaseArt& base_art(Terrain base) { return base_arts[static_cast<std::size_t>(base)]; }

TileId OwnBlocks::stand(Stand kind, int shape, std::uint32_t variant) const {
    // A lone tree stays lone, and a dense wood dense.
    variant %= stand_tiles.variants;
    if (variant >= lone_variants) variant = lone_variants + variant % lone_variants;
    return stands.id(place_among(base_art(base).stands, kind), shape, variant);
}

TileId OwnBlocks::detail(Detail kind, std::uint32_t variant) const {
    return details.id(place_among(base_art(base).details, kind), 0, variant);
}

OwnTiles::OwnTiles(const WorldData& world) {
    const std::vector<TerrainType>& types = world.terrain_types;
    const auto has_tiles = [](const TerrainType& type) { return type.base && type.color; };
    const bool varied = std::count_if(types.begin(), types.end(), has_tiles) <= most_varied_types;
    int first = fixed_tile_count + std::min(count_of(world.nations), most_liveries) * livery_tile_count;
    for (int id = 0; id < count_of(types); ++id) {
        const TerrainType& type = types[id];
        if (!type.base || !type.color) continue;
        first = blocks_.emplace_back(own_blocks_from(first, varied, *type.base, *type.color)).end();
        ranks_[id] = static_cast<std::uint8_t>(blocks_.size());
    }
}

void OwnTiles::paint(Image& sheet) const {
    for (const OwnBlocks& own : blocks_) paint_type(sheet, own);
}

}  // namespace realmgen
