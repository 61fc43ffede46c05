// Where each mountain, hill and tree stands. The largest peaks take the crests of the real ranges, smaller ones fill
// the room that is left, and all are drawn from the back to the front.
#include <map>
#include <tuple>

#include "art/ice.hpp"
#include "base/function_ref.hpp"
#include "render/ink/motifs.hpp"
#include "render/ink/obstacles.hpp"
#include "render/shapes/realms.hpp"
#include "render/shapes/relief_scale.hpp"
#include "render/shapes/scatter.hpp"

namespace realmgen::ink {
namespace {

// In pixels at a zoom of 1.
constexpr float relief_pitch = 9;
constexpr Vec2 plant_pitch{9.5F, 6.4F};
constexpr auto peak_widths = std::to_array<float>({30, 38, 48, 60, 74, 90});
constexpr auto hill_widths = std::to_array<float>({22, 28, 35});

struct Planted {
    float height() const { return width * motif_heights[static_cast<std::size_t>(motif)]; }
    /// A part of the box that holds it, which is `across` of its width and reaches `up` of its height.
    Rect part(float across, float up) const {
        return {foot - Vec2{width * across / 2, height() * up}, foot + Vec2{width * across / 2, 0}};
    }

    Vec2 foot;
    Motif motif = Motif::mountain;
    float width = 0;  ///< 0 for nothing.
    std::uint32_t luck = 0;
    Point spot{};  ///< Its place on its lattice, which breaks ties alike in every crop.
};

/// Whether the one would hide too much of the other, or stand on it.
bool crowds(const Planted& one, const Planted& other) {
    const Planted& front = one.foot.y > other.foot.y ? one : other;
    const Planted& back = one.foot.y > other.foot.y ? other : one;
    const float room = front.motif == Motif::hill && back.motif == Motif::hill ? 1.9F : 1;
    const float aside = std::abs(one.foot.x - other.foot.x) / (0.3F * room * (one.width + other.width));
    const float behind =
        (front.foot.y - back.foot.y) / (room * std::max(front.height() - 0.36F * back.height(), 0.42F * back.height()));
    return aside < 1 && aside * (0.5F + 0.5F * aside) + behind < 1;
}

class Planter {
public:
    Planter(const MapScene& scene, const Coast& coast, const Ways& ways, std::span<const Rect> clearings)
        : scene_(scene),
          lattice_(coast.lattice),
          zoom_(sign_zoom(scene.view.scale)),
          relief_(*scene.whole, 1),
          ways_(lattice_),
          streams_(lattice_),
          shores_(lattice_),
          peaks_(lattice_) {
        const float town = 7 * zoom_;
        for (const Settlement& place : scene.world.settlements) {
            if (scene.is_known(place.at)) ways_.mark(Rect::around(scene.view.centre_of(place.at), {town, town}));
        }
        for (const Site& site : scene.world.sites)
            ways_.mark(Rect::around(scene.view.centre_of(site.at), {town, town}));
        for (const Rect& clearing : clearings) ways_.mark(clearing);
        for (const std::vector<Curve>* roads : {&ways.highways, &ways.trails, &ways.ferries}) {
            for (const Curve& road : *roads) ways_.mark(road, 0);
        }
        streams_.mark_where(coast.level, false);
        for (const auto& [curve, widths] : ways.rivers) streams_.mark(curve, widths[widths.size() / 2] / 3);
        shores_.mark_where(coast.level, true);
        for (Obstacles* obstacles : {&ways_, &streams_, &shores_}) obstacles->sum_up();
    }

    /// From the back to the front.
    std::vector<Planted> plant() && {
        plant_relief();
        const Rect sight = rect_of({{}, scene_.view.size()}).grown(40 * zoom_);
        if (scene_.view.overlays.borders) {
            for (Curve border : border_curves(scene_, Measure::border, 70 * zoom_)) {
                // A tree stands north of its foot.
                for (Vec2& point : border) point.y += 5 * zoom_;
                peaks_.mark(border, 3 * zoom_);
            }
        }
        peaks_.sum_up();
        for_each_spot(sight, plant_pitch * zoom_, 0.62F, [&](Planted spot, Point tile) {
            const Planted sign = plant_for(spot, tile);
            if (sign.width > 0 && has_room(sign)) planted_.push_back(sign);
        });
        std::erase_if(planted_, [&](const Planted& sign) { return !sign.part(1, 1.2F).overlaps(sight); });
        std::sort(planted_.begin(), planted_.end(), [](const Planted& a, const Planted& b) {
            return std::tuple(a.foot.y, a.spot.x, a.motif) < std::tuple(b.foot.y, b.spot.x, b.motif);
        });
        return std::move(planted_);
    }

private:
    /// Calls visit(spot, tile) on a lattice of staggered rows, within `bounds` and the known part of the map.
    void for_each_spot(const Rect& bounds, Vec2 pitch, float jitter, FunctionRef<void(Planted, Point)> visit) const {
        const auto spot_at = [&](Vec2 pixel) {
            return floor_of({(pixel.x - lattice_.origin.x) / pitch.x, (pixel.y - lattice_.origin.y) / pitch.y});
        };
        const Point first = spot_at(bounds.low) - Point{1, 1};
        const Point span = spot_at(bounds.high) - first;
        for_each_point({span.x + 1, span.y + 1}, [&](Point step) {
            const Point spot = first + step;
            const std::uint32_t luck = scatter(spot);
            const Vec2 place{std::round((real(spot.x) + real(spot.y & 1) / 2 + jitter * fraction(luck, 0)) * pitch.x),
                             std::round((real(spot.y) + jitter * fraction(luck, 1)) * pitch.y)};
            const Point tile = floor_of(place * (1 / scene_.view.scale));
            if (scene_.world.extent.contains(tile) && scene_.is_known(tile))
                visit({place + lattice_.origin, Motif::mountain, 0, scatter({spot.y, ~spot.x}), spot}, tile);
        });
    }

    /// How far a tile stands above the land around it: about 1 on a crest, and -1 in a valley.
    float prominence_of(Point tile) const {
        constexpr float radius = 24;
        const int reach = std::max(static_cast<int>(radius * zoom_ / scene_.view.scale), 1);
        const Layer<std::uint16_t>& elevation = scene_.world.elevation;
        float around = 0;
        for_each_point({3, 3}, [&](Point step) {
            around +=
                real(elevation[tile_beyond(scene_, tile + Point{(step.x - 1) * reach, (step.y - 1) * reach})]) / 9;
        });
        return std::clamp((real(elevation[tile]) - around) * relief_.exaggeration * 3 / real(reach), -1.0F, 1.0F);
    }

    /// From 0 to 1, by how much snow lies within a few days' march.
    float chill_of(Point tile) const {
        const Extent map = scene_.world.extent;
        const int step = std::min(map.width, map.height) / 12;
        int snowy = 0;
        for_each_point({5, 5}, [&](Point at) {
            snowy += int{scene_.world.terrain[map.clamp(tile + Point{(at.x - 2) * step, (at.y - 2) * step})] ==
                         Terrain::snow};
        });
        return std::min(real(snowy) / 6, 1.0F);
    }

    Planted relief_for(Planted spot, Point tile) const {
        const Terrain kind = scene_.world.terrain[tile];
        if (kind != Terrain::mountain && kind != Terrain::hills) return spot;
        const float altitude = relief_.altitude(scene_.world.elevation[tile]);
        const float rank = 0.62F * altitude + 0.42F * prominence_of(tile) + 0.2F * fraction(spot.luck, 0);
        if (kind == Terrain::hills) spot.motif = Motif::hill;
        const std::span<const float> widths =
            kind == Terrain::hills ? std::span<const float>(hill_widths) : peak_widths;
        const Vec2 middle = spot.foot;
        for (int size = std::clamp(static_cast<int>(rank * 5.6F), 0, count_of(widths) - 1); size >= 0; --size) {
            spot.width = widths[size] * zoom_;
            // It is the body that stands for the tile, so the foot is a little south of it.
            spot.foot = middle + Vec2{0, std::round(0.3F * spot.height())};
            if (!streams_.touch(spot.part(0.8F, 0.3F)) && !ways_.touch(spot.part(0.8F, 0.3F)) &&
                !ways_.touch(spot.part(0.34F, 0.85F)))
                return spot;
        }
        spot.width = 0;
        return spot;
    }

    void plant_relief() {
        const Rect bounds{lattice_.pixel_of({}), lattice_.pixel_of({lattice_.size.width, lattice_.size.height})};
        std::vector<Planted> wanted;
        for_each_spot(bounds, Vec2{relief_pitch, relief_pitch} * zoom_, 1, [&](Planted spot, Point tile) {
            if (const Planted sign = relief_for(spot, tile); sign.width > 0) wanted.push_back(sign);
        });
        std::sort(wanted.begin(), wanted.end(), [](const Planted& a, const Planted& b) {
            return std::tuple(a.motif, b.width, a.luck) < std::tuple(b.motif, a.width, b.luck);
        });
        const float side = peak_widths.back() * zoom_ * 0.62F;
        const Extent grid{static_cast<int>(bounds.width() / side) + 1, static_cast<int>(bounds.height() / side) + 1};
        std::vector<std::vector<Planted>> buckets(grid.area());
        for (const Planted& sign : wanted) {
            const Point bucket = grid.clamp(floor_of((sign.foot - bounds.low) * (1 / side)));
            bool has_room = true;
            for_each_point({3, 3}, [&](Point step) {
                if (!grid.contains(bucket + step - Point{1, 1})) return;
                for (const Planted& other : buckets[grid.index(bucket + step - Point{1, 1})])
                    has_room = has_room && !crowds(sign, other);
            });
            if (!has_room) continue;
            buckets[grid.index(bucket)].push_back(sign);
            planted_.push_back(sign);
            peaks_.mark(sign.part(0.8F, 0.4F));
            peaks_.mark(sign.part(0.4F, 0.75F));
        }
    }

    Planted plant_for(Planted spot, Point tile) const {
        const WorldData& world = scene_.world;
        const float chance = fraction(spot.luck, 0);
        const auto one_in = [&](Point period) {
            return spot.spot.y % period.y == 0 &&
                   (spot.spot.x + spot.spot.y / period.y * (period.x / 2)) % period.x == 0;
        };
        const auto make = [&](bool does, Motif motif, float width) {
            spot.motif = motif;
            spot.width = does ? width * zoom_ * (spot.luck >> 8 & 1 ? 1.14F : 1) : 0;
            return spot;
        };
        const auto patchiness = [&] { return smooth_noise(Vec2{real(spot.spot.x) / 4.3F, real(spot.spot.y) / 5.1F}); };
        const auto type = static_cast<int>(world.typed_terrain()[tile]);
        switch (looks_of(world.terrain_types[type], type)) {
            case Terrain::forest: {
                const float patch = patchiness();
                const bool is_cold =
                    ramp(0.16F, 0.5F, relief_.altitude(world.elevation[tile]) + chill_of(tile) + 0.1F * patch) >
                    fraction(spot.luck, 2);
                return make(chance < (patch < -0.3F ? 0.14F
                                      : is_cold     ? 0.72F
                                                    : 1),
                            is_cold ? Motif::conifer : Motif::broadleaf, is_cold ? 10 : 12);
            }
            case Terrain::swamp: return make(one_in({2, 2}) && chance < 0.75F, Motif::reeds, 14);
            case Terrain::desert: return make(one_in({4, 3}) && chance < 0.8F, Motif::dune, 30);
            case Terrain::snow: return make(one_in({4, 4}) && chance < 0.6F, Motif::snow, 22);
            case Terrain::steppe: return make(one_in({2, 2}) && chance < 0.16F + 0.3F * patchiness(), Motif::tuft, 7);
            case Terrain::grassland:
                if (chance > 0.985F && patchiness() > 0.2F) return make(true, Motif::broadleaf, 10);
                return make(one_in({2, 2}) && chance < 0.04F + 0.24F * patchiness(), Motif::tuft, 8);
            case Terrain::sea: return make(one_in({4, 3}) && chance < 0.5F * patchiness() - 0.16F, Motif::wave, 26);
            default: return spot;
        }
    }

    bool has_room(const Planted& sign) const {
        const Rect body = sign.part(0.8F, 0.9F);
        if (ways_.touch(body)) return false;
        const float across = sign.foot.x - lattice_.origin.x;
        // The other edge of a planet has a lattice of its own, and would not draw the rest of it.
        if (scene_.view.wraps &&
            std::min(across, real(scene_.world.extent.width) * scene_.view.scale - across) < sign.width)
            return false;
        if (sign.motif == Motif::wave) return !shores_.touch(body.grown(42 * zoom_));
        return !streams_.touch(sign.part(0.8F, 0.7F)) && !peaks_.touch(sign.part(0.5F, 0));
    }

    const MapScene& scene_;
    const Lattice& lattice_;
    float zoom_;
    ReliefScale relief_;
    Obstacles ways_;     ///< Roads, places and names.
    Obstacles streams_;  ///< Rivers and all other water.
    Obstacles shores_;   ///< All land.
    Obstacles peaks_;    ///< And borders, which may run over peaks but not through trees.
    std::vector<Planted> planted_;
};

}  // namespace

void draw_landscape(Brush& brush, const MapScene& scene, const Coast& coast, const Ways& ways,
                    std::span<const Rect> clearings) {
    const float zoom = sign_zoom(scene.view.scale);
    const float pen = std::max(zoom, 0.85F) * std::max(scene.style[Measure::outlines], 0.05F);
    std::map<std::tuple<Motif, float, int>, int> signs;
    brush.start_layer("Landscape");
    for (const Planted& sign : Planter(scene, coast, ways, clearings).plant()) {
        const int variants = sign.motif == Motif::mountain ? 16 : 8;
        const int variant =
            static_cast<int>(sign.luck >> 24) % variants + variants * static_cast<int>(std::lround(sign.width / zoom));
        const auto [made, is_new] = signs.try_emplace({sign.motif, sign.width, variant});
        if (is_new)
            made->second =
                brush.make_sign([&] { draw_motif(brush, scene.style, sign.motif, sign.width, pen, variant); });
        brush.imprint(made->second, sign.foot);
    }
}

}  // namespace realmgen::ink
