#include "art/heraldry/shield.hpp"

#include <array>
#include <cmath>

#include "art/framing.hpp"
#include "art/heraldry/charges.hpp"
#include "base/errors.hpp"
#include "campaign/campaign_access.hpp"
#include "realmgen/art.hpp"

namespace realmgen {
namespace {

constexpr float shield_top = -1;
constexpr float shield_point = 1.4F;
constexpr Rgba outline_ink{38, 30, 28};

Rgba paint_of(Tincture tincture) {
    constexpr std::array<Rgba, 7> paints{
        {{240, 192, 58}, {244, 242, 234}, {190, 38, 40}, {36, 82, 166}, {34, 122, 66}, {40, 38, 42}, {112, 50, 132}}};
    return paints[static_cast<std::size_t>(tincture)];
}

bool ordinary_covers(Ordinary ordinary, Vec2 at, bool is_charged) {
    // One that bears charges is drawn wider, to make room for them.
    const float half = is_charged ? 0.36F : 0.25F;
    const float slanted = half * 1.45F;
    switch (ordinary) {
        case Ordinary::none: return false;
        case Ordinary::chief: return at.y < -0.35F;
        case Ordinary::fess: return std::abs(at.y - 0.03F) < half;
        case Ordinary::pale: return std::abs(at.x) < half + 0.03F;
        case Ordinary::bend: return std::abs(at.y - at.x) < slanted;
        case Ordinary::chevron: return std::abs(at.y + 0.2F - std::abs(at.x)) < slanted;
        case Ordinary::cross: return std::min(std::abs(at.x), std::abs(at.y + 0.05F)) < half * 0.85F;
        case Ordinary::saltire: return std::abs(std::abs(at.y) - std::abs(at.x)) < slanted * 0.8F;
    }
    return false;
}

struct Placing {
    float size = 0;
    std::array<Vec2, 4> centres{};
};

Placing place_charges(const Arms& arms) {
    const bool on = arms.charges_on_ordinary;
    // clang-format off
    switch (arms.ordinary) {
        case Ordinary::none: return arms.charge_count == 1 ? Placing{0.7F, {{{0, 0}}}} : Placing{0.36F, {{{-0.47F, -0.47F}, {0.47F, -0.47F}, {0, 0.55F}}}};
        case Ordinary::chief: return on ? Placing{0.24F, {{{-0.6F, -0.66F}, {0, -0.66F}, {0.6F, -0.66F}}}} : Placing{0.55F, {{{0, 0.38F}}}};
        case Ordinary::fess: return on ? Placing{0.26F, {{{-0.6F, 0.03F}, {0, 0.03F}, {0.6F, 0.03F}}}} : Placing{0.28F, {{{-0.5F, -0.6F}, {0.5F, -0.6F}, {0, 0.72F}}}};
        case Ordinary::pale: return on ? Placing{0.28F, {{{0, -0.6F}, {0, 0.08F}, {0, 0.76F}}}} : Placing{0.27F, {{{-0.62F, -0.15F}, {0.62F, -0.15F}}}};
        case Ordinary::bend: return on ? Placing{0.24F, {{{-0.56F, -0.56F}, {-0.04F, -0.04F}, {0.48F, 0.48F}}}} : Placing{0.29F, {{{0.52F, -0.52F}, {-0.38F, 0.55F}}}};
        case Ordinary::chevron: return on ? Placing{0.22F, {{{-0.52F, 0.32F}, {0, -0.2F}, {0.52F, 0.32F}}}} : Placing{0.26F, {{{-0.6F, -0.6F}, {0.6F, -0.6F}, {0, 0.78F}}}};
        case Ordinary::cross: return on ? Placing{0.3F, {{{0, -0.05F}}}} : Placing{0.21F, {{{-0.58F, -0.62F}, {0.58F, -0.62F}, {-0.5F, 0.46F}, {0.5F, 0.46F}}}};
        case Ordinary::saltire: return on ? Placing{0.3F, {{{0, 0}}}} : Placing{0.19F, {{{0, -0.7F}, {-0.7F, 0}, {0.7F, 0}, {0, 0.78F}}}};
    }
    // clang-format on
    return {};
}

/// How far inside a heater shield a place is: straight sides, and two arcs that meet in the point.
float depth_in_shield(Vec2 at) {
    constexpr float radius = 1.48F;
    const float side = at.y < 0 ? 1 - std::abs(at.x) : radius - length({std::abs(at.x) + radius - 1, at.y});
    return std::min(side, at.y - shield_top);
}

/// x runs from -1 to 1, and y from the shield's top to its point.
Rgba tincture_at(const Arms& arms, Vec2 place) {
    const Placing placing = place_charges(arms);
    for (int index = 0; index < arms.charge_count; ++index) {
        if (charge_covers(arms.charge, (place - placing.centres[index]) * (1 / placing.size)))
            return paint_of(arms.charge_tincture);
    }
    return paint_of(ordinary_covers(arms.ordinary, place, arms.charges_on_ordinary) ? arms.ordinary_tincture
                                                                                    : arms.field);
}

}  // namespace

Image draw_shield(const Arms& arms, int height) {
    static constexpr int samples = 4;
    Image image(Extent{(height * 5 + 3) / 6, height});
    const float unit = (shield_point - shield_top) / static_cast<float>(height);
    const float edge = std::max(0.045F, unit * 0.9F);
    for_each_point(image.extent(), [&](Point pixel) {
        std::array<int, 4> sums{};
        for_each_point({samples, samples}, [&](Point sample) {
            const auto along = [](int whole, int part) {
                return static_cast<float>(whole) + (static_cast<float>(part) + 0.5F) / samples;
            };
            const Vec2 at{(along(pixel.x, sample.x) - static_cast<float>(image.extent().width) / 2) * unit,
                          shield_top + along(pixel.y, sample.y) * unit};
            const float depth = depth_in_shield(at);
            if (depth < 0) return;
            const auto light = static_cast<int>(-14 * (at.x + at.y));
            const Rgba lit = mix(tincture_at(arms, at), light > 0 ? Rgba{255, 255, 255} : outline_ink, std::abs(light));
            const Rgba color = depth < edge ? outline_ink : lit;
            sums = {sums[0] + color.red, sums[1] + color.green, sums[2] + color.blue, sums[3] + 1};
        });
        const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / std::max(sums[3], 1)); };
        image[pixel] = {mean(sums[0]), mean(sums[1]), mean(sums[2]),
                        static_cast<std::uint8_t>(255 * sums[3] / (samples * samples))};
    });
    return image;
}

Result<Picture> draw_arms(const Campaign& campaign, HouseId house, int height) {
    constexpr int least = 8;
    constexpr int most = 1024;
    const std::vector<House>& houses = CampaignAccess::state(campaign).houses;
    if (house < 0 || house >= count_of(houses))
        return bad_input("there is no house ", house, "; the campaign has ", houses.size());
    if (height < least || height > most)
        return bad_input("the height must be from ", least, " to ", most, " pixels, not ", height);
    return picture_of(draw_shield(houses[house].arms, height));
}

}  // namespace realmgen
