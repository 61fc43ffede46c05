// settlements.method = suited: score candidates by what lies around them, and take the best first under the spacing,
// as Azgaar's Fantasy Map Generator does.
//
// The scores are only preferences. When the candidates run out, the random method places the rest, and only then may a
// castle enter the nomads' range.
#include <algorithm>
#include <memory>
#include <utility>

#include "algo/nearest_index.hpp"
#include "base/integer_math.hpp"
#include "generate/settle/candidates.hpp"
#include "generate/settle/nomad_range.hpp"
#include "generate/settle/roles.hpp"
#include "generate/settle/surroundings.hpp"
#include "generate/stages.hpp"
#include "world/movement.hpp"

namespace realmgen {
namespace {

constexpr int land_per_castle = 1200;
constexpr int pass_score = 400;

/// In how many of eight directions one can walk a good way. A capital needs a hinterland.
int elbow_room(const WorldData& world, Point at) {
    return static_cast<int>(std::count_if(compass.begin(), compass.end(), [&](Point step) {
        for (int reach = 3; reach <= 15; reach += 3) {
            const Point there = at + Point{step.x * reach, step.y * reach};
            if (!world.extent.contains(there) || !is_passable(world.terrain[there])) return false;
        }
        return true;
    }));
}

int capital_score(const WorldData& world, Point at) {
    const Waterside water = waterside_at(world, at);
    const int river = water.river_width > 0 ? 140 + 8 * water.river_width + (water.confluence ? 30 : 0) : 0;
    const int sea = !water.sea ? 0 : is_sheltered(world, *water.sea) ? 190 : 70;
    const int lake = water.lake ? 110 : 0;
    const int cramped = 55 * std::max(4 - elbow_room(world, at), 0);
    return 3 * fertility_at(world, at) + std::max({river, sea, lake}) + std::min(river, sea) / 3 - cramped;
}

int castle_score(const WorldData& world, Point at) {
    const Waterside water = waterside_at(world, at);
    const bool on_hills = world.terrain[at] == Terrain::hills;
    const int crossing = water.confluence ? 150 : water.ford ? 90 : 0;
    const int river = crossing > 0 ? crossing + 6 * water.river_width : 0;
    const int harbour = water.sea && is_sheltered(world, *water.sea) ? 120 : 0;
    const int height = (is_height(world, at) ? 110 : 0) + (on_hills ? 70 : 0);
    const int fertility = fertility_at(world, at);
    // There is little to guard in a waste.
    return std::max({river, harbour, height}) + fertility - (fertility < 15 ? 90 : 0);
}

int village_score(const WorldData& world, Point at) {
    const Waterside water = waterside_at(world, at);
    const int fertility = fertility_at(world, at);
    const int fresh_water = water.river_width > 0 || water.lake ? 25 + fertility / 2 : 0;
    return 2 * fertility + std::max(fresh_water, water.sea ? fertility * 2 / 5 : 0);
}

const Country& country_of(WorldDraft& draft) {
    if (!draft.country) draft.country = std::make_shared<const Country>(draft.world, draft.workers);
    return *draft.country;
}

/// The choosing of one kind of settlement.
class Shortlist {
public:
    /// `area` is shared with the settlements that stand already.
    Shortlist(WorldDraft& draft, const Country& country, SettlementKind kind, int count, int area)
        : draft_(draft),
          country_(country),
          kind_(kind),
          count_(count),
          share_(area / std::max(count_of(draft.world.settlements) + count, 1)),
          random_(draft.random(std::array{"capital sites", "castle sites", "village sites"}[static_cast<int>(kind)])) {
        for (int tract = 0; tract < country.parts().count(); ++tract) groups_.push_back(group_of(tract));
        if (draft.settings.latitudes) shun_the_ice();
    }

    Preferences preferences;

    int share() const { return share_; }
    Random& random() { return random_; }

    std::vector<Point> sample(int for_each_site) {
        constexpr int fewest = 2500;
        return sample_ground(draft_.world, country_, std::max(count_ * for_each_site, fewest), random_);
    }

    /// Adds those of `tiles` that will do. Luck keeps equal ground from being settled in a pattern.
    template <class Score>
    void consider(const std::vector<Point>& tiles, int luck, Score score) {
        constexpr int batch = 2048;
        std::vector<Candidate>& candidates = preferences.candidates;
        const int first = count_of(candidates);
        candidates.resize(first + tiles.size(), {{}, 0, unsettled});
        draft_.workers.run(divide_up(count_of(tiles), batch), [&](int job) {
            for (int index = job * batch; index < std::min((job + 1) * batch, count_of(tiles)); ++index) {
                const Point at = tiles[index];
                prefetch_surroundings(draft_.world, tiles[std::min(index + sites_ahead, count_of(tiles) - 1)],
                                      kind_ == SettlementKind::castle);
                if (!can_build_on(draft_.world, at) || (preferences.shunned && preferences.shunned(at))) continue;
                const int group = groups_[country_.parts().at(at)];
                if (group != unsettled) candidates[first + index] = {at, score(draft_.world, at), group};
            }
        });
        std::erase_if(candidates, [](const Candidate& candidate) { return candidate.group == unsettled; });
        for (Candidate& candidate : std::span(candidates).subspan(first)) candidate.score += random_.below(luck);
    }

    /// Promises `count` sites to a new group.
    int promise(int count) {
        preferences.promised.push_back(count);
        return count_of(preferences.promised) - 1;
    }

    /// The spacing starts at a percentage of the side of a share. Placement jams at about 85, so near that it has to
    /// cover all the land.
    Status settle(int spacing_percent) {
        rank(preferences.candidates);
        const int spacing = std::max(square_root(std::int64_t{share_} * spacing_percent * spacing_percent) / 100, 1);
        return place(draft_, {kind_, count_, spacing}, preferences);
    }

private:
    static constexpr int unsettled = -2;

    /// A land that is nearly all polar is left out whole, or its one mild cape would get a seat that holds all of it.
    void shun_the_ice() {
        preferences.shunned = [&draft = draft_](Point at) { return is_ice_sheet(draft, at); };
        const Components& parts = country_.parts();
        std::vector<int> polar_tiles(parts.count());
        for (int y = 0; y < draft_.world.extent.height; ++y) {
            if (!is_polar_row(draft_.settings, y)) continue;
            for (const Components::Run& run : parts.runs(y)) polar_tiles[run.component] += run.end - run.begin;
        }
        for (int tract = 0; tract < parts.count(); ++tract) {
            if (polar_tiles[tract] > parts.area(tract) * 3 / 4) groups_[tract] = unsettled;
        }
    }

    /// Every settled island costs a ferry: large ones are sure of a settlement, and small ones seldom get one.
    int group_of(int tract) {
        const int area = country_.parts().area(tract);
        const bool island = country_.is_island(tract);
        if (country_.is_worth_settling(tract, share_)) {
            return island && kind_ != SettlementKind::capital && area >= share_ / 2 ? promise(1) : no_group;
        }
        const bool fishers = kind_ == SettlementKind::village && island && area >= std::max(share_ / 12, 16);
        return fishers && random_.chance(20) ? no_group : unsettled;
    }

    WorldDraft& draft_;
    const Country& country_;
    SettlementKind kind_;
    int count_;
    int share_;  ///< The tiles that there are for each settlement.
    Random random_;
    std::vector<int> groups_;  ///< By tract.
};

/// Gives each cluster one capital, which pays for straying from its centre.
void draw_to_centres(Shortlist& list, const std::vector<Point>& centres, const Recipe& recipe) {
    list.preferences.promised.assign(centres.size(), 1);
    for (const NationRule& rule : recipe.nations) {
        if (rule.at) list.preferences.promised[nearest_of(centres, *rule.at)] = 0;
    }
    for (Candidate& candidate : list.preferences.candidates) {
        candidate.group = nearest_of(centres, candidate.at);
        const std::int64_t strayed = distance_squared(candidate.at, centres[candidate.group]);
        candidate.score -= static_cast<int>(std::min<std::int64_t>(strayed * 2200 / std::max(list.share(), 1), 4000));
    }
}

/// A cluster's centre can lie in a gulf, with the tip of a peninsula nearest to it. So a site pays if the sea parts it
/// from much of its cluster's farmland. A harbour has the sea on one side, which is free.
void draw_to_farmland(std::vector<Candidate>& candidates, const Heartlands& heartlands,
                      const std::vector<Point>& centres) {
    constexpr int free_farms = Heartlands::farms_per_cluster / 3;
    constexpr int toll = 60;
    constexpr int most_toll = toll * (Heartlands::farms_per_cluster - free_farms);
    const std::vector<std::vector<Point>> farms = heartlands.farms_around(centres);
    std::vector<int> best(centres.size(), any_score);
    for (const Candidate& candidate : candidates)
        best[candidate.group] = std::max(best[candidate.group], candidate.score);
    for (Candidate& candidate : candidates) {
        // One that is this far behind cannot win, and is not worth the look.
        if (candidate.score + most_toll < best[candidate.group]) {
            candidate.score -= most_toll;
        } else {
            candidate.score -=
                toll * std::max(heartlands.count_overseas(candidate.at, farms[candidate.group]) - free_farms, 0);
        }
    }
}

}  // namespace

Status site_capitals(WorldDraft& draft) {
    WorldData& world = draft.world;
    const Country& country = country_of(draft);
    const Heartlands heartlands(draft, country);
    const int count = draft.settings.capitals;
    Shortlist list(draft, country, SettlementKind::capital, count, country.passable_area());
    list.consider(list.sample(300), 30, capital_score);
    if (const std::vector<Point> centres = heartlands.centres(count, list.random()); !centres.empty()) {
        draw_to_centres(list, centres, world.recipe);
        draw_to_farmland(list.preferences.candidates, heartlands, centres);
    }
    Status status = list.settle(65);
    if (!status) return status;
    found_nations(draft, [&](std::span<const Point> places) { return heartlands.best_for_nomads(places); });
    return {};
}

Status site_castles(WorldDraft& draft) {
    const Country& country = country_of(draft);
    const int count = castle_count(draft, (country.land_area() + land_per_castle / 2) / land_per_castle);
    const NomadRange range(draft.world, Heartlands(draft, country));
    const int area = country.passable_area() - range.part_of(country.passable_area());
    Shortlist list(draft, country, SettlementKind::castle, count, area);
    list.preferences.shunned = [&](Point at) { return range.contains(at) || is_ice_sheet(draft, at); };
    list.preferences.good_score = 70;
    list.consider(find_passes(draft.world, country, draft.workers), 40,
                  [](const WorldData& world, Point at) { return pass_score + fertility_at(world, at); });
    list.consider(list.sample(10), 50, castle_score);
    return list.settle(88);
}

Status site_villages(WorldDraft& draft) {
    const Country& country = country_of(draft);
    const int count = village_count(draft);
    Shortlist list(draft, country, SettlementKind::village, count, country.passable_area());
    list.consider(list.sample(5), 110, village_score);
    list.preferences.good_score = 125;
    // Open country scores badly, so the nomads are promised a third of the camps that an even spread would give.
    const NomadRange range(draft.world, Heartlands(draft, country));
    const int camps = list.promise(divide_up(range.part_of(count), 3));
    for (Candidate& candidate : list.preferences.candidates) {
        if (range.in_heart(candidate.at)) candidate.group = camps;
    }
    Status status = list.settle(82);
    draft.country.reset();
    return status;
}

}  // namespace realmgen
