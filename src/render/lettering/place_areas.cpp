// Names that lie across an area: each is tried in many places, angles and sizes, and scored by the ground under it.
#include <numbers>
#include <queue>
#include <tuple>

#include "art/label_order.hpp"
#include "base/lists.hpp"
#include "render/lettering/placers.hpp"
#include "render/lettering/type_styles.hpp"
#include "unicode/unicode.hpp"
#include "world/features.hpp"

namespace realmgen {
namespace {

constexpr Extent ground_samples{8, 2};
constexpr Extent fine_samples{40, 8};
constexpr float arch = 0.1F;  // How far the ends of a curved name drop, for each pixel of its half width.
constexpr float degree = std::numbers::pi_v<float> / 180;
constexpr float shrink_cost = 0.5F;
constexpr float two_lines_cost = 0.06F;
constexpr float surroundings_weight = 0.35F;

constexpr auto level_only = std::to_array<float>({0});
constexpr auto gentle_angles = std::to_array<float>({0, -14, 14, -30, 30, -55, 55, -90});
constexpr auto near_angles = std::to_array<float>({0, -12, 12, -25, 25});

struct Search {
    std::vector<Vec2> centres;
    Vec2 heart;       ///< Where the name would best be,
    float reach = 1;  ///< and how far from there it loses `stray_cost`.
    float stray_cost = 0.2F;
    float grain = 0;                              ///< The best slant, in degrees.
    std::span<const float> degrees = level_only;  ///< From the grain.
    float turn_cost = 0.4F;                       ///< Of a right angle.
    float least_fit = 0.9F;
    float slack = 0;  ///< As in LabelSpot.
};

/// A name at falling sizes, each with what it costs to settle for it.
using NameSettings = std::vector<std::pair<Block, float>>;

template <class StyleAt>
NameSettings settings_of(std::string_view name, std::span<const float> shrinks, bool wraps, StyleAt style_at) {
    NameSettings settings;
    for (const float shrink : shrinks) {
        const TextStyle style = style_at(shrink);
        if (!settings.empty() && style.size == settings.back().first.style.size) break;
        const float cost = shrink_cost * (1 - shrink);
        settings.emplace_back(set_block(name, style), cost);
        if (auto two = wraps ? set_two_lines(name, style) : std::nullopt)
            settings.emplace_back(std::move(*two), cost + two_lines_cost);
    }
    return settings;
}

/// Every way to try the name. The merit of each is the most that it could have, on perfect ground.
std::vector<LabelSpot> spots_for(const PageDraft& draft, const Search& search, const NameSettings& settings) {
    std::vector<LabelSpot> spots;
    for (const auto& [block, cost] : settings) {
        const bool one_line = block.half.y < block.style.size / 2;
        for (const float degrees : one_line ? search.degrees : level_only) {
            // No name is upside down.
            const float angle = std::remainder(search.grain + degrees, 180.0F) * degree;
            const Vec2 axis{std::cos(angle), std::sin(angle)};
            const float bend = angle == 0 || !draft.may_bend(block) ? 0 : arch / std::max(block.half.x, 1.0F);
            for (const Vec2 centre : search.centres) {
                // A slanted name always curves, and away from the heart of its area, as if it followed the land.
                const float side = dot(search.heart - centre, turned({0, 1}, axis)) < 0 ? -1 : 1;
                const float merit = 1 + surroundings_weight - cost - search.turn_cost * std::abs(degrees) / 90 -
                                    search.stray_cost * length(centre - search.heart) / search.reach;
                spots.push_back({merit, &block, {centre, axis, side * bend}, search.slack});
            }
        }
    }
    return spots;
}

/// How far the ground under a spot falls short of perfect. Nothing if it will not do. suits(tile) says how well the
/// name would sit on a tile, up to 1.
template <class Suits>
std::optional<float> shortfall_of(const PageDraft& draft, const LabelSpot& spot, float least_fit, Suits suits) {
    const Block& block = *spot.block;
    const float em = block.style.size;
    const auto fit = [&](Vec2 margin, Extent samples) {
        return mean_over(block.half + margin, samples, [&](Vec2 offset) {
            const Vec2 at = spot.pose.at(offset);
            return draft.page.contains({at, at}) ? static_cast<float>(suits(draft.tile_at(at))) : 0;
        });
    };
    const Vec2 margin{em / 2, em / 2};
    const float under = fit(margin, ground_samples);
    // An islet or a cape can slip between so few samples.
    if (under < least_fit || (least_fit == 1 && fit(margin * 1.5F, fine_samples) < 1)) return std::nullopt;
    return 1 - under + surroundings_weight * (1 - fit({2 * em, block.half.y + 2 * em}, ground_samples));
}

/// Places the best spot that has room. The ground under a spot is read only if it could yet be that.
template <class Suits>
bool place_across(PageDraft& draft, const Search& search, const NameSettings& settings, Suits suits, Subject subject,
                  int id) {
    const std::vector<LabelSpot> spots = spots_for(draft, search, settings);
    // Merit, the index made negative so that the first of equals wins, and whether the ground has been read.
    std::vector<std::tuple<float, int, bool>> bids;
    bids.reserve(spots.size());
    for (int index = 0; index < count_of(spots); ++index) bids.emplace_back(spots[index].merit, -index, false);
    std::vector<LabelSpot> crowded;
    for (std::priority_queue best(std::less<>(), std::move(bids)); !best.empty();) {
        const auto [merit, order, is_read] = best.top();
        best.pop();
        if (is_read) {
            if (draft.place_at(spots[-order], subject, id, UnderForces::refused)) return true;
            if (!draft.scene.forces.empty()) crowded.push_back(spots[-order]);
        } else if (const std::optional<float> shortfall = shortfall_of(draft, spots[-order], search.least_fit, suits)) {
            best.emplace(merit - *shortfall, order, true);
        }
    }
    return any_of(crowded,
                  [&](const LabelSpot& spot) { return draft.place_at(spot, subject, id, UnderForces::allowed); });
}

Vec2 mean_of(std::span<const Vec2> points) {
    Vec2 mean;
    for (const Vec2 point : points) mean = mean + point * (1 / static_cast<float>(points.size()));
    return mean;
}

/// Evenly spread pixels of each nation's dry land.
std::vector<std::vector<Vec2>> survey_nations(const PageDraft& draft, float step) {
    const Extent grid{static_cast<int>(draft.page.width() / step) + 1,
                      static_cast<int>(draft.page.height() / step) + 1};
    std::vector<std::vector<Vec2>> lands(draft.world.nations.size());
    for_each_sample(draft.page.high - draft.page.centre(), grid, [&](Vec2 offset) {
        const Vec2 pixel = draft.page.centre() + offset;
        const auto owner = owner_at(draft.world, draft.tile_at(pixel));
        if (owner && !draft.is_wet(pixel) && draft.scene.is_known(draft.tile_at(pixel))) lands[*owner].push_back(pixel);
    });
    return lands;
}

void name_nation(PageDraft& draft, NationId id, std::span<const Vec2> land, float breadth) {
    constexpr int most_centres = 200;
    constexpr float usual_breadth = 620;
    constexpr float least_breadth = 50;
    constexpr float on_water = 0.3F;
    // Relief is a poor ground for letters, and ranges have names too.
    const float on_mountain = draft.style.look == Look::ink ? -0.6F : 0.8F;
    constexpr float abroad = -2;
    constexpr float nation_slack = 0.6F;
    constexpr auto shrinks = std::to_array<float>({1, 0.82F, 0.66F, 0.52F});
    if (breadth < least_breadth * draft.unit) return;
    Search search{.centres{},
                  .heart = mean_of(land),
                  .reach = breadth,
                  .stray_cost = 0.4F,
                  .degrees = gentle_angles,
                  .least_fit = 0.55F,
                  .slack = nation_slack};

    for (std::size_t k = 0; k < land.size(); k += land.size() / most_centres + 1) search.centres.push_back(land[k]);

    const Nation& nation = draft.world.nations[id];
    const float growth = std::clamp(std::sqrt(breadth / (usual_breadth * draft.unit)), 0.5F, 1.15F);
    const NameSettings settings = settings_of(in_capitals(nation.name), shrinks, true, [&](float shrink) {
        return nation_style(draft, nation.color, growth * shrink);
    });
    const auto suits = [&, &world = draft.world](Point tile) {
        if (owner_at(world, tile).value_or(id) != id) return abroad;
        if (is_water(world.terrain[tile])) return on_water;
        return world.terrain[tile] == Terrain::mountain ? on_mountain : 1.0F;
    };
    place_across(draft, search, settings, suits, Subject::nation, id);
}

/// How names of one kind of feature look for a place.
struct Habit {
    std::span<const float> degrees;
    float turn_cost;
    float least_fit;
    float least_breadth;  ///< Of a feature worth naming, in pixels at a unit of 1.
    float usual_breadth;  ///< Of one whose name has the usual size.
};

/// By FeatureKind.
constexpr auto habits = std::to_array<Habit>({
    {gentle_angles, 0.4F, 1, 120, 700},
    {gentle_angles, 0.4F, 0.93F, 60, 160},
    {level_only, 0, 0.9F, 28, 100},
    {near_angles, 0.4F, 0.5F, 90, 280},
    {level_only, 0, 0.9F, 36, 120},
    {level_only, 0, 0.65F, 110, 240},
    {level_only, 0, 0.65F, 100, 220},
});

/// The slant of the points' principal axis, in degrees.
float grain_of(std::span<const Vec2> points) {
    const Vec2 mean = mean_of(points);
    // Doubling each angle makes opposite directions add up.
    Vec2 sum;
    for (const Vec2 point : points) sum = sum + turned(point - mean, point - mean);
    return std::atan2(sum.y, sum.x) / 2 / degree;
}

template <class Suits>
std::vector<Vec2> centres_for(const PageDraft& draft, const Search& search, Suits suits) {
    constexpr Extent tried{15, 15};
    std::vector<Vec2> centres;
    for_each_sample({search.reach, search.reach}, tried, [&](Vec2 offset) {
        const Vec2 centre = search.heart + offset;
        if (length(offset) <= search.reach && draft.is_free({centre, centre}) && suits(draft.tile_at(centre)) > 0)
            centres.push_back(centre);
    });
    return centres;
}

template <class Suits>
bool name_feature(PageDraft& draft, int id, Search search, const NameSettings& settings, Suits suits) {
    search.centres = centres_for(draft, search, suits);
    return place_across(draft, search, settings, suits, Subject::feature, id);
}

void name_feature(PageDraft& draft, int id) {
    constexpr auto shrinks = std::to_array<float>({1, 0.84F, 0.66F});
    const Feature& feature = draft.world.features[id];
    const FeatureKind kind = feature.kind;
    const Habit& habit = habits[static_cast<std::size_t>(kind)];
    const float breadth = std::sqrt(static_cast<float>(feature.area)) * draft.view.scale;
    // Only a sea is so wide that its name may go far from its anchor and still be on it.
    if (breadth < habit.least_breadth * draft.unit || (kind != FeatureKind::sea && !draft.view.shows(feature.at)))
        return;
    const float growth = std::clamp(std::sqrt(breadth / (habit.usual_breadth * draft.unit)), 0.88F, 1.2F);
    const bool range = kind == FeatureKind::range;
    const NameSettings settings = settings_of(
        range ? in_capitals(feature.name) : feature.name, std::span(shrinks).first(kind == FeatureKind::sea ? 3 : 2),
        !range, [&](float shrink) { return feature_style(draft, kind, growth * shrink); });
    Search search{.centres{},
                  .heart = draft.view.centre_of(feature.at),
                  .reach = breadth * 0.6F,
                  .degrees = habit.degrees,
                  .turn_cost = habit.turn_cost,
                  .least_fit = habit.least_fit};
    const Layer<Terrain>& terrain = draft.world.terrain;
    const auto is_on_it = [&](Point tile) { return can_lie_on(kind, terrain[tile]); };
    if (range) search.grain = grain_of(centres_for(draft, search, is_on_it));
    if (range && draft.style.look == Look::ink) {
        // It runs along the foot of the range, where it takes the place of no peak.
        search.reach *= 1.3F;
        search.least_fit = 0.72F;
        const int foot = static_cast<int>(2.2F * settings.front().first.style.size / draft.view.scale) + 1;
        name_feature(draft, id, search, settings, [&](Point tile) {
            if (is_on_it(tile) || is_water(terrain[tile])) return is_on_it(tile) ? 0.3F : 0;
            const auto is_beside = [&](Point step) {
                return is_on_it(terrain.extent().clamp(tile + Point{step.x * foot, step.y * foot}));
            };
            return any_of(side_steps, is_beside) ? 1 : 0.4F;
        });
        return;
    }
    const bool islet = kind == FeatureKind::island && breadth < 2.5F * settings.front().first.half.x;
    if (!islet && name_feature(draft, id, search, settings, is_on_it)) return;
    if (kind != FeatureKind::lake && kind != FeatureKind::island) return;
    // Too small to hold its name, which goes on the shore or offshore.
    search.reach += settings.front().first.half.x;
    search.stray_cost = 0.7F;
    search.least_fit = kind == FeatureKind::island ? 1 : habit.least_fit;
    name_feature(draft, id, search, settings,
                 [&](Point tile) { return is_water(terrain[tile]) == (kind == FeatureKind::island); });
}

}  // namespace

void name_nations(PageDraft& draft) {
    constexpr float samples_across = 110;
    const float step = std::max(std::sqrt(draft.page.width() * draft.page.height()) / samples_across, 1.0F);
    const auto lands = survey_nations(draft, step);
    for (NationId id = 0; id < count_of(lands); ++id)
        name_nation(draft, id, lands[id], std::sqrt(static_cast<float>(lands[id].size())) * step);
}

void name_features(PageDraft& draft, LabelKind kind) {
    for (int id = 0; id < count_of(draft.world.features); ++id) {
        const Feature& feature = draft.world.features[id];
        if (label_kind_of(feature.kind) == kind && !is_gone(feature)) name_feature(draft, id);
    }
}

}  // namespace realmgen
