// Running a campaign, and its tables. Each is mirrored when it is first asked for, so an hourly look at the
// armies costs only that.
#include <algorithm>

#include "campaign/campaign_access.hpp"
#include "capi/generated/mirrors.hpp"

namespace realmgen::capi {
namespace {

const war::State& state_behind(const realmgen_campaign& campaign) { return CampaignAccess::state(campaign.value); }

const std::vector<realmgen_army>& army_table(realmgen_campaign& campaign) {
    return campaign.lent.once({"armies", 0, 0}, [&] { return campaign.value.armies(); });
}

}  // namespace

/// The copy goes its own way, and shares the world.
Campaign campaign_copy(const Campaign& campaign) { return campaign; }

/// Runs the clock. It stops early, and stays stopped, while a battle is pending.
Result<Events> campaign_step(realmgen_campaign& campaign, int hours = 1) {
    if (hours < 0) return bad_input("hours cannot be negative; to go back, keep a copy");
    campaign.lent.forget();
    return box_of<Events>(campaign.value.step(hours));
}

/// The same by the minute, which gives the same history. After this, a step of hours counts from the start of the hour.
Result<Events> campaign_step_minutes(realmgen_campaign& campaign, int minutes = 1) {
    if (minutes < 0) return bad_input("minutes cannot be negative; to go back, keep a copy");
    campaign.lent.forget();
    return box_of<Events>(campaign.value.step_minutes(minutes));
}

/// Takes effect at once. A refusal says why and changes nothing. A new army's id is in the first event.
Result<Events> campaign_order(realmgen_campaign& campaign, const OrderView& order) {
    Order whole = order;
    if (order.attackers_won) {
        whole.result = {*order.attackers_won,
                        order.attacker_losses,
                        order.defender_losses,
                        order.attacker_losses_by_type,
                        order.defender_losses_by_type,
                        order.prisoners,
                        order.loot,
                        order.fates,
                        order.withdrawal};
    }
    Result<std::vector<Event>> events = campaign.value.order(whole);
    if (!events) return events.error();
    campaign.lent.forget();
    return box_of<Events>(*std::move(events));
}

int events_count(const Events& events) { return count_of(events.records); }
Result<const realmgen_event*> events_get(const Events& events, int index) {
    return row(events.records, index, "event");
}

/// The nation that holds the tile now, if any.
Result<std::optional<NationId>> campaign_owner(const Campaign& campaign, Point at) {
    if (const Status on_map = check_on_map(campaign.world(), at); !on_map) return on_map.error();
    return campaign.owner(at);
}

/// The field of the pending battle, with from 32 to 256 cells a side.
Result<Battlefield> campaign_battlefield(const Campaign& campaign, std::optional<int> size) {
    return make_battlefield(campaign, size);
}

/// The field of any tile, in the livery of whoever holds it now.
Result<Battlefield> campaign_battlefield_at(const Campaign& campaign, Point tile, const BattlefieldOptions& options) {
    return make_battlefield(campaign, tile, options);
}

/// It holds the world too. Without `host_data`, what the world was loaded with is kept.
Bytes campaign_save(const Campaign& campaign, std::optional<std::span<const std::uint8_t>> host_data) {
    return {host_data ? save(campaign, *host_data) : save(campaign)};
}

const realmgen_campaign_info* campaign_get_info(realmgen_campaign& campaign) {
    const auto make = [&now = campaign.value, &state = state_behind(campaign)] {
        return std::array{CampaignInfo{now.elapsed_hours(), now.day(), count_of(state.realms), count_of(state.holdings),
                                       count_of(state.commanders), count_of(state.armies), now.pending_battle(),
                                       now.world().width(), now.world().height()}};
    };
    return campaign.lent.once({"info", 0, 0}, make).data();
}

/// Those born later follow the world's nations, and the fallen stay.
Result<const realmgen_realm*> campaign_get_realm(realmgen_campaign& campaign, NationId id) {
    const auto make = [&] {
        std::vector<RealmView> views;
        for (const Realm& realm : campaign.value.realms())
            views.push_back({realm, count_of(state_behind(campaign).realms[views.size()].sightings)});
        return views;
    };
    return row(campaign.lent.once({"realms", 0, 0}, make), id, "nation");
}

Result<const realmgen_holding*> campaign_get_holding(realmgen_campaign& campaign, SettlementId id) {
    return row(campaign.lent.once({"holdings", 0, 0}, [&] { return campaign.value.holdings(); }), id, "settlement");
}

/// The dead stay.
Result<const realmgen_commander*> campaign_get_commander(realmgen_campaign& campaign, CommanderId id) {
    return row(campaign.lent.once({"commanders", 0, 0}, [&] { return campaign.value.commanders(); }), id, "commander");
}

/// By index, in order of id.
Result<const realmgen_army*> campaign_get_army(realmgen_campaign& campaign, int index) {
    return row(army_table(campaign), index, "army at index");
}

/// By id. Gives none, and no error, for an army that is no more.
Result<std::optional<const realmgen_army*>> campaign_find_army(realmgen_campaign& campaign, ArmyId id) {
    if (const int count = state_behind(campaign).next_army; id < 0 || id >= count) return no_such("army", id, count);
    const std::vector<realmgen_army>& table = army_table(campaign);
    const auto found =
        std::partition_point(table.begin(), table.end(), [id](const realmgen_army& each) { return each.id < id; });
    return found != table.end() && found->id == id ? std::optional(&*found) : std::nullopt;
}

Result<const realmgen_relation*> campaign_get_relation(realmgen_campaign& campaign, NationId nation,
                                                       NationId other_nation) {
    const std::optional<Relation> found = campaign.value.relation(nation, other_nation);
    if (found) return campaign.lent.once({"relation", nation, other_nation}, [&] { return std::array{*found}; }).data();
    return bad_input("nations ", nation, " and ", other_nation, " have no relation; use two different ids from 0 to ",
                     state_behind(campaign).realms.size() - 1);
}

/// For fog of war: one of the armies that a nation has lately seen.
Result<const realmgen_sighting*> campaign_get_sighting(realmgen_campaign& campaign, NationId nation, int index) {
    if (const auto known = row(state_behind(campaign).realms, nation, "nation"); !known) return known.error();
    const auto make = [&] { return campaign.value.sightings(nation); };
    return row(campaign.lent.once({"sightings", nation, 0}, make), index, "sighting");
}

}  // namespace realmgen::capi
