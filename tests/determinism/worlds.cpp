#include <algorithm>

#include "edition_2.hpp"
#include "findings.hpp"
#include "generate/pipeline.hpp"
#include "realmgen/realmgen.hpp"
#include "world/world_hash.hpp"

namespace realmgen {
namespace {

/// Settlements of each kind, roads, a river, and the middle tile of each terrain and kind of road.
std::vector<Point> battle_tiles(const World& world) {
    const std::span<const Settlement> places = world.settlements();
    std::vector<Point> tiles{places.front().at, places[world.nations().size() - 1].at,
                             places[world.regions().size() - 1].at, places.back().at};
    if (!world.routes().empty()) tiles.push_back(world.routes()[0].path[world.routes()[0].path.size() / 2]);
    if (!world.rivers().empty()) tiles.push_back(world.rivers()[0].path[world.rivers()[0].path.size() / 2]);
    const auto add_one = [&](auto layer, auto value) {
        const auto found = std::find(layer.begin() + count_of(layer) / 3, layer.end(), value);
        if (found != layer.end())
            tiles.push_back(Extent{world.width(), world.height()}.point(static_cast<int>(found - layer.begin())));
    };
    for (const Terrain kind :
         {Terrain::forest, Terrain::mountain, Terrain::hills, Terrain::desert, Terrain::swamp, Terrain::snow})
        add_one(world.terrain_layer(), kind);
    add_one(world.road_kind_layer(), RoadKind::ferry);
    for (const Route& route : world.routes()) {
        const auto is_bridge = [&](Point at) { return data_of(world).river[at] != 0; };
        const auto bridge = std::find_if(route.path.begin(), route.path.end(), is_bridge);
        if (bridge == route.path.end()) continue;
        tiles.push_back(*bridge);
        break;
    }
    return tiles;
}

/// A third of them at the world's own size and with no options. The others are small, and so quick.
std::uint64_t hash_battlefields(const World& world) {
    std::uint64_t hash = 0;
    for (const Point tile : battle_tiles(world)) {
        const BattlefieldOptions odd{static_cast<Side>(tile.y % 4), tile.x % 2 == 0, 32 + tile.x % 8};
        const Battlefield field =
            *make_battlefield(world, tile, (tile.x + tile.y) % 3 == 0 ? BattlefieldOptions{} : odd);
        hash = hash_combine(hash, field.hash());
        hash = hash_combine(hash, static_cast<int>(field.from) * 256 + static_cast<int>(field.engagement));
    }
    return hash;
}

/// A recipe that fails aborts with its message. Jobs run backwards, since their order must not matter.
World find_stages(const NamedRecipe& named, std::vector<Finding>& found) {
    Result<WorldDraft> draft = start_draft(named.recipe, nullptr);
    draft->workers = Workers([](int count, const std::function<void(int)>& job) {
        while (count > 0) job(--count);
    });
    for (const Stage& stage : stages(named.recipe)) {
        if (const Status status = stage.run(*draft); !status) return *Result<World>(status.error());
        found.push_back({named.name, std::string(stage.name), hash_to_text(hash_world(draft->world))});
    }
    return WorldAccess::seal(std::move(draft->world));
}

void find_world(const NamedRecipe& named, std::vector<Finding>& found) {
    const World world = find_stages(named, found);
    found.push_back({named.name, "battlefields", hash_to_text(hash_battlefields(world))});
}

/// Rare turns, such as a town's bridges, come up only in many worlds.
Finding find_many_seeds(const char* preset) {
    std::uint64_t hash = 0;
    for (int seed = 0; seed < 40; ++seed) {
        Recipe asked = recipe(preset, concat(seed).c_str(), 100 + seed, 90);
        asked.edition = 2;
        if (seed % 2 == 0) asked = with_own_terrain(asked);
        if (seed % 4 < 2) asked = with_sites_and_a_pin(asked);
        const World world = *generate(asked);
        hash = hash_combine(hash, world.hash());
        for (const Nation& nation : world.nations())
            hash = hash_combine(hash, make_battlefield(world, world.settlements()[nation.capital].at)->hash());
    }
    return {concat("2-many-", preset), "worlds", hash_to_text(hash)};
}

}  // namespace

void find_worlds(Findings& findings) {
    for (const auto& edition : {edition_1_recipes(), edition_2_recipes()}) {
        for (const NamedRecipe& named : edition) {
            find_world(named, findings.frozen);
            const std::vector<std::uint8_t> bytes = save(*generate(named.recipe));
            findings.this_release.push_back({named.name, "saved", hash_of_save(bytes)});
            findings.frozen.push_back({named.name, "loaded", hash_to_text(load_world(bytes)->hash())});
        }
    }
}

void find_huge_worlds(Findings& findings) {
    for (const NamedRecipe& named : huge_recipes()) find_stages(named, findings.frozen);
    for (const NamedRecipe& named : further_edition_2_recipes()) find_world(named, findings.frozen);
    for (const char* preset : {"continent", "archipelago", "highlands", "steppe", "classic", "planet"})
        findings.frozen.push_back(find_many_seeds(preset));
}

}  // namespace realmgen
