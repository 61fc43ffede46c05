#include "metrics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "algo/components.hpp"
#include "base/errors.hpp"
#include "census.hpp"

namespace realmgen::cli {

struct WorldFacts {
    const WorldData& world;
    Census census;
    Components landmasses;
};

namespace {

constexpr int coast_reach = 3;

double percent(double part, double whole) { return whole > 0 ? 100 * part / whole : 0; }

template <class Test>
Components areas_of(const WorldData& world, Test test) {
    return {world.extent, [&](int y, std::span<std::uint8_t> classes) {
                for (int x = 0; x < world.extent.width; ++x) classes[x] = test(Point{x, y}) ? 1 : 0;
            }};
}

/// The game's own types count as their bases, as they do for the settings' shares.
template <Terrain... kinds>
double share(const WorldFacts& facts) {
    int tiles = 0;
    for (int id = 0; id < count_of(facts.world.terrain_types); ++id) {
        const Terrain base = facts.world.base_of(static_cast<Terrain>(id));
        if (((base == kinds) || ...)) tiles += facts.census.terrain_tiles[id];
    }
    return percent(tiles, facts.world.extent.area());
}

double land(const WorldFacts& facts) { return 100 - share<Terrain::lake, Terrain::sea>(facts); }

double balance(const WorldFacts& facts) {
    std::vector<int> lands;
    for (NationId id = 0; id < count_of(facts.world.nations); ++id) {
        if (!facts.world.nations[id].nomadic) lands.push_back(facts.census.nations[id].land);
    }
    if (lands.empty()) return 100;
    const auto [least, most] = std::minmax_element(lands.begin(), lands.end());
    return percent(*least, *most);
}

double nomad_land(const WorldFacts& facts) {
    int nomadic = 0;
    int all = 0;
    for (NationId id = 0; id < count_of(facts.world.nations); ++id) {
        all += facts.census.nations[id].land;
        if (facts.world.nations[id].nomadic) nomadic += facts.census.nations[id].land;
    }
    return percent(nomadic, all);
}

double neighbours(const WorldFacts& facts) {
    std::size_t fewest = facts.census.nations.size();
    for (const NationCensus& nation : facts.census.nations) fewest = std::min(fewest, nation.neighbours.size());
    return static_cast<double>(fewest);
}

double mainland(const WorldFacts& facts) {
    int largest = 0;
    int all = 0;
    for (int id = 0; id < facts.landmasses.count(); ++id) {
        largest = std::max(largest, facts.landmasses.area(id));
        all += facts.landmasses.area(id);
    }
    return percent(largest, all);
}

double islands(const WorldFacts& facts) { return std::max(facts.landmasses.count() - 1, 0); }

double lakes(const WorldFacts& facts) {
    return areas_of(facts.world, [&](Point at) { return facts.world.terrain[at] == Terrain::lake; }).count();
}

double ferries(const WorldFacts& facts) {
    return areas_of(facts.world, [&](Point at) { return facts.world.road_kind[at] == RoadKind::ferry; }).count();
}

double rivers(const WorldFacts& facts) { return count_remaining(facts.world.rivers); }

double river_length(const WorldFacts& facts) {
    const auto masks = facts.world.river.values();
    return static_cast<double>(std::count_if(masks.begin(), masks.end(), [](int mask) { return mask != 0; }));
}

double longest_river(const WorldFacts& facts) {
    int longest = 0;
    for (const River& river : facts.world.rivers) longest = std::max(longest, count_of(river.path));
    return longest;
}

double road_length(const WorldFacts& facts) { return facts.census.road_tiles; }

double coastal_capitals(const WorldFacts& facts) {
    const WorldData& world = facts.world;
    int count = 0;
    for (const Nation& nation : world.nations) {
        bool coastal = false;
        for_each_within(world.extent, world.settlements[nation.capital].at, coast_reach,
                        [&](Point at, int /*distance*/) { coastal = coastal || world.terrain[at] == Terrain::sea; });
        if (coastal) ++count;
    }
    return count;
}

double capital_spacing(const WorldFacts& facts) { return facts.world.spacing.capital; }
double carved(const WorldFacts& facts) { return count_of(facts.world.carved); }
double concessions(const WorldFacts& facts) { return count_of(facts.world.concessions); }

constexpr auto all_metrics = std::to_array<Metric>({
    {"balance", "The smallest settled nation's walkable land, in percent of the largest's", balance, 1},
    {"nomad_percent", "Percent of the nations' walkable land that nomads hold", nomad_land, 1},
    {"neighbors", "The fewest neighbours that any nation has", neighbours},
    {"coastal_capitals", "Capitals within 3 tiles of the sea", coastal_capitals},
    {"capital_spacing", "The distance that was kept between capitals, in tiles", capital_spacing},
    {"land_percent", "Percent of all tiles that are neither sea nor lake", land, 1},
    {"mainland_percent", "Percent of the land that is in the largest landmass", mainland, 1},
    {"islands", "Landmasses other than the largest, however small", islands},
    {"lakes", "Separate lakes, however small", lakes},
    {"mountain_percent", "Percent of all tiles that are mountain", share<Terrain::mountain>, 1},
    {"forest_percent", "Percent of all tiles that are forest", share<Terrain::forest>, 1},
    {"desert_percent", "Percent of all tiles that are desert", share<Terrain::desert>, 1},
    {"swamp_percent", "Percent of all tiles that are swamp", share<Terrain::swamp>, 1},
    {"snow_percent", "Percent of all tiles that are snow", share<Terrain::snow>, 1},
    {"rivers", "Rivers, tributaries included", rivers},
    {"river_length", "Tiles with a river", river_length},
    {"longest_river", "Tiles from the longest river's source to its mouth", longest_river},
    {"road_length", "Tiles with a highway, trail or ferry", road_length},
    {"ferries", "Separate stretches of ferry route", ferries},
    {"carved", "Tiles that were opened so that a place can be reached", carved},
    {"concessions", "Rules that gave way to weightier ones", concessions},
});

}  // namespace

std::span<const Metric> metrics() { return all_metrics; }

Result<int> find_metric(std::string_view name) {
    std::string word = lower_case(trim(name));
    std::replace(word.begin(), word.end(), '-', '_');
    std::replace(word.begin(), word.end(), ' ', '_');
    std::vector<std::string_view> names;
    for (const Metric& metric : all_metrics) {
        if (metric.name == word) return count_of(names);
        names.push_back(metric.name);
    }
    // People leave out the unit, as in "forest" and "mountains".
    const std::string_view stem = std::string_view(word).substr(0, word.find_last_not_of('s') + 1);
    const auto with_unit = std::find(names.begin(), names.end(), concat(stem, "_percent"));
    return bad_input("\"", trim(name), "\" is not a metric; the nearest is ",
                     with_unit != names.end() ? *with_unit : nearest_word(word, names),
                     ". For all of them, run: realmgen search --help");
}

std::vector<double> measure_world(const WorldData& world) {
    const auto is_land = [&](Point at) { return !is_water(world.terrain[at]); };
    const WorldFacts facts{world, take_census(world), areas_of(world, is_land)};
    std::vector<double> values;
    values.reserve(all_metrics.size());
    for (const Metric& metric : all_metrics) {
        const double steps = std::pow(10.0, metric.decimals);
        values.push_back(std::round(metric.measure(facts) * steps) / steps);
    }
    return values;
}

std::string metric_text(int metric, double value) {
    return fmt::format("{:.{}f}", value, all_metrics[metric].decimals);
}

}  // namespace realmgen::cli
