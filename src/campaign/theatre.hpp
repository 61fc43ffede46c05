// The world as armies find their way over it: a graph of settlements, each with the tiles that are nearest to it.
#pragma once

#include <mutex>
#include <vector>

#include "base/packed_lists.hpp"
#include "base/woven_layer.hpp"
#include "world/limits.hpp"
#include "world/movement.hpp"

namespace realmgen::war {

/// Never changes, so copies of a campaign share one.
struct Theatre {
    explicit Theatre(World played_on);

    /// All that a search or a step asks of a tile, in one word: on a large map, each layer that is read is a cache
    /// miss.
    struct Ground {
        std::uint32_t cost : 9;  ///< Of stepping onto it. 0 if it is not walkable.
        std::uint32_t has_road : 1;
        std::uint32_t is_on_border : 1;  ///< Beside a tile of another region.
        std::uint32_t district : 21;     ///< One more than the settlement.
    };
    static_assert(max_step_cost < 1 << 9 && max_settlements < 1 << 21);

    struct Way {
        SettlementId to;
        int cost;
        friend bool operator==(Way, Way) = default;
    };

    /// What is asked of a settlement every hour. On a large map, the world's records are too many for the cache.
    struct Spot {
        Point at;
        bool is_seat;
    };

    /// The settlement that is nearest on foot, or -1 if none can be reached. A ruin is none.
    SettlementId nearest(Point at) const { return static_cast<int>(ground[at].district) - 1; }

    /// The one that stands on this very tile, or -1. A ruin is none.
    SettlementId settlement_on(Point at) const {
        const SettlementId id = nearest(at);
        return id >= 0 && spots[id].at == at ? id : -1;
    }

    SettlementId seat_on(Point at) const {
        const SettlementId id = settlement_on(at);
        return id >= 0 && spots[id].is_seat ? id : -1;
    }

    /// That of the tile's region, or -1 if it has none.
    SettlementId seat_over(Point at) const {
        return world.region[at] == no_region ? -1 : region_seats[world.region[at]];
    }

    /// It reads every tile, so it is worked out only when it is asked for.
    std::uint64_t world_hash() const;

    World handle;
    const WorldData& world;
    Movement movement;
    WovenLayer<Ground> ground;
    std::vector<Spot> spots;  ///< By SettlementId.
    PackedLists<Way> ways;    ///< By SettlementId: to the districts that touch its own.
    std::vector<SettlementId> seats;
    std::vector<SettlementId> region_seats;  ///< By region.
    int settled_nations = 0;                 ///< Of those that the world began with.
    /// By SettlementId: the seats whose regions touch this one's on dry land, in order of id.
    PackedLists<SettlementId> borders;
    /// By SettlementId: the lowest of the seats that a chain of borders leads to.
    std::vector<SettlementId> landmass;

private:
    mutable std::once_flag hashed_;
    mutable std::uint64_t world_hash_ = 0;
};

/// The settlements that a walk of at most that cost reaches, the nearest first.
std::vector<SettlementId> places_within(const Theatre& theatre, Point from, int budget);

}  // namespace realmgen::war
