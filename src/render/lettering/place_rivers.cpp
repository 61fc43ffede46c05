// Rivers' names, each beside the stretch of its course that is nearest to a simple curve.
#include <numeric>

#include "base/lists.hpp"
#include "render/lettering/placers.hpp"
#include "render/lettering/type_styles.hpp"

namespace realmgen {
namespace {

constexpr float least_length = 230;      // Of a river worth naming, in pixels at a unit of 1.
constexpr float pixels_a_name = 260000;  // So much of the picture, at a unit of 1, for each river that is named.
constexpr float deepest_curve = 0.22F;   // The drop of a name's ends, for each pixel of its half width.
constexpr float widest_wiggle = 0.8F;    // In ems.
constexpr float smoothing_gap = 0.2F;    // In tiles: the drawn river strays from its path.
constexpr float steepness_cost = 0.3F;
constexpr float bank_gap = 0.3F;  // In ems.

/// One on each bank of the stretch, if it is smooth enough.
void add_candidates(std::vector<LabelSpot>& candidates, const PageDraft& draft, const Block& block,
                    std::span<const Vec2> stretch, float river_width) {
    const Vec2 chord = stretch.back() - stretch.front();
    const float half = length(chord) / 2;
    const Vec2 axis = chord * ((chord.x > 0 ? 0.5F : -0.5F) / half);
    const Vec2 down = turned({0, 1}, axis);
    const Vec2 middle = (stretch.front() + stretch.back()) * 0.5F;
    float mean_drop = 0;
    for (const Vec2 at : stretch) mean_drop += dot(at - middle, down) / static_cast<float>(stretch.size());
    // On average, a parabola lies two thirds as far from its chord as its vertex does.
    const float deepest = draft.may_bend(block) ? deepest_curve : 0;
    const float bend = std::clamp(-1.5F * mean_drop / half, -deepest, deepest) / half;
    float above = half;
    float below = -half;
    for (const Vec2 at : stretch) {
        const float along = dot(at - middle, axis);
        const float drop = dot(at - middle, down) - bend * along * along;
        above = std::min(above, drop);
        below = std::max(below, drop);
    }
    const float em = block.style.size;
    const float wiggle = (below - above - draft.view.scale / 2) / em;
    if (wiggle > widest_wiggle) return;
    const float gap = block.half.y + bank_gap * em + river_width / 2 + draft.view.scale * smoothing_gap;
    for (const float drop : {above - gap, below + gap}) {
        const Pose pose{middle + down * drop, axis, bend};
        if (draft.is_wet(pose.centre)) continue;
        candidates.push_back(
            {-wiggle - steepness_cost * std::abs(axis.y) - 2 * draft.clutter(block, pose), &block, pose});
    }
}

bool name_river(PageDraft& draft, int id) {
    const River& river = draft.world.rivers[id];
    const Block block = set_block(river.name, river_style(draft));
    // The middles of its steps, which smooths the stairs away.
    std::vector<Vec2> course;
    for (std::size_t k = 1; k < river.path.size(); ++k)
        course.push_back((draft.view.centre_of(river.path[k - 1]) + draft.view.centre_of(river.path[k])) * 0.5F);
    const int stride = static_cast<int>(block.style.size / 2 / draft.view.scale) + 1;
    std::vector<LabelSpot> candidates;
    for (int first = 0, last = 0; first < count_of(course); first += stride) {
        last = std::max(last, first);
        while (last < count_of(course) && length(course[last] - course[first]) <= 2 * block.half.x) ++last;
        if (last == count_of(course)) break;
        const Point tile = river.path[(first + last) / 2];
        if (!draft.view.shows(tile) || is_water(draft.world.terrain[tile])) continue;
        const float width = draft.view.scale * static_cast<float>(draft.world.river_width[tile]) / max_river_width;
        add_candidates(candidates, draft, block, std::span(course).subspan(first, last - first + 1), width);
    }
    return draft.place_best(std::move(candidates), Subject::river, id);
}

}  // namespace

void name_rivers(PageDraft& draft) {
    const std::vector<River>& rivers = draft.world.rivers;
    std::vector<int> ids(rivers.size());
    std::iota(ids.begin(), ids.end(), 0);
    sort_stably(ids, [&](int a, int b) { return rivers[a].path.size() > rivers[b].path.size(); });
    float room = draft.page.width() * draft.page.height() / (draft.unit * draft.unit);
    for (const int id : ids) {
        if (room < 0 || static_cast<float>(rivers[id].path.size()) * draft.view.scale < least_length * draft.unit)
            break;
        if (name_river(draft, id)) room -= pixels_a_name;
    }
}

}  // namespace realmgen
