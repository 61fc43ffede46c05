// The public way to draw a map, whole or piece by piece.
#include <utility>

#include "art/moment.hpp"
#include "art/tiles/tile_look.hpp"
#include "base/errors.hpp"
#include "formats/drawing/picture_choices.hpp"
#include "realmgen/pictures.hpp"
#include "render/artwork/rasterizer.hpp"
#include "render/compose/map_picture.hpp"
#include "render/film/replay.hpp"
#include "render/symbols/symbols.hpp"

namespace realmgen {

/// The world that was last drawn, in the form that was asked for. The next piece is likely to want the same.
struct Painter::Kept {
    explicit Kept(World world) : world_(std::move(world)) {}

    /// `campaign` may be null.
    static Result<Picture> draw(std::unique_ptr<Kept>& last, const World& world, const Campaign* campaign,
                                const DrawOptions& options);

private:
    void show(const WorldData& data, bool changed) {
        if (changed || &data != shown_) tiles_.reset();
        shown_ = &data;
    }

    void show_owners(const Campaign& campaign) {
        Moment now(campaign);
        const bool changed = !moment_ || !same_borders(*moment_, now);
        if (!redrawn_) redrawn_.emplace(data_of(world_));
        if (changed) redraw_borders(*redrawn_, moment_.emplace(std::move(now)));
        show(*redrawn_, changed);
    }

    void show_steps(int count) {
        const bool changed = !replay_ || count != steps_applied_;
        if (!replay_ || count < steps_applied_) {
            replay_.emplace(data_of(world_));
            steps_applied_ = 0;
        }
        for (; steps_applied_ < count; ++steps_applied_) replay_->apply(world_.recording()[steps_applied_]);
        show(replay_->so_far(), changed);
    }

    Image draw_bare(const Campaign* campaign, std::optional<int> steps, const PictureOptions& picture,
                    const View& view) {
        const Style& style = picture.style();
        if (steps) {
            show_steps(*steps);
        } else if (campaign != nullptr && (style.look == Look::tiles || view.overlays.borders)) {
            show_owners(*campaign);
        } else {
            show(data_of(world_), false);
        }
        if (style.look != Look::tiles) return rasterize(compose_land({*shown_, view, style}), picture.workers);
        if (!tiles_) tiles_.emplace(*shown_);
        return tiles_->draw(view, picture.workers);
    }

    World world_;
    const WorldData* shown_ = nullptr;
    std::optional<WorldData> redrawn_;
    std::optional<Moment> moment_;
    std::optional<Replay> replay_;
    int steps_applied_ = 0;
    std::optional<TileLook> tiles_;
};

namespace {

Status check_steps(const World& world, const Campaign* campaign, const DrawOptions& options) {
    if (!options.steps) return {};
    if (campaign != nullptr) return bad_input("steps is for a recorded world, not a campaign; draw its world");
    const int recorded = count_of(world.recording());
    if (recorded == 0) return bad_input("steps needs a world that was generated with a recording");
    if (*options.steps < 0 || *options.steps > recorded) return bad_input("steps must be from 0 to ", recorded);
    if (options.annotated) return bad_input("an unfinished world has no names to show; leave out steps or annotated");
    return {};
}

}  // namespace

Result<Picture> Painter::Kept::draw(std::unique_ptr<Kept>& last, const World& world, const Campaign* campaign,
                                    const DrawOptions& options) {
    const WorldData& data = data_of(world);
    MemoryHost host;
    const Result<PictureOptions> picture = checked_picture(data.extent, options, options.inputs, host);
    if (!picture) return picture.error();
    Result<View> view = frame_view(data.extent, *picture, picture_limits);
    if (!view) return view.error();
    view->town_art = options.town_art;
    if (const Status sound = check_steps(world, campaign, options); !sound) return sound.error();
    if (options.annotated) {
        const Result<Image> whole = draw_map(world, campaign, *picture, *view);
        if (!whole) return whole.error();
        return picture_of(*whole);
    }
    if (picture->hex) return bad_input("hexes are drawn as whole pictures, which do not fit together; add annotated");
    if (alters_world(*picture)) {
        if (options.steps) return bad_input("steps cannot be had with a players' copy, or with a style's own nations");
        const Result<Shown> shown = select_shown(world, campaign, *picture);
        if (!shown) return shown.error();
        return picture_of(
            rasterize(compose_land(scene_of(*shown, *picture, *view), picture->workers), picture->workers));
    }
    // It is put back only after a success, so that running out of memory leaves nothing half changed.
    std::unique_ptr<Kept> kept = std::move(last);
    if (!kept || &data_of(kept->world_) != &data) kept = std::make_unique<Kept>(world);
    const Image image = kept->draw_bare(campaign, options.steps, *picture, *view);
    last = std::move(kept);
    return picture_of(image);
}

Painter::Painter() = default;
Painter::Painter(Painter&& other) noexcept = default;
Painter& Painter::operator=(Painter&& other) noexcept = default;
Painter::~Painter() = default;

Result<Picture> Painter::draw(const World& world, const DrawOptions& options) {
    return Kept::draw(kept_, world, nullptr, options);
}

Result<Picture> Painter::draw(const Campaign& campaign, const DrawOptions& options) {
    return Kept::draw(kept_, campaign.world(), &campaign, options);
}

Result<Picture> draw_site_symbol(std::string_view kind, int size) {
    constexpr int least = 12;
    constexpr int most = 1024;
    if (size < least || size > most)
        return bad_input("the size must be from ", least, " to ", most, " pixels, not ", size);
    Brush brush(Extent{size, size});
    draw_symbol(brush, built_in_style(Look::atlas), site_symbol(brush.page().centre(), brush.page().width(), kind));
    return picture_of(rasterize_clear(std::move(brush).finish()));
}

}  // namespace realmgen
