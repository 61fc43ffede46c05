// What the parts of check_world() share. Nothing here may use src/algo or src/generate: a fault in those must not hide
// itself.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/runs.hpp"
#include "base/text.hpp"
#include "realmgen/check.hpp"
#include "recipe/settings.hpp"
#include "world/fields.hpp"

namespace realmgen {

class Audit {
public:
    Audit(const WorldData& audited, const Settings& resolved) : world(audited), settings(resolved) {}

    const WorldData& world;
    const Settings& settings;

    template <class... Parts>
    void report(std::string_view rule, std::optional<Point> at, const Parts&... parts) {
        if (++counts_[rule] <= faults_per_rule) faults_.push_back({std::string(rule), concat(parts...), at});
    }

    bool gave_way(std::string_view rule) const { return world.gave_way(rule); }

    /// Then capitals and owners have changed, and villages need not belong to the seats of their land.
    const bool is_of_a_campaign = world.gave_way(campaign_concession);
    /// The user outranks the recipe, so only the rules on structure bind.
    const bool is_edited = world.gave_way(edited_concession);
    /// Rules on how the nations start bind only until a campaign or an edit changes them.
    bool is_fresh() const { return !is_of_a_campaign && !is_edited; }

    bool has_enough_of(std::string_view rule) { return counts_[rule] >= faults_per_rule; }
    const std::vector<Fault>& faults() const { return faults_; }

private:
    static constexpr int faults_per_rule = 20;

    std::map<std::string_view, int> counts_;
    std::vector<Fault> faults_;
};

/// Lets a message name a settlement: "castle Orrin at (3, 4)".
inline void append(std::string& text, const Settlement& settlement) {
    text += concat(name_of(settlement.kind), " ", settlement.name, " at ", settlement.at);
}

/// Marks every tile that can be reached from `start` by steps for which can_step(from, to, side) holds. It goes by
/// stretches of a row, which lie together in memory.
template <class CanStep>
void flood(Layer<bool>& reached, Point start, CanStep can_step) {
    constexpr int north = 0, east = 1, south = 2, west = 3;
    struct Stretch {
        int y;
        int first;
        int last;
    };
    const Extent size = reached.extent();
    std::vector<Stretch> waiting;
    const auto spread_from = [&](Point at) {
        bool* const row = reached.row(at.y).data();
        int first = at.x;
        int last = at.x;
        while (first > 0 && !row[first - 1] && can_step({first, at.y}, {first - 1, at.y}, west)) --first;
        while (last + 1 < size.width && !row[last + 1] && can_step({last, at.y}, {last + 1, at.y}, east)) ++last;
        std::fill(row + first, row + last + 1, true);
        waiting.push_back({at.y, first, last});
    };
    spread_from(start);
    while (!waiting.empty()) {
        const Stretch stretch = waiting.back();
        waiting.pop_back();
        for (const int side : {north, south}) {
            const int y = stretch.y + side_steps[side].y;
            if (y < 0 || y >= size.height) continue;
            const std::span<const bool> row = reached.row(y).first(stretch.last + 1);
            for (int x = stretch.first; x <= stretch.last; ++x) {
                if (!row[x] && can_step({x, stretch.y}, {x, y}, side)) spread_from({x, y});
                if (row[x]) x = end_of_run(row, x) - 1;
            }
        }
    }
}

/// Calls visit(point), row by row, for every tile for which suspect(index) holds. It is quick if they are few and
/// `suspect` has no branches, as whole blocks of tiles are then cleared at once.
template <class Suspect, class Visit>
void for_each_suspect(Extent extent, Suspect suspect, Visit visit) {
    constexpr int block = 64;
    for (int first = 0; first < extent.area(); first += block) {
        const int end = std::min(first + block, extent.area());
        std::uint8_t any = 0;
        for (int tile = first; tile < end; ++tile) any |= static_cast<std::uint8_t>(suspect(tile));
        for (int tile = first; any != 0 && tile < end; ++tile) {
            if (suspect(tile)) visit(extent.point(tile));
        }
    }
}

void check_terrain(Audit& audit);
void check_own_terrain(Audit& audit);
void check_water(Audit& audit);
void check_outflows(Audit& audit);
void check_settlements(Audit& audit);
void check_story(Audit& audit);
void check_lieges(Audit& audit);
void check_roads(Audit& audit);
void check_reachability(Audit& audit);
void check_regions(Audit& audit);
void check_realms(Audit& audit);

}  // namespace realmgen
