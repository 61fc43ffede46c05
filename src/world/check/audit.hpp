// What the parts of check() share. Nothing here may use src/algo or src/generate: a fault in those must not hide
// itself.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "realmgen/check.hpp"
#include "recipe/settings.hpp"
#include "world/fields.hpp"

namespace realmgen {

class Audit {
public:
    Audit(const WorldData& audited, const Settings& resolved) : world(audited), settings(resolved) {}

    template <class... Parts>
    void report(std::string_view rule, std::optional<Point> at, const Parts&... parts) {
        if (++counts_[rule] <= faults_per_rule) faults_.push_back({std::string(rule), concat(parts...), at});
    }

    const std::vector<Fault>& faults() const { return faults_; }

    const WorldData& world;
    const Settings& settings;

private:
    static constexpr int faults_per_rule = 20;

    std::map<std::string_view, int> counts_;
    std::vector<Fault> faults_;
};

/// Lets a message name a settlement: "castle Orrin at (3, 4)".
inline void append(std::string& text, const Settlement& settlement) {
    text += concat(name_of(settlement.kind), " ", settlement.name, " at ", settlement.at);
}

/// Marks every tile that can be reached from `start` by steps for which can_step(from, to, side) holds.
template <class CanStep>
void flood(Layer<bool>& reached, Point start, CanStep can_step) {
    std::vector<Point> front{start};
    std::vector<Point> next_front;
    reached[start] = true;
    for (; !front.empty(); front.swap(next_front), next_front.clear()) {
        for (const Point at : front) {
            for_each_side(reached.extent(), at, [&](Point next, int side) {
                if (reached[next] || !can_step(at, next, side)) return;
                reached[next] = true;
                next_front.push_back(next);
            });
        }
    }
}

void check_terrain(Audit& audit);
void check_water(Audit& audit);
void check_settlements(Audit& audit);
void check_story(Audit& audit);
void check_lieges(Audit& audit);
void check_roads(Audit& audit);
void check_reachability(Audit& audit);
void check_regions(Audit& audit);
void check_realms(Audit& audit);

}  // namespace realmgen
