// Settings, recipes, and generation stage by stage.
#include <nlohmann/json.hpp>

#include "call.hpp"
#include "formats/recipe_assembly.hpp"
#include "formats/settings_json.hpp"
#include "formats/world_json.hpp"
#include "formats/world_json_reader.hpp"

namespace realmgen::js {
namespace {

Recipe recipe_of(const Arguments& arguments) {
    arguments.object("recipe").allow_only(
        {"edition", "preset", "seed", "settings", "nation", "settlement", "site", "words", "heightmap"});
    const nlohmann::json& recipe = arguments.json("recipe");
    // JavaScript has already rounded a larger number, so it would name another world than the one that was meant.
    constexpr double largest_exact = 0x1p53;
    if (const auto seed = recipe.find("seed"); seed != recipe.end() && !seed->is_string()) {
        if (!seed->is_number_integer() || std::abs(seed->get<double>()) >= largest_exact)
            throw bad_input("seed must be a whole number below 2^53, or text");
    }
    return take(read_recipe_json(recipe));
}

void describe(const Arguments& /*arguments*/, JsonWriter& json) {
    json.key("version").value(REALMGEN_VERSION);
    json.key("latest_edition").value(latest_edition);
    json.key("presets").array(Layout::one_line, [&] {
        for (const Preset& preset : presets()) {
            json.object(Layout::one_line, [&] {
                json.key("name").value(preset.name);
                json.key("help").value(preset.help);
            });
        }
    });
    write_campaign_settings_json(json.key("campaign_settings"));
}

void list_settings(const Arguments& arguments, JsonWriter& json) {
    write_settings_json(json.key("settings"), recipe_of(arguments));
}

void read_recipe_file(const Arguments& arguments, JsonWriter& json) {
    write_json(json.key("recipe"), take(apply_entries(take(read_recipe_toml(arguments.text("name"))))));
}

void write_progress(JsonWriter& json, const Generator& generator) {
    const Progress progress = generator.progress();
    json.key("progress").object(Layout::one_line, [&] {
        json.key("next_stage").value(progress.next_stage);
        json.key("stages_done").value(progress.stages_done);
        json.key("stage_count").value(progress.stage_count);
    });
}

void start_generation(const Arguments& arguments, JsonWriter& json) {
    const Recipe recipe = take(complete_recipe(recipe_of(arguments)));
    auto recording = arguments.flag("record") ? std::make_shared<Recording>() : nullptr;
    Generator generator = take(Generator::start(recipe, {.recording = recording.get()}));
    write_progress(json, generator);
    json.key("handle").value(keep(Generation{std::move(recording), std::move(generator)}));
}

void step_generation(const Arguments& arguments, JsonWriter& json) {
    Generator& generator = object_as<Generation>(arguments).generator;
    take(generator.step());
    write_progress(json, generator);
}

void write_step(JsonWriter& json, const RecordedStep& step) {
    constexpr std::array kinds{"elevation", "terrain", "river", "settlement", "route", "opening", "growth"};
    static_assert(sizeof(TileRun) == 4 * sizeof(std::int32_t));
    json.object(Layout::one_line, [&] {
        json.key("stage").value(step.stage);
        json.key("kind").value(kinds[static_cast<int>(step.kind)]);
        json.key("id").value(step.id);
        write_array(json.key("runs"), std::as_bytes(std::span(step.runs)));
    });
}

void finish_generation(const Arguments& arguments, JsonWriter& json) {
    auto& generation = object_as<Generation>(arguments);
    write_opened(json, {take(generation.generator.finish()), generation.recording});
    json.key("recording").array(Layout::one_line, [&] {
        if (!generation.recording) return;
        for (const RecordedStep& step : *generation.recording) write_step(json, step);
    });
}

}  // namespace

Calls recipe_calls() {
    return {{"describe", describe},
            {"settings", list_settings},
            {"read_recipe", read_recipe_file},
            {"start_generation", start_generation},
            {"step_generation", step_generation},
            {"finish_generation", finish_generation}};
}

}  // namespace realmgen::js
