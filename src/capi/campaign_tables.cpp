// A campaign as it stands. Names and lists point into its state, which stays still until the next step or order.
#include <algorithm>

#include "base/grid.hpp"
#include "campaign/campaign_access.hpp"
#include "capi/handles.hpp"

using namespace realmgen;
using namespace realmgen::capi;

namespace {

const war::State& state_behind(const realmgen_campaign& campaign) { return CampaignAccess::state(campaign.value); }

realmgen_battle_side side_to_c(const BattleSide& side) {
    return {side.armies.data(), count_of(side.armies), side.nation, side.garrison, to_c(side.troops)};
}

realmgen_army army_to_c(const Army& army, const std::vector<realmgen_feud>& feuds) {
    return {.purse = army.purse,
            .id = army.id,
            .commander = army.commander,
            .nation = army.nation,
            .bandits = army.bandits,
            .controlled = army.controlled,
            .troops = to_c(army.troops),
            .morale = army.morale,
            .supplies = army.supplies,
            .at = to_c(army.at),
            .next = to_c(army.next),
            .progress = army.progress,
            .mission = to_c(army.mission),
            .target_settlement = army.target_settlement,
            .target_army = army.target_army,
            .hidden = army.hidden,
            .feuds = feuds.data(),
            .feud_count = count_of(feuds)};
}

Standing& standing_of(realmgen_campaign& campaign) {
    if (campaign.standing) return *campaign.standing;
    Standing& now = campaign.standing.emplace();
    const war::State& state = state_behind(campaign);
    now.info = {campaign.value.elapsed_hours(),
                campaign.value.day(),
                count_of(state.realms),
                count_of(state.holdings),
                count_of(state.commanders),
                count_of(state.armies),
                nullptr};
    if (const std::optional<Battle>& battle = state.pending) {
        now.attackers = side_to_c(battle->attackers);
        now.defenders = side_to_c(battle->defenders);
        now.battle = {&now.attackers,
                      &now.defenders,
                      to_c(battle->kind),
                      to_c(battle->at),
                      to_c(battle->from),
                      battle->settlement,
                      campaign.value.pending_battle().value_or(Battle{}).odds};
        now.info.pending_battle = &now.battle;
    }
    return now;
}

const std::vector<realmgen_army>& army_records(realmgen_campaign& campaign) {
    Standing& now = standing_of(campaign);
    if (!now.armies.empty()) return now.armies;
    const auto feud_to_c = [](Feud feud) { return realmgen_feud{feud.nation, feud.until}; };
    for (const Army& army : campaign.value.armies())
        now.armies.push_back(army_to_c(army, now.feuds.emplace_back(records_of(army.feuds, feud_to_c))));
    return now.armies;
}

}  // namespace

realmgen_status realmgen_campaign_get_info(realmgen_campaign* campaign, const realmgen_campaign_info** info,
                                           realmgen_error* error) {
    Call call(error);
    if (call.gives(info) && call.has(campaign, "campaign")) *info = &standing_of(*campaign).info;
    return call.status();
}

realmgen_status realmgen_campaign_get_realm(realmgen_campaign* campaign, int32_t id, const realmgen_realm** realm,
                                            realmgen_error* error) {
    Call call(error);
    if (!call.gives(realm) || !call.has(campaign, "campaign")) return call.status();
    std::vector<realmgen_realm>& table = standing_of(*campaign).realms;
    if (table.empty()) {
        for (const Realm& each : campaign->value.realms()) {
            const war::RealmState& kept = state_behind(*campaign).realms[table.size()];
            table.push_back({each.treasury, each.troops, kept.name.c_str(), to_c(each.color), each.nomadic, each.alive,
                             each.controlled, each.capital, each.settlements, each.seats, count_of(kept.sightings),
                             each.levy, each.income});
        }
    }
    return call.lend(table, id, "nation", realm);
}

realmgen_status realmgen_campaign_get_holding(realmgen_campaign* campaign, int32_t id, const realmgen_holding** holding,
                                              realmgen_error* error) {
    Call call(error);
    if (!call.gives(holding) || !call.has(campaign, "campaign")) return call.status();
    std::vector<realmgen_holding>& table = standing_of(*campaign).holdings;
    if (table.empty()) {
        table = records_of(state_behind(*campaign).holdings, [](const Holding& each) {
            return realmgen_holding{each.nation,     each.liege,  to_c(each.garrison),
                                    each.prosperity, each.stores, each.besieger};
        });
    }
    return call.lend(table, id, "settlement", holding);
}

realmgen_status realmgen_campaign_get_commander(realmgen_campaign* campaign, int32_t id,
                                                const realmgen_commander** commander, realmgen_error* error) {
    Call call(error);
    if (!call.gives(commander) || !call.has(campaign, "campaign")) return call.status();
    std::vector<realmgen_commander>& table = standing_of(*campaign).commanders;
    if (table.empty()) {
        table = records_of(state_behind(*campaign).commanders, [](const Commander& each) {
            return realmgen_commander{each.name.c_str(),
                                      codes_of(each.traits.data()),
                                      count_of(each.traits),
                                      each.nation,
                                      to_c(each.status),
                                      each.captor,
                                      each.skill};
        });
    }
    return call.lend(table, id, "commander", commander);
}

realmgen_status realmgen_campaign_get_army(realmgen_campaign* campaign, int32_t index, const realmgen_army** army,
                                           realmgen_error* error) {
    Call call(error);
    if (!call.gives(army) || !call.has(campaign, "campaign")) return call.status();
    return call.lend(army_records(*campaign), index, "army at index", army);
}

realmgen_status realmgen_campaign_find_army(realmgen_campaign* campaign, int32_t id, const realmgen_army** army,
                                            realmgen_error* error) {
    Call call(error);
    if (!call.gives(army) || !call.has(campaign, "campaign") ||
        !call.index(id, state_behind(*campaign).next_army, "army"))
        return call.status();
    const std::vector<realmgen_army>& table = army_records(*campaign);
    const auto found =
        std::partition_point(table.begin(), table.end(), [id](const realmgen_army& each) { return each.id < id; });
    if (found != table.end() && found->id == id) *army = &*found;
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_get_relation(realmgen_campaign* campaign, int32_t nation, int32_t other_nation,
                                               const realmgen_relation** relation, realmgen_error* error) {
    Call call(error);
    if (!call.gives(relation) || !call.has(campaign, "campaign")) return call.status();
    Standing& now = standing_of(*campaign);
    const std::optional<Relation> found = campaign->value.relation(nation, other_nation);
    if (!found) {
        call.refuse(bad_input("nations ", nation, " and ", other_nation,
                              " have no relation; use two different ids from 0 to ", now.info.realm_count - 1));
        return call.status();
    }
    const auto [entry, is_new] = now.relations.try_emplace({nation, other_nation});
    if (is_new) {
        entry->second = {
            now.loans.text(found->reason), to_c(found->stance), found->since, found->truce_until, found->attacker,
            found->peace_offered_by,       found->offer_until};
    }
    *relation = &entry->second;
    return REALMGEN_OK;
}

realmgen_status realmgen_campaign_get_sighting(realmgen_campaign* campaign, int32_t nation, int32_t index,
                                               const realmgen_sighting** sighting, realmgen_error* error) {
    Call call(error);
    if (!call.gives(sighting) || !call.has(campaign, "campaign") ||
        !call.index(nation, state_behind(*campaign).realms.size(), "nation"))
        return call.status();
    std::vector<realmgen_sighting>& table = standing_of(*campaign).sightings[nation];
    if (table.empty()) {
        table = records_of(campaign->value.sightings(nation), [](const Sighting& each) {
            return realmgen_sighting{each.army, to_c(each.at), each.troops, each.last_seen};
        });
    }
    return call.lend(table, index, "sighting", sighting);
}
