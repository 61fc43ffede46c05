// realmgen info
#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <map>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "campaign_report.hpp"
#include "census.hpp"
#include "commands.hpp"
#include "formats/json/campaign_json.hpp"
#include "formats/json/world_json.hpp"
#include "inputs.hpp"
#include "report.hpp"
#include "world/fields.hpp"

namespace realmgen::cli {
namespace {

/// "12: A, B, C, ...", with the largest first.
template <class Named, class SizeOf>
std::string count_and_largest(std::vector<Named> places, SizeOf size_of) {
    constexpr std::size_t shown = 3;
    std::erase_if(places, [](const Named& place) { return is_gone(place); });
    sort_stably(places, [&](const Named& a, const Named& b) { return size_of(a) > size_of(b); });
    std::string text = concat(places.size());
    for (std::size_t index = 0; index < std::min(places.size(), shown); ++index) {
        text += concat(index == 0 ? ": " : ", ", places[index].name);
    }
    return places.size() > shown ? text + ", ..." : text;
}

void add_landscape_rows(const WorldData& world, Table& rows) {
    rows.push_back({"rivers", count_and_largest(world.rivers, [](const River& river) { return river.path.size(); })});
    std::map<FeatureKind, std::vector<Feature>> by_kind;
    for (const Feature& feature : world.features) {
        if (!is_gone(feature)) by_kind[feature.kind].push_back(feature);
    }
    for (const auto& [kind, features] : by_kind) {
        rows.push_back({concat(name_of(kind), "s"),
                        count_and_largest(features, [](const Feature& feature) { return feature.area; })});
    }
}

/// "5: 3 lair, 2 ruin". Kinds are the user's words, so they get no plural.
std::string count_sites(const WorldData& world) {
    std::map<std::string, int> by_kind;
    for (const Site& site : world.sites) ++by_kind[site.kind];
    std::string text;
    for (const auto& [kind, count] : by_kind) text += concat(text.empty() ? ": " : ", ", count, " ", kind);
    return concat(world.sites.size(), text);
}

/// That of a razed castle has no land.
int count_held_regions(const WorldData& world) {
    const auto is_held = [&](const Region& region) { return !is_ruin(world.settlements[region.seat]); };
    return static_cast<int>(std::count_if(world.regions.begin(), world.regions.end(), is_held));
}

Table overview_rows(const World& world, const Census& census) {
    const WorldData& data = data_of(world);
    Table rows = identity_rows(world, world.hash());
    if (!data.sites.empty()) rows.push_back({"sites", count_sites(data)});
    rows.push_back({"spacing", fmt::format("capitals {}, castles {}, villages {}", data.spacing.capital,
                                           data.spacing.castle, data.spacing.village)});
    rows.push_back({"regions", concat(count_held_regions(data))});
    rows.push_back(
        {"roads", concat(counted(count_of(data.routes), "route"), ", ", counted(census.road_tiles, "tile"))});
    add_landscape_rows(data, rows);
    rows.push_back({"carved", counted(count_of(data.carved), "tile")});
    for (const Concession& concession : data.concessions) {
        rows.push_back({"gave way", concat(concession.rule, ": ", concession.reason)});
    }
    for (const auto& [key, value] : data.recipe.settings) rows.push_back({"setting", concat(key, " = ", value)});
    return rows;
}

Table terrain_rows(const WorldData& world, const Census& census) {
    Table rows{{"terrain", "tiles", "share"}};
    for (int kind = 0; kind < count_of(world.terrain_types); ++kind) {
        const int tiles = census.terrain_tiles[kind];
        if (tiles == 0) continue;
        const double percent = 100.0 * tiles / world.extent.area();
        rows.push_back({world.terrain_types[kind].name, concat(tiles), fmt::format("{:.1f}%", percent)});
    }
    return rows;
}

Table nation_rows(const WorldData& world, const Census& census) {
    Table rows{{"id", "nation", "capital", "land", "castles", "villages", "neighbors"}};
    for (NationId id = 0; id < count_of(world.nations); ++id) {
        const Nation& nation = world.nations[id];
        const NationCensus& counts = census.nations[id];
        std::string neighbours;
        for (const NationId other : counts.neighbours) neighbours += concat(neighbours.empty() ? "" : ", ", other);
        rows.push_back({concat(id), concat(nation.name, nation.nomadic ? " (nomadic)" : ""),
                        world.settlements[nation.capital].name, concat(counts.land), concat(counts.castles),
                        concat(counts.villages), neighbours.empty() ? "none" : neighbours});
    }
    return rows;
}

void print_census(const Save& save, const Census& census) {
    const World& world = save.world;
    print_table(overview_rows(world, census), "<<");
    std::cout << "\n";
    print_table(terrain_rows(data_of(world), census), "<>>");
    std::cout << "\n";
    if (!save.campaign) return print_table(nation_rows(data_of(world), census), "><<>>><");
    print_balance(*save.campaign);
    std::cout << "\n";
    print_armies(*save.campaign);
}

void write_nation(JsonWriter& json, NationId id, const Nation& nation, const NationCensus& counts) {
    json.object(Layout::one_line, [&] {
        json.key("id").value(id);
        json.key("name").value(nation.name);
        json.key("capital").value(nation.capital);
        json.key("nomadic").value(nation.nomadic);
        json.key("culture").value(nation.culture);
        json.key("color").value(color_text(nation.color));
        json.key("land").value(counts.land);
        json.key("castles").value(counts.castles);
        json.key("villages").value(counts.villages);
        json.key("neighbors").array(Layout::one_line, [&] {
            for (const NationId other : counts.neighbours) json.value(other);
        });
    });
}

void write_concession(JsonWriter& json, const Concession& concession) {
    json.object(Layout::one_line, [&] {
        json.key("rule").value(concession.rule);
        json.key("reason").value(concession.reason);
    });
}

void print_census_json(const Save& save, const Census& census) {
    const World& world = save.world;
    const WorldData& data = data_of(world);
    JsonWriter json(std::cout);
    json.object(Layout::item_a_line, [&] {
        write_identity(json, world, world.hash());
        write_json(json.key("spacing"), data.spacing);
        json.key("counts").object(Layout::one_line, [&] {
            json.key("settlements").value(count_of(data.settlements));
            json.key("sites").value(count_of(data.sites));
            json.key("regions").value(count_held_regions(data));
            json.key("routes").value(count_of(data.routes));
            json.key("road_tiles").value(census.road_tiles);
            json.key("rivers").value(count_remaining(data.rivers));
            json.key("features").value(count_remaining(data.features));
            json.key("carved").value(count_of(data.carved));
        });
        json.key("terrain_tiles").object(Layout::one_line, [&] {
            for (int kind = 0; kind < count_of(data.terrain_types); ++kind) {
                json.key(data.terrain_types[kind].name).value(census.terrain_tiles[kind]);
            }
        });
        json.key("nations").array(Layout::item_a_line, [&] {
            for (NationId id = 0; id < count_of(data.nations); ++id) {
                write_nation(json, id, data.nations[id], census.nations[id]);
            }
        });
        json.key("concessions").array(Layout::item_a_line, [&] {
            for (const Concession& concession : data.concessions) write_concession(json, concession);
        });
        if (save.campaign) write_json(json.key("campaign"), *save.campaign);
    });
}

}  // namespace

Status run_info(const Arguments& arguments) {
    const Result<Save> save = read_save(arguments.input);
    if (!save) return save.error();
    (arguments.json ? print_census_json : print_census)(*save, take_census(data_of(save->world)));
    return {};
}

}  // namespace realmgen::cli
