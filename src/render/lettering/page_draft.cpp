#include "render/lettering/page_draft.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"

namespace realmgen {
namespace {

constexpr int bucket_side = 64;
constexpr float usual_side = 2048;
constexpr float least_unit = 0.62F;  // Any smaller, and villages' names could not be read.
constexpr float greatest_unit = 2.5F;
constexpr float close_scale = 12;
constexpr float greatest_closeness = 1.35F;
constexpr float leading = 1.1F;           // From baseline to baseline, in ems.
constexpr float place_clearance = 0.12F;  // Round a settlement's name, in ems.
constexpr float area_clearance = 0.3F;    // Round other names, which are freer to move.
constexpr float longest_line = 28;        // In ems.

Vec2 far_corner(const View& view) {
    return {static_cast<float>(view.size().width), static_cast<float>(view.size().height)};
}

/// Type grows more slowly than the picture, so a larger one has room for more names.
float unit_for(const View& view) {
    const Vec2 size = far_corner(view);
    return std::clamp(std::sqrt(std::sqrt(size.x * size.y) / usual_side), least_unit, greatest_unit);
}

void add_line(Block& block, std::string_view text, float middle) {
    const float half_height = block.style.size * cap_height / 2;
    const std::string shortened = shorten_text(text, block.style, longest_line * block.style.size);
    const Inscription line = inscribe(shortened, block.style, {0, middle + half_height}, 0.5F);
    block.letters.insert(block.letters.end(), line.letters.begin(), line.letters.end());
    block.lines.push_back(line.lines.front());
    block.half = {std::max(block.half.x, measure_text(shortened, block.style) / 2), std::abs(middle) + half_height};
}

Letter posed(const Letter& letter, const Pose& pose, float size) {
    const float half_advance = letter.glyph.advance * size / 2;
    const Vec2 middle = letter.origin + Vec2{half_advance, 0};
    const Vec2 slope{1, 2 * pose.bend * middle.x};
    const Vec2 direction = turned(slope * (1 / length(slope)), pose.axis);
    return {letter.glyph, pose.at(middle) - direction * half_advance, direction};
}

/// With the space after it, so that nothing slips between the letters of a name.
Rect room_for(const Letter& letter, const TextStyle& style, bool last) {
    const Rect body{{0, -cap_height}, {letter.glyph.advance + (last ? 0 : style.spacing), 0}};
    const Rect cell = turned_bounds(body, letter.direction * style.size).moved(letter.origin);
    return bounds_of(letter, style).with(cell.low).with(cell.high);
}

}  // namespace

Block set_block(std::string_view text, const TextStyle& style) {
    Block block{{style, {}, {}}};
    add_line(block, trim(text), 0);
    return block;
}

std::optional<Block> set_two_lines(std::string_view text, const TextStyle& style) {
    const std::size_t middle = text.size() / 2;
    const std::size_t before = text.rfind(' ', middle);
    const std::size_t after = text.find(' ', middle);
    const std::size_t cut = before == std::string_view::npos || after - middle < middle - before ? after : before;
    if (cut == std::string_view::npos) return std::nullopt;
    Block block{{style, {}, {}}};
    add_line(block, text.substr(0, cut), -style.size * leading / 2);
    add_line(block, text.substr(cut + 1), style.size * leading / 2);
    return block;
}

PageDraft::PageDraft(const MapScene& shown)
    : scene(shown),
      world(shown.world),
      view(shown.view),
      style(shown.style),
      unit(unit_for(view)),
      closeness(std::clamp(std::sqrt(view.scale / unit / close_scale), 1.0F, greatest_closeness)),
      page{{}, far_corner(view)},
      tiles_per_pixel_(1 / view.scale),
      grid_{view.size().width / bucket_side + 1, view.size().height / bucket_side + 1},
      taken_(grid_.area()),
      forces_(grid_.area()) {
    for (const Rect& rect : scene.forces) add(forces_, rect);
}

float PageDraft::clutter(const Block& block, const Pose& pose) const {
    constexpr Extent samples{16, 3};
    constexpr float road_weight = 2;
    constexpr float river_weight = 0.5F;
    constexpr float border_weight = 0.6F;
    constexpr float lake_weight = 0.15F;  // Lakes have little room for their own names.
    // In the ink look, a name takes the place of what is drawn there.
    const float peak_weight = style.look == Look::ink ? 0.9F : 0;
    const auto owner = owner_at(world, tile_at(pose.centre));
    const float wet = mean_over(block.half, samples, [&](Vec2 offset) { return is_wet(pose.at(offset)); });
    return 2 * std::min(wet, 1 - wet) + mean_over(block.half, samples, [&](Vec2 offset) {
               const Point tile = tile_at(pose.at(offset));
               const bool abroad = view.overlays.borders && owner && owner_at(world, tile).value_or(*owner) != owner;
               return (abroad ? border_weight : 0) + (world.terrain[tile] == Terrain::lake ? lake_weight : 0) +
                      (world.terrain[tile] == Terrain::mountain ? peak_weight : 0) +
                      (view.overlays.roads && world.road[tile] != 0 ? road_weight : 0) +
                      (view.overlays.rivers && world.river[tile] != 0 ? river_weight : 0);
           });
}

template <class Visit>
void PageDraft::for_each_bucket(const Rect& rect, Visit visit) const {
    const auto bucket_of = [this](Vec2 at) {
        return grid_.clamp({static_cast<int>(at.x) / bucket_side, static_cast<int>(at.y) / bucket_side});
    };
    const Point first = bucket_of(rect.low);
    const Point span = bucket_of(rect.high) - first;
    for_each_point({span.x + 1, span.y + 1}, [&](Point step) { visit(grid_.index(first + step)); });
}

void PageDraft::add(Buckets& buckets, const Rect& rect) const {
    for_each_bucket(rect, [&](int bucket) { buckets[bucket].push_back(rect); });
}

bool PageDraft::overlaps(const Buckets& buckets, const Rect& rect) const {
    bool found = false;
    for_each_bucket(rect, [&](int bucket) {
        found = found || any_of(buckets[bucket], [&](const Rect& other) { return other.overlaps(rect); });
    });
    return found;
}

bool PageDraft::place(const Block& block, const Pose& pose, Subject subject, int id, UnderForces under_forces) {
    const TextStyle& type = block.style;
    const auto room_of = [&](const Letter& letter) {
        return room_for(posed(letter, pose, type.size), type, &letter == &block.letters.back());
    };
    const bool is_place = subject == Subject::settlement || subject == Subject::site;
    const float clearance = is_place ? place_clearance : area_clearance;
    const auto has_room = [&](const Letter& letter) {
        const Rect room = room_of(letter);
        return is_free(room.grown(clearance * type.size)) && (is_place || scene.is_known(tile_at(room.centre()))) &&
               (under_forces == UnderForces::allowed || !is_under_forces(room));
    };
    if (block.letters.empty() || !all_of(block.letters, has_room)) return false;
    PlacedLabel label{{type, {}, block.lines}, subject, id};
    for (const Letter& letter : block.letters) {
        take(room_of(letter));
        label.letters.push_back(posed(letter, pose, type.size));
    }
    for (TypedLine& line : label.lines) {
        line.middle = pose.at(line.middle);
        line.direction = pose.axis;
    }
    layout.labels.push_back(std::move(label));
    return true;
}

bool PageDraft::place_best(std::vector<LabelSpot> candidates, Subject subject, int id) {
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const LabelSpot& a, const LabelSpot& b) { return a.merit > b.merit; });
    const auto place_any = [&](UnderForces under_forces) {
        return any_of(candidates, [&](const LabelSpot& spot) { return place_at(spot, subject, id, under_forces); });
    };
    return place_any(UnderForces::refused) || (!scene.forces.empty() && place_any(UnderForces::allowed));
}

bool PageDraft::place_at(const LabelSpot& spot, Subject subject, int id, UnderForces under_forces) {
    for (const float slide : {0.0F, -0.5F, 0.5F, -1.0F, 1.0F}) {
        Pose pose = spot.pose;
        pose.centre = pose.at({0, slide * spot.slack * spot.block->style.size});
        if (place(*spot.block, pose, subject, id, under_forces)) return true;
        if (spot.slack == 0) break;
    }
    return false;
}

}  // namespace realmgen
