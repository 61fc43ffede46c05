#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/random.hpp"
#include "battlefield/field_shape.hpp"
#include "campaign/tactics.hpp"
#include "support/random_recipe.hpp"
#include "support/trials.hpp"
#include "support/worlds.hpp"
#include "world/check/audit.hpp"

namespace realmgen::test {
namespace {

using F = FieldTerrain;
using testing::HasSubstr;

/// The field of every tile of a small world that has one, each from another side in turn.
struct WorldWithFields {
    World world;
    std::map<int, Battlefield> fields;
};

WorldWithFields with_fields(const std::string& preset, int seed, Extent size, Values values) {
    values.insert({{"settlements.castles", "8"}, {"settlements.villages", "24"}, {"rivers.catchment", "30"}});
    WorldWithFields sample{*generate(recipe_of(preset, seed, size, values)), {}};
    for_each_point(size, [&](Point at) {
        Result<Battlefield> field =
            make_battlefield(sample.world, at, {.from = static_cast<Side>((at.x + 2 * at.y) % 4)});
        const Tile tile = sample.world.tile(at).value_or(Tile{});
        EXPECT_EQ(static_cast<bool>(field), tile.walkable || tile.terrain == Terrain::mountain);
        if (field) sample.fields.emplace(size.index(at), *std::move(field));
    });
    return sample;
}

const std::vector<WorldWithFields>& samples() {
    static const std::vector<WorldWithFields> all{
        with_fields("continent", 1, {40, 40}, {{"roads.connect", "castles"}}),
        with_fields("archipelago", 2, {40, 32}, {{"battlefield.size", "32"}}),
        with_fields("highlands", 3, {32, 32},
                    {{"roads.connect", "all"}, {"terrain.mountain_percent", "45"}, {"battlefield.size", "49"}}),
        with_fields("classic", 4, {24, 24}, {{"terrain.water_percent", "35"}, {"rivers.method", "drainage"}}),
    };
    return all;
}

void for_each_field(const std::function<void(const WorldData&, const Battlefield&)>& visit) {
    for (const WorldWithFields& one : samples()) {
        for (const auto& [tile, field] : one.fields) {
            SCOPED_TRACE(concat(one.world.recipe().preset, " ", field.tile));
            visit(data_of(one.world), field);
            if (testing::Test::HasFailure()) return;
        }
    }
}

int index_of(const Battlefield& field, Point cell) { return cell.y * field.width + cell.x; }
int cells_of(const Battlefield& field, F kind) {
    return static_cast<int>(std::count(field.terrain.begin(), field.terrain.end(), kind));
}

/// Cell number `along` of one side, or of a line `depth` cells in from it.
int edge_cell(const Battlefield& field, int side, int along, int depth = 0) {
    const int across = side == 0 || side == 3 ? depth : field.width - 1 - depth;
    return index_of(field, side % 2 == 0 ? Point{along, across} : Point{across, along});
}

template <class Value>
double mean_along(const Battlefield& field, int side, int depth, Value value_at) {
    double sum = 0;
    for (int along = 0; along < field.width; ++along) sum += value_at(edge_cell(field, side, along, depth));
    return sum / field.width;
}

Layer<bool> walks_from(const Battlefield& field, Point start, std::optional<F> closed = {}) {
    Layer<bool> reached({field.width, field.height});
    flood(reached, start, [&](Point /*at*/, Point next, int /*side*/) {
        return field.type_at(next).passable && field.terrain[index_of(field, next)] != closed;
    });
    return reached;
}

/// Whether every deployed cell can be walked to from the first attacker's without crossing `closed`.
bool zones_are_joined(const Battlefield& field, std::optional<F> closed = {}) {
    const Layer<bool> reached = walks_from(field, field.attackers.front(), closed);
    const auto fit = [&](Point cell) { return reached[cell] && field.type_at(cell).passable; };
    return std::all_of(field.attackers.begin(), field.attackers.end(), fit) &&
           std::all_of(field.defenders.begin(), field.defenders.end(), fit);
}

void expect_sound_zones(const Battlefield& field) {
    ASSERT_GE(field.attackers.size(), 4U);
    ASSERT_GE(field.defenders.size(), 4U);
    EXPECT_TRUE(zones_are_joined(field));
    EXPECT_EQ(std::find_first_of(field.attackers.begin(), field.attackers.end(), field.defenders.begin(),
                                 field.defenders.end()),
              field.attackers.end());
}

double correlation(const std::vector<std::pair<double, double>>& pairs) {
    const auto mean = [&](auto term) {
        return std::accumulate(pairs.begin(), pairs.end(), 0.0,
                               [&](double sum, auto pair) { return sum + term(pair.first, pair.second); }) /
               static_cast<double>(pairs.size());
    };
    const double a = mean([](double x, double /*y*/) { return x; });
    const double b = mean([](double /*x*/, double y) { return y; });
    return mean([&](double x, double y) { return (x - a) * (y - b); }) /
           std::sqrt(mean([&](double x, double /*y*/) { return (x - a) * (x - a); }) *
                     mean([&](double /*x*/, double y) { return (y - b) * (y - b); }));
}

TEST(Battlefield, ZonesAreWalkableApartAndJoined) {
    for_each_field([](const WorldData& /*world*/, const Battlefield& field) { expect_sound_zones(field); });
}

void expect_a_common_edge(const Battlefield& field, int side, const Battlefield& neighbour) {
    for (int along = 0; along < field.width; ++along) {
        const auto ground = [along](const Battlefield& of, int on) {
            const int cell = edge_cell(of, on, along);
            return std::tuple(of.elevation[cell], of.road[cell], of.river[cell]);
        };
        ASSERT_EQ(ground(field, side), ground(neighbour, opposite_side(side))) << concat(field.tile, " side ", side);
    }
}

TEST(Battlefield, NeighboursAgreeAlongTheirEdge) {
    for (const WorldWithFields& one : samples()) {
        const Extent map = data_of(one.world).extent;
        for (const auto& entry : one.fields) {
            for_each_side(map, entry.second.tile, [&](Point next, int side) {
                const auto other = one.fields.find(map.index(next));
                if (other != one.fields.end()) expect_a_common_edge(entry.second, side, other->second);
            });
        }
    }
}

/// Returns how many cells of road cross a river.
int expect_ways_to_follow_the_masks(const WorldData& world, const Battlefield& field) {
    const auto on_road = [&](int cell) { return static_cast<int>(field.road[cell]) != 0; };
    for (int side = 0; side < 4; ++side) {
        EXPECT_EQ(mean_along(field, side, 0, on_road) > 0, (world.road[field.tile] & side_bit(side)) != 0);
        EXPECT_EQ(mean_along(field, side, 0, [&](int cell) { return field.river[cell]; }) > 0,
                  (world.river[field.tile] & side_bit(side)) != 0);
    }
    if (field.engagement == Engagement::boarding) return 0;
    EXPECT_EQ(cells_of(field, F::ford) > 0, world.river[field.tile] != 0);
    int bridged = 0;
    for (int cell = 0; cell < count_of(field.road); ++cell) {
        if (!on_road(cell)) continue;
        EXPECT_THAT(field.terrain[cell],
                    testing::AnyOf(F::bridge, F::gate, field.river[cell] != 0 ? F::bridge : F::road));
        bridged += field.river[cell];
    }
    return bridged;
}

TEST(Battlefield, RoadsAndRiversLeaveWhereTheMasksSay) {
    int bridges = 0;
    for_each_field([&](const WorldData& world, const Battlefield& field) {
        bridges += expect_ways_to_follow_the_masks(world, field);
    });
    EXPECT_GT(bridges, 100);
}

TEST(Battlefield, HeightAndCoverFollowTheTile) {
    std::vector<std::pair<double, double>> heights;
    std::vector<std::pair<double, double>> covers;
    for_each_field([&](const WorldData& world, const Battlefield& field) {
        const double cells = field.width * field.height;
        heights.emplace_back(world.elevation[field.tile],
                             std::accumulate(field.elevation.begin(), field.elevation.end(), 0.0) / cells);
        double cover = 0;
        for_each_point({field.width, field.height}, [&](Point cell) { cover += field.type_at(cell).cover / cells; });
        covers.emplace_back(cover_of(field.biome), cover);
    });
    EXPECT_GT(correlation(heights), 0.95);
    EXPECT_GT(correlation(covers), 0.85);
}

TEST(Battlefield, SlopesAndShoresAreOnTheRightSide) {
    int slopes = 0;
    int shores = 0;
    for_each_field([&](const WorldData& world, const Battlefield& field) {
        if (world.extent.on_edge(field.tile) || !world.type_of(field.biome).passable) return;
        for (int side = 0; side < 4; ++side) {
            const Point ahead = field.tile + side_steps[side];
            const Point behind = field.tile - side_steps[side];
            const auto height = [&](int cell) { return field.elevation[cell]; };
            const auto deep = [&](int cell) { return field.terrain[cell] == F::deep_water && field.river[cell] == 0; };
            if (world.elevation[ahead] > world.elevation[behind] + 5000) {
                ++slopes;
                EXPECT_GT(mean_along(field, side, 2, height), mean_along(field, opposite_side(side), 2, height));
            }
            shores += is_water(world.terrain[ahead]) ? 1 : 0;
            const double wet =
                mean_along(field, side, 1, [&](int cell) { return deep(cell) || field.terrain[cell] == F::shallows; });
            EXPECT_TRUE(is_water(world.terrain[ahead]) ? wet > 0.7 : !deep(edge_cell(field, side, field.width / 2, 1)));
        }
    });
    EXPECT_GT(std::min(slopes, shores), 100);
}

/// Returns the kind of scene, or nothing for open country.
std::string expect_the_scene_of_its_tile(const World& world, const Battlefield& field) {
    const Tile tile = world.tile(field.tile).value_or(Tile{});
    const auto scene = [&](const char* name, std::initializer_list<F> parts, std::optional<F> only_way = {}) {
        for (const F part : parts) EXPECT_GT(cells_of(field, part), 0) << name << static_cast<int>(part);
        EXPECT_FALSE(only_way && zones_are_joined(field, only_way)) << name;
        return name;
    };
    if (tile.road_kind == RoadKind::ferry) return scene("ferry", {F::deck, F::bridge}, F::bridge);
    if (!tile.settlement)
        return tile.terrain == Terrain::mountain && tile.road != 0 ? scene("pass", {F::cliff, F::road}) : "";
    const Settlement& settlement = world.settlements()[*tile.settlement];
    if (world.nations()[settlement.nation].nomadic) {
        EXPECT_EQ(cells_of(field, F::wall) + cells_of(field, F::keep) + cells_of(field, F::house), 0);
        return is_seat(settlement) ? scene("stockade", {F::palisade, F::tower, F::tent, F::gate}, F::gate)
                                   : scene("camp", {F::tent});
    }
    return is_seat(settlement) ? scene("castle", {F::wall, F::tower, F::keep, F::gate}, F::gate)
                               : scene("village", {F::house, F::crops, F::road});
}

TEST(Battlefield, PassesFerriesAndSettlementsAreWhatTheySay) {
    std::map<std::string, std::set<std::vector<F>>> layouts;
    for (const WorldWithFields& one : samples()) {
        for (const auto& [index, field] : one.fields) {
            SCOPED_TRACE(concat(field.tile));
            const std::string scene = expect_the_scene_of_its_tile(one.world, field);
            EXPECT_TRUE(scene.empty() || layouts[scene].insert(field.terrain).second || scene == "ferry");
        }
    }
    for (const char* scene : {"ferry", "pass", "castle", "stockade", "camp", "village"})
        EXPECT_GT(layouts[scene].size(), 3U) << scene;
}

TEST(Battlefield, ARoadThatMeetsAFerryEndsInAJetty) {
    int jetties = 0;
    for_each_field([&](const WorldData& world, const Battlefield& field) {
        if (field.engagement != Engagement::boarding) return;
        for_each_side(world.extent, field.tile, [&](Point next, int side) {
            const bool lands =
                (world.road[field.tile] & side_bit(side)) != 0 && world.road_kind[next] != RoadKind::ferry;
            EXPECT_EQ(mean_along(field, side, 1, [&](int cell) { return field.terrain[cell] == F::bridge; }) > 0,
                      lands);
            jetties += lands ? 1 : 0;
        });
    });
    EXPECT_GT(jetties, 3);
}

TEST(Battlefield, AttackersWithNoRoadComeOverLand) {
    const World& world = samples()[1].world;
    const WorldData& data = data_of(world);
    const Point cape = find_tile(data, [&](Point at) {
        const auto walkable = [&](int side) { return world.tile(at + side_steps[side]).value_or(Tile{}).walkable; };
        const Tile tile = world.tile(at).value_or(Tile{});
        return tile.walkable && tile.road == 0 && !tile.settlement && walkable(0) && !walkable(2) && !walkable(3);
    });
    EXPECT_EQ(make_battlefield(world, cape)->from, Side::north);
}

void expect_structures_to_stand_apart(const Battlefield& field) {
    Layer<bool> built({field.width, field.height});
    for (const Structure& structure : field.structures) {
        int own = 0;
        for_each_point({structure.width, structure.height}, [&](Point offset) {
            const Point cell = structure.corner + offset;
            ASSERT_TRUE(built.extent().contains(cell));
            own += field.terrain[index_of(field, cell)] == structure.kind && !built[cell] ? 1 : 0;
            built[cell] = built[cell] || field.terrain[index_of(field, cell)] == structure.kind;
        });
        EXPECT_GE(2 * own, structure.width * structure.height) << concat(structure.corner);
    }
}

/// Its settlements, corners and ways, and a few tiles from anywhere.
std::vector<Point> telling_tiles(const WorldData& world, Random& random) {
    const Point last{world.extent.width - 1, world.extent.height - 1};
    std::vector<Point> tiles{
        {0, 0}, {last.x, 0}, {0, last.y}, last, world.settlements[world.nations.back().capital].at};
    for (int round = 0; round < 3; ++round) {
        tiles.push_back(random.point_in(world.extent));
        tiles.push_back(random.pick(world.settlements).at);
        tiles.push_back(world.settlements[random.pick(world.regions).seat].at);
        if (!world.routes.empty()) tiles.push_back(random.pick(random.pick(world.routes).path));
        if (!world.rivers.empty()) tiles.push_back(random.pick(random.pick(world.rivers).path));
    }
    return tiles;
}

void expect_the_guarantees(const World& world, Point tile, Random& random) {
    BattlefieldOptions options{.from = static_cast<Side>(random.below(4))};
    options.ambush = random.chance(30);
    options.size = random.between(32, random.pick(std::array{32, 40, 40, 64, 64, 64, 100, 256}));
    SCOPED_TRACE(concat(tile, " size ", *options.size, " from ", static_cast<int>(*options.from), " ambush ",
                        options.ambush ? 1 : 0));
    const Result<Battlefield> field = make_battlefield(world, tile, options);
    const WorldData& data = data_of(world);
    ASSERT_EQ(static_cast<bool>(field), !is_water(data.terrain[tile]) || world.tile(tile)->walkable);
    if (!field) return;
    expect_sound_zones(*field);
    expect_ways_to_follow_the_masks(data, *field);
    expect_the_scene_of_its_tile(world, *field);
    expect_structures_to_stand_apart(*field);
    const int side = random.below(4);
    if (const Result<Battlefield> next = make_battlefield(world, tile + side_steps[side], options))
        expect_a_common_edge(*field, side, *next);
}

/// A random recipe of edition 1, which shows a flaw that the edition must keep.
constexpr int cramped_castle = 522;

TEST(Battlefield, FromEditionTwoACrampedCastleHasAKeep) {
    const World first = *generate(random_recipe(cramped_castle, 100));
    const auto keep_cells = [](const World& world) {
        return cells_of(*make_battlefield(world, {13, 26}, {Side::south, true, 32}), F::keep);
    };
    EXPECT_EQ(keep_cells(first), 0);
    EXPECT_GT(keep_cells(edited(first, [](WorldData& data) { data.recipe.edition = 2; })), 0);
}

TEST(Battlefield, TheGuaranteesHoldOnRandomWorldsAtEverySize) {
    std::vector seeds{1065};  // It has ice to fight on.
    for (int seed = 0; seed < trials(16); ++seed) {
        if (seed != cramped_castle) seeds.push_back(seed);
    }
    for (const int seed : seeds) {
        const Result<World> world = generate(random_recipe(seed, 100));
        if (!world) continue;
        SCOPED_TRACE(concat("recipe ", seed, " of edition ", world->recipe().edition));
        Random random(seed, "fields");
        for (const Point tile : telling_tiles(data_of(*world), random)) expect_the_guarantees(*world, tile, random);
    }
}

/// Gives the first capital any roads, rivers, shores and cliffs. The generator keeps it from most of them.
World with_a_hard_capital(const World& world, Random& random) {
    return edited(world, [&](WorldData& data) {
        const Point at = data.settlements[0].at = {20, 20};
        data.nations[0].nomadic = random.chance(25);
        for_each_within(data.extent, at, 2, [&](Point near, int distance) {
            data.terrain[near] = distance == 0 || random.chance(60)
                                     ? random.pick(std::array{Terrain::grassland, Terrain::forest, Terrain::desert})
                                     : random.pick(std::array{Terrain::sea, Terrain::mountain});
            data.road[near] = data.river[near] = 0;
            data.road_kind[near] = RoadKind::highway;
        });
        const int wetness = random.pick(std::array{0, 50});
        const auto width = static_cast<std::uint8_t>(random.between(1, 8));
        for_each_side(data.extent, at, [&](Point next, int side) {
            for (const auto& [links, percent] : {std::pair{&data.road, 35}, {&data.river, wetness}}) {
                if (!random.chance(percent)) continue;
                (*links)[at] |= side_bit(side);
                (*links)[next] |= side_bit(opposite_side(side));
            }
            data.river_width[at] = data.river_width[next] = width;
        });
    });
}

bool touches(const Layer<bool>& cells, const Structure& built) {
    bool found = false;
    for_each_point({built.width + 2, built.height + 2}, [&](Point part) {
        found = found || cells[built.corner + part - Point{1, 1}];
    });
    return found;
}

void expect_a_capital(const Battlefield& field, bool is_camp, bool has_river) {
    const auto count = [&](auto holds) {
        return std::count_if(field.structures.begin(), field.structures.end(), holds);
    };
    const Layer<bool> through_gates = walks_from(field, field.attackers.front());
    const F home = is_camp ? F::tent : F::house;
    // Rivers can take most of a small field.
    EXPECT_GE(count([&](const Structure& built) { return built.kind == home && touches(through_gates, built); }),
              has_river ? 3 : field.width * field.height / 200);
    EXPECT_EQ(count(is_well), is_camp ? 0 : 1);
    if (has_river) return;
    EXPECT_GT(count(is_stall), 0);
    // Cottages may lie beyond a cliff or a cove, but the town leaves no house of its own without a way to it.
    const auto is_shut_in = [&](const Structure& built) {
        return built.kind == home &&
               chessboard_distance(built.corner, {field.width / 2, field.height / 2}) < field.width / 4 &&
               !touches(through_gates, built);
    };
    EXPECT_EQ(count(is_shut_in), 0);
    // The ruler's hall lies behind a second gate.
    const auto rank = [&](const Structure& built) {
        return built.kind == (is_camp ? F::tent : F::keep) ? built.width : 0;
    };
    const Structure hall = *std::max_element(field.structures.begin(), field.structures.end(),
                                             [&](const Structure& a, const Structure& b) { return rank(a) < rank(b); });
    EXPECT_TRUE(touches(through_gates, hall));
    EXPECT_FALSE(touches(walks_from(field, {field.width / 2, field.height / 2}, F::gate), hall));
    EXPECT_FALSE(touches(walks_from(field, field.attackers.front(), F::gate), hall));
}

TEST(Battlefield, ACapitalIsATownOrAGreatCampWhereverItLies) {
    const World plain = classic_world(1, {40, 40}, {{"settlements.castles", "0"}, {"settlements.villages", "0"}});
    for (int seed = 0; seed < trials(60); ++seed) {
        Random random(seed, "capitals");
        const World world =
            with_a_hard_capital(edited(plain, [&](WorldData& data) { data.recipe.seed = concat(seed); }), random);
        const WorldData& data = data_of(world);
        const int size = random.between(32, random.pick(std::array{40, 64, 64, 130, 256}));
        SCOPED_TRACE(concat("seed ", seed, " size ", size));
        const Battlefield field = *make_battlefield(world, {20, 20}, {static_cast<Side>(seed % 4), false, size});
        expect_sound_zones(field);
        expect_ways_to_follow_the_masks(data, field);
        expect_the_scene_of_its_tile(world, field);
        expect_structures_to_stand_apart(field);
        expect_a_capital(field, data.nations[0].nomadic, data.river[field.tile] != 0);
        EXPECT_TRUE(make_hexes(field, {1}));
    }
}

/// The cells of lane that have one neighbour of their kind at most. A lane's blunt end has none.
int count_track_ends(const Battlefield& field) {
    const Extent cells{field.width, field.height};
    int ends = 0;
    for_each_point(cells, [&](Point cell) {
        if (field.terrain[cells.index(cell)] != F::road || field.road[cells.index(cell)] != RoadKind::none) return;
        EXPECT_FALSE(cells.on_edge(cell));
        int ways = 0;
        for_each_side(cells, cell,
                      [&](Point next, int /*side*/) { ways += field.terrain[cells.index(next)] == F::road ? 1 : 0; });
        ends += ways < 2 ? 1 : 0;
    });
    return ends;
}

TEST(Battlefield, LanesFadeFromEditionTwoOn) {
    const World world = classic_world(1, {96, 96}, {{"settlements.villages", "40"}});
    const World older = edited(world, [](WorldData& data) { data.recipe.edition = 1; });
    int places = 0;
    int faded = 0;
    for (const Settlement& place : world.settlements()) {
        if (world.nations()[place.nation].nomadic || data_of(world).road[place.at] != 0) continue;
        ++places;
        faded +=
            count_track_ends(*make_battlefield(world, place.at)) > count_track_ends(*make_battlefield(older, place.at))
                ? 1
                : 0;
    }
    EXPECT_GT(places, 20);
    EXPECT_GT(faded, places * 9 / 10);
}

TEST(Battlefield, TheApproachMovesTheZonesButNotTheGround) {
    const World& world = samples().front().world;
    const WorldData& data = data_of(world);
    const Point plain = find_tile(data, [&](Point at) {
        bool open = true;
        for_each_within(data.extent, at, 1, [&](Point near, int /*distance*/) {
            open = open && data.type_of(data.terrain[near]).passable;
        });
        return open && data.river[at] == 0 && !world.tile(at).value_or(Tile{}).settlement;
    });
    for (int side = 0; side < 4; ++side) {
        const Battlefield field = *make_battlefield(world, plain, {.from = static_cast<Side>(side)});
        const auto ahead = [&](Point cell) {
            return (cell.x - 32) * side_steps[side].x + (cell.y - 32) * side_steps[side].y;
        };
        for (const Point cell : field.attackers) ASSERT_GT(ahead(cell), 10);
        for (const Point cell : field.defenders) ASSERT_LT(ahead(cell), -10);
        EXPECT_EQ(field.terrain, make_battlefield(world, plain)->terrain);
        EXPECT_EQ(field.hash(), make_battlefield(world, plain, {.from = field.from})->hash());
    }
}

TEST(Battlefield, AnAmbushStringsTheVictimAlongTheRoadAndHidesTheAttacker) {
    const WorldWithFields& one = samples()[2];
    int wooded_roads = 0;
    for (const auto& [index, plain] : one.fields) {
        const Battlefield field = *make_battlefield(one.world, plain.tile, {.ambush = true});
        SCOPED_TRACE(concat(field.tile));
        expect_sound_zones(field);
        if (field.biome != Terrain::forest || data_of(one.world).road[index] == 0 || !field.structures.empty())
            continue;
        ++wooded_roads;
        for (const Point cell : field.attackers) ASSERT_GE(field.type_at(cell).cover, least_ambush_cover);
        const auto on_road = std::count_if(field.defenders.begin(), field.defenders.end(), [&](Point cell) {
            return field.road[index_of(field, cell)] != RoadKind::none;
        });
        EXPECT_GT(on_road, count_of(field.defenders) * 2 / 3);
    }
    EXPECT_GT(wooded_roads, 10);
}

TEST(Battlefield, RefusalsSayWhy) {
    const World& world = samples().front().world;
    EXPECT_THAT(make_battlefield(world, {40, 0}).error().message, HasSubstr("off the map"));
    EXPECT_THAT(make_battlefield(world, {0, 0}).error().message, HasSubstr("open sea"));
    EXPECT_THAT(make_battlefield(world, world.settlements()[0].at, {.size = 31}).error().message,
                HasSubstr("32 to 256"));
    expect_sound_zones(*make_battlefield(world, world.settlements()[0].at, {.size = 256}));
}

TEST(Battlefield, APendingBattleGivesItsField) {
    Campaign campaign = *Campaign::start(*generate(recipe_of("continent", 1, {128, 128})));
    EXPECT_THAT(make_battlefield(campaign).error().message, HasSubstr("no battle is pending"));
    ASSERT_TRUE(campaign.order({.kind = OrderKind::claim_battles}));
    std::set<BattleKind> kinds;
    for (int fought = 0; fought < 150; ++fought) {
        campaign.step(20 * days_per_year * hours_per_day);
        const Battle battle = campaign.pending_battle().value_or(Battle{});
        const Battlefield field = *make_battlefield(campaign);
        EXPECT_EQ(field.tile, battle.at);
        EXPECT_TRUE(battle.kind != BattleKind::assault || field.engagement == Engagement::siege);
        EXPECT_TRUE(battle.kind != BattleKind::ambush || field.engagement != Engagement::open);
        if (manhattan_distance(battle.at, battle.from) == 1) {
            EXPECT_EQ(battle.at + side_steps[static_cast<int>(field.from)], battle.from);
        }
        kinds.insert(battle.kind);
        ASSERT_TRUE(campaign.order({.kind = OrderKind::resolve_battle}));
    }
    EXPECT_GE(kinds.size(), 3U);
}

/// Of a tile in the midst of one of the game's own types, which covers all the middle of the map.
Result<Battlefield> field_on(const TerrainTypeRule& rule) {
    Recipe recipe = recipe_of("classic", 1, {48, 48}, {{"settlements.castles", "0"}, {"settlements.villages", "0"}});
    recipe.terrain_types = {rule};
    const World world = edited(*generate(recipe), [&](WorldData& data) {
        data.terrain.fill(rule.base);
        data.own_terrain.fill(static_cast<Terrain>(terrain_count));
        data.road.fill(0);
        data.road_kind.fill(RoadKind::none);
        for (Settlement& settlement : data.settlements) settlement.at.y = 0;
    });
    return make_battlefield(world, {20, 20});
}

TEST(Battlefield, AnOwnTypeFollowsItsBaseAndWhetherItIsPassable) {
    constexpr Color violet{120, 70, 140};
    const Battlefield wood = *field_on({.name = "own", .base = Terrain::forest, .color = violet});
    EXPECT_EQ(wood.biome, Terrain::forest);
    EXPECT_EQ(wood.ground_color, violet);
    EXPECT_GT(cells_of(wood, F::woods), 1000);
    EXPECT_EQ(cells_of(wood, F::cliff), 0);

    const Battlefield thorns = *field_on({.name = "own", .passable = false});
    EXPECT_GT(cells_of(thorns, F::cliff), 400);
    expect_sound_zones(thorns);
    EXPECT_EQ(cells_of(*field_on({.name = "own", .base = Terrain::mountain, .passable = true}), F::cliff), 0);

    EXPECT_THAT(field_on({.name = "acid", .base = Terrain::lake}).error().message, HasSubstr("is open acid"));
    const Battlefield ice = *field_on({.name = "own", .base = Terrain::sea, .passable = true});
    EXPECT_EQ(cells_of(ice, F::deep_water), 0);
    expect_sound_zones(ice);
}

TEST(Battlefield, ARuinHasBrokenWallsThatCloseNoWay) {
    const World world = edited(samples().front().world, [](WorldData& data) {
        for (Settlement& settlement : data.settlements) {
            if (settlement.kind != SettlementKind::capital) settlement.kind = SettlementKind::ruin;
        }
    });
    for (int size = 32; const Settlement& ruin : world.settlements()) {
        if (!is_ruin(ruin)) continue;
        const Battlefield field = *make_battlefield(world, ruin.at, {.size = size++});
        EXPECT_EQ(field.engagement, Engagement::open);
        EXPECT_GT(cells_of(field, F::wall), 0);
        EXPECT_EQ(cells_of(field, F::house) + cells_of(field, F::keep) + cells_of(field, F::crops), 0);
        expect_sound_zones(field);
    }
}

}  // namespace
}  // namespace realmgen::test
