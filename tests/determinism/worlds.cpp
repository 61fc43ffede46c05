#include <algorithm>

#include "edition_1.hpp"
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

/// A recipe that fails aborts with its message.
void find_world(const NamedRecipe& named, Findings& findings) {
    const auto freeze = [&](std::string_view part, std::uint64_t hash) {
        findings.frozen.push_back({named.name, std::string(part), hash_to_text(hash)});
    };
    const World world = *generate(named.recipe);
    Result<WorldDraft> draft = start_draft(named.recipe, nullptr);
    // The world above was made with its jobs in order.
    draft->workers = Workers([](int count, const std::function<void(int)>& job) {
        while (count > 0) job(--count);
    });
    for (const Stage& stage : stages()) {
        if (!stage.run(*draft)) break;
        freeze(stage.name, hash_world(draft->world));
    }
    const std::vector<std::uint8_t> bytes = save(world);
    findings.this_release.push_back({named.name, "saved", hash_of_save(bytes)});
    freeze("loaded", load_world(bytes)->hash());
    freeze("battlefields", hash_battlefields(world));
}

}  // namespace

void find_worlds(Findings& findings) {
    for (const NamedRecipe& named : edition_1_recipes()) find_world(named, findings);
}

}  // namespace realmgen
