// Painting terrain, with the heights and the moisture that make it look as if it had always been there.
#include "base/lists.hpp"
#include "edit/actions/actions.hpp"
#include "edit/tools/naming.hpp"
#include "edit/tools/ridges.hpp"
#include "edit/tools/shores.hpp"
#include "world/own_terrain.hpp"

namespace realmgen::editing {
namespace {

struct MoistureRange {
    int least = 0;
    int most = 255;
};

/// As the generator's climate has them.
MoistureRange moisture_for(Terrain kind) {
    switch (kind) {
        case Terrain::desert: return {20, 50};
        case Terrain::steppe: return {60, 90};
        case Terrain::grassland: return {104, 165};
        case Terrain::forest: return {125, 210};
        case Terrain::swamp: return {172, 220};
        default: return {};
    }
}

/// Water finds the valleys, which gives a lake its arms and a coast its bays.
Lean toward_low_ground(const WorldData& world, const Relief& relief, int radius) {
    return [&world, span = 2 + radius / 2, slope = relief.slope](Point at) {
        int around = 0;
        for (const Point step : side_steps)
            around += world.elevation[world.extent.clamp(at + Point{step.x * span, step.y * span})];
        const int hollow = around / 4 - world.elevation[at];
        return hollow * 1300 / (std::abs(hollow) + slope * span / 2);
    };
}

class Painting {
public:
    Painting(Job& job, const Edit& edit, Terrain type)
        : job_(job),
          world_(job.world),
          relief_(world_),
          radius_(edit.radius),
          type_(type),
          base_(world_.base_of(type)),
          bumps_{job.random("bumps").next32(), 7},
          dabs_(stroke_of(job, edit, is_water(base_) ? toward_low_ground(world_, relief_, radius_) : Lean{})) {
        if (is_water(base_) || !world_.type_of(type).passable) clearings_ = clearings_in(job, dabs_, radius_);
    }

    Status run() {
        if (is_water(base_)) {
            flood();
        } else {
            reclaim();
            base_ == Terrain::mountain ? raise_range() : base_ == Terrain::hills ? raise_hills() : cover_land();
        }
        return tell();
    }

private:
    bool is_painted(const Dab& dab) const { return dab.depth > 0 && !clearings_.contains(dab.at); }
    bool is_dry(const Dab& dab) const { return !is_water(world_.terrain[dab.at]); }

    /// How much of a change a tile gets: all in the middle, half at the edge, and none beyond the fringe.
    static int share_of(const Dab& dab) {
        return dab.depth > 0 ? whole / 2 + eased(2 * dab.depth) / 2 : dab.fringe * dab.fringe / (2 * whole);
    }

    /// A lake's ragged edge must not breach the coast by chance.
    bool would_breach_coast(const Dab& dab) const {
        if (base_ != Terrain::lake || dab.depth > whole / 2 || radius_ < 2) return false;
        bool near_sea = false;
        for_each_within(world_.extent, dab.at, 2, [&](Point at, int /*distance*/) {
            near_sea = near_sea || job_.before(at).terrain == Terrain::sea;
        });
        return near_sea;
    }

    void flood() {
        constexpr int shelf_width = 16;
        for (const Dab& dab : dabs_) {
            if (!is_painted(dab) || would_breach_coast(dab)) continue;
            job_.set_terrain(dab.at, type_);
            if (base_ != Terrain::sea) continue;
            const int offshore = std::clamp(dab.depth * radius_ / shelf_width + bumps_(dab.at) / 16, 0, whole);
            job_.set_elevation(dab.at,
                               std::min<int>(world_.elevation[dab.at],
                                             blend(std::max(relief_.sea_level - 256, 0), relief_.seabed, offshore)));
        }
        settle_new_water(job_, relief_, fringe_of(radius_));
    }

    /// Turns the water under the brush into low land, and the sea around it into shallows.
    void reclaim() {
        const int rise = std::min(2 * relief_.slope * radius_, relief_.hill_line - relief_.sea_level);
        std::vector<int> carved;
        for (int index = 0; index < count_of(dabs_); ++index) {
            const Dab& dab = dabs_[index];
            const int height = world_.elevation[dab.at];
            const bool is_sea = world_.terrain[dab.at] == Terrain::sea;
            if (dab.depth > 0 && !is_dry(dab)) {
                if (carved.empty()) carved = ridges();
                const int inland = carved[index] * std::min(3 * dab.depth, whole) / whole;
                job_.set_elevation(
                    dab.at, (is_sea ? relief_.sea_level : height) + 128 + rise * inland / (is_sea ? whole : 3 * whole));
                job_.set_terrain(dab.at, lowland_at(job_, dab.at));
            } else if (is_sea && height < relief_.sea_level - 256) {
                job_.set_elevation(dab.at, blend(height, relief_.sea_level - 256, dab.fringe * dab.fringe / whole));
            }
        }
    }

    /// It swells and sinks along the stroke, so that a range has peaks and saddles.
    std::vector<int> ridges() const {
        const Wobble swell{job_.random("swell").next32(), 8 + 2 * radius_, 30};
        std::vector<int> uplift;
        uplift.reserve(dabs_.size());
        for (const Dab& dab : dabs_) {
            const int across = dab.depth > 0 ? blend(360, 760, eased(dab.depth)) : 360 * dab.fringe / whole;
            uplift.push_back(across + across * swell(dab.at) / (3 * whole));
        }
        return carve_ridges(job_, dabs_, uplift, radius_);
    }

    /// Spurs reach out past the brush's edge, and valleys cut into it, but its core has no gap.
    void raise_range() {
        constexpr int core = 400;
        constexpr int longest_spur = -300;
        const std::vector<int> carved = ridges();
        int edge_sum = 0;
        int edge_count = 0;
        for (int index = 0; index < count_of(dabs_); ++index) {
            if (std::abs(dabs_[index].depth) < core / 2) edge_sum += carved[index] / 4, ++edge_count;
        }
        const int edge_height = edge_count == 0 ? whole / 2 : 4 * (edge_sum / edge_count);
        const int top = blend(relief_.mountain_line, relief_.summit, std::min(whole * (radius_ + 3) / 9, whole));

        for (int index = 0; index < count_of(dabs_); ++index) {
            const Dab& dab = dabs_[index];
            if (!is_dry(dab)) continue;
            const bool is_spur =
                radius_ >= 2 && dab.depth > longest_spur && carved[index] > edge_height - dab.depth / 4;
            const bool is_peak = (dab.depth > (radius_ < 2 ? 0 : core) || is_spur) && !clearings_.contains(dab.at);
            const int old = world_.elevation[dab.at];
            const int foot = std::max(old, blend(old, relief_.mountain_line, share_of(dab) / 2));
            job_.set_elevation(
                dab.at,
                std::max(foot, blend(foot, top, carved[index] * carved[index] / whole / 3 + carved[index] * 2 / 3)));

            const Terrain kind = world_.typed_terrain()[dab.at];
            const bool is_lowland = kind != Terrain::mountain && kind < Terrain::snow;
            if (is_peak) {
                job_.set_terrain(dab.at, type_);
            } else if (relief_.has_hills && is_lowland && carved[index] + bumps_(dab.at) / 12 > edge_height / 3) {
                job_.set_terrain(dab.at, Terrain::hills);
            }
        }
    }

    void raise_hills() {
        const std::vector<int> carved = ridges();
        for (int index = 0; index < count_of(dabs_); ++index) {
            const Dab& dab = dabs_[index];
            if (!is_dry(dab)) continue;
            const int old = world_.elevation[dab.at];
            const int height =
                blend(old, blend(relief_.hill_line, relief_.mountain_line, carved[index]), share_of(dab));
            if (is_painted(dab) || height > old) job_.set_elevation(dab.at, height);
            if (is_painted(dab)) job_.set_terrain(dab.at, type_);
        }
    }

    /// Open land through mountains is a pass, so they come down to it from both sides. Snow lies at any height.
    void cover_land() {
        const bool cuts = base_ != Terrain::snow && any_of(dabs_, [&](const Dab& dab) {
                              return is_painted(dab) && world_.terrain[dab.at] == Terrain::mountain;
                          });
        const MoistureRange range = moisture_for(base_);
        for (const Dab& dab : dabs_) {
            if (!is_dry(dab)) continue;
            if (const int old = world_.elevation[dab.at]; cuts && old > relief_.hill_line)
                job_.set_elevation(dab.at,
                                   blend(old, blend(relief_.hill_line, old, whole / 8),
                                         is_painted(dab) ? std::max(share_of(dab), 3 * whole / 4) : share_of(dab)));
            if (is_painted(dab)) job_.set_terrain(dab.at, type_);

            if (job_.settings.biome_method != BiomeMethod::climate) continue;
            job_.touch(dab.at);
            std::uint8_t& moisture = job_.world.moisture[dab.at];
            const int suited = std::clamp<int>(moisture, range.least, range.most);
            moisture = static_cast<std::uint8_t>(
                blend(moisture, suited, is_painted(dab) ? whole : 2 * std::min(share_of(dab), whole / 2)));
        }
    }

    Status tell() {
        const auto is_new = [&](Point at, const TileState& before) {
            return world_.typed_terrain()[at] == type_ && before.type != type_;
        };
        const int count = count_of(job_.touched_where(is_new));
        const std::string& name = world_.type_of(type_).name;
        for (const Dab& dab : dabs_) {
            if (dab.depth <= 0 || is_painted(dab) || !job_.is_occupied(dab.at) ||
                world_.typed_terrain()[dab.at] == type_)
                continue;
            if (count == 0)
                return impossible(place_at(dab.at), " stands at ", dab.at, ", and cannot stand on ", name,
                                  "; move or raze it first");
            job_.tell_repair(place_at(dab.at), " keeps the ground that it stands on");
        }
        job_.tell(tiles_in_words(count), count == 1 ? " becomes " : " become ", name);
        return {};
    }

    const std::string& place_at(Point at) const {
        for (const Site& site : world_.sites) {
            if (site.at == at) return site.name;
        }
        return find_if(world_.settlements, [at](const Settlement& one) { return one.at == at; })->name;
    }

    Job& job_;
    const WorldData& world_;
    Relief relief_;
    int radius_;
    Terrain type_;
    Terrain base_;
    Wobble bumps_;
    std::vector<Dab> dabs_;
    TileSet clearings_;
};

}  // namespace

Status paint_terrain(Job& job, const Edit& edit) {
    if (const std::optional<Terrain> type = find_terrain_type(job.world.terrain_types, edit.terrain))
        return Painting(job, edit, *type).run();
    std::vector<std::string_view> names;
    for (const TerrainType& type : job.world.terrain_types) names.push_back(type.name);
    return bad_input("there is no terrain '", edit.terrain, "'; did you mean '",
                     nearest_word(lower_case(edit.terrain), names),
                     "'? For one of your own, use add_terrain_type first");
}

Status add_terrain_type(Job& job, const Edit& edit) {
    if (const Result<std::string> name = tidy_name(edit.name); !name) return name.error();
    Result<TerrainType> type =
        make_terrain_type(job.world.terrain_types, {edit.name, *edit.base, edit.cost, edit.passable, edit.color});
    if (!type) return type.error();

    if (!job.world.has_own_terrain()) {
        job.trade([](WorldData& data) {
            data.own_terrain = data.has_own_terrain() ? Layer<Terrain>() : Layer<Terrain>(data.terrain);
        });
    }
    job.tell("The terrain type ", type->name, " is added");
    job.append(&WorldData::terrain_types, *std::move(type));
    return {};
}

}  // namespace realmgen::editing
