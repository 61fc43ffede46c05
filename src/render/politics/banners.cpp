#include "render/politics/banners.hpp"

#include <algorithm>
#include <array>
#include <numbers>

#include "art/heraldry/shield.hpp"
#include "base/lists.hpp"
#include "render/style/inks.hpp"

namespace realmgen {
namespace {

constexpr Rgba siege_red{200, 28, 20};
constexpr Rgba bandit_black{30, 28, 30};
constexpr Rgba warband_white{255, 255, 255};

/// In heights of the pole, from its foot: a flag with a swallow's tail.
constexpr std::array<Vec2, 6> flag_shape{
    {{0, -0.95F}, {0.72F, -0.95F}, {0.54F, -0.72F}, {0.72F, -0.49F}, {0, -0.49F}, {0, -0.95F}}};

// With their outlines, from the foot and in their own heights.
constexpr Rect pole_room{{-0.1F, -1.1F}, {0.1F, 0.1F}};
constexpr Rect flag_room{{0, -1.02F}, {0.8F, -0.42F}};
constexpr Rect wagon_room{{-0.6F, -1}, {0.6F, 0.05F}};

struct Banner {
    Vec2 foot;
    float height = 0;
    Rgba color;
    const Arms* arms = nullptr;
};

/// The height of a middling army's banner, in pixels: about that of a capital's symbol, or of two tiles close up.
float usual_height(const View& view) {
    constexpr float share_of_picture = 1.0F / 48;
    constexpr float least = 20;
    constexpr float most = 46;
    constexpr float tiles = 2;
    constexpr float close_up_share = 1.0F / 20;
    const auto side = static_cast<float>(std::max(view.size().width, view.size().height));
    return std::max(std::clamp(side * share_of_picture, least, most),
                    std::min(view.scale * tiles, side * close_up_share));
}

Vec2 position_of(const Army& army, const View& view) {
    constexpr float whole_step = 1000;
    const Vec2 here = view.centre_of(army.at);
    return here + (view.centre_of(army.next) - here) * (static_cast<float>(army.progress) / whole_step);
}

Banner banner_of(const Army& army, const Moment& moment, const View& view) {
    constexpr float middling_troops = 1000;
    constexpr float swell = 0.35F;
    constexpr float smallest = 0.55F;
    constexpr float largest = 1.8F;
    const float growth = std::pow(static_cast<float>(army.troops.total()) / middling_troops, swell);
    const Rgba free_color = army.bandits ? bandit_black : warband_white;
    return {position_of(army, view), usual_height(view) * std::clamp(growth, smallest, largest),
            army.nation == no_id ? free_color : ink_of(moment.realms[army.nation].color)};
}

/// Armies that share a camp stand in a row, so that none is hidden.
void spread_out(std::vector<Banner>& banners) {
    constexpr float gap = 0.3F;  // In heights.
    constexpr int longest_row = 6;
    for (auto banner = banners.begin(); banner != banners.end(); ++banner) {
        const float room = banner->height * gap;
        const auto crowds = [&](const Banner& other) { return length(other.foot - banner->foot) < room; };
        for (int place = 0; place < longest_row && std::any_of(banners.begin(), banner, crowds); ++place) {
            banner->foot = banner->foot + Vec2{room, room / 2};
        }
    }
}

/// The nation's colour stays in view around the shield, which is too small to read on a lesser banner.
void hang_arms(Brush& brush, const Banner& banner) {
    constexpr int least_legible = 11;
    const auto height = static_cast<int>(banner.height * 0.42F);
    if (banner.arms == nullptr || height < least_legible) return;
    const auto shield = std::make_shared<const Image>(draw_shield(*banner.arms, height));
    brush.inset({shield}, rect_of({floor_of(banner.foot + Vec2{0.09F, -0.91F} * banner.height), shield->extent()}));
}

/// A covered wagon.
void draw_wagon(Brush& brush, const Style& style, Vec2 foot, float size) {
    constexpr std::array<Vec2, 7> cover{{{-0.5F, -0.3F},
                                         {-0.52F, -0.72F},
                                         {-0.3F, -0.9F},
                                         {0.3F, -0.9F},
                                         {0.52F, -0.72F},
                                         {0.5F, -0.3F},
                                         {-0.5F, -0.3F}}};
    std::array outline = cover;
    for (Vec2& corner : outline) corner = foot + corner * size;
    const auto wheels = [&](float radius, Rgba color) {
        for (const float side : {-0.3F, 0.3F}) brush.disc(foot + Vec2{side, -0.18F} * size, radius * size);
        brush.paint(color);
    };
    brush.polyline(outline, std::max(size / 7, 1.5F));
    brush.paint(style[Hue::ink]);
    brush.polygon(outline);
    brush.paint(style.highlight());
    wheels(0.22F, style[Hue::ink]);
    wheels(0.11F, style[Hue::gold]);
}

void draw_banner(Brush& brush, const Style& style, const Banner& banner) {
    const float stroke = std::max(banner.height / 26, 1.0F);
    const Vec2 top = banner.foot - Vec2{0, banner.height};
    std::array flag = flag_shape;
    for (Vec2& corner : flag) corner = banner.foot + corner * banner.height;
    const auto outline = [&](float margin, Rgba color) {
        brush.polyline(flag, 2 * stroke + margin);
        brush.line(banner.foot, top, 1.5F * stroke + margin);
        brush.disc(top, 2 * stroke + margin / 2);
        brush.disc(banner.foot, 1.8F * stroke + margin / 2);
        brush.paint(color);
    };
    outline(2 * stroke, style.highlight());
    outline(0, style[Hue::ink]);
    brush.polygon(flag);
    brush.paint(banner.color);
    brush.disc(top, 1.2F * stroke);
    brush.paint(style[Hue::gold]);
}

/// A ring of red stakes that point inward.
void draw_siege(Brush& brush, const Style& style, Vec2 centre, float radius) {
    constexpr int stakes = 12;
    const auto ring = [&](float margin, Rgba color) {
        for (int stake = 0; stake < stakes; ++stake) {
            const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(stake) / stakes;
            const Vec2 out = Vec2{std::cos(angle), std::sin(angle)} * radius;
            brush.tapered({centre + out, centre + out * 0.68F}, {radius * 0.26F + margin, margin});
        }
        brush.paint(color);
    };
    ring(std::max(radius / 9, 2.0F), style.highlight());
    ring(0, style.is_monochrome() ? style[Hue::ink] : siege_red);
}

/// Where all that is in view stands in the picture.
struct Muster {
    Muster(const View& view, const Moment& moment);

    float siege_radius;
    float wagon_size;
    std::vector<Vec2> sieges;
    std::vector<Vec2> wagons;
    std::vector<Banner> banners;  ///< The nearest last, so that they go over those behind.
};

Muster::Muster(const View& view, const Moment& moment)
    : siege_radius(usual_height(view) * 0.7F), wagon_size(usual_height(view) * 0.36F) {
    for (const Point seat : moment.sieges) {
        if (view.shows(seat)) sieges.push_back(view.centre_of(seat));
    }
    for (std::size_t index = 0; index < moment.armies.size(); ++index) {
        const Army& army = moment.armies[index];
        if (!view.shows(army.at)) continue;
        if (army.role != Role::caravan) {
            banners.push_back(banner_of(army, moment, view));
            if (moment.arms[index]) banners.back().arms = &*moment.arms[index];
        } else if (army.next != army.at) {
            // One that stands at a market would only hide the town.
            wagons.push_back(position_of(army, view));
        }
    }
    spread_out(banners);
    sort_stably(banners, [](const Banner& a, const Banner& b) { return a.foot.y < b.foot.y; });
}

}  // namespace

void draw_forces(Brush& brush, const Style& style, const View& view, const Moment& moment) {
    const Muster muster(view, moment);
    brush.start_layer("Armies");
    for (const Vec2 centre : muster.sieges) draw_siege(brush, style, centre, muster.siege_radius);
    for (const Vec2 foot : muster.wagons) draw_wagon(brush, style, foot, muster.wagon_size);
    for (const Banner& banner : muster.banners) {
        draw_banner(brush, style, banner);
        if (!style.is_monochrome()) hang_arms(brush, banner);
    }
}

std::vector<Rect> room_of_forces(const View& view, const Moment& moment) {
    const Muster muster(view, moment);
    std::vector<Rect> room;
    const auto add = [&](Rect shape, Vec2 origin, float size) {
        room.push_back({origin + shape.low * size, origin + shape.high * size});
    };
    for (const Vec2 centre : muster.sieges) add({{-1, -1}, {1, 1}}, centre, muster.siege_radius);
    for (const Vec2 foot : muster.wagons) add(wagon_room, foot, muster.wagon_size);
    for (const Banner& banner : muster.banners) {
        for (const Rect& part : {pole_room, flag_room}) add(part, banner.foot, banner.height);
    }
    return room;
}

}  // namespace realmgen
