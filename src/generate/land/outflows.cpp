// Lets the water out of the lakes. A river's planned course can graze the lake that it has just left, or cross none of
// the shore at all, so the rivers stage leaves gaps there. This stage closes them.
#include <algorithm>
#include <optional>
#include <utility>

#include "algo/components.hpp"
#include "algo/nearest_tile.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "generate/land/closed_basin.hpp"
#include "generate/land/river_bed.hpp"
#include "generate/land/spillway.hpp"
#include "generate/stages.hpp"
#include "world/water_rules.hpp"

namespace realmgen {
namespace {

/// How far from a lake a river can rise and still be its outflow, in steps. A wide one has no other explanation.
constexpr int brook_gap = 3;
constexpr int river_gap = 12;

struct Lake {
    std::vector<Point> shore;  ///< Its own tiles beside the land.
    int inflow = 0;            ///< The sum of the squares of the rivers' widths, which goes as their water.
    bool drains = false;
    bool was_searched = false;
};

class Outflows {
public:
    explicit Outflows(WorldDraft& draft)
        : draft_(draft),
          world_(draft.world),
          lake_of_(
              world_.extent,
              [this](int y, std::span<std::uint8_t> row) {
                  const Terrain* terrain = world_.terrain.row(y).data();
                  for (std::size_t x = 0; x < row.size(); ++x) row[x] = terrain[x] == Terrain::lake ? 1 : 0;
              },
              draft.workers),
          lakes_(lake_of_.count()),
          downstream_(world_.extent),
          search_(world_, draft.random("outflows").next32()) {
        for (int y = 0; y < world_.extent.height; ++y) {
            for (const Components::Run& run : lake_of_.runs(y)) {
                for (int x = run.begin; x < run.end; ++x) survey(lakes_[run.component], {x, y});
            }
        }
        for (const River& river : world_.rivers) note_flow(river.path);
    }

    /// Extends each river that rises beside a lake back to the shore.
    void join_sources() {
        for (River& river : world_.rivers) {
            if (is_water(world_.terrain[river.path.front()])) continue;
            const std::vector<Point> way = way_from_a_lake(river.path.front());
            if (way.empty()) {
                taper(river.path);
                continue;
            }
            const int level = world_.elevation[way.front()];
            for_each_downstream(way.back(), [&](Point at) { lower(at, level); });
            lay(way, world_.river_width[way.back()]);
            river.path.insert(river.path.begin(), way.begin(), way.end() - 1);
        }
        widen_valleys(draft_, std::exchange(cuts_, {}));
    }

    /// One outflow can feed another lake, or open a way for one, so this goes on until none is added.
    void drain_fed_lakes() {
        for (bool added = true; added;) {
            added = false;
            for (Lake& lake : lakes_) added = (is_closed(lake) && drain(lake)) || added;
            widen_valleys(draft_, std::exchange(cuts_, {}));
        }
    }

    void concede_closed_basins() {
        constexpr int most_listed = 5;
        int count = 0;
        std::string places;
        for (const Lake& lake : lakes_) {
            if (is_closed(lake) && ++count <= most_listed) places += concat(count > 1 ? ", " : "", lake.shore.front());
        }
        if (count == 0) return;
        if (count > most_listed) places += concat(" and ", count - most_listed, " more");
        world_.concessions.push_back(
            {std::string(closed_basins_rule),
             count == 1 ? concat("The lake at ", places, " lies in a closed basin, so no river leaves it.")
                        : concat("The lakes at ", places, " lie in closed basins, so no river leaves them.")});
    }

private:
    static bool is_closed(const Lake& lake) { return lake.inflow > 0 && !lake.drains; }

    void survey(Lake& lake, Point at) const {
        bool on_shore = false;
        lake.drains = lake.drains || world_.extent.on_edge(at);
        for_each_side(world_.extent, at, [&](Point next, int /*side*/) {
            on_shore = on_shore || !is_water(world_.terrain[next]);
            lake.drains = lake.drains || world_.terrain[next] == Terrain::sea;
        });
        if (on_shore) lake.shore.push_back(at);
    }

    void note_flow(const std::vector<Point>& path) {
        for (std::size_t k = 0; k + 1 < path.size(); ++k) {
            if (!is_water(world_.terrain[path[k]]))
                downstream_[path[k]] = static_cast<std::uint8_t>(1 + side_toward(path[k], path[k + 1]));
        }
        if (const int lake = lake_of_.at(path.front()); lake >= 0) lakes_[lake].drains = true;
        const int width = world_.river_width[path.back()];
        if (const int lake = lake_of_.at(path.back()); lake >= 0) lakes_[lake].inflow += width * width;
    }

    /// Visits the tiles of river from `at` on, through every confluence. Gives the water or the edge that they end in.
    template <class Visit>
    Point for_each_downstream(Point at, Visit visit) const {
        for (; !is_water(world_.terrain[at]); at = at + side_steps[downstream_[at] - 1]) {
            visit(at);
            if (downstream_[at] == 0) break;
        }
        return at;
    }

    bool is_below(Point water, int level) const {
        return can_fall_to(world_.terrain[water], world_.elevation[water], level);
    }

    std::vector<Point> way_from_a_lake(Point source) {
        const bool wide = world_.river_width[source] > widest_spring;
        const int gap = wide ? river_gap : brook_gap;
        const Point outlet = for_each_downstream(source, [](Point /*at*/) {});
        const std::optional<Point> shore = nearest_tile(world_.extent, source, gap, [&](Point at) {
            if (world_.terrain[at] != Terrain::lake) return false;
            const int lake = lake_of_.at(at);
            const int level = world_.elevation[at];
            return (wide || !lakes_[lake].drains) && lake != lake_of_.at(outlet) &&
                   world_.elevation[source] <= level + deepest_outflow_cut &&
                   (!is_water(world_.terrain[outlet]) || is_below(outlet, level));
        });
        if (!shore) return {};
        if (manhattan_distance(*shore, source) == 1) return {*shore, source};
        return search_.find({&*shore, 1}, gap, [source](Point at) { return at == source; });
    }

    /// A river that no lake can feed rises from a spring, and gathers its water as it goes.
    void taper(const std::vector<Point>& path) {
        if (world_.river_width[path.front()] <= widest_spring) return;
        for (int k = 0; k + 1 < count_of(path); ++k) {
            std::uint8_t& width = world_.river_width[path[k]];
            width = static_cast<std::uint8_t>(std::min<int>(width, 1 + k / 3));
        }
    }

    void lower(Point at, int level) {
        if (world_.elevation[at] <= level) return;
        if (const RiverCut cut{at, world_.elevation[at] - level}; cut.reach() > 0) cuts_.push_back(cut);
        world_.elevation[at] = static_cast<std::uint16_t>(level);
    }

    void lay(const std::vector<Point>& way, int width) {
        Course course;
        course.reserve(way.size());
        for (const Point at : way) course.push_back({at, width});
        note_flow(cut_bed(world_, course, cuts_));
    }

    bool drain(Lake& lake) {
        const int reach = outflow_reach(world_.extent);
        const auto is_hopeless = [&] { return is_closed_basin(world_, lake.shore, reach, draft_.workers); };
        // A lake that had no way out before seldom has one now.
        if (std::exchange(lake.was_searched, true) && is_hopeless()) return false;
        const int level = world_.elevation[lake.shore.front()];
        const auto is_end = [&](Point at) {
            return holds_water(world_, at) ? is_below(at, level) : world_.extent.on_edge(at);
        };
        std::vector<Point> way = search_.find(lake.shore, reach, is_end, is_hopeless);
        if (way.empty()) return false;
        const auto width = static_cast<std::uint8_t>(std::min(square_root(lake.inflow), max_river_width));
        lay(way, width);
        for_each_downstream(way.back(),
                            [&](Point at) { world_.river_width[at] = std::max(world_.river_width[at], width); });
        // A river whose spring it reaches is the same river from now on.
        const auto fed = find_if(world_.rivers, [&](const River& river) { return river.path.front() == way.back(); });
        if (fed != world_.rivers.end() && !is_water(world_.terrain[way.back()])) {
            fed->path.insert(fed->path.begin(), way.begin(), way.end() - 1);
            return true;
        }
        draft_.recorder.add(StepKind::river, count_of(world_.rivers));
        world_.rivers.push_back({{}, std::move(way)});
        return true;
    }

    WorldDraft& draft_;
    WorldData& world_;
    Components lake_of_;
    std::vector<Lake> lakes_;
    Layer<std::uint8_t> downstream_;  ///< One more than the side; 0 where no river flows on.
    SpillwaySearch search_;
    std::vector<RiverCut> cuts_;
};

}  // namespace

Status open_outflows(WorldDraft& draft) {
    const std::size_t traced = draft.world.rivers.size();
    if (!draft.settings.edition.lakes_drain || traced == 0) return {};
    Outflows outflows(draft);
    outflows.join_sources();
    // Lakes made from noise have no surface to spill from.
    if (draft.settings.water_method != WaterMethod::basins) return {};
    outflows.drain_fed_lakes();
    outflows.concede_closed_basins();
    water_the_banks(draft, std::span(draft.world.rivers).subspan(traced));
    return {};
}

}  // namespace realmgen
