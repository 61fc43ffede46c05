// Names for nations, settlements and regions.
#include <numeric>

#include "generate/stages.hpp"
#include "names/namer.hpp"

namespace realmgen {
namespace {

constexpr std::string_view classic_nomad_capital = "Hiwa";

/// No two nations sound alike until the cultures run out.
std::vector<int> choose_cultures(const WorldData& world, Random& random) {
    std::vector<int> settled(nomad_culture);
    std::iota(settled.begin(), settled.end(), 0);
    random.shuffle(settled);
    std::vector<int> cultures;
    cultures.reserve(world.nations.size());
    for (const Nation& nation : world.nations) {
        cultures.push_back(nation.nomadic ? nomad_culture : settled[cultures.size() % settled.size()]);
    }
    return cultures;
}

}  // namespace

Status name_everything(WorldDraft& draft) {
    WorldData& world = draft.world;
    Random random = draft.random("names");
    const std::vector<int> cultures = choose_cultures(world, random);
    Namer namer(world.nations.size() + world.settlements.size() + world.regions.size());
    for (NationId id = 0; id < draft.capital_count(); ++id) {
        Nation& nation = world.nations[id];
        nation.culture = culture_name(cultures[id]);
        nation.name = namer.nation(random, cultures[id]);
        world.settlements[nation.capital].name =
            nation.nomadic ? std::string(classic_nomad_capital) : namer.capital(random, cultures[id], Landmark::none);
    }
    for (Region& region : world.regions) {
        Settlement& seat = world.settlements[region.seat];
        if (seat.kind == SettlementKind::castle)
            seat.name = namer.castle(random, cultures[seat.nation], Landmark::none);
        region.name = namer.region(random, cultures[seat.nation], seat.name);
    }
    // Villages come last, so that their number changes no other name.
    for (Settlement& village : std::span(world.settlements).subspan(draft.seat_count())) {
        village.name = namer.village(random, cultures[village.nation], Landmark::none);
    }
    return {};
}

}  // namespace realmgen
