// Each settlement, with its liege, its goods and its history, and each site.
#include <set>

#include "algo/nearest_index.hpp"
#include "base/text.hpp"
#include "campaign/campaign_access.hpp"
#include "formats/book/chapters.hpp"
#include "formats/text/markup.hpp"

namespace realmgen::book {
namespace {

/// What the tables say about one settlement.
struct Mentions {
    std::vector<SettlementId> vassals;
    std::set<SettlementId> roads;
    std::vector<std::pair<int, std::string>> annals;
};

std::vector<Mentions> gather_mentions(const Gazetteer& facts) {
    std::vector<Mentions> mentions(facts.places.size());
    for (const SettlementId id : facts.order) {
        if (facts.holdings[id].liege != no_id) mentions[facts.holdings[id].liege].vassals.push_back(id);
    }
    for (const Route& route : facts.world.routes) {
        mentions[route.from].roads.insert(route.to);
        mentions[route.to].roads.insert(route.from);
    }
    std::set<std::pair<int, SettlementId>> told;
    for (const Event& event : facts.history.events) {
        // How a siege ended says enough of it, and a war has its own entry.
        if (event.settlement == no_id || event.type == "siege_started" || event.type == "war_declared") continue;
        std::string line = facts.linked(event.text, &facts.places[event.settlement]);
        if (!line.empty()) told.emplace(event.day, event.settlement);
        mentions[event.settlement].annals.emplace_back(event.day, std::move(line));
    }
    for (const auto& [day, place, from, to] : facts.history.transfers) {
        if (!told.contains({day, place}) && !facts.nations[to].is_secret)
            mentions[place].annals.emplace_back(day, concat("It passes to ", Gazetteer::link(facts.nations[to]), "."));
    }
    return mentions;
}

/// Such as "in the hills, on the coast".
std::string describe_setting(const Gazetteer& facts, Point at) {
    constexpr std::array<std::string_view, terrain_count> grounds{
        "in open country", "in the forest", "in the mountains", "on a lake",      "at sea",
        "in the hills",    "on the steppe", "in the desert",    "in the marshes", "in the snows"};
    constexpr int near = 2;
    const WorldData& world = facts.world;
    std::string_view water;
    for_each_within(world.extent, at, near, [&](Point tile, int /*distance*/) {
        if (world.terrain[tile] == Terrain::sea) water = ", on the coast";
        if (world.terrain[tile] == Terrain::lake && water.empty()) water = ", by a lake";
    });
    const TerrainType& type = world.type_at(at);
    const std::string_view stream = facts.river_by(at);
    return concat(type.base ? concat("in the ", escaped(type.name))
                            : std::string(grounds[static_cast<std::size_t>(world.terrain[at])]),
                  water,
                  stream.empty() ? "" : concat(", on the ", escaped(stream.substr(stream.starts_with("The ") ? 4 : 0))),
                  " <span class=\"at\">(", at.x, ", ", at.y, ")</span>");
}

std::string describe_goods(const Gazetteer& facts, SettlementId id, std::span<const Good> goods) {
    constexpr int dear = 140;  // In percent of the usual price.
    const Holding& holding = facts.holdings[id];
    if (goods.empty() || holding.population == 0) return "";
    const std::vector<int>& yields = CampaignAccess::state(*facts.campaign).holdings[id].yields;
    std::set<std::pair<std::int64_t, GoodId>> richest;
    std::set<std::pair<std::int64_t, GoodId>> dearest;
    for (GoodId good = 0; good < count_of(goods); ++good) {
        if (yields[good] > 0) richest.emplace(-yields[good], good);
        const std::int64_t percent = holding.prices[good] * std::int64_t{100} / std::max(goods[good].price, 1);
        if (yields[good] == 0 && percent >= dear) dearest.emplace(-percent, good);
    }
    const auto first_of = [&](const std::set<std::pair<std::int64_t, GoodId>>& ranked, std::size_t most) {
        std::vector<std::string> names;
        for (const auto& [rank, good] : ranked) {
            if (names.size() < most) names.push_back(escaped(goods[good].name));
        }
        return listed(names);
    };
    return fact("Yields", first_of(richest, 4)) + fact("Pays well for", first_of(dearest, 2));
}

std::string links_to(const Gazetteer& facts, const auto& ids) {
    std::vector<std::string> links;
    for (const SettlementId id : ids) {
        if (id != no_id && !facts.places[id].is_secret) links.push_back(Gazetteer::link(facts.places[id]));
    }
    return listed(links);
}

std::string tell_place(const Gazetteer& facts, SettlementId id, Mentions mentions, std::span<const Good> goods) {
    constexpr std::array<std::string_view, 4> settled{"The capital of ", "A castle of ", "A village of ",
                                                      "A ruin in the land of "};
    constexpr std::array<std::string_view, 4> roaming{"The great camp of ", "A seat of ", "A camp of ",
                                                      "A ruin in the land of "};
    const Settlement& place = facts.world.settlements[id];
    const Holding& holding = facts.holdings[id];
    const std::string_view lead =
        (facts.realms[holding.nation].nomadic ? roaming : settled)[static_cast<std::size_t>(place.kind)];
    const HouseId house = holding.lord != no_id ? facts.people[holding.lord].house : no_id;
    const int garrison = facts.is_for_players ? 0 : holding.garrison.total();
    return concat(open_entry(facts.places[id]), "<p>", lead, Gazetteer::link(facts.nations[holding.nation]), ", ",
                  describe_setting(facts, place.at), ".</p>\n<dl>\n",
                  fact("Held by", holding.lord == no_id
                                      ? ""
                                      : escaped(concat(facts.people[holding.lord].name,
                                                       house == no_id ? "" : " of House " + facts.houses[house].name))),
                  fact("Liege", links_to(facts, std::array{holding.liege})),
                  fact("Vassals", links_to(facts, mentions.vassals)),
                  fact("People", holding.population == 0
                                     ? ""
                                     : concat(figure_of(holding.population),
                                              garrison > 0 ? concat(", and a garrison of ", figure_of(garrison)) : "")),
                  describe_goods(facts, id, goods), fact("Roads to", links_to(facts, mentions.roads)),
                  notes_of(facts, place.properties), "</dl>\n", annals_of(std::move(mentions.annals)), "</article>\n");
}

}  // namespace

std::string tell_places(const Gazetteer& facts) {
    std::vector<Mentions> mentions = gather_mentions(facts);
    const std::vector<Good> goods = facts.campaign != nullptr ? facts.campaign->goods() : std::vector<Good>();
    std::string html;
    for (const SettlementId id : facts.order) html += tell_place(facts, id, std::move(mentions[id]), goods);
    return html;
}

std::string tell_sites(const Gazetteer& facts) {
    NearestIndex ranks(facts.world.extent, count_of(facts.order));
    for (int rank = 0; rank < count_of(facts.order); ++rank) ranks.insert(*facts.places[facts.order[rank]].at, rank);
    std::string html;
    for (int id = 0; id < count_of(facts.sites); ++id) {
        const Site& site = facts.world.sites[id];
        const int nearest = ranks.nearest(site.at);
        html += concat(open_entry(facts.sites[id]), "<p><i>", escaped(site.kind), "</i>, ",
                       describe_setting(facts, site.at), ".</p>\n<dl>\n",
                       fact("Near", nearest >= 0 ? Gazetteer::link(facts.places[facts.order[nearest]]) : ""),
                       notes_of(facts, site.properties), "</dl>\n</article>\n");
    }
    return html;
}

}  // namespace realmgen::book
