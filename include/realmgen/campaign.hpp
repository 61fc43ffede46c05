// Nations at war on a world, hour by hour. The same orders at the same hours give the same history everywhere.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "realmgen/editor.hpp"
#include "realmgen/events.hpp"
#include "realmgen/history.hpp"
#include "realmgen/orders.hpp"
#include "realmgen/party.hpp"
#include "realmgen/result.hpp"
#include "realmgen/trade.hpp"
#include "realmgen/troop_types.hpp"
#include "realmgen/world.hpp"

namespace realmgen {

inline constexpr int minutes_per_hour = 60;
inline constexpr int hours_per_day = 24;
inline constexpr int days_per_year = 365;

/// The rates and thresholds that Campaign::start() takes.
std::span<const Setting> campaign_settings();

/// A value: a copy goes its own way, and shares the world. Use each from one thread at a time.
class Campaign {
public:
    /// `settings` overrides campaign_settings(), by key. The world's nations and lieges must pass check_world().
    static Result<Campaign> start(World world, const std::map<std::string, std::string>& settings = {});

    Campaign(const Campaign& other);
    Campaign(Campaign&& other) noexcept;
    Campaign& operator=(Campaign other) noexcept;
    ~Campaign();

    /// Runs the clock. It stops early, and stays stopped, while a battle is pending. It ends for good after 10,000
    /// years.
    std::vector<Event> step(int hours = 1);
    /// The same by the minute, which gives the same history. After this, step() counts from the start of the hour.
    std::vector<Event> step_minutes(int minutes = 1);
    /// Takes effect at once. A refusal says why and changes nothing. A new army's id is in the first event.
    Result<std::vector<Event>> order(const Order& order);

    /// Changes the world, as an Editor does, and moves or reroutes the armies that this concerns. To undo it, keep a
    /// copy of the campaign. A refusal says why and changes nothing.
    Result<EditReport> edit(const Edit& edit);

    /// The land and its places as they stand, with the owners that they began with. An edit replaces it, and so does a
    /// step in which nations build or raze. So look settlements up here, and keep no span across a step.
    const World& world() const;
    /// It rises whenever world() is replaced.
    int world_revision() const;
    /// Both count from 0 at the start.
    int elapsed_hours() const;
    int day() const { return elapsed_hours() / hours_per_day; }
    /// Of the hour, from 0 to 59.
    int minute() const;
    /// Such as "Spring, year 1". Day 0 is the first of spring, and winter lasts as the settings say.
    Result<std::string> season(int day) const;
    /// Covers the world and the whole state, but not the history, which has no bearing on what happens next.
    std::uint64_t hash() const;

    /// By NationId. Fallen nations stay in the list.
    std::vector<Realm> realms() const;
    /// By SettlementId.
    std::vector<Holding> holdings() const;
    /// By CommanderId. The dead stay in the list.
    std::vector<Commander> commanders() const;
    /// In order of id, with patrols, caravans and bandits.
    std::vector<Army> armies() const;
    /// By HouseId. Those that have died out stay in the list.
    std::vector<House> houses() const;
    /// By GoodId. Empty if trade is switched off.
    std::vector<Good> goods() const;
    /// Plain foot, archers and horse come first.
    std::vector<TroopType> troop_types() const;
    /// The busiest first.
    std::vector<TradeRoute> trade_routes() const;
    /// One of each, or nothing if there is no such id.
    std::optional<Realm> realm(NationId id) const;
    std::optional<Holding> holding(SettlementId id) const;
    std::optional<Commander> commander(CommanderId id) const;
    std::optional<Army> army(ArmyId id) const;
    /// Nothing unless they are two different nations.
    std::optional<Relation> relation(NationId one, NationId other) const;
    /// For fog of war: the armies that `nation` has lately seen.
    std::vector<Sighting> sightings(NationId nation) const;
    /// Nothing if `at` is off the map or has no owner.
    std::optional<NationId> owner(Point at) const;
    /// The claimed battle that waits for OrderKind::resolve_battle.
    std::optional<Battle> pending_battle() const;
    /// The tiles that the army means to march over, the next one first. Empty if it stands still or is no more.
    std::vector<Point> army_path(ArmyId army) const;
    /// In gold, for OrderKind::raise_army. Nothing if there is no such nation, or no army can have those troops.
    std::optional<std::int64_t> cost_to_raise(NationId nation, Troops troops) const;

    /// Nothing unless the army is a party.
    std::optional<Party> party(ArmyId army) const;
    /// It can be asked from anywhere.
    Result<Services> services(ArmyId party, SettlementId settlement) const;
    /// On offer or taken, in order of id.
    std::vector<Contract> contracts() const;
    /// Those on offer within so many days' march on foot, the nearest first.
    Result<std::vector<Contract>> contracts_near(Point at, int days = 7) const;
    Result<Encounter> encounter(ArmyId army, ArmyId other) const;
    /// The battle, with its odds, if the army stormed that seat now.
    Result<Battle> forecast_assault(ArmyId army, SettlementId seat) const;
    /// For fog of war, over any part of the map or all of it.
    Result<Sight> party_sight(ArmyId party, std::optional<Area> area = {}) const;
    /// It has explored its own land, what it sees, and where its armies have been while the host controlled it.
    Result<Sight> nation_sight(NationId nation, std::optional<Area> area = {}) const;

    /// A copy, so keep it rather than ask every frame.
    History history() const;
    /// By SettlementId: who held it at the end of that day, or as the history began if that was later. Places
    /// that were founded since are left out.
    std::vector<NationId> owners_on(int day) const;
    /// What world() was at the end of that day. A negative day gives the world that the campaign began on.
    Result<World> world_on(int day) const;

private:
    friend struct CampaignAccess;  // The library's own way in; no part of the API.
    struct Parts;
    explicit Campaign(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> parts_;
};

}  // namespace realmgen
