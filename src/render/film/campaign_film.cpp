#include "render/film/campaign_film.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/name_index.hpp"
#include "render/artwork/rasterizer.hpp"
#include "render/caption.hpp"
#include "render/compose/map_picture.hpp"
#include "render/politics/balance_bar.hpp"
#include "render/politics/banners.hpp"
#include "render/style/inks.hpp"

namespace realmgen {
namespace {

constexpr int most_scenes = 160;

// In hundredths of a second.
constexpr int first_pause = 150;
constexpr int usual_pause = 20;
constexpr int turning_point_pause = 90;
constexpr int last_pause = 400;

/// Of all that happens between two frames, these are what explains the map.
constexpr auto turning_points = std::to_array<std::string_view>(
    {"war_declared", "peace_made", "nation_fell", "nation_split", "succession_war", "horde_risen"});

/// In a small frame, the names of villages and landmarks would bury the armies.
void drop_small_names(WorldData& world) {
    world.features.clear();
    for (River& river : world.rivers) river.name.clear();
    for (Settlement& settlement : world.settlements) {
        if (!is_seat(settlement)) settlement.name.clear();
    }
}

/// A frame passes too quickly to trace a border, so each nation's land is washed in its colour.
void wash_nations(Image& image, const WorldData& world, const View& view) {
    constexpr int opacity = 64;
    constexpr int ink_luma = 70;  // What is darker is lettering or an outline, and stays crisp.
    for_each_point(image.extent(), [&](Point pixel) {
        const Vec2 place = view.to_map({static_cast<float>(pixel.x) + 0.5F, static_cast<float>(pixel.y) + 0.5F});
        const Point tile{static_cast<int>(place.x), static_cast<int>(place.y)};
        if (!world.extent.contains(tile) || is_water(world.terrain[tile]) || luma_of(image[pixel]) < ink_luma) return;
        if (const auto owner = owner_at(world, tile))
            image[pixel] = mix(image[pixel], ink_of(world.nations[*owner].color), opacity);
    });
}

/// True for the names of sites. The others are there since a site's name may be a part of theirs.
NameIndex<bool> secret_names(const World& world, std::span<const Realm> realms) {
    NameIndex<bool> names;
    for (const Realm& realm : realms) names.add(realm.name, false);
    for (const Settlement& place : world.settlements()) names.add(place.name, false);
    for (const Site& site : world.sites()) names.add(site.name, true);
    return names;
}

bool tells_a_secret(std::string_view text, const NameIndex<bool>& secrets) {
    while (!text.empty()) {
        if (secrets.take_from(text).second) return true;
    }
    return false;
}

/// Draws the map under the armies anew only when it has changed.
class Backcloth {
public:
    Backcloth(const Campaign& campaign, const PictureOptions& options, const View& view)
        : campaign_(campaign), options_(options), view_(view) {}

    const std::shared_ptr<const Image>& at(const Moment& moment) {
        if (drawn_ && same_borders(*drawn_, moment)) return image_;
        if (!drawn_ || drawn_->world_revision != moment.world_revision) {
            const Result<World> then = campaign_.world_on(moment.day);
            world_ = WorldData(data_of(then ? *then : campaign_.world()));
            alter_world(world_, options_);
            if (is_small()) drop_small_names(world_);
        }
        redraw_borders(world_, moment);
        Brush brush(view_.size());
        draw_annotated_map(brush, {world_, view_, options_.style()}, options_);
        Image image = rasterize(std::move(brush).finish(), options_.workers);
        if (is_small() && view_.overlays.borders && !options_.raw && !options_.style().is_monochrome())
            wash_nations(image, world_, view_);
        image_ = std::make_shared<const Image>(std::move(image));
        drawn_ = moment;
        return image_;
    }

private:
    /// With larger tiles, the look's own bands and names are clear, and a wash would show the tiles' corners.
    bool is_small() const {
        constexpr float roomy_scale = 7;
        return view_.scale < roomy_scale;
    }

    const Campaign& campaign_;
    WorldData world_;
    PictureOptions options_;
    View view_;
    std::optional<Moment> drawn_;
    std::shared_ptr<const Image> image_;
};

}  // namespace

CampaignFilm::CampaignFilm(const Campaign& campaign) { scenes_.push_back({Moment(campaign), {}}); }

void CampaignFilm::hear(const Event& event) {
    if (!event.notable) return;
    headlines_.notable = event.text;
    if (std::find(turning_points.begin(), turning_points.end(), event.type) != turning_points.end())
        headlines_.turning_point = headlines_.notable;
}

void CampaignFilm::watch(const Campaign& campaign) {
    if (!is_due(campaign)) return;
    scenes_.push_back({Moment(campaign), headlines_});
    if (count_of(scenes_) <= most_scenes) return;
    const int first_day = scenes_.front().moment.day;
    days_apart_ *= 2;
    std::erase_if(scenes_, [&](const Scene& scene) { return (scene.moment.day - first_day) % days_apart_ != 0; });
}

void CampaignFilm::play(const Campaign& campaign, const PictureOptions& options, View view, FrameSink sink) const {
    // Panels would jump about as borders move, and the bar names the nations.
    view.overlays.legend = false;
    Backcloth backcloth(campaign, options, view);
    const int first_day = scenes_.front().moment.day;
    const auto days = static_cast<float>(std::max(campaign.day() - first_day, 1));
    const Moment last(campaign);
    const NameIndex<bool> secrets =
        options.overlays.sites ? NameIndex<bool>() : secret_names(campaign.world(), last.realms);
    const auto show = [&](Moment moment, std::string_view news, int pause) {
        const Style& style = options.style();
        alter_moment(moment, options);
        if (tells_a_secret(news, secrets)) news = {};
        Brush brush(backcloth.at(moment));
        draw_forces(brush, style, view, moment);
        add_balance(brush, style, moment);
        add_caption(brush, style, moment.season, news, static_cast<float>(moment.day - first_day) / days);
        sink(std::move(brush).finish(), pause);
    };
    std::string_view told;
    for (const auto& [moment, headlines] : scenes_) {
        if (moment.day == campaign.day()) break;
        if (std::exchange(told, headlines.turning_point) != headlines.turning_point) {
            show(moment, headlines.turning_point, turning_point_pause);
        } else {
            show(moment, headlines.notable, moment.day == first_day ? first_pause : usual_pause);
        }
    }
    show(last, headlines_.notable, last_pause);
}

}  // namespace realmgen
