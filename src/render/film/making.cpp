#include "render/film/making.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "realmgen/generate.hpp"
#include "render/caption.hpp"
#include "render/compose/map_picture.hpp"
#include "render/film/replay.hpp"
#include "render/lettering/layout.hpp"

namespace realmgen {
namespace {

/// How the steps of one stage are shared between frames. Times are in hundredths of a second.
struct Pace {
    int most_frames;
    int each;
    int last;
};

Pace pace_of(const RecordedStep& step) {
    switch (step.kind) {
        case StepKind::elevation: return {1, 150, 150};
        case StepKind::terrain: return {16, 70, 110};
        case StepKind::river: return {10, 15, 100};
        case StepKind::settlement: return {8, step.stage == "capitals" ? 35 : 18, 110};
        case StepKind::route: return {30, 35, 100};
        case StepKind::opening: return {8, 40, 180};
        case StepKind::growth: break;
    }
    return {40, 10, 130};
}

std::string heading_of(const RecordedStep& step) {
    std::string heading(step.stage);
    std::replace(heading.begin(), heading.end(), '_', ' ');
    heading.front() = static_cast<char>(heading.front() - 'a' + 'A');
    return heading;
}

std::string describe(const WorldData& world, const RecordedStep& step, int number, int count) {
    constexpr std::array<std::string_view, terrain_count> terrain_lines{"open grassland",
                                                                        "forests grow",
                                                                        "the highest ground is impassable",
                                                                        "lakes fill",
                                                                        "the sea covers the low ground",
                                                                        "hills ring the ranges",
                                                                        "dry land is steppe",
                                                                        "the driest is desert",
                                                                        "low, wet land is swamp",
                                                                        "snow lies in the cold"};
    const std::string tally = concat(number, " of ", count);
    switch (step.kind) {
        case StepKind::elevation: return "the land rises";
        case StepKind::terrain: {
            const int type = step.runs.front().value;
            return type < terrain_count ? std::string(terrain_lines[type])
                                        : concat(world.terrain_types[type].name, " spreads");
        }
        case StepKind::river: return concat("rain runs together: ", tally);
        case StepKind::settlement: {
            const Settlement& settlement = world.settlements[step.id];
            if (settlement.liege) return concat(tally, ", with lines to their lieges");
            return concat(settlement.name, ", of ", world.nations[settlement.nation].name);
        }
        case StepKind::route:
            return concat(world.settlements[world.routes[step.id].from].name, " to ",
                          world.settlements[world.routes[step.id].to].name);
        case StepKind::opening: return concat("opening ways to settlements that are cut off: ", tally);
        case StepKind::growth: break;
    }
    return concat("growing from their seats, turn ", step.id);
}

class Director {
public:
    Director(const WorldData& world, const PictureOptions& options, const View& view, FrameSink sink)
        : world_(world), options_(options), view_(view), replay_(world), sink_(sink) {}

    void film_finished(const WorldData& world, std::string_view heading, std::string_view text, int time) {
        Brush brush(view_.size());
        draw_annotated_map(brush, {world, view_, options_.style()}, options_);
        show(std::move(brush), heading, text, 1, time);
    }

    void film_stage(std::span<const RecordedStep> steps, float progress) {
        const Pace pace = pace_of(steps.front());
        if (steps.front().kind == StepKind::growth && world_.carved.empty()) {
            show(replay_.draw(StepKind::opening, view_, options_), "Access", "every settlement can be reached already",
                 progress, 120);
        }
        // Frames share out the steps evenly, but growth by area: its last turns take only scraps.
        std::int64_t total = 0;
        for (const RecordedStep& step : steps) total += weight_of(step);
        std::int64_t done = 0;
        std::int64_t frames = 0;
        for (int index = 0; index < count_of(steps); ++index) {
            const RecordedStep& step = steps[index];
            const int changed = replay_.apply(step);
            done += weight_of(step);
            const std::int64_t due = done * pace.most_frames / total;
            const bool last = index + 1 == count_of(steps);
            if (!last && (due == frames || done == total || is_touch_up(step, changed))) continue;
            frames = due;
            show(replay_.draw(step.kind, view_, options_), heading_of(step),
                 describe(world_, step, index + 1, count_of(steps)), progress, last ? pace.last : pace.each);
        }
    }

private:
    void show(Brush brush, std::string_view heading, std::string_view text, float progress, int time) {
        add_caption(brush, options_.style(), heading, text, progress);
        sink_(std::move(brush).finish(), time);
    }

    static int tiles_of(const RecordedStep& step) {
        int tiles = 0;
        for (const TileRun& run : step.runs) tiles += run.length;
        return tiles;
    }

    static int weight_of(const RecordedStep& step) { return step.kind == StepKind::growth ? tiles_of(step) : 1; }
    static bool is_touch_up(const RecordedStep& step, int changed) {
        return step.kind == StepKind::terrain && changed < tiles_of(step) / 2;
    }

    const WorldData& world_;
    const PictureOptions& options_;
    View view_;
    Replay replay_;
    FrameSink sink_;
};

/// The steps are shown on square tiles, and in a look that can do without towns.
PictureOptions options_for_steps(PictureOptions options) {
    options.raw.reset();
    if (has_drawn_symbols(options.look)) return options;
    Style atlas = built_in_style(Look::atlas);
    atlas.fonts = options.style().fonts;
    atlas.nations = options.style().nations;
    return {.overlays = options.overlays,
            .own_style = std::make_shared<const Style>(std::move(atlas)),
            .workers = options.workers};
}

}  // namespace

Status film_making(const World& world, const PictureOptions& options, const View& view, FrameSink sink) {
    Recording recording;
    // An edited world can be tiny, and yet have a recipe that takes minutes.
    const Recipe& recipe = world.recipe();
    const bool same_size =
        *recipe.get("map.width") == concat(world.width()) && *recipe.get("map.height") == concat(world.height());
    // The steps are of the world before its edits, which change the tables that the steps refer to.
    Recipe unedited = recipe;
    unedited.edits.clear();
    unedited.edited_hash.clear();
    const Result<World> made = same_size ? generate(unedited, {.recording = &recording}) : Error{};
    const Result<World> again = made && !recipe.edits.empty() ? generate(recipe) : made;
    if (!again && same_size && recipe.heightmap) return again.error();
    if (!again || again->hash() != world.hash()) {
        return impossible(
            "this world is not what its recipe makes, so it has been edited and its making cannot be filmed; write a "
            ".png of it instead");
    }
    std::vector<std::span<const RecordedStep>> stages;
    for (auto first = recording.cbegin(); first != recording.cend(); first += count_of(stages.back())) {
        const auto end =
            std::find_if(first, recording.cend(), [&](const RecordedStep& step) { return step.stage != first->stage; });
        stages.emplace_back(&*first, end - first);
    }
    const PictureOptions filmed = options_for_steps(options);
    const auto altered = [&](const World& one) {
        WorldData data(data_of(one));
        alter_world(data, filmed);
        return data;
    };
    const WorldData data = altered(*made);
    Director director(data, filmed, view, sink);
    for (int stage = 0; stage < count_of(stages); ++stage) {
        director.film_stage(stages[stage], static_cast<float>(stage + 1) / static_cast<float>(stages.size() + 1));
    }
    constexpr int closing_time = 450;
    const int edits = count_of(recipe.edits);
    director.film_finished(data, "Names", concat("the world of seed ", data.recipe.seed),
                           edits == 0 ? closing_time : closing_time / 2);
    if (edits > 0) {
        const std::string caption = counted(edits, "change") + " by hand";
        director.film_finished(altered(world), "Edits", caption, closing_time);
    }
    return {};
}

}  // namespace realmgen
