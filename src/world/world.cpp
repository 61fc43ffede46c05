#include "realmgen/world.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <atomic>
#include <mutex>

#include "algo/nearest_index.hpp"
#include "base/hash.hpp"
#include "world/fields.hpp"
#include "world/movement.hpp"
#include "world/world_hash.hpp"

namespace realmgen {

namespace {

NearestIndex index_settlements(const WorldData& world) {
    NearestIndex index(world.extent, count_of(world.settlements));
    for (int id = 0; id < count_of(world.settlements); ++id) index.insert(world.settlements[id].at, id);
    return index;
}

/// The concession that an older hash was missed is left out, or a recipe that is written now would miss its hash too.
std::uint64_t hash_of_edits(const WorldData& world) {
    if (!world.gave_way(missed_hash_concession)) return hash_world(world);
    WorldData plain = world;
    std::erase_if(plain.concessions,
                  [](const Concession& concession) { return concession.rule == missed_hash_concession; });
    return hash_world(plain);
}

}  // namespace

struct World::Shared {
    explicit Shared(WorldData world) : data(std::move(world)) {}

    /// The hash reads every tile, which no edit has time for. So the recipe gets it only when it is asked for.
    struct HashedRecipe {
        std::once_flag once;
        Recipe recipe;
    };

    WorldData data;
    std::optional<Movement> movement{data};
    NearestIndex settlement_index = index_settlements(data);
    std::unique_ptr<HashedRecipe> hashed = std::make_unique<HashedRecipe>();
};

World WorldAccess::seal(WorldData data) {
    if (count_of(data.terrain_types) > terrain_count && !data.has_own_terrain()) {
        data.own_terrain = Layer<Terrain>(data.terrain);
        for (Terrain& kind : data.terrain.values()) kind = data.base_of(kind);
    }
    data.recipe.edited_hash.clear();
    return World(std::make_shared<World::Shared>(std::move(data)));
}

const WorldData& WorldAccess::data(const World& world) { return world.shared_->data; }

WorldData& WorldAccess::sole_data(World& world) {
    if (world.shared_.use_count() > 1) world = seal(WorldData(world.shared_->data));
    // use_count() orders nothing, and another thread may have read the data until it dropped its copy.
    std::atomic_thread_fence(std::memory_order_acquire);
    return world.shared_->data;
}

void WorldAccess::refresh(World& world, bool settlements_changed) {
    World::Shared& shared = *world.shared_;
    shared.movement.emplace(shared.data);
    if (settlements_changed) shared.settlement_index = index_settlements(shared.data);
    shared.hashed = std::make_unique<World::Shared::HashedRecipe>();
}

World::World(std::shared_ptr<Shared> shared) : shared_(std::move(shared)) {}

const Recipe& World::recipe() const {
    if (shared_->data.recipe.edits.empty()) return shared_->data.recipe;
    Shared::HashedRecipe& hashed = *shared_->hashed;
    std::call_once(hashed.once, [&] {
        hashed.recipe = shared_->data.recipe;
        hashed.recipe.edited_hash = hash_to_text(hash_of_edits(shared_->data));
    });
    return hashed.recipe;
}

int World::width() const { return shared_->data.extent.width; }
int World::height() const { return shared_->data.extent.height; }
std::uint64_t World::hash() const { return hash_world(shared_->data); }

int World::sea_level() const {
    const WorldData& world = shared_->data;
    // By elevation: how many more tiles of sea than of land have it.
    std::vector<int> leads(UINT16_MAX + 1);
    for (int tile = 0; tile < world.extent.area(); ++tile) {
        const Terrain kind = world.terrain[tile];
        leads[world.elevation[tile]] += kind == Terrain::sea ? 1 : kind == Terrain::lake ? 0 : -1;
    }
    std::partial_sum(leads.begin(), leads.end(), leads.begin());
    const auto best = std::max_element(leads.begin(), leads.end() - 1);
    return *best > 0 ? static_cast<int>(best - leads.begin()) + 1 : 0;
}

std::span<const std::uint16_t> World::elevation_layer() const { return shared_->data.elevation.values(); }
std::span<const Terrain> World::terrain_layer() const { return shared_->data.typed_terrain().values(); }
std::span<const std::uint8_t> World::road_layer() const { return shared_->data.road.values(); }
std::span<const RoadKind> World::road_kind_layer() const { return shared_->data.road_kind.values(); }
std::span<const std::uint8_t> World::river_layer() const { return shared_->data.river.values(); }
std::span<const std::uint8_t> World::river_width_layer() const { return shared_->data.river_width.values(); }
std::span<const std::uint8_t> World::moisture_layer() const { return shared_->data.moisture.values(); }
std::span<const std::uint16_t> World::region_layer() const { return shared_->data.region.values(); }

std::span<const TerrainType> World::terrain_types() const { return shared_->data.terrain_types; }
std::span<const Nation> World::nations() const { return shared_->data.nations; }
std::span<const Settlement> World::settlements() const { return shared_->data.settlements; }
std::span<const Site> World::sites() const { return shared_->data.sites; }
std::span<const Region> World::regions() const { return shared_->data.regions; }
std::span<const Route> World::routes() const { return shared_->data.routes; }
std::span<const River> World::rivers() const { return shared_->data.rivers; }
std::span<const CarvedTile> World::carved() const { return shared_->data.carved; }
std::span<const Feature> World::features() const { return shared_->data.features; }
std::span<const Concession> World::concessions() const { return shared_->data.concessions; }
std::span<const RecordedStep> World::recording() const { return shared_->data.recording; }
ExtraCosts World::extra_costs() const { return shared_->data.extra_costs; }
Spacing World::spacing() const { return shared_->data.spacing; }

std::optional<Tile> World::tile(Point at) const {
    const WorldData& data = shared_->data;
    if (!data.extent.contains(at)) return std::nullopt;
    Tile tile;
    tile.elevation = data.elevation[at];
    tile.terrain = data.typed_terrain()[at];
    tile.road = data.road[at];
    tile.road_kind = data.road_kind[at];
    tile.river = data.river[at];
    tile.river_width = data.river_width[at];
    tile.moisture = data.moisture[at];
    tile.cost = shared_->movement->cost(at);
    tile.walkable = tile.cost > 0;
    if (data.region[at] != no_region) tile.region = data.region[at];
    tile.owner = owner_at(data, at);
    if (const int id = shared_->settlement_index.find(at); id >= 0) tile.settlement = id;
    return tile;
}

std::optional<NationId> World::owner(Point at) const {
    return shared_->data.extent.contains(at) ? owner_at(shared_->data, at) : std::nullopt;
}

std::optional<SettlementId> World::nearest_settlement(Point at) const {
    const int id = shared_->data.extent.contains(at) ? shared_->settlement_index.nearest(at) : -1;
    return id >= 0 ? std::optional(id) : std::nullopt;
}

}  // namespace realmgen
