#include "art/heraldry/charges.hpp"

#include <array>
#include <cmath>
#include <span>

namespace realmgen {
namespace {

/// Most figures are the same on both sides, so each outline is its right half, from top to bottom.
bool is_in_mirrored(std::span<const Vec2> outline, Vec2 place) {
    bool is_inside = false;
    for (std::size_t corner = 1; corner < outline.size(); ++corner) {
        const Vec2 from = outline[corner - 1];
        const Vec2 to = outline[corner];
        if ((from.y > place.y) == (to.y > place.y)) continue;
        if (std::abs(place.x) < from.x + (to.x - from.x) * (place.y - from.y) / (to.y - from.y)) is_inside = !is_inside;
    }
    return is_inside;
}

bool is_in_disc(Vec2 place, Vec2 centre, float radius) { return length(place - centre) < radius; }

// clang-format off
constexpr auto star = std::to_array<Vec2>({{0, -1}, {0.25F, -0.28F}, {1, -0.27F}, {0.4F, 0.19F}, {0.62F, 0.92F}, {0, 0.48F}});
constexpr auto tower = std::to_array<Vec2>({{0, -0.95F}, {0.15F, -0.95F}, {0.15F, -0.68F}, {0.38F, -0.68F}, {0.38F, -0.95F}, {0.68F, -0.95F},
    {0.68F, -0.45F}, {0.46F, -0.28F}, {0.54F, 0.7F}, {0.74F, 0.76F}, {0.74F, 0.95F}, {0.2F, 0.95F}, {0.2F, 0.45F}, {0.12F, 0.32F}, {0, 0.28F}});
constexpr auto crown = std::to_array<Vec2>({{0, -0.62F}, {0.36F, 0.02F}, {0.86F, -0.44F}, {0.68F, 0.38F}, {0, 0.38F}});
constexpr auto sword = std::to_array<Vec2>({{0, -1.1F}, {0.17F, -0.8F}, {0.17F, 0.36F}, {0.56F, 0.3F}, {0.56F, 0.56F}, {0.11F, 0.56F}, {0.11F, 0.9F}, {0, 0.9F}});
constexpr auto fish_fins = std::to_array<Vec2>({{0, -0.3F}, {0.66F, 0.12F}, {0.14F, 0.2F}, {0.12F, 0.55F}, {0.5F, 1}, {0, 0.82F}});
constexpr auto heart_point = std::to_array<Vec2>({{0, -0.4F}, {0.76F, 0.02F}, {0, 0.92F}});
// clang-format on

}  // namespace

bool charge_covers(Charge charge, Vec2 place) {
    const Vec2 right{std::abs(place.x), place.y};
    switch (charge) {
        case Charge::none: return false;
        case Charge::roundel: return is_in_disc(place, {}, 0.82F);
        case Charge::lozenge: return right.x / 0.72F + std::abs(place.y) < 1;
        case Charge::star: return is_in_mirrored(star, place);
        case Charge::crescent: return is_in_disc(place, {0, -0.05F}, 0.92F) && !is_in_disc(place, {0, -0.38F}, 0.68F);
        case Charge::tower:
            return is_in_mirrored(tower, place) && !(right.x < 0.07F && place.y > -0.35F && place.y < 0);
        case Charge::crown:
            return is_in_mirrored(crown, place) || (right.x < 0.72F && place.y > 0.47F && place.y < 0.72F) ||
                   is_in_disc(right, {0, -0.66F}, 0.17F) || is_in_disc(right, {0.86F, -0.48F}, 0.15F);
        case Charge::sword: return is_in_mirrored(sword, place) || is_in_disc(place, {0, 0.94F}, 0.18F);
        case Charge::fish:
            return (is_in_disc(right, {-0.62F, -0.2F}, 1.02F) && !is_in_disc(place, {-0.08F, -0.62F}, 0.09F)) ||
                   is_in_mirrored(fish_fins, place);
        case Charge::heart: return is_in_disc(right, {0.42F, -0.32F}, 0.48F) || is_in_mirrored(heart_point, place);
        case Charge::ring: return is_in_disc(place, {}, 0.86F) && !is_in_disc(place, {}, 0.5F);
    }
    return false;
}

}  // namespace realmgen
