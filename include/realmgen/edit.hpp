// A small command on a finished world. docs/editing.md has each edit's fields.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "realmgen/kinds.hpp"
#include "realmgen/point.hpp"

namespace realmgen {

/// A place is one of `settlement`, `nation`, `region`, `river`, `feature` and `site`. A brush is `radius`, with `at`
/// or `path`.
enum class EditAction : std::uint8_t {
    rename,          ///< A place, to `name`.
    set_properties,  ///< Sets `properties` on a place. One with an empty value is removed.
    move,            ///< `settlement` or `site`, to `at`.
    /// A village, a castle or a site of that `kind` at `at`, with any `name` and `nation`. With `settlement` in place
    /// of `at`, it rebuilds a ruin or makes a castle of a village. A castle takes its land from `region` alone, if one
    /// is given.
    found,
    raze,          ///< `settlement`, which keeps its id and name as a ruin.
    hand_over,     ///< `settlement` to `nation`.
    recolor,       ///< `nation`, with `color`.
    found_nation,  ///< Ruled from `settlement` or from a new capital at `at`, with any `name` and `color`.
    move_capital,  ///< Makes the castle `settlement` its nation's capital.

    claim,   ///< The land under a brush, for `region`.
    paint,   ///< `terrain`, with a brush.
    raise,   ///< The land under a brush, `by` that much in its middle. A negative amount lowers it.
    smooth,  ///< The land under a brush.

    river,         ///< Rises at `from`, passes any `via` and `to`, and runs on to water. It takes any `name`.
    remove_river,  ///< `river`, or the one at `at`. It keeps its id and name, with no path.

    add_terrain_type,  ///< `name` and `base`, with any `cost`, `passable` and `color`.

    road,      ///< From `from` to `to` by any `via`. `kind` is "trail", or "highway" if it is left out.
    cut_road,  ///< Breaks the road, bridge or ferry at `at`.
};

/// It is refused if it sets a field that its action does not use.
struct Edit {
    EditAction action = EditAction::rename;
    std::optional<SettlementId> settlement{};
    std::optional<NationId> nation{};
    std::optional<RegionId> region{};
    std::optional<RiverId> river{};
    std::optional<FeatureId> feature{};
    std::optional<SiteId> site{};
    std::string name{};
    std::string kind{};
    std::string terrain{};  ///< The name of one of the world's terrain types.
    std::optional<Point> at{};
    std::vector<Point> path{};  ///< The brush goes straight from each tile to the next.
    int radius = 0;             ///< In tiles, from 0 to 256.
    int by = 0;                 ///< In the units of the elevation layer.
    std::optional<Point> from{};
    std::optional<Point> to{};
    std::vector<Point> via{};
    std::optional<Color> color{};
    std::optional<Terrain> base{};
    std::optional<int> cost{};
    std::optional<bool> passable{};
    std::vector<Property> properties{};

    friend bool operator==(const Edit&, const Edit&) = default;
};

}  // namespace realmgen
