/* A game that uses what realmgen 2.0 added to the C API. Every later release must run it unedited. */
#include <realmgen/realmgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static realmgen_error error;

static void expect(int holds, int line, const char* claim) {
    if (holds) return;
    fprintf(stderr, "line %d: %s\n%s\n", line, claim, error.message);
    exit(1);
}

#define EXPECT(claim) expect((claim) != 0, __LINE__, #claim)
#define CALL(function, ...) expect(function(__VA_ARGS__, &error) == REALMGEN_OK, __LINE__, #function)

static void remembers(realmgen_campaign* campaign) {
    realmgen_order gift = REALMGEN_ORDER_INIT(REALMGEN_ORDER_HAND_OVER);
    const realmgen_history* history;
    const realmgen_event* event;
    const realmgen_power_sample* sample;
    const realmgen_transfer* transfer;
    const realmgen_realm* realm;
    gift.settlement = 1;
    gift.nation = 0;
    CALL(realmgen_campaign_step, campaign, 48, NULL);
    CALL(realmgen_campaign_order, campaign, &gift, NULL);
    CALL(realmgen_campaign_step, campaign, 28 * 24, NULL);
    CALL(realmgen_campaign_history, campaign, &history);
    EXPECT(history->first_day == 0 && history->event_count > 0 && history->transfer_count > 0);
    event = history->events[0];
    EXPECT(strcmp(event->type, "settlement_handed_over") == 0);
    transfer = history->transfers[0];
    EXPECT(transfer->day == 2 && transfer->settlement == 1 && transfer->from == 1 && transfer->to == 0);
    sample = history->power[history->power_count - 1];
    CALL(realmgen_campaign_get_realm, campaign, sample->nation, &realm);
    EXPECT(sample->day == 30 && sample->settlements == realm->settlements);
    EXPECT(sample->troops == realm->troops && sample->treasury == realm->treasury);
    realmgen_free(history);
}

static void rules(realmgen_campaign* campaign) {
    realmgen_order order = REALMGEN_ORDER_INIT(REALMGEN_ORDER_TAKE_CONTROL);
    const realmgen_realm* realm;
    const realmgen_relation* war;
    CALL(realmgen_campaign_get_realm, campaign, 0, &realm);
    EXPECT(realm->income > 0 && realm->levy >= 0);
    order.nation = 0;
    CALL(realmgen_campaign_order, campaign, &order, NULL);
    order.kind = REALMGEN_ORDER_DECLARE_WAR;
    order.nation = 2;
    order.target_nation = 0;
    CALL(realmgen_campaign_order, campaign, &order, NULL);
    order.kind = REALMGEN_ORDER_OFFER_PEACE;
    CALL(realmgen_campaign_order, campaign, &order, NULL);
    CALL(realmgen_campaign_get_relation, campaign, 0, 2, &war);
    EXPECT(war->attacker == 2 && war->peace_offered_by == 2 && war->peace_offer_until > 0);
    order.kind = REALMGEN_ORDER_REFUSE_PEACE;
    order.nation = 0;
    order.target_nation = 2;
    CALL(realmgen_campaign_order, campaign, &order, NULL);
}

static void feuds(realmgen_campaign* campaign) {
    realmgen_order muster = REALMGEN_ORDER_INIT(REALMGEN_ORDER_FOUND_WARBAND);
    realmgen_order order = REALMGEN_ORDER_INIT(REALMGEN_ORDER_BESIEGE);
    realmgen_order claim = REALMGEN_ORDER_INIT(REALMGEN_ORDER_CLAIM_BATTLES);
    const realmgen_campaign_info* info;
    const realmgen_army* band;
    const realmgen_feud* feud;
    muster.settlement = order.settlement = 0;
    muster.troops.foot = 30000;
    muster.gold = 1000000;
    CALL(realmgen_campaign_order, campaign, &muster, NULL);
    CALL(realmgen_campaign_get_info, campaign, &info);
    CALL(realmgen_campaign_get_army, campaign, info->army_count - 1, &band);
    order.army = claim.army = band->id;
    CALL(realmgen_campaign_order, campaign, &order, NULL);
    CALL(realmgen_campaign_step, campaign, 5 * 24, NULL);
    CALL(realmgen_campaign_find_army, campaign, order.army, &band);
    feud = band->feuds[0];
    EXPECT(band->feud_count == 1 && feud->nation == 0 && feud->until > 35);
    CALL(realmgen_campaign_order, campaign, &claim, NULL);
    claim.kind = REALMGEN_ORDER_ASSAULT;
    CALL(realmgen_campaign_order, campaign, &claim, NULL);
    CALL(realmgen_campaign_get_info, campaign, &info);
    EXPECT(info->pending_battle->odds > 100);
}

static void leads_a_party(const realmgen_world* world) {
    realmgen_campaign* campaign;
    realmgen_events* events;
    const realmgen_event* founding;
    const realmgen_army* army;
    const realmgen_party* party;
    const realmgen_sight* sight;
    const realmgen_troop_count knights = {"knights", 3};
    realmgen_order order = REALMGEN_ORDER_INIT(REALMGEN_ORDER_FOUND_WARBAND);
    order.settlement = 0;
    order.roster = &knights;
    order.roster_count = 1;
    CALL(realmgen_campaign_start, world, NULL, NULL, 0, &campaign);
    CALL(realmgen_campaign_order, campaign, &order, &events);
    CALL(realmgen_events_get, events, 0, &founding);
    CALL(realmgen_campaign_step_minutes, campaign, 5, NULL);
    CALL(realmgen_campaign_find_army, campaign, founding->army, &army);
    CALL(realmgen_campaign_party, campaign, army->id, &party);
    CALL(realmgen_campaign_party_sight, campaign, army->id, NULL, &sight);
    EXPECT(army->party && army->troops.horse == 3 && army->roster[0].count == 3 && party->strength > 3);
    EXPECT(sight->seen[army->at.y * sight->area.width + army->at.x] == 1);
    realmgen_free(sight);
    realmgen_free(party);
    realmgen_events_free(events);
    realmgen_campaign_free(campaign);
}

int main(void) {
    realmgen_recipe* recipe;
    realmgen_world* world;
    realmgen_campaign* campaign;
    CALL(realmgen_recipe_new, &recipe);
    CALL(realmgen_recipe_set, recipe, "edition", "2");
    CALL(realmgen_recipe_set, recipe, "map.width", "96");
    CALL(realmgen_recipe_set, recipe, "map.height", "96");
    CALL(realmgen_generate, recipe, &world);
    CALL(realmgen_campaign_start, world, NULL, NULL, 0, &campaign);
    leads_a_party(world);
    remembers(campaign);
    rules(campaign);
    feuds(campaign);
    realmgen_campaign_free(campaign);
    realmgen_world_free(world);
    realmgen_recipe_free(recipe);
    return 0;
}
