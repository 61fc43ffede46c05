#include "scene.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <utility>

#include "campaign/check/invariants.hpp"
#include "campaign/phases/phases.hpp"

namespace realmgen::test {
namespace {

void add_settlements(WorldData& world) {
    const auto add = [&](SettlementKind kind, const char* name, Point at, NationId nation, SettlementId liege) {
        if (kind != SettlementKind::village) world.regions.push_back({count_of(world.settlements), name});
        world.settlements.push_back({kind, name, at, nation, liege == no_id ? std::nullopt : std::optional(liege)});
    };
    add(SettlementKind::capital, "Westburg", {6, 10}, west, no_id);
    add(SettlementKind::capital, "Eastburg", {90, 10}, east, no_id);
    add(SettlementKind::capital, "Southburg", {48, 60}, south, no_id);
    add(SettlementKind::castle, "Westfort", {28, 10}, west, west_capital);
    add(SettlementKind::castle, "Eastfort", {68, 10}, east, east_capital);
    add(SettlementKind::castle, "Westkeep", {6, 36}, west, west_capital);
    add(SettlementKind::castle, "Eastkeep", {90, 36}, east, east_capital);
    add(SettlementKind::castle, "Westtower", {24, 36}, west, west_capital);
    add(SettlementKind::castle, "Easttower", {72, 36}, east, east_capital);
    add(SettlementKind::village, "Westby", {28, 18}, west, west_fort);
    add(SettlementKind::village, "Eastby", {68, 18}, east, east_fort);
}

World make_world(const Landscaping& landscape) {
    WorldData world(scene_size);
    world.elevation.fill(plain_height);
    world.spacing.castle = 20;
    for (const char* name : {"West", "East", "South"})
        world.nations.push_back({name, count_of(world.nations), false, {}, "fjord"});
    add_settlements(world);
    for (int tile = 0; tile < scene_size.area(); ++tile) {
        const auto distance = [&](const Region& region) {
            return distance_squared(world.settlements[region.seat].at, scene_size.point(tile));
        };
        const auto nearer = [&](const Region& a, const Region& b) { return distance(a) < distance(b); };
        const auto nearest = std::min_element(world.regions.begin(), world.regions.end(), nearer);
        world.region[tile] = static_cast<std::uint16_t>(nearest - world.regions.begin());
    }
    if (landscape) landscape(world);
    return WorldAccess::seal(std::move(world));
}

/// The scenes' distances go by these, whatever the defaults become.
Values with_fixed_rates(Values settings) {
    settings.insert({{"battle.luck", "0"}, {"army.sight", "14"}, {"army.foot_pace", "50"}, {"army.horse_pace", "85"}});
    // These act by themselves, so a test that wants one switches it on.
    settings.insert({{"dynasties.enabled", "0"},
                     {"trade.enabled", "0"},
                     {"building.enabled", "0"},
                     {"bandits.rate", "0"},
                     {"nomads.horde_chance", "0"}});
    return settings;
}

}  // namespace

Landscaping ground_at(Point at, Terrain terrain) {
    return [=](WorldData& world) { world.terrain[at] = terrain; };
}

Scene::Scene(Values settings, const Landscaping& landscape)
    : campaign(*Campaign::start(make_world(landscape), with_fixed_rates(std::move(settings)))) {
    for (const Army& army : campaign.armies())
        order({.kind = OrderKind::grant, .army = army.id, .troops = Troops{} - army.troops});
    for (const NationId nation : {west, east, south}) {
        order({.kind = OrderKind::take_control, .nation = nation});
        order({.kind = OrderKind::grant, .nation = nation, .gold = 100'000});
    }
    told_.clear();
}

void Scene::note(const std::vector<Event>& events) {
    told_.insert(told_.end(), events.begin(), events.end());
    if (!events.empty()) {
        EXPECT_EQ(broken_invariant(campaign), "");
    }
}

std::vector<Event> Scene::order(const Order& order) {
    const Result<std::vector<Event>> events = campaign.order(order);
    EXPECT_TRUE(events) << events.error().message;
    if (!events) return {};
    note(*events);
    return *events;
}

std::string Scene::refusal(const Order& order) {
    const std::uint64_t before = campaign.hash();
    const Result<std::vector<Event>> events = campaign.order(order);
    EXPECT_FALSE(events);
    EXPECT_EQ(campaign.hash(), before);
    return events.error().message;
}

void Scene::edit(const std::function<void(war::State&)>& change) {
    war::State state = CampaignAccess::state(campaign);
    change(state);
    campaign = *CampaignAccess::resume(campaign.world(), std::move(state));
}

ArmyId Scene::field(NationId nation, Point at, Troops troops) {
    const ArmyId id = order({.kind = OrderKind::found_warband, .at = at, .troops = troops}).at(0).army;
    if (nation != no_id) order({.kind = OrderKind::join_nation, .nation = nation, .army = id});
    edit([&](war::State& state) {
        Commander& commander = state.commanders[army(id).commander];
        commander.traits.clear();
        commander.skill = 1;
        if (nation == no_id) return;
        war::find_army(state, id)->party = false;
        std::erase_if(state.parties, [id](const war::PartyState& party) { return party.army == id; });
    });
    return id;
}

ArmyId Scene::party_at(SettlementId settlement, Troops troops, int gold) {
    const ArmyId id = field(no_id, place(settlement), troops);
    order({.kind = OrderKind::grant, .army = id, .gold = gold});
    return id;
}

ArmyId Scene::besiege(NationId nation, SettlementId seat, Troops troops) {
    const ArmyId id = field(nation, place(seat) - Point{2, 0}, troops);
    order({.kind = OrderKind::besiege, .army = id, .settlement = seat});
    until("siege_started", 10);
    return id;
}

void Scene::give_trait(ArmyId id, Trait trait) {
    edit([&](war::State& state) { state.commanders[army(id).commander].traits = {trait}; });
}

void Scene::declare_war(NationId nation, NationId target) {
    order({.kind = OrderKind::declare_war, .nation = nation, .target_nation = target});
}

void Scene::hand_over(SettlementId settlement, NationId nation) {
    order({.kind = OrderKind::hand_over, .nation = nation, .settlement = settlement});
}

void Scene::leave_to_ai(NationId nation) {
    order({.kind = OrderKind::release_control, .nation = nation});
    for (const Army& army : campaign.armies()) {
        if (army.nation == nation) order({.kind = OrderKind::release_control, .army = army.id});
    }
}

void Scene::run(int days) { note(campaign.step(days * hours_per_day)); }

Event Scene::until(std::string_view type, int most_days) {
    for (int hour = 0; hour < most_days * hours_per_day; ++hour) {
        const std::vector<Event> events = campaign.step();
        note(events);
        for (const Event& event : events) {
            if (event.type == type) return event;
        }
    }
    ADD_FAILURE() << "no " << type << " within " << most_days << " days, after:\n" << text_of(told_);
    return {};
}

int Scene::count(std::string_view type) const {
    return static_cast<int>(std::count_if(told_.begin(), told_.end(), [&](const Event& e) { return e.type == type; }));
}

Event Scene::last(std::string_view type) const {
    const auto found = std::find_if(told_.rbegin(), told_.rend(), [&](const Event& e) { return e.type == type; });
    if (found != told_.rend()) return *found;
    ADD_FAILURE() << "no " << type << " among:\n" << text_of(told_);
    return {};
}

Army Scene::army(ArmyId id) const { return campaign.army(id).value(); }

bool Scene::has_seen(NationId nation, ArmyId id) const {
    const std::vector<Sighting> seen = campaign.sightings(nation);
    return std::any_of(seen.begin(), seen.end(), [id](const Sighting& sighting) { return sighting.army == id; });
}

int Scene::odds() const {
    war::State state = CampaignAccess::state(campaign);
    war::Router router(CampaignAccess::theatre(campaign));
    war::Roster roster(state);
    std::vector<Event> untold;
    return war::odds_of({CampaignAccess::theatre(campaign), router, roster, state, untold}, state.pending.value());
}

std::string broken_invariant(const Campaign& campaign) {
    return war::check_invariants(CampaignAccess::theatre(campaign), CampaignAccess::state(campaign)).error().message;
}

Campaign reloaded(const Campaign& campaign) { return *load_campaign(save(campaign)); }

std::string text_of(const std::vector<Event>& events) {
    std::string text;
    for (const Event& event : events) text += concat(event.day, " ", event.type, ": ", event.text, "\n");
    return text;
}

}  // namespace realmgen::test
