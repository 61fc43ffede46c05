// The trails and ferries to sites that cannot be walked to.
#pragma once

#include <vector>

#include "generate/draft.hpp"

namespace realmgen {

class SiteWays {
public:
    explicit SiteWays(WorldDraft& draft);

    /// From the first settlement. Every road leads there.
    bool is_reachable(Point at) const { return world_.road[at] != 0 || main_area_[at]; }

    /// Gives each of the world's sites that needs one a straight way to the nearest reachable tile.
    void connect_all();

private:
    using Way = std::vector<Point>;

    Way choose_way(Point site);
    Way way_toward(Point site, Point goal) const;
    bool would_double_a_road(const Way& way);
    bool doubles_a_road(Point from, int side, Point across) const;
    void toggle_links(const Way& way);
    void lay(const Way& way);

    WorldData& world_;
    bool classic_;
    Layer<bool> main_area_;  ///< Searches ask about very many tiles, so each has its flag.
    Layer<bool> settled_;
    Layer<bool> has_site_;
};

}  // namespace realmgen
