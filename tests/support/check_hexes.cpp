#include "support/check_hexes.hpp"

#include <map>
#include <set>

#include "hex/hex_data.hpp"
#include "world/check/audit.hpp"

namespace realmgen {
namespace {

/// Numbers the areas of a grid from 1, and leaves 0 outside them. steps(at, go) calls go(next) for each cell that joins
/// that one.
template <class IsIn, class Steps>
Layer<int> number_areas(Extent size, IsIn is_in, Steps steps) {
    Layer<int> areas(size);
    int count = 0;
    std::vector<Point> waiting;
    const auto go = [&](Point at) {
        if (!size.contains(at) || areas[at] != 0 || !is_in(at)) return;
        areas[at] = count;
        waiting.push_back(at);
    };
    for_each_point(size, [&](Point first) {
        if (areas[first] != 0 || !is_in(first)) return;
        ++count;
        for (go(first); !waiting.empty();) {
            const Point at = waiting.back();
            waiting.pop_back();
            steps(at, go);
        }
    });
    return areas;
}

class HexAudit {
public:
    HexAudit(const WorldData& world, const hexes::HexData& map)
        : world_(world), map_(map), size_(map.grid.size), audit_(world, no_settings_) {}

    std::vector<Fault> run() {
        if (map_.grid.map != world_.extent || map_.settlements.size() != world_.settlements.size() ||
            map_.sites.size() != world_.sites.size() || map_.regions.size() != world_.regions.size() || !map_.world)
            return {{"world", "the hexes are not those of this world", std::nullopt}};
        for (int id = 0; id < count_of(world_.settlements); ++id)
            places_.push_back({world_.settlements[id].name, world_.settlements[id].at, map_.settlements[id].at});
        for (int id = 0; id < count_of(world_.sites); ++id)
            places_.push_back({world_.sites[id].name, world_.sites[id].at, map_.sites[id].at});
        check_places();
        check_links("road_links", map_.road);
        check_links("river_links", map_.river);
        check_ways();
        check_rivers();
        check_land();
        return audit_.faults();
    }

private:
    struct Place {
        std::string_view name;
        Point tile;
        Point hex;
    };

    Point beside(Point at, int side) const {
        // By whether the row, or with flat tops the column, is odd.
        constexpr std::array<std::array<Point, 6>, 2> pointy{{{{{0, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}},
                                                              {{{1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {0, -1}}}}};
        constexpr std::array<std::array<Point, 6>, 2> flat{{{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 0}, {-1, -1}}},
                                                            {{{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}}}}};
        return at + (map_.grid.top == HexTop::flat ? flat[at.x % 2] : pointy[at.y % 2])[side];
    }

    bool is_wet(Point hex) const { return is_water(map_.base_at(hex)); }

    /// joins(at, next, side) is asked only of cells that are on the map.
    Layer<int> hex_areas(auto is_in, auto joins) const {
        return number_areas(size_, is_in, [&](Point at, auto go) {
            for (int side = 0; side < 6; ++side) {
                if (size_.contains(beside(at, side)) && joins(at, beside(at, side), side)) go(beside(at, side));
            }
        });
    }

    Layer<int> tile_areas(auto is_in, auto joins) const {
        return number_areas(world_.extent, is_in, [&](Point at, auto go) {
            for_each_side(world_.extent, at, [&](Point next, int side) {
                if (joins(at, next, side)) go(next);
            });
        });
    }

    static bool always(Point /*at*/, Point /*next*/, int /*side*/) { return true; }
    static auto by_links(const Layer<std::uint8_t>& masks) {
        return [&masks](Point at, Point /*next*/, int side) { return (masks[at] >> side & 1) != 0; };
    }

    /// Places that share an area of `first` must share one of `second`.
    void expect_together(std::string_view rule, std::string_view problem, const Layer<int>& first,
                         Point Place::*in_first, const Layer<int>& second, Point Place::*in_second) {
        std::map<int, const Place*> leaders;
        for (const Place& place : places_) {
            if (first[place.*in_first] == 0) continue;
            const Place& leader = *leaders.emplace(first[place.*in_first], &place).first->second;
            const bool is_apart =
                second[place.*in_second] == 0 || second[place.*in_second] != second[leader.*in_second];
            if (is_apart && place.hex != leader.hex)
                audit_.report(rule, place.hex, place.name, " and ", leader.name, " ", problem);
        }
    }

    void check_places() {
        std::set<int> taken;
        for (const Place& place : places_) {
            if (!taken.insert(size_.index(place.hex)).second)
                audit_.report("own_hex", place.hex, place.name, " shares the hex ", place.hex);
            if (world_.type_at(place.tile).passable && !map_.type_at(place.hex).passable)
                audit_.report("ground", place.hex, place.name, " stands on ", map_.type_at(place.hex).name);
            // In tiles, from where a hex with those numbers lies at the least.
            const int span = map_.grid.span;
            const Point corner = map_.grid.top == HexTop::flat
                                     ? Point{place.hex.x * span * 866 / 1000, place.hex.y * span}
                                     : Point{place.hex.x * span, place.hex.y * span * 866 / 1000};
            if (chessboard_distance(corner, place.tile) > 3 * span + 2)
                audit_.report("near", place.hex, place.name, " is far from its tile");
            if (map_.region[place.hex] != world_.region[place.tile])
                audit_.report("seats", place.hex, place.name, " has left its region");
        }
    }

    void check_links(std::string_view rule, const Layer<std::uint8_t>& masks) {
        for_each_point(size_, [&](Point at) {
            if (masks[at] >= 64) audit_.report(rule, at, "the mask of ", at, " has more than six bits");
            for (int side = 0; side < 6; ++side) {
                const Point next = beside(at, side);
                if ((masks[at] >> side & 1) != 0 && (!size_.contains(next) || (masks[next] >> (side + 3) % 6 & 1) == 0))
                    audit_.report(rule, at, "a link of ", at, " has no other end");
            }
        });
    }

    void check_ways() {
        for_each_point(size_, [&](Point at) {
            if ((map_.road[at] != 0) != (map_.road_kind[at] != RoadKind::none))
                audit_.report("road_links", at, "the road of ", at, " and its kind disagree");
        });
        expect_together(
            "reachable", "cannot reach each other on foot",
            tile_areas([&](Point at) { return world_.type_at(at).passable || world_.road[at] != 0; }, always),
            &Place::tile, hex_areas([&](Point at) { return map_.type_at(at).passable || map_.road[at] != 0; }, always),
            &Place::hex);
        expect_together("roads", "are no longer joined by road",
                        tile_areas([&](Point at) { return world_.road[at] != 0; }, by_links(world_.road)), &Place::tile,
                        hex_areas([&](Point at) { return map_.road[at] != 0; }, by_links(map_.road)), &Place::hex);
    }

    void check_rivers() {
        const Layer<int> systems = hex_areas([&](Point at) { return map_.river[at] != 0; }, by_links(map_.river));
        std::set<int> ended;
        for_each_point(size_, [&](Point at) {
            if (is_wet(at) || size_.on_edge(at)) ended.insert(systems[at]);
        });
        for_each_point(size_, [&](Point at) {
            if (systems[at] != 0 && ended.insert(systems[at]).second)
                audit_.report("rivers", at, "the river at ", at, " ends on dry land");
        });
    }

    void check_land() {
        const auto is_dry_tile = [&](Point at) { return !is_water(world_.terrain[at]); };
        const auto is_dry = [&](Point at) { return !is_wet(at); };
        const Layer<int> of_tiles = tile_areas(is_dry_tile, always);
        const Layer<int> of_hexes = hex_areas(is_dry, always);
        expect_together("isthmuses", "have been parted by water", of_tiles, &Place::tile, of_hexes, &Place::hex);
        expect_together("straits", "have lost the water between them", of_hexes, &Place::hex, of_tiles, &Place::tile);

        const auto count_pieces = [&](const Layer<int>& landmasses, const Layer<std::uint16_t>& regions,
                                      const Layer<int>& pieces, const std::vector<Settlement>& seats) {
            std::vector<std::set<int>> found(world_.regions.size());
            for_each_point(regions.extent(), [&](Point at) {
                if (regions[at] != no_region && landmasses[at] != 0 &&
                    landmasses[at] == landmasses[seats[world_.regions[regions[at]].seat].at])
                    found[regions[at]].insert(pieces[at]);
            });
            return found;
        };
        const auto alike = [](const Layer<std::uint16_t>& regions) {
            return [&regions](Point at, Point next, int /*side*/) { return regions[at] == regions[next]; };
        };
        const auto before =
            count_pieces(of_tiles, world_.region, tile_areas(is_dry_tile, alike(world_.region)), world_.settlements);
        const auto after = count_pieces(of_hexes, map_.region, hex_areas(is_dry, alike(map_.region)), map_.settlements);
        for (std::size_t id = 0; id < before.size(); ++id) {
            if (after[id].size() > before[id].size())
                audit_.report("whole_regions", map_.settlements[world_.regions[id].seat].at, world_.regions[id].name,
                              " is in ", after[id].size(), " pieces");
        }
        for_each_point(size_, [&](Point at) {
            if ((map_.base_at(at) == Terrain::sea) != (map_.region[at] == no_region))
                audit_.report("ownership", at, "the ", map_.type_at(at).name, " of ", at,
                              map_.region[at] == no_region ? " has no owner" : " has an owner");
        });
    }

    const WorldData& world_;
    const hexes::HexData& map_;
    Extent size_;
    Settings no_settings_{};
    Audit audit_;
    std::vector<Place> places_;
};

}  // namespace

std::vector<Fault> check_hexes(const World& world, const HexMap& hexes) {
    return HexAudit(data_of(world), data_of(hexes)).run();
}

}  // namespace realmgen
