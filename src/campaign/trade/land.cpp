// What the land gives, and how many it feeds at the start.
#include <algorithm>

#include "campaign/goods_table.hpp"
#include "campaign/trade/trade.hpp"
#include "world/fields.hpp"

namespace realmgen::war {
namespace {

constexpr int worked_radius = 5;
/// A river is one tile wide, but waters and feeds the land on both sides.
constexpr int river_weight = 3;
/// In all, the land gives this percentage of what its people use. The rest spoils, or lets them multiply.
constexpr int plenty = 130;

bool lists(const Good& good, std::string_view word) {
    return std::find(good.terrain.begin(), good.terrain.end(), word) != good.terrain.end();
}

/// Scaling the yields to the demand lets any table of goods balance on any land.
std::vector<int> balance_outputs(const Sim& sim) {
    constexpr std::int64_t fastest = 10'000'000;
    std::vector<int> rates;
    for (GoodId good = 0; good < count_of(sim.rules.goods); ++good) {
        std::int64_t yields = 0;
        std::int64_t people = 0;
        for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
            yields += sim.holding(id).yields[good];
            people += usual_population(sim, id);
        }
        rates.push_back(static_cast<int>(std::min(
            people * sim.rules.goods[good].demand * plenty / 100 / std::max<std::int64_t>(yields, 1), fastest)));
    }
    return rates;
}

}  // namespace

std::vector<int> survey_yields(const Sim& sim, Point at) {
    const WorldData& world = sim.world;
    std::vector<int> tiles(world.terrain_types.size());
    int river = 0;
    for_each_within(world.extent, at, worked_radius, [&](Point near, int /*distance*/) {
        ++tiles[static_cast<std::size_t>(world.typed_terrain()[near])];
        river += world.river[near] != 0 ? river_weight : 0;
    });
    std::vector<int> yields;
    for (const Good& good : sim.rules.goods) {
        int yield = lists(good, river_word) ? river : 0;
        for (std::size_t type = 0; type < tiles.size(); ++type) {
            if (tiles[type] == 0) continue;
            const auto base = static_cast<std::size_t>(world.base_of(static_cast<Terrain>(type)));
            if (lists(good, lower_case(world.terrain_types[type].name)) || lists(good, value_names(Terrain{})[base]))
                yield += tiles[type];
        }
        const auto lode = static_cast<std::uint32_t>(sim.state.beginning->seed ^ hash_text(good.name));
        yields.push_back(static_cast<int>(hash_point(lode, at.x, at.y) % 100) < good.abundance ? yield : 0);
    }
    return yields;
}

int usual_population(const Sim& sim, SettlementId id) {
    constexpr int capital = 3600;
    constexpr int castle = 1100;
    constexpr int village = 450;
    if (is_ruin(sim.place(id))) return 0;
    const int people = sim.realm(sim.holder(id)).capital == id ? capital : is_seat(sim.place(id)) ? castle : village;
    // Some sites are simply better than others.
    const Point at = sim.place(id).at;
    return people *
           static_cast<int>(75 + hash_point(static_cast<std::uint32_t>(sim.state.beginning->seed), at.x, at.y) % 51) /
           100;
}

int harvest_at(const Sim& sim, Point at) {
    constexpr int weather_side = 96;
    const auto year = static_cast<std::uint32_t>(sim.day() / days_per_year);
    const std::uint32_t luck = hash_point(static_cast<std::uint32_t>(mix64(sim.state.beginning->seed + year)),
                                          at.x / weather_side, at.y / weather_side);
    const auto spread = static_cast<int>(luck / 100 % 21);
    return year > 0 && static_cast<int>(luck % 100) < sim.rules.failed_harvests ? 45 + spread : 92 + spread;
}

void open_markets(Sim& sim) {
    constexpr int months_laid_in = 8;
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
        HoldingState& holding = sim.holding(id);
        holding.yields = survey_yields(sim, sim.place(id).at);
        holding.stocks.assign(sim.rules.goods.size(), 0);
        holding.prices.assign(sim.rules.goods.size(), 0);
        sim.change_population(holding, usual_population(sim, id));
    }
    sim.state.beginning->output_rates = balance_outputs(sim);
    for (int month = 0; month < months_laid_in; ++month) turn_over_stocks(sim);
    // Where the land is poor, there have always been fewer people, and nobody starts out hungry.
    for (SettlementId id = 0; id < count_of(sim.state.holdings); ++id) {
        HoldingState& holding = sim.holding(id);
        sim.change_population(holding, -holding.population * std::exchange(holding.hunger, 0) / 100);
    }
}

}  // namespace realmgen::war
