// Running a campaign: its clock, orders, events and history.
#include "base/grid.hpp"
#include "capi/handles.hpp"

using namespace realmgen;
using namespace realmgen::capi;

struct realmgen_events {  // NOLINT(readability-identifier-naming)
    explicit realmgen_events(std::vector<Event> events) : value(std::move(events)) {
        records = records_of(value, [this](const Event& event) { return record_of(event); });
    }

    realmgen_event record_of(const Event& event) {
        const auto name_of_term = [this](const ScoreTerm& term) { return loans.text(term.name); };
        const auto score_of_term = [](const ScoreTerm& term) { return term.score; };
        return {.type = loans.text(event.type),
                .text = event.text.c_str(),
                .reason = loans.text(event.reason),
                .outcome = loans.text(event.outcome),
                .term_names = loans.texts(records_of(event.terms, name_of_term)),
                .term_scores = loans.numbers(records_of(event.terms, score_of_term)),
                .term_count = count_of(event.terms),
                .day = event.day,
                .notable = event.notable,
                .actor = event.actor,
                .target = event.target,
                .commander = event.commander,
                .army = event.army,
                .settlement = event.settlement,
                .at = to_c(event.at),
                .truce_until = to_c(event.truce_until),
                .mission = to_c(event.mission)};
    }

    std::vector<Event> value;
    Loans loans;
    std::vector<realmgen_event> records;
};

struct realmgen_history {  // NOLINT(readability-identifier-naming)
    explicit realmgen_history(History history)
        : info{history.first_day, count_of(history.events), count_of(history.power), count_of(history.transfers)},
          events(std::move(history.events)) {
        power = records_of(history.power, [](const PowerSample& each) {
            return realmgen_power_sample{each.troops, each.treasury, each.day, each.nation, each.settlements};
        });
        transfers = records_of(history.transfers, [](const Transfer& each) {
            return realmgen_transfer{each.day, each.settlement, each.from, each.to};
        });
    }

    realmgen_history_info info;
    realmgen_events events;
    std::vector<realmgen_power_sample> power;
    std::vector<realmgen_transfer> transfers;
};

namespace {

Order order_from_c(const realmgen_order& written) {
    Order order{.kind = static_cast<OrderKind>(written.kind),
                .nation = written.nation,
                .army = written.army,
                .settlement = written.settlement,
                .target_nation = written.target_nation,
                .target_army = written.target_army,
                .at = from_c(written.at),
                .troops = from_c(written.troops),
                .gold = written.gold,
                .name = from_c(written.name)};
    if (written.attackers_won != REALMGEN_NONE)
        order.result =
            BattleResult{written.attackers_won == 1, from_c(written.attacker_losses), from_c(written.defender_losses)};
    return order;
}

void announce_change(realmgen_campaign& campaign, std::vector<Event> happened, realmgen_events** events) {
    campaign.standing.reset();
    if (events != nullptr) *events = new realmgen_events(std::move(happened));
}

}  // namespace

realmgen_status realmgen_campaign_start(const realmgen_world* world, const char* const* keys, const char* const* values,
                                        int32_t count, realmgen_campaign** campaign, realmgen_error* error) {
    Call call(error);
    const bool sound = call.gives(campaign) && call.has(world, "world") && call.between(count, 0, INT32_MAX, "count") &&
                       call.array(keys, count, "keys") && call.array(values, count, "values");
    if (!sound) return call.status();
    std::map<std::string, std::string> overrides;
    for (int index = 0; index < count; ++index) {
        if (!call.text(keys[index], "a key") || !call.text(values[index], "a value")) return call.status();
        overrides[lower_case(trim(keys[index]))] = values[index];
    }
    return call.hand_over(Campaign::start(world->value, overrides), campaign);
}

realmgen_status realmgen_campaign_copy(const realmgen_campaign* campaign, realmgen_campaign** copy,
                                       realmgen_error* error) {
    Call call(error);
    if (call.gives(copy) && call.has(campaign, "campaign")) *copy = new realmgen_campaign(campaign->value);
    return call.status();
}

void realmgen_campaign_free(realmgen_campaign* campaign) { delete campaign; }

realmgen_status realmgen_campaign_step(realmgen_campaign* campaign, int32_t hours, realmgen_events** events,
                                       realmgen_error* error) {
    Call call(error);
    if (events != nullptr) *events = nullptr;
    if (call.has(campaign, "campaign") && call.between(hours, 0, INT32_MAX, "hours"))
        announce_change(*campaign, campaign->value.step(hours), events);
    return call.status();
}

realmgen_status realmgen_campaign_order(realmgen_campaign* campaign, const realmgen_order* order,
                                        realmgen_events** events, realmgen_error* error) {
    Call call(error);
    if (events != nullptr) *events = nullptr;
    const bool sound = call.has(campaign, "campaign") && call.form(order, "order") &&
                       call.between(order->kind, 0, REALMGEN_ORDER_REFUSE_PEACE, "kind") &&
                       call.text_or_null(order->name, "name") &&
                       call.between(order->attackers_won, REALMGEN_NONE, 1, "attackers_won") &&
                       call.between(order->reserved, 0, 0, "reserved");
    if (!sound) return call.status();
    Result<std::vector<Event>> happened = campaign->value.order(order_from_c(*order));
    if (call.succeeded(happened)) announce_change(*campaign, *std::move(happened), events);
    return call.status();
}

realmgen_status realmgen_campaign_world(const realmgen_campaign* campaign, realmgen_world** world,
                                        realmgen_error* error) {
    Call call(error);
    if (call.gives(world) && call.has(campaign, "campaign")) *world = new realmgen_world(campaign->value.world());
    return call.status();
}

realmgen_status realmgen_campaign_hash(const realmgen_campaign* campaign, uint64_t* hash, realmgen_error* error) {
    Call call(error);
    if (call.gives_value(hash) && call.has(campaign, "campaign")) *hash = campaign->value.hash();
    return call.status();
}

realmgen_status realmgen_campaign_owner(const realmgen_campaign* campaign, int32_t x, int32_t y, int32_t* nation,
                                        realmgen_error* error) {
    Call call(error);
    if (call.gives_value(nation) && call.has(campaign, "campaign") && call.on_map(campaign->value.world(), {x, y}))
        *nation = to_c(campaign->value.owner({x, y}));
    return call.status();
}

void realmgen_events_free(realmgen_events* events) { delete events; }

realmgen_status realmgen_events_count(const realmgen_events* events, int32_t* count, realmgen_error* error) {
    Call call(error);
    if (call.gives_value(count) && call.has(events, "events")) *count = count_of(events->records);
    return call.status();
}

realmgen_status realmgen_events_get(const realmgen_events* events, int32_t index, const realmgen_event** event,
                                    realmgen_error* error) {
    Call call(error);
    return call.gives(event) && call.has(events, "events") ? call.lend(events->records, index, "event", event)
                                                           : call.status();
}

realmgen_status realmgen_campaign_history(const realmgen_campaign* campaign, realmgen_history** history,
                                          realmgen_error* error) {
    Call call(error);
    if (call.gives(history) && call.has(campaign, "campaign"))
        *history = new realmgen_history(campaign->value.history());
    return call.status();
}

void realmgen_history_free(realmgen_history* history) { delete history; }

realmgen_status realmgen_history_get_info(const realmgen_history* history, const realmgen_history_info** info,
                                          realmgen_error* error) {
    Call call(error);
    if (call.gives(info) && call.has(history, "history")) *info = &history->info;
    return call.status();
}

realmgen_status realmgen_history_get_event(const realmgen_history* history, int32_t index, const realmgen_event** event,
                                           realmgen_error* error) {
    Call call(error);
    if (!call.gives(event) || !call.has(history, "history")) return call.status();
    return call.lend(history->events.records, index, "event", event);
}

realmgen_status realmgen_history_get_power_sample(const realmgen_history* history, int32_t index,
                                                  const realmgen_power_sample** sample, realmgen_error* error) {
    Call call(error);
    if (!call.gives(sample) || !call.has(history, "history")) return call.status();
    return call.lend(history->power, index, "sample", sample);
}

realmgen_status realmgen_history_get_transfer(const realmgen_history* history, int32_t index,
                                              const realmgen_transfer** transfer, realmgen_error* error) {
    Call call(error);
    if (!call.gives(transfer) || !call.has(history, "history")) return call.status();
    return call.lend(history->transfers, index, "transfer", transfer);
}
