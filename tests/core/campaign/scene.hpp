// A small, flat map on which nothing happens until a test makes it.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/campaign_access.hpp"
#include "campaign/troops.hpp"
#include "support/worlds.hpp"

namespace realmgen::test {

/// West and East have a capital and three castles each, and South only its capital.
enum : NationId { west, east, south };
enum : SettlementId {
    west_capital,
    east_capital,
    south_capital,
    west_fort,  ///< It faces east_fort.
    east_fort,
    west_keep,
    east_keep,
    west_tower,
    east_tower,
    west_village,  ///< Sworn to west_fort.
    east_village,
};

inline constexpr Extent scene_size{96, 64};
inline constexpr std::uint16_t plain_height = 20000;
/// Between the two forts, and out of sight of both.
inline constexpr Point midfield{48, 10};

using Landscaping = std::function<void(WorldData&)>;
Landscaping ground_at(Point at, Terrain terrain);

/// The host controls every nation. They are rich, at peace and have no armies, and battles have no luck in them.
class Scene {
public:
    explicit Scene(Values settings = {}, const Landscaping& landscape = {});

    /// The test fails if the order is refused.
    std::vector<Event> order(const Order& order);
    /// The message. The test fails if the order is obeyed, or changes anything.
    std::string refusal(const Order& order);
    void edit(const std::function<void(war::State&)>& change);

    /// A controlled army, under a commander of skill 1 with no traits. It is the nation's own, or with no_id a free
    /// party.
    ArmyId field(NationId nation, Point at, Troops troops);
    /// A free one, at that settlement.
    ArmyId party_at(SettlementId settlement, Troops troops = {20}, int gold = 100);
    /// Marches up from two tiles off, and returns when the siege has begun.
    ArmyId besiege(NationId nation, SettlementId seat, Troops troops);
    void give_trait(ArmyId id, Trait trait);
    void declare_war(NationId nation = west, NationId target = east);
    void hand_over(SettlementId settlement, NationId nation);
    void leave_to_ai(NationId nation);

    void run(int days);
    /// Steps until an event of this type, and returns it. The test fails if none comes.
    Event until(std::string_view type, int most_days = days_per_year);
    int count(std::string_view type) const;
    /// The latest of its type. The test fails if there was none.
    Event last(std::string_view type) const;

    Army army(ArmyId id) const;
    Party party(ArmyId id) const { return campaign.party(id).value(); }
    Commander leader(ArmyId id) const { return campaign.commanders()[army(id).commander]; }
    Holding holding(SettlementId id) const { return campaign.holdings()[id]; }
    Realm realm(NationId id) const { return campaign.realms()[id]; }
    Relation relation(NationId one, NationId other) const { return campaign.relation(one, other).value(); }
    Point place(SettlementId id) const { return campaign.world().settlements()[id].at; }
    bool has_seen(NationId nation, ArmyId id) const;
    /// In the pending battle: the attackers' strength as a percentage of the defenders'.
    int odds() const;

    Campaign campaign;

private:
    void note(const std::vector<Event>& events);

    std::vector<Event> told_;
};

/// Empty if all hold.
std::string broken_invariant(const Campaign& campaign);
Campaign reloaded(const Campaign& campaign);
/// One a line.
std::string text_of(const std::vector<Event>& events);

}  // namespace realmgen::test
