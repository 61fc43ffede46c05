// The bare map as pixels, for programs that draw it piece by piece.
#include "call.hpp"
#include "render/atlas/atlas_look.hpp"
#include "render/film/replay.hpp"
#include "render/politics/moment.hpp"
#include "render/tiles/tile_look.hpp"

namespace realmgen::js {
namespace {

/// The world that was last drawn, in the form that was asked for. The next piece is likely to want the same.
class Scene {
public:
    explicit Scene(World world) : world_(std::move(world)), shown_(&data_of(world_)) {}

    bool is_of(const World& world) const { return &data_of(world) == &data_of(world_); }

    void show_finished() { show(data_of(world_), false); }

    void show_owners(const Campaign& campaign) {
        const Moment now(campaign);
        const bool changed = !moment_ || !same_borders(*moment_, now);
        if (!redrawn_) redrawn_.emplace(data_of(world_));
        if (changed) redraw_borders(*redrawn_, moment_.emplace(now));
        show(*redrawn_, changed);
    }

    void show_steps(std::span<const RecordedStep> steps) {
        const bool changed = !replay_ || steps.size() != steps_applied_;
        if (!replay_ || steps.size() < steps_applied_) {
            replay_.emplace(data_of(world_), View{});
            steps_applied_ = 0;
        }
        for (; steps_applied_ < steps.size(); ++steps_applied_) replay_->apply(steps[steps_applied_]);
        show(replay_->so_far(), changed);
    }

    Image draw(Look look, const View& view) {
        if (look == Look::atlas) return draw_atlas_look(*shown_, view);
        if (!tiles_) tiles_.emplace(*shown_);
        return tiles_->draw(view);
    }

private:
    void show(const WorldData& data, bool changed) {
        if (changed || &data != shown_) tiles_.reset();
        shown_ = &data;
    }

    World world_;
    const WorldData* shown_;
    std::optional<WorldData> redrawn_;
    std::optional<Moment> moment_;
    std::optional<Replay> replay_;
    std::size_t steps_applied_ = 0;
    std::optional<TileLook> tiles_;
};

std::optional<Scene>& last_scene() {
    static std::optional<Scene> scene;
    return scene;
}

std::span<const RecordedStep> first_steps(const Arguments& arguments, int count) {
    const auto* open = std::get_if<OpenWorld>(&object_of(arguments));
    if (open == nullptr || !open->recording) throw bad_input("steps needs a world that was generated with record");
    if (count < 0 || count > count_of(*open->recording))
        throw bad_input("steps must be from 0 to ", open->recording->size());
    return std::span(*open->recording).first(count);
}

void draw_map(const Arguments& arguments, JsonWriter& json) {
    const auto [world, campaign] = map_of(arguments);
    const Arguments options = arguments.object("options");
    options.allow_only({"look", "scale", "crop", "show", "steps", "settlements"});
    const Extent map = data_of(world).extent;
    const PictureOptions picture = picture_of(options, map);
    View view = take(frame_view(map, picture, picture_limits));
    view.overlays.town_art = !options.has("settlements") || options.flag("settlements");

    std::optional<Scene>& scene = last_scene();
    if (!scene || !scene->is_of(world)) scene.emplace(world);
    if (options.has("steps")) {
        scene->show_steps(first_steps(arguments, options.whole("steps")));
    } else if (campaign != nullptr && (picture.look == Look::tiles || view.overlays.borders)) {
        scene->show_owners(*campaign);
    } else {
        scene->show_finished();
    }
    const auto image = std::make_shared<Image>(scene->draw(picture.look, view));
    json.key("width").value(image->extent().width);
    json.key("height").value(image->extent().height);
    write_array(json.key("pixels"), std::as_bytes(image->values()));
    hold(image);
}

}  // namespace

void forget_art(const World& world) {
    if (last_scene() && last_scene()->is_of(world)) last_scene().reset();
}

Calls art_calls() { return {{"draw", draw_map}}; }

}  // namespace realmgen::js
