#include "formats/standing.hpp"

#include "art/moment.hpp"
#include "base/errors.hpp"
#include "campaign/campaign_access.hpp"
#include "names/culture.hpp"
#include "world/limits.hpp"
#include "world/world_hash.hpp"

namespace realmgen {
namespace {

static_assert(war::max_realms <= most_items(ListOf<Nation>{}));

/// An edited world may have a culture that a campaign does not know.
std::string present_culture(const Campaign& campaign, NationId id) {
    const std::span<const Nation> first = campaign.world().nations();
    if (id < count_of(first)) return first[id].culture;
    return std::string(culture_name(CampaignAccess::state(campaign).realms[id].culture));
}

}  // namespace

void redraw_holdings(WorldData& world, const Campaign& campaign, const Moment& moment) {
    redraw_borders(world, moment);
    const std::vector<Holding> holdings = campaign.holdings();
    for (SettlementId id = 0; id < count_of(holdings); ++id) {
        const SettlementId liege = holdings[id].liege;
        world.settlements[id].liege = liege == no_id ? std::nullopt : std::optional(liege);
    }
}

Standing::Standing(const Campaign& campaign) : world(data_of(campaign.world())), day(campaign.day()) {
    world.recipe = campaign.world().recipe();
    const Moment moment(campaign);
    redraw_holdings(world, campaign, moment);
    std::erase_if(world.concessions, [](const Concession& earlier) { return earlier.rule == campaign_concession; });
    world.concessions.push_back(
        {std::string(campaign_concession), concat("Nations, capitals and owners are those of day ", day,
                                                  " of a campaign, so the rules for a fair start no longer hold.")});
    std::vector<Nation> all;
    auto living = world.nations.begin();
    for (const Realm& realm : moment.realms) {
        all.push_back({realm.name, realm.capital, realm.nomadic, realm.color, present_culture(campaign, count_of(all)),
                       realm.properties});
        if (realm.alive) *living++ = all.back();
    }
    hash = hash_world(world);
    world.nations = std::move(all);
    const std::vector<NationId> old_ids = living_ids(moment);
    for (Settlement& settlement : world.settlements) settlement.nation = old_ids[settlement.nation];
}

Status drop_fallen(WorldData& world) {
    std::vector<NationId> new_ids;
    new_ids.reserve(world.nations.size());
    int living = 0;
    for (const Nation& nation : world.nations) new_ids.push_back(has_fallen(nation) ? no_id : living++);
    for (SettlementId id = 0; id < count_of(world.settlements); ++id) {
        NationId& nation = world.settlements[id].nation;
        // One that is out of range stays so, for check_references() to find.
        if (nation < 0 || nation >= count_of(new_ids)) continue;
        if (new_ids[nation] == no_id)
            return bad_input("settlements[", id, "] belongs to nations[", nation, "], which is not alive");
        nation = new_ids[nation];
    }
    std::erase_if(world.nations, has_fallen);
    return {};
}

}  // namespace realmgen
