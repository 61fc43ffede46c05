#include "generate/land/river_banks.hpp"

#include <algorithm>
#include <array>

#include "base/integer_math.hpp"

namespace realmgen {
namespace {

/// Hands each thing on the map to the bands whose rows it can change, so that no band has to look through them all.
template <class Item>
class ByBand {
public:
    explicit ByBand(Extent extent) : items_(Workers::band_count(extent)), band_of_row_(extent.height) {
        Workers().for_each_band(extent, [this](Workers::Band band) {
            std::fill(band_of_row_.begin() + band.top, band_of_row_.begin() + band.bottom, band.index);
        });
    }

    void add(const Item& item, int y, int reach) {
        const int last = band_of_row_[std::min(y + reach, count_of(band_of_row_) - 1)];
        for (int band = band_of_row_[std::max(y - reach, 0)]; band <= last; ++band) items_[band].push_back(item);
    }

    /// In the order that they were added.
    const std::vector<Item>& in(Workers::Band band) const { return items_[band.index]; }

private:
    std::vector<std::vector<Item>> items_;
    std::vector<int> band_of_row_;
};

bool is_dry_bank(const WorldData& world, Point at) {
    bool wet = world.river[at] != 0 || is_water(world.terrain[at]);
    for_each_side(world.extent, at, [&](Point next, int /*side*/) { wet = wet || is_water(world.terrain[next]); });
    return !wet;
}

void lower_banks(WorldData& world, const RiverCut& cut, Workers::Band band) {
    static constexpr auto eighths_away = [] {
        std::array<int, RiverCut::widest_reach * RiverCut::widest_reach + 1> roots{};
        for (int distance = 0; distance < count_of(roots); ++distance)
            roots[distance] = square_root(std::int64_t{distance} * 64);
        return roots;
    }();
    const int reach = cut.reach();
    const int bed = world.elevation[cut.at];
    for_each_within(world.extent, cut.at, reach, [&](Point at, int distance) {
        if (at.y < band.top || at.y >= band.bottom) return;
        const int height = world.elevation[at];
        const int bank = bed + (cut.depth + 300) * eighths_away[distance] / (8 * reach + 8);
        if (height <= bank || !is_dry_bank(world, at)) return;
        // The cut takes less from the farther banks, however high they stand.
        const int least = height - cut.depth * (reach * reach + 1 - distance) / (reach * reach + 1);
        world.elevation[at] = static_cast<std::uint16_t>(std::max(bank, least));
    });
}

/// The least moisture around a tile of a river of some width.
class GreenStrip {
public:
    static constexpr int widest_reach = 2 + max_river_width / 4;

    explicit GreenStrip(int width) : reach_(2 + width / 4) {
        const int wettest = 92 + 4 * width;
        const int fading = 70 * 16 / (reach_ * reach_);
        for_each_within({2 * reach_ + 1, 2 * reach_ + 1}, {reach_, reach_}, reach_, [&](Point at, int distance) {
            rows_[at.y][at.x] = static_cast<std::uint8_t>(wettest - fading * distance / 16);
        });
    }

    void stamp(Layer<std::uint8_t>& moisture, Point middle, Workers::Band band) const {
        const int left = middle.x - reach_;
        const int first = std::max(left, 0);
        const int count = std::min(left + row_size, moisture.extent().width) - first;
        const int bottom = std::min(middle.y + reach_ + 1, band.bottom);
        for (int y = std::max(middle.y - reach_, band.top); y < bottom; ++y) {
            const std::uint8_t* least = &rows_[y - middle.y + reach_][first - left];
            std::uint8_t* row = &moisture[Point{first, y}];
            for (int x = 0; x < count; ++x) row[x] = std::max(row[x], least[x]);
        }
    }

private:
    static constexpr int row_size = 16;  ///< Padded with zeros to one whole vector.
    static_assert(2 * widest_reach < row_size);
    using Row = std::array<std::uint8_t, row_size>;

    int reach_;
    std::array<Row, 2 * widest_reach + 1> rows_{};
};

}  // namespace

void widen_valleys(WorldDraft& draft, const std::vector<RiverCut>& cuts) {
    if (draft.has_given_heights || cuts.empty()) return;
    ByBand<RiverCut> near(draft.world.extent);
    for (const RiverCut& cut : cuts) near.add(cut, cut.at.y, cut.reach());
    // No river's own tile changes, so a band may read the bed of a cut that lies in another.
    draft.workers.for_each_band(draft.world.extent, [&](Workers::Band band) {
        for (const RiverCut& cut : near.in(band)) lower_banks(draft.world, cut, band);
    });
}

void water_the_banks(WorldDraft& draft, std::span<const River> rivers) {
    if (draft.settings.biome_method != BiomeMethod::climate || rivers.empty()) return;
    WorldData& world = draft.world;
    std::vector<GreenStrip> strips;
    for (int width = 0; width <= max_river_width; ++width) strips.emplace_back(width);
    ByBand<Point> near(world.extent);
    for (const River& river : rivers) {
        for (std::size_t k = 0; k < river.path.size(); k += 2)
            near.add(river.path[k], river.path[k].y, GreenStrip::widest_reach);
    }
    draft.workers.for_each_band(world.extent, [&](Workers::Band band) {
        for (const Point middle : near.in(band)) strips[world.river_width[middle]].stamp(world.moisture, middle, band);
    });
}

}  // namespace realmgen
