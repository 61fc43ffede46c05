// Every picture and outside format, of whatever was loaded.
#include <array>
#include <sstream>

#include "formats/geojson/geojson.hpp"
#include "formats/heightmaps/heightmap_writer.hpp"
#include "formats/json/battlefield_json.hpp"
#include "formats/json/campaign_json.hpp"
#include "formats/json/world_json.hpp"
#include "formats/json/world_json_reader.hpp"
#include "formats/readers/recipe_assembly.hpp"
#include "formats/standing.hpp"
#include "formats/tiled/tiled.hpp"
#include "fuzz/core/use.hpp"
#include "fuzz/formats/given_file.hpp"
#include "fuzz/target.hpp"
#include "realmgen/formats.hpp"
#include "render/compose/map_picture.hpp"
#include "render/film/campaign_film.hpp"
#include "render/film/making.hpp"
#include "render/picture.hpp"

namespace realmgen::fuzz {
namespace {

struct Framing {
    PictureOptions options;
    View view;
};

Framing any_framing(const World& world, Random& random) {
    const Extent map = data_of(world).extent;
    PictureOptions options{.look = random.pick(std::array{Look::atlas, Look::tiles, Look::ink})};
    options.scale = random.pick(std::array{0.3, 1.0, 2.5, 4.0, 4.0, 8.0, 8.0, 16.0});
    if (random.chance(25)) {
        const Point corner = random.point_in(map);
        options.crop = Box{corner, {std::min(map.width - corner.x, 8), std::min(map.height - corner.y, 8)}};
        options.scale = 32;
    }
    options.overlays.sites = random.chance(80);
    if (random.chance(10)) options.raw = static_cast<RawLayer>(random.below(4));
    return {options, *frame_view(map, options, picture_limits)};
}

void write_tiled(const auto& source, Random& random) {
    std::ostringstream out;
    tiled_files(source, {random.chance(50) ? "map.tmx" : "map.tmj"}).front().write(out);
}

void read_back_json(const World& world) {
    std::ostringstream out;
    write_world_json(out, world);
    const Result<JsonWorld> again = read_world_json("again.json", MemoryHost("again.json", bytes_of_text(out.str())));
    require(again && again->world.hash() == world.hash(), "a world's JSON gives it back", again.error());
}

void read_back_standing(const Campaign& campaign) {
    const Standing standing(campaign);
    std::ostringstream out;
    write_standing_json(out, standing);
    const Result<JsonWorld> again = read_world_json("again.json", MemoryHost("again.json", bytes_of_text(out.str())));
    require(again && again->world.hash() == standing.hash, "a campaign's JSON gives the world of its hash",
            again.error());
    write_standing_geojson(out, standing);
}

void read_back_recipe(const World& world) {
    std::ostringstream out;
    write_recipe_toml(out, world, "again.toml", MemoryHost());
    const Result<RecipeFile> file = read_recipe_toml("again.toml", MemoryHost("again.toml", bytes_of_text(out.str())));
    // The library takes a heightmap with no file, which a recipe file cannot.
    require(file || world.recipe().heightmap, "a world's recipe can be read", file.error());
}

void ignore_frame(const Artwork& /*frame*/, int /*centiseconds*/) {}

}  // namespace

void export_world(const World& world, Random& random) {
    const Framing framing = any_framing(world, random);
    std::ostringstream out;
    switch (random.below(12)) {
        case 0: return read_back_json(world);
        case 1: return read_back_recipe(world);
        case 2:
        case 3: return write_geojson(out, world);
        case 4:
        case 5: return write_tiled(world, random);
        case 6:
            write_height_png(out, {data_of(world).extent, world.elevation_layer()}, {33, 17});
            return write_r16(out, {data_of(world).extent, world.elevation_layer()}, {9, 40});
        case 7: return static_cast<void>(film_making(world, {}, {framing.view.area, 1}, ignore_frame));
        default:
            if (random.chance(70)) return static_cast<void>(draw_map(world, nullptr, framing.options, framing.view));
            static_cast<void>(export_files(world, random.chance(50) ? "map.svg" : "book.html",
                                           {.look = framing.options.look, .scale = 2}));
    }
}

void export_field(const Battlefield& field, Random& random) {
    std::ostringstream out;
    switch (random.below(8)) {
        case 0: return write_battlefield_json(out, field);
        case 1: return write_tiled(field, random);
        case 2: draw_field(field, {.scale = 2}); break;
        default: break;
    }
}

void export_campaign(const Campaign& campaign, std::span<const Event> events, Random& random) {
    const Framing framing = any_framing(campaign.world(), random);
    std::ostringstream out;
    switch (random.below(32)) {
        case 0: return write_tiled(campaign, random);
        case 1:
        case 2:
            static_cast<void>(draw_map(campaign.world(), &campaign, framing.options, framing.view));
            if (random.chance(25)) static_cast<void>(export_files(campaign, "book.html", {.scale = 1}));
            break;
        case 3: {
            CampaignFilm film(campaign);
            for (const Event& event : events) film.hear(event);
            return film.play(campaign, framing.options, framing.view, ignore_frame);
        }
        case 4: return read_back_standing(campaign);
        default: {
            EventWriter lines(out, campaign);
            for (const Event& event : events) lines.write(event, 0);
            JsonWriter json(out);
            write_json(json, campaign);
        }
    }
}

}  // namespace realmgen::fuzz
