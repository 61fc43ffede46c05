#include "generate/naming/features.hpp"

#include <algorithm>
#include <tuple>

#include "algo/components.hpp"
#include "algo/nearest_index.hpp"
#include "base/integer_math.hpp"
#include "base/lists.hpp"
#include "generate/landmasses.hpp"
#include "generate/naming/overview.hpp"
#include "recipe/latitude.hpp"
#include "world/features.hpp"

namespace realmgen {
namespace {

constexpr int nothing = -1;

constexpr int mark_of(FeatureKind kind) { return static_cast<int>(kind); }

int mark_of(Terrain terrain) {
    for (const FeatureKind kind :
         {FeatureKind::sea, FeatureKind::lake, FeatureKind::range, FeatureKind::forest, FeatureKind::desert}) {
        if (can_lie_on(kind, terrain)) return mark_of(kind);
    }
    return nothing;
}

int side_of(Extent extent) { return square_root(extent.area()); }

class FeatureFinder {
public:
    FeatureFinder(const WorldData& world, const Settings& settings, const Workers& workers)
        : world_(world),
          settings_(settings),
          view_(world),
          grid_(view_.extent()),
          landmasses_(find_landmasses(world, workers)),
          landmass_of_(cells_of(landmasses_, [this](Point cell) { return view_.tile_of(cell); })) {
        for (int mass = 0; mass < landmasses_.count(); ++mass) land_area_ += landmasses_.area(mass);
        largest_island_ = shows_whole_planet(settings) ? least_continent_area(landmasses_) : land_area_ / 2;
    }

    std::vector<Feature> find() const {
        const Cells marks = mark_cells();
        const Cells depths = view_.depths(marks);
        std::vector<Feature> found = seas(marks, depths);
        for (const auto& more : {patches(marks, depths), islands()})
            found.insert(found.end(), more.begin(), more.end());
        return found;
    }

private:
    /// The component of each cell.
    template <class Locate>
    Cells cells_of(const Components& components, Locate locate) const {
        Cells cells;
        cells.reserve(grid_.area());
        for (int y = 0; y < grid_.height; ++y) {
            const std::span<const Components::Run> runs = components.runs(locate(Point{0, y}).y);
            auto run = runs.begin();
            for (int x = 0; x < grid_.width; ++x) {
                const int column = locate(Point{x, y}).x;
                while (run != runs.end() && run->end <= column) ++run;
                cells.push_back(run != runs.end() && run->begin <= column ? run->component : nothing);
            }
        }
        return cells;
    }

    /// The kind of feature that each cell would be part of.
    Cells mark_cells() const {
        Cells shores(grid_.area());
        for (int cell = 0; cell < grid_.area(); ++cell) {
            // Water among islets is no bay.
            shores[cell] = landmass_of_[cell] != nothing && landmasses_.area(landmass_of_[cell]) > land_area_ / 20;
        }
        const Cells enclosure = view_.enclosure(shores, side_of(grid_) / 7);
        Cells marks(grid_.area());
        for (int cell = 0; cell < grid_.area(); ++cell) {
            const bool bay = view_.terrain(cell) == Terrain::sea && enclosure[cell] >= 6;
            marks[cell] = bay ? mark_of(FeatureKind::bay) : mark_of(view_.terrain(cell));
        }
        // No sea or bay is named where the ice will lie.
        for (int y = 0; settings_.latitudes && y < grid_.height; ++y) {
            if (warmth_of_sea(settings_, view_.tile_of({0, y}).y) > 10) continue;
            for (int cell = y * grid_.width; cell < (y + 1) * grid_.width; ++cell)
                marks[cell] = view_.terrain(cell) == Terrain::sea ? nothing : marks[cell];
        }
        // A range goes on across its passes.
        for_each_point(grid_, [&](Point cell) {
            if (view_.terrain(grid_.index(cell)) != Terrain::mountain) return;
            for_each_side(grid_, cell, [&](Point next, int /*side*/) {
                if (!is_water(view_.terrain(grid_.index(next)))) marks[grid_.index(next)] = mark_of(FeatureKind::range);
            });
        });
        return marks;
    }

    /// One feature for each area, at a cell that is deep inside it and near its middle. Some have no cell and no area.
    template <class KindOf>
    std::vector<Feature> label(const Cells& areas, int count, const Cells& depths, KindOf kind_of) const {
        const auto for_each_member = [&](auto visit) {
            for_each_point(grid_, [&](Point at) {
                const int cell = grid_.index(at);
                if (areas[cell] != nothing && can_lie_on(kind_of(cell), view_.terrain(cell))) visit(at, cell);
            });
        };
        std::vector<Point> sums(count);
        std::vector<int> sizes(count);
        for_each_member([&](Point at, int cell) {
            sums[areas[cell]] = sums[areas[cell]] + at;
            ++sizes[areas[cell]];
        });
        std::vector<Feature> features(count);
        std::vector<int> merits(count);
        for_each_member([&](Point at, int cell) {
            const int area = areas[cell];
            Feature& feature = features[area];
            if (feature.area > 0 && 4 * depths[cell] <= merits[area]) return;
            const Point middle{sums[area].x / sizes[area], sums[area].y / sizes[area]};
            const int merit = 4 * depths[cell] - square_root(distance_squared(at, middle));
            if (feature.area > 0 && merit <= merits[area]) return;
            merits[area] = merit;
            feature = {kind_of(cell), {}, view_.tile_of(at), sizes[area] * view_.tiles_per_cell()};
        });
        return features;
    }

    /// The widest stretches of open water, well apart. Each has the sea that is nearest to it.
    std::vector<Feature> seas(const Cells& marks, Cells depths) const {
        constexpr int most = 4;
        const int apart = std::max(grid_.width, grid_.height) * 45 / 100;
        for (int cell = 0; cell < grid_.area(); ++cell) depths[cell] *= marks[cell] == mark_of(FeatureKind::sea);
        std::vector<Point> centres;
        for (int least = std::max(side_of(grid_) / 14, 6); count_of(centres) < most;) {
            const auto deepest = std::max_element(depths.begin(), depths.end());
            if (*deepest < least) break;
            if (count_of(centres) == 1) least = std::max(least, *deepest * 2 / 3);
            const Point centre = centres.emplace_back(grid_.point(static_cast<int>(deepest - depths.begin())));
            for_each_point(grid_, [&](Point at) {
                if (distance_squared(at, centre) < apart * apart) depths[grid_.index(at)] = 0;
            });
        }
        std::vector<Feature> features;
        features.reserve(centres.size());
        for (const Point centre : centres) features.push_back({FeatureKind::sea, {}, view_.tile_of(centre), 0});
        for_each_point(grid_, [&](Point at) {
            if (centres.empty() || marks[grid_.index(at)] != mark_of(FeatureKind::sea)) return;
            features[nearest_of(centres, at)].area += view_.tiles_per_cell();
        });
        return features;
    }

    /// Bays, lakes, ranges, forests and deserts.
    std::vector<Feature> patches(const Cells& marks, const Cells& depths) const {
        const Components pieces(grid_, [&](int y, std::span<std::uint8_t> classes) {
            for (int x = 0; x < grid_.width; ++x) {
                const int mark = marks[grid_.index({x, y})];
                classes[x] = static_cast<std::uint8_t>(mark > mark_of(FeatureKind::sea) ? mark : 0);
            }
        });
        return label(cells_of(pieces, [](Point cell) { return cell; }), pieces.count(), depths,
                     [&](int cell) { return static_cast<FeatureKind>(marks[cell]); });
    }

    /// Land that runs off the map may be no island, and neither is the mainland or a continent.
    std::vector<Feature> islands() const {
        std::vector<Feature> features = label(landmass_of_, landmasses_.count(), view_.depths(landmass_of_),
                                              [](int /*cell*/) { return FeatureKind::island; });
        for (int mass = 0; mass < landmasses_.count(); ++mass) {
            const int area = landmasses_.area(mass);
            features[mass].area = features[mass].area > 0 && area <= largest_island_ ? area : 0;
        }
        const Extent extent = world_.extent;
        for (int y = 0; y < extent.height; ++y) {
            for (const Components::Run& run : landmasses_.runs(y)) {
                if (extent.on_edge({run.begin, y}) || run.end == extent.width) features[run.component].area = 0;
            }
        }
        return features;
    }

    const WorldData& world_;
    const Settings& settings_;
    Overview view_;
    Extent grid_;
    Components landmasses_;  ///< Exact: on the coarse grid a narrow neck would make an island of a peninsula.
    Cells landmass_of_;
    int land_area_ = 0;
    int largest_island_ = 0;
};

}  // namespace

std::vector<Feature> find_features(const WorldData& world, const Settings& settings, const Workers& workers) {
    const int side = side_of(world.extent);
    const int most_of_a_kind = 3 + side / 90;
    std::vector<Feature> found = FeatureFinder(world, settings, workers).find();
    std::erase_if(found,
                  [side](const Feature& feature) { return feature.area < least_named_area(feature.kind, side); });
    std::sort(found.begin(), found.end(), [](const Feature& a, const Feature& b) {
        return std::tie(a.kind, b.area, a.at.y, a.at.x) < std::tie(b.kind, a.area, b.at.y, b.at.x);
    });
    std::vector<Feature> kept;
    for (const Feature& feature : found) {
        const auto is_alike = [&](const Feature& other) { return other.kind == feature.kind; };
        const auto is_near = [&](const Feature& other) {
            return chessboard_distance(other.at, feature.at) < side / 28;
        };
        // One name for a spot is enough, but an island is named whatever is on it.
        if (feature.kind != FeatureKind::island && any_of(kept, is_near)) continue;
        if (std::count_if(kept.begin(), kept.end(), is_alike) < most_of_a_kind) kept.push_back(feature);
    }
    return kept;
}

}  // namespace realmgen
