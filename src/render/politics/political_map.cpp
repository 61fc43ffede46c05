#include "render/politics/political_map.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "render/lettering/inks.hpp"
#include "render/lettering/text.hpp"
#include "render/politics/banners.hpp"

namespace realmgen {
namespace {

constexpr int most_scenes = 160;
constexpr int scene_centiseconds = 30;
constexpr int first_centiseconds = 150;
constexpr int last_centiseconds = 400;

void draw_share(Image& image, Brush& brush, const Realm& realm, Box box) {
    constexpr int light = 135;
    const Rgba color = ink_of(realm.color);
    paint(image, {box.corner + Point{0, 1}, {box.size.width - 1, box.size.height - 1}}, color);
    const auto height = static_cast<float>(box.size.height);
    const TextStyle style{
        .size = height * 0.7F, .color = luma_of(color) > light ? dark_ink : paper_white, .weight = 0.2F};
    for (const std::string& text : {concat(realm.name, " ", realm.settlements), realm.name}) {
        const float spare = static_cast<float>(box.size.width) - measure_text(text, style);
        if (spare < height / 4) continue;
        const Vec2 pen{static_cast<float>(box.corner.x) + spare / 2, static_cast<float>(box.corner.y) + height * 0.75F};
        return draw_text(brush, text, pen, style);
    }
}

/// The map above a bar that the nations share as they do the settlements.
Image with_balance(const Image& map, const Moment& moment) {
    const Extent size = map.extent();
    const int bar = std::clamp(size.width / 40, 18, 48);
    Image image({size.width, size.height + bar});
    std::copy(map.values().begin(), map.values().end(), &image[0]);
    paint(image, {{0, size.height}, {size.width, bar}}, dark_ink);
    Brush brush(image);
    std::int64_t counted = 0;
    int left = 0;
    for (const Realm& realm : moment.realms) {
        if (!realm.alive) continue;
        counted += realm.settlements;
        const auto right = static_cast<int>(counted * (size.width + 1) / count_of(moment.owners));
        draw_share(image, brush, realm, {{left, size.height}, {right - left, bar}});
        left = right;
    }
    return image;
}

std::string wars_of(const Campaign& campaign, const Moment& moment) {
    std::string wars;
    for (NationId one = 0; one < count_of(moment.realms); ++one) {
        for (NationId other = one + 1; other < count_of(moment.realms); ++other) {
            if (campaign.relation(one, other)->stance != Stance::war) continue;
            wars +=
                concat(wars.empty() ? "At war: " : "; ", moment.realms[one].name, " and ", moment.realms[other].name);
        }
    }
    return wars.empty() ? "At peace" : wars;
}

}  // namespace

Image draw_political_map(const Campaign& campaign, const PictureOptions& options, const View& view) {
    const Moment moment(campaign);
    WorldData world = data_of(campaign.world());
    redraw_borders(world, moment);
    Image map = draw_picture(world, options, view);
    if (options.raw) return map;
    draw_forces(map, view, moment);
    if (!view.overlays.legend) return map;
    map = with_balance(map, moment);
    return with_caption(map, moment.season, concat("Day ", moment.day, ". ", wars_of(campaign, moment), "."), 0);
}

TimeLapse::TimeLapse(const Campaign& campaign) { scenes_.push_back({Moment(campaign), {}}); }

void TimeLapse::hear(const Event& event) {
    if (event.notable) news_ = event.text;
}

void TimeLapse::watch(const Campaign& campaign) {
    if (campaign.day() < scenes_.back().moment.day + days_apart_) return;
    scenes_.push_back({Moment(campaign), news_});
    if (count_of(scenes_) <= most_scenes) return;
    const int first_day = scenes_.front().moment.day;
    days_apart_ *= 2;
    std::erase_if(scenes_, [&](const Scene& scene) { return (scene.moment.day - first_day) % days_apart_ != 0; });
}

void TimeLapse::play(const Campaign& campaign, const PictureOptions& options, View view, const FrameSink& sink) const {
    // Panels would jump about as borders move, and the bar names the nations.
    view.overlays.legend = false;
    const int first_day = scenes_.front().moment.day;
    const auto days = static_cast<float>(std::max(campaign.day() - first_day, 1));
    WorldData world = data_of(campaign.world());
    Image ground;
    const Moment* drawn = nullptr;
    const auto show = [&](const Scene& scene, int centiseconds) {
        const Moment& moment = scene.moment;
        if (drawn == nullptr || !same_borders(*drawn, moment)) {
            redraw_borders(world, moment);
            ground = draw_picture(world, options, view);
            drawn = &moment;
        }
        Image map(ground);
        draw_forces(map, view, moment);
        const float progress = static_cast<float>(moment.day - first_day) / days;
        sink(with_caption(with_balance(map, moment), moment.season, scene.news, progress), centiseconds);
    };
    for (const Scene& scene : scenes_) {
        if (scene.moment.day < campaign.day()) show(scene, drawn == nullptr ? first_centiseconds : scene_centiseconds);
    }
    show({Moment(campaign), news_}, last_centiseconds);
}

}  // namespace realmgen
