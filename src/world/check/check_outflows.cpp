// Whether the water that enters a lake also leaves it.
#include <set>

#include "base/lists.hpp"
#include "world/check/audit.hpp"
#include "world/water_rules.hpp"

namespace realmgen {
namespace {

class OutflowCheck {
public:
    explicit OutflowCheck(Audit& audit) : audit_(audit), world_(audit.world), terrain_(world_.terrain) {
        for (const CarvedTile& tile : world_.carved) terrain_[tile.at] = tile.former;
        for (const River& river : world_.rivers) {
            if (!is_gone(river)) sources_.insert(world_.extent.index(river.path.front()));
        }
    }

    void check_source(const River& river) {
        const Point source = river.path.front();
        if (is_water(terrain_[source]) || world_.river_width[source] <= widest_spring) return;
        audit_.report("outflows", source, river.name, " is ", int{world_.river_width[source]},
                      " wide where it rises on dry land, at ", source, ", and starts on no lake's shore");
    }

    void check_lake_fed_by(const River& river) {
        const Point mouth = river.path.back();
        if (terrain_[mouth] != Terrain::lake || checked_[mouth]) return;
        const std::vector<Point> lake =
            spread(checked_, {mouth}, [&](Point at) { return terrain_[at] == Terrain::lake; });
        if (any_of(lake, [this](Point at) { return lets_water_out(at); })) return;
        // An edit may open a way out for a lake far from it, or close one on purpose.
        if (const std::optional<Point> spill = audit_.is_edited ? std::nullopt : find_spill(lake)) {
            audit_.report("outflows", mouth, "the lake that ", river.name, " feeds at ", mouth,
                          " has no outflow, though it could drain by ", *spill);
        } else if (!is_listed_as_closed(lake)) {
            audit_.report("outflows", mouth, "the lake that ", river.name, " feeds at ", mouth,
                          " has no outflow, and the world lists no closed basin");
        }
    }

private:
    /// `tiles`, then all that can be reached from them over tiles for which is_open holds. It marks them in `seen`.
    template <class IsOpen>
    std::vector<Point> spread(Layer<bool>& seen, std::vector<Point> tiles, IsOpen is_open) const {
        for (const Point at : tiles) seen[at] = true;
        for (std::size_t next = 0; next < tiles.size(); ++next) {
            for_each_side(world_.extent, tiles[next], [&](Point at, int /*side*/) {
                if (seen[at] || !is_open(at)) return;
                seen[at] = true;
                tiles.push_back(at);
            });
        }
        return tiles;
    }

    /// The generator lists all its closed basins at once, and an edit each by a tile.
    bool is_listed_as_closed(const std::vector<Point>& lake) const {
        return any_of(world_.concessions, [&](const Concession& listed) {
            return listed.rule == closed_basins_rule &&
                   (!listed.at || std::find(lake.begin(), lake.end(), *listed.at) != lake.end());
        });
    }

    bool lets_water_out(Point at) const {
        bool out = world_.extent.on_edge(at) || sources_.count(world_.extent.index(at)) > 0;
        for_each_side(world_.extent, at,
                      [&](Point next, int /*side*/) { out = out || terrain_[next] == Terrain::sea; });
        return out;
    }

    /// A tile of the basin around the lake that is on the map's edge, or beside lower water.
    std::optional<Point> find_spill(const std::vector<Point>& lake) {
        const int level = world_.elevation[lake.front()];
        const auto by_x = [](Point a, Point b) { return a.x < b.x; };
        const auto by_y = [](Point a, Point b) { return a.y < b.y; };
        const auto [west, east] = std::minmax_element(lake.begin(), lake.end(), by_x);
        const auto [north, south] = std::minmax_element(lake.begin(), lake.end(), by_y);
        const Point first{west->x, north->y};
        const Point last{east->x, south->y};
        const auto in_reach = [&, reach = outflow_reach(world_.extent)](Point at) {
            return at.x >= first.x - reach && at.y >= first.y - reach && at.x <= last.x + reach &&
                   at.y <= last.y + reach;
        };
        const auto is_wet = [&](Point at) { return is_water(terrain_[at]) || world_.river[at] != 0; };
        const std::vector<Point> basin = spread(in_basin_, lake, [&](Point at) {
            return in_reach(at) && !is_wet(at) && world_.elevation[at] <= level + deepest_outflow_cut;
        });
        for (const Point at : basin) in_basin_[at] = false;
        for (const Point at : std::span(basin).subspan(lake.size())) {
            bool spills = world_.extent.on_edge(at);
            for_each_side(world_.extent, at, [&](Point next, int /*side*/) {
                const int fall = level - world_.elevation[next];
                spills = spills || (in_reach(next) && is_wet(next) && fall >= (terrain_[next] == Terrain::sea ? 0 : 1));
            });
            if (spills) return at;
        }
        return std::nullopt;
    }

    Audit& audit_;
    const WorldData& world_;
    Layer<Terrain> terrain_;  ///< As it was before any way was carved.
    Layer<bool> checked_{world_.extent};
    Layer<bool> in_basin_{world_.extent};
    std::set<int> sources_;
};

}  // namespace

void check_outflows(Audit& audit) {
    if (!audit.settings.edition.lakes_drain || audit.world.rivers.empty()) return;
    OutflowCheck outflows(audit);
    for (const River& river : audit.world.rivers) {
        if (is_gone(river)) continue;
        outflows.check_source(river);
        if (audit.settings.water_method == WaterMethod::basins) outflows.check_lake_fed_by(river);
    }
}

}  // namespace realmgen
