#include "realmgen/campaign.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "campaign/api/campaign_parts.hpp"
#include "campaign/building/building.hpp"
#include "campaign/campaign_access.hpp"
#include "campaign/check/invariants.hpp"
#include "campaign/edits/edits.hpp"
#include "campaign/generated/fields.hpp"
#include "campaign/goods_table.hpp"
#include "campaign/history/annals.hpp"
#include "campaign/history/past_maps.hpp"
#include "campaign/orders/orders.hpp"
#include "campaign/people/people.hpp"
#include "campaign/phases/phases.hpp"
#include "campaign/trade/trade.hpp"
#include "world/added_fields.hpp"

namespace realmgen {

Army Campaign::Parts::snapshot(const war::ArmyState& army) {
    Army view = army;
    war::show_position(query(), army, view);
    view.roster = war::roster_of(state.rules, war::counts_of(state.rules, army));
    std::erase_if(view.feuds, [this](Feud feud) { return feud.until <= state.hour / hours_per_day; });
    if (army.role == Role::army && army.nation == no_id) view.role = army.bandits ? Role::bandits : Role::warband;
    return view;
}

std::shared_ptr<const war::Theatre> Campaign::Parts::move_to(World changed) {
    war::MapChange change = war::compare_maps(theatre->world, data_of(changed), state.hour / hours_per_day);
    const std::vector<Point> tiles = war::changed_tiles(change, theatre->world.extent);
    annals.add(std::move(change));
    world = changed;
    auto before = std::exchange(theatre, std::make_shared<war::Theatre>(std::move(changed)));
    router.move_to(*theatre, tiles);
    return before;
}

bool Campaign::Parts::is_time_for_works() const {
    return state.rules.building != 0 && state.minute == 0 &&
           state.hour % (days_per_year * hours_per_day) == war::day_of_works * hours_per_day;
}

void Campaign::Parts::do_works(std::vector<Event>& events, std::vector<Transfer>& transfers) {
    war::Sim planning = sim(events);
    World changed = world;
    const std::vector<war::Work> works = war::carry_out_works(planning, changed);
    if (works.empty()) return;
    const std::shared_ptr<const war::Theatre> before = move_to(std::move(changed));
    war::Sim following = sim(events);
    war::follow_works(following, before->world, works);
    war::settle(following);
    transfers.insert(transfers.end(), following.transfers.begin(), following.transfers.end());
}

std::vector<Event> Campaign::Parts::run(std::int64_t minutes) {
    std::vector<Event> events;
    std::vector<Transfer> transfers;
    const auto can_run = [&] { return minutes > 0 && !state.pending && state.hour / hours_per_day < war::last_day; };
    const auto is_controlled = [](const auto& one) { return one.controlled; };
    // A sim is tied to one world, so each day of works starts another.
    while (can_run()) {
        if (is_time_for_works() && state.beginning) do_works(events, transfers);
        war::Sim running = sim(events);
        running.has_players = any_of(state.armies, is_controlled) || any_of(state.realms, is_controlled);
        war::people_the_land(running);
        do {
            const auto until = static_cast<int>(std::min<std::int64_t>(state.minute + minutes, minutes_per_hour));
            minutes -= until - state.minute;
            war::run_to_minute(running, until);
            if (state.minute == 0 && state.hour % (war::days_per_month * hours_per_day) == 0)
                annals.sample_power(state);
        } while (can_run() && !is_time_for_works());
        transfers.insert(transfers.end(), running.transfers.begin(), running.transfers.end());
    }
    annals.add(events, transfers);
    return events;
}

Campaign::Campaign(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Campaign::Campaign(const Campaign& other)
    : parts_(std::make_unique<Parts>(other.parts_->theatre, other.parts_->state, other.parts_->annals)) {
    parts_->given_orders = other.parts_->given_orders;
}
Campaign::Campaign(Campaign&& other) noexcept = default;
Campaign::~Campaign() = default;

Campaign& Campaign::operator=(Campaign other) noexcept {
    parts_ = std::move(other.parts_);
    return *this;
}

Result<Campaign> Campaign::start(World world, const std::map<std::string, std::string>& settings) {
    const Result<war::Rules> rules = war::read_rules(settings);
    if (!rules) return rules.error();
    if (const Status playable = war::check_playable(data_of(world)); !playable) return playable.error();
    if (const Status known = war::check_goods(rules->goods, world.terrain_types()); !known) return known.error();
    auto parts =
        std::make_unique<Parts>(std::make_shared<war::Theatre>(std::move(world)), war::State{}, war::Annals(History{}));
    parts->state.rules = *rules;
    std::vector<Event> untold;
    war::Sim sim = parts->sim(untold);
    war::set_up(sim);
    parts->annals.sample_power(parts->state);
    return Campaign(std::move(parts));
}

Result<Campaign> CampaignAccess::resume(World world, war::State state, std::optional<History> history,
                                        war::PastMaps maps) {
    if (const Status playable = war::check_playable(data_of(world)); !playable) return playable.error();
    auto theatre = std::make_shared<war::Theatre>(std::move(world));
    Status sound = war::check_invariants(*theatre, state);
    if (sound && history) sound = war::check_history(*history, state, theatre->world.extent);
    if (!sound) return bad_input("the saved campaign is damaged: ", sound.error().message);
    war::refresh_working_memory(state);
    if (history) war::recall_attackers(*history, state);
    war::Annals annals = history ? war::Annals(*std::move(history), std::move(maps)) : war::Annals(state);
    return Campaign(std::make_unique<Campaign::Parts>(std::move(theatre), std::move(state), std::move(annals)));
}

war::PastMaps CampaignAccess::past_maps(const Campaign& campaign) { return campaign.parts_->annals.past_maps(); }
const war::State& CampaignAccess::state(const Campaign& campaign) { return campaign.parts_->state; }
const war::Theatre& CampaignAccess::theatre(const Campaign& campaign) { return *campaign.parts_->theatre; }

const std::vector<GivenOrder>& CampaignAccess::given_orders(const Campaign& campaign) {
    return campaign.parts_->given_orders;
}

void CampaignAccess::set_given_orders(Campaign& campaign, std::vector<GivenOrder> given) {
    campaign.parts_->given_orders = std::move(given);
}

std::vector<Event> Campaign::step(int hours) { return parts_->run(std::int64_t{hours} * minutes_per_hour - minute()); }
std::vector<Event> Campaign::step_minutes(int minutes) { return parts_->run(minutes); }

Result<std::vector<Event>> Campaign::order(const Order& order) {
    std::vector<Event> events;
    war::Sim sim = parts_->sim(events);
    if (const Status obeyed = war::obey(sim, order); !obeyed) return obeyed.error();
    war::settle(sim);
    parts_->annals.add(events, sim.transfers);
    return events;
}

Result<EditReport> Campaign::edit(const Edit& edit) {
    std::vector<Event> events;
    Result<war::PreparedEdit> prepared = war::prepare_edit(parts_->sim(events), edit);
    if (!prepared) return prepared.error();

    const auto before = prepared->changes_world ? parts_->move_to(prepared->world) : parts_->theatre;
    war::Sim sim = parts_->sim(events);
    war::follow_edit(sim, before->world, edit, *prepared);
    war::settle(sim);
    parts_->annals.add(events, sim.transfers);

    // The world has told of what was built or razed.
    EditReport report = std::move(prepared->report);
    for (const Event& event : events) {
        const bool is_told =
            event.type == "settlement_founded" || event.type == "settlement_razed" || event.type == "lord_seated";
        if (!is_told) report.changes.push_back({event.text, !report.changes.empty()});
    }
    return report;
}

const World& Campaign::world() const { return parts_->world; }
int Campaign::world_revision() const { return count_of(parts_->theatre->world.recipe.edits); }
int Campaign::elapsed_hours() const { return parts_->state.hour; }
int Campaign::minute() const { return parts_->state.minute; }

Result<std::string> Campaign::season(int day) const {
    if (day < 0) return bad_input("day cannot be negative");
    constexpr std::array seasons{"Spring", "Summer", "Autumn", "Winter"};
    constexpr int mild_seasons = 3;
    const int mild_days = days_per_year - parts_->state.rules.winter_days;
    const int season = std::min(day % days_per_year * mild_seasons / mild_days, mild_seasons);
    return concat(seasons[season], ", year ", day / days_per_year + 1);
}

std::uint64_t Campaign::hash() const {
    Bytes bytes;
    FieldWriter writer(bytes);
    for (const auto& [key, value] : war::write_rules(parts_->state.rules)) writer.write(key + value);
    writer.write(parts_->state);
    write_added_fields(bytes, {parts_->state});
    return hash_combine(parts_->theatre->world_hash(), hash_bytes(std::as_bytes(ByteView(bytes))));
}

std::vector<Realm> Campaign::realms() const { return war::realms_of(parts_->state); }

std::vector<Holding> Campaign::holdings() const {
    return {parts_->state.holdings.begin(), parts_->state.holdings.end()};
}
std::vector<Commander> Campaign::commanders() const {
    return {parts_->state.commanders.begin(), parts_->state.commanders.end()};
}

std::vector<Army> Campaign::armies() const {
    std::vector<Army> armies;
    armies.reserve(parts_->state.armies.size());
    for (const war::ArmyState& army : parts_->state.armies) armies.push_back(parts_->snapshot(army));
    return armies;
}

std::vector<House> Campaign::houses() const { return parts_->state.houses; }
std::vector<Good> Campaign::goods() const { return parts_->state.rules.goods; }
std::vector<TroopType> Campaign::troop_types() const { return parts_->state.rules.troops; }

std::vector<TradeRoute> Campaign::trade_routes() const {
    const war::Sim sim = parts_->query();
    std::vector<TradeRoute> routes;
    for (const war::Traffic& traffic : sim.state.traffic) {
        const auto [from, to] = std::pair(traffic.from, traffic.to);
        if (traffic.loads > 0)
            routes.push_back({from, to, traffic.good, traffic.loads, war::is_cut(sim, from, to),
                              sim.router.wagon_route(sim.place(from).at, sim.place(to).at)});
    }
    sort_stably(routes, [](const TradeRoute& a, const TradeRoute& b) { return a.loads > b.loads; });
    return routes;
}

std::optional<Realm> Campaign::realm(NationId id) const {
    return parts_->is_nation(id) ? std::optional(realms()[id]) : std::nullopt;
}

std::optional<Holding> Campaign::holding(SettlementId id) const {
    if (id < 0 || id >= count_of(parts_->state.holdings)) return std::nullopt;
    return parts_->state.holdings[id];
}

std::optional<Commander> Campaign::commander(CommanderId id) const {
    if (id < 0 || id >= count_of(parts_->state.commanders)) return std::nullopt;
    return parts_->state.commanders[id];
}

std::optional<Army> Campaign::army(ArmyId id) const {
    const war::ArmyState* army = war::find_army(parts_->state, id);
    return army == nullptr ? std::nullopt : std::optional(parts_->snapshot(*army));
}

std::optional<Relation> Campaign::relation(NationId one, NationId other) const {
    if (one == other || !parts_->is_nation(one) || !parts_->is_nation(other)) return std::nullopt;
    const war::RelationState& kept = parts_->state.relations[war::relation_index(one, other)];
    Relation view = kept;
    if (!war::is_bound_by_marriage(parts_->state, kept)) view.marriage = no_id;
    const int until = std::max(kept.lower.offered_peace_until, kept.higher.offered_peace_until);
    if (day() < until) {
        view.peace_offered_by = until == kept.lower.offered_peace_until ? std::min(one, other) : std::max(one, other);
        view.peace_offer_until = until;
        const war::Terms terms =
            (until == kept.lower.offered_peace_until ? kept.lower : kept.higher).terms.value_or(war::Terms{});
        view.peace_gold = terms.gold;
        view.peace_settlement = terms.seat;
    }
    if (day() < kept.lower.offered_alliance_until) view.alliance_offered_by = std::min(one, other);
    if (day() < kept.higher.offered_alliance_until) view.alliance_offered_by = std::max(one, other);
    return view;
}

std::vector<Sighting> Campaign::sightings(NationId nation) const {
    return parts_->is_nation(nation) ? parts_->state.realms[nation].sightings : std::vector<Sighting>{};
}

std::optional<NationId> Campaign::owner(Point at) const {
    const SettlementId seat = parts_->theatre->world.extent.contains(at) ? parts_->theatre->seat_over(at) : no_id;
    if (seat == no_id) return std::nullopt;
    return parts_->state.holdings[seat].nation;
}

std::optional<Battle> Campaign::pending_battle() const {
    const std::optional<Battle>& battle = parts_->state.pending;
    return battle ? std::optional(war::appraised(parts_->query(), *battle)) : std::nullopt;
}

std::vector<Point> Campaign::army_path(ArmyId army) const {
    const war::ArmyState* found = war::find_army(parts_->state, army);
    if (found == nullptr) return {};
    // Between hours, it may be shown a tile further on.
    const bool is_ahead = parts_->snapshot(*found).at != found->at;
    return {found->path.rbegin() + (is_ahead ? 1 : 0), found->path.rend()};
}

std::optional<std::int64_t> Campaign::cost_to_raise(NationId nation, Troops troops) const {
    if (!parts_->is_nation(nation) || !is_between(troops, 0, max_troops)) return std::nullopt;
    return war::cost_to_raise(parts_->query(), nation, war::plain_counts(parts_->state.rules, troops));
}

History Campaign::history() const { return parts_->annals.history(); }
std::vector<NationId> Campaign::owners_on(int day) const { return parts_->annals.owners_on(parts_->state, day); }

Result<World> Campaign::world_on(int day) const {
    return war::map_on(world(), parts_->annals.past_maps().changes, day);
}

}  // namespace realmgen
