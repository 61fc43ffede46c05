#include "story.hpp"

#include <algorithm>
#include <string>
#include <tuple>

namespace {

using namespace realmgen;

constexpr int days_per_month = 30;

/// Numbers the parts of the land in which edge neighbours have the same key. Water has none.
template <class KeyOf>
std::vector<int> label_parts(const World& world, KeyOf key_of) {
    const std::span<const Terrain> terrain = world.terrain_layer();
    const int width = world.width();
    const auto area = static_cast<int>(terrain.size());
    std::vector<int> parts(area, -1);
    for (int first = 0; first < area; ++first) {
        for (std::vector<int> open(parts[first] < 0 && terrain[first] != Terrain::sea ? 1 : 0, first); !open.empty();) {
            const int tile = open.back();
            open.pop_back();
            if (parts[tile] >= 0 || terrain[tile] == Terrain::sea || terrain[tile] == Terrain::lake ||
                key_of(tile) != key_of(first))
                continue;
            parts[tile] = first;
            if (tile % width > 0) open.push_back(tile - 1);
            if (tile % width < width - 1) open.push_back(tile + 1);
            if (tile >= width) open.push_back(tile - width);
            if (tile < area - width) open.push_back(tile + width);
        }
    }
    return parts;
}

/// The nations with two seats on one landmass that no walk over their own land joins. It goes by tiles, and so shares
/// no logic with the campaign's own graph of borders.
std::set<NationId> nations_in_pieces(const World& world, const std::vector<int>& landmasses,
                                     const std::vector<NationId>& holders) {
    const std::span<const std::uint16_t> region = world.region_layer();
    const std::span<const Region> regions = world.regions();
    const std::vector<int> pieces = label_parts(
        world, [&](int tile) { return region[tile] == no_region ? no_id : holders[regions[region[tile]].seat]; });
    std::map<std::pair<NationId, int>, int> first_piece;
    std::set<NationId> broken;
    for (const Region& each : regions) {
        const Settlement& seat = world.settlements()[each.seat];
        const int tile = seat.at.y * world.width() + seat.at.x;
        if (seat.kind == SettlementKind::ruin) continue;
        if (first_piece.try_emplace({holders[each.seat], landmasses[tile]}, pieces[tile]).first->second != pieces[tile])
            broken.insert(holders[each.seat]);
    }
    return broken;
}

class Watcher {
public:
    explicit Watcher(const World& world)
        : first_(world), landmasses_(label_parts(world, [](int /*tile*/) { return 0; })) {}

    void hear(const Event& event) {
        if (event.notable) ++story.notable[event.type];
        if (event.day < early_years * days_per_year) {
            story.opening.types.insert(event.type);
            story.opening.late_war |=
                event.type == "war_declared" && event.day >= (early_years - late_years) * days_per_year;
        }
        story.sieges += event.type == "siege_ended" ? 1 : 0;
        story.sieges_given_up += event.type == "siege_ended" && event.outcome == "lifted" ? 1 : 0;
        if (event.type == "mission_failed" && event.mission == Mission::besiege)
            story.shuttles |= repeats(retreats_[{event.army, event.settlement}], event.day, 5, 180);
        if (event.type == "mission_started" && event.mission == Mission::attack)
            story.pursuit_loop |= repeats(pursuits_[{event.army, event.at->x, event.at->y}], event.day, 3, 5);
    }

    void look_at_borders(const Campaign& campaign) {
        std::vector<NationId> holders;
        for (const Holding& holding : campaign.holdings()) holders.push_back(holding.nation);
        if (holders != holders_ || campaign.world_revision() != revision_)
            broken_ = nations_in_pieces(campaign.world(), landmasses_, holders);
        holders_ = holders;
        revision_ = campaign.world_revision();

        const std::set<NationId> living(holders.begin(), holders.end());
        std::vector<NationId> peaceful;
        std::copy_if(living.begin(), living.end(), std::back_inserter(peaceful), [&](NationId nation) {
            return std::none_of(living.begin(), living.end(), [&](NationId other) {
                return other != nation && campaign.relation(nation, other)->stance == Stance::war;
            });
        });
        story.months_of_peace += peaceful.empty() ? 0 : 1;
        story.months_in_pieces +=
            std::any_of(peaceful.begin(), peaceful.end(), [&](NationId nation) { return broken_.contains(nation); })
                ? 1
                : 0;
    }

    void close_opening(const Campaign& campaign) {
        Opening& opening = story.opening;
        const std::vector<Realm> realms = campaign.realms();
        int most = 0;
        for (const Realm& realm : realms) {
            opening.nations += realm.alive ? 1 : 0;
            most = std::max(most, realm.seats);
        }
        for (NationId id = 0; id < std::ssize(realms); ++id) {
            if (realms[id].seats == most && (id >= std::ssize(first_.nations()) || !first_.nations()[id].nomadic))
                opening.leaders.push_back(id);
        }
        const std::vector<Transfer> transfers = campaign.history().transfers;
        for (const Region& region : first_.regions()) {
            ++opening.seats;
            opening.seats_changed += std::any_of(transfers.begin(), transfers.end(),
                                                 [&](const Transfer& one) { return one.settlement == region.seat; })
                                         ? 1
                                         : 0;
        }
    }

    Story story;

private:
    /// Adds today, and tells whether that makes so many times within so many days.
    static bool repeats(std::vector<int>& days, int today, int times, int within) {
        days.push_back(today);
        return std::ssize(days) >= times && today - days.end()[-times] < within;
    }

    World first_;
    std::vector<int> landmasses_;
    std::vector<NationId> holders_;
    int revision_ = 0;
    std::set<NationId> broken_;
    std::map<std::pair<ArmyId, SettlementId>, std::vector<int>> retreats_;
    std::map<std::tuple<ArmyId, int, int>, std::vector<int>> pursuits_;
};

}  // namespace

Story play(int seed) {
    const World world = *generate({.seed = std::to_string(seed)});
    Campaign campaign = *Campaign::start(world);
    Watcher watcher(world);
    while (campaign.day() < story_years * days_per_year) {
        for (const Event& event : campaign.step(hours_per_day)) watcher.hear(event);
        if (campaign.day() % days_per_month == days_per_month / 2) watcher.look_at_borders(campaign);
        if (campaign.day() == early_years * days_per_year) watcher.close_opening(campaign);
    }
    for (const Realm& realm : campaign.realms()) watcher.story.has_nomads |= realm.alive && realm.nomadic;
    return std::move(watcher.story);
}
