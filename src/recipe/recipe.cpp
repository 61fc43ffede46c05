// Setting a recipe's fields, and resolving them to Settings.
#include "realmgen/recipe.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/hash.hpp"
#include "recipe/globe.hpp"
#include "recipe/presets.hpp"
#include "recipe/setting_table.hpp"
#include "recipe/setting_values.hpp"
#include "recipe/story_rules.hpp"
#include "recipe/terrain_rules.hpp"
#include "recipe/unused_settings.hpp"

namespace realmgen {
namespace {

constexpr std::size_t max_seed_bytes = 1000;

Result<const SettingSpec*> find_spec(std::string_view key) {
    for (const SettingSpec& spec : setting_specs()) {
        if (spec.info.key == key) return &spec;
    }
    std::vector<std::string_view> keys{"seed", "preset", "edition"};
    for (const Setting& info : settings()) keys.push_back(info.key);
    return unknown_setting(key, keys);
}

Status set_edition(Recipe& recipe, std::string_view written) {
    const std::string value = lower_case(trim(written));
    const std::uint64_t edition = value == "latest" ? latest_edition : parse_digits(value).value_or(0);
    if (edition < 1 || edition > latest_edition) {
        return bad_input("edition cannot be '", written, "'; the newest that this realmgen knows is ", latest_edition,
                         ". Use that or 'latest', or upgrade realmgen");
    }
    recipe.edition = static_cast<int>(edition);
    return {};
}

Status set_preset(Recipe& recipe, std::string_view written) {
    std::vector<std::string_view> names;
    for (const Preset& preset : presets()) names.push_back(preset.name);
    const std::string name = lower_case(trim(written));
    if (std::find(names.begin(), names.end(), name) == names.end()) {
        return bad_input("preset cannot be '", written, "'; use ", list_alternatives(names));
    }
    recipe.preset = name;
    return {};
}

Status spell_seed(std::string_view key, std::string_view written, std::string& spelled) {
    const std::string_view seed = trim(written);
    if (seed.empty()) return bad_input(key, " is empty; use a number or any text");
    if (seed.size() > max_seed_bytes) return bad_input(key, " is too long; use at most ", max_seed_bytes, " bytes");
    if (!is_utf8(seed)) return bad_input(key, " is not UTF-8 text; convert it to UTF-8, or use a number");
    const std::optional<std::uint64_t> number = parse_digits(seed);
    spelled = number ? concat(*number) : std::string(seed);
    return {};
}

Status set_seed(Recipe& recipe, std::string_view written) { return spell_seed("seed", written, recipe.seed); }

Status set_stage_seed(Recipe& recipe, const std::string& key, std::string_view written) {
    std::string seed = "auto";
    Status status = lower_case(trim(written)) == seed ? Status{} : spell_seed(key, written, seed);
    if (status) recipe.settings[key] = seed;
    return status;
}

std::uint64_t seed_number(std::string_view seed) { return parse_digits(seed).value_or(hash_text(seed)); }

std::uint64_t inherited_seed(const Recipe& standard, const Settings& settings, Seed part) {
    if (part == Seed::climate) return settings.seed_of(Seed::land);
    return part == Seed::villages || part == Seed::roads ? settings.seed_of(Seed::nations) : seed_number(standard.seed);
}

void fit_to_story(const Recipe& standard, Settings& settings) {
    if (standard.settings.count("settlements.capitals") == 0) {
        settings.capitals = std::clamp(static_cast<int>(standard.nations.size()), settings.capitals, max_capitals);
    }
    settings.only_nomads = true;
    for (NationId id = 0; id < settings.capitals; ++id)
        settings.only_nomads = settings.only_nomads && is_nomadic(standard, settings.capitals, id);
}

std::string_view value_in_force(const Recipe& standard, const SettingSpec& spec) {
    const auto own = standard.settings.find(std::string(spec.info.key));
    if (own != standard.settings.end()) return own->second;
    return preset_value(standard, spec.info.key).value_or(spec.info.default_value);
}

/// Only the shares that the recipe itself sets can override what a heightmap shows.
void fit_to_heightmap(const Recipe& standard, Settings& settings) {
    if (!standard.heightmap || !settings.edition.heightmaps_keep_their_coast) return;
    const auto is_unset = [&](const char* key) { return standard.settings.count(key) == 0; };
    if (settings.sea_level == automatic && !is_unset("terrain.water_percent")) return;
    settings.image_decides_coast = true;
    const SettingSpec& water = **find_spec("terrain.water_percent");
    settings.water_percent =
        *parse_value(water.info, preset_value(standard, water.info.key).value_or(water.info.default_value));
    if (is_unset("terrain.lake_percent")) settings.lake_percent = 0;
    settings.scaled_to_land = {is_unset("terrain.mountain_percent"), is_unset("terrain.forest_percent"),
                               is_unset("terrain.hill_percent")};
}

Status check_shares(const Settings& settings) {
    const int water = settings.water_goes_by_share() ? settings.water_percent : 0;
    const int total = water + settings.mountain_percent + settings.forest_percent;
    if (water == 100) return bad_input("terrain.water_percent is 100, which leaves no land to settle; lower it");
    const std::string both =
        concat("terrain.water_percent (", water, "), terrain.mountain_percent (", settings.mountain_percent, ")");
    if (total > 100) {
        return bad_input(both, " and terrain.forest_percent (", settings.forest_percent, ") add up to ", total,
                         "; lower them to 100 or less together");
    }
    if (water + settings.mountain_percent == 100) return bad_input(both, " leave no land to settle; lower one");
    return {};
}

}  // namespace

Status Recipe::set(std::string_view key, std::string_view value) {
    const std::string name = lower_case(trim(key));
    if (name == "edition") return set_edition(*this, value);
    if (name == "preset") return set_preset(*this, value);
    if (name == "seed") return set_seed(*this, value);
    const Result<const SettingSpec*> spec = find_spec(name);
    if (!spec) return spec.error();
    if ((*spec)->info.type == SettingType::seed) return set_stage_seed(*this, name, value);
    const Result<int> parsed = parse_value((*spec)->info, value);
    if (!parsed) return parsed.error();
    settings[name] = spell_value((*spec)->info, *parsed);
    return {};
}

Result<std::string> Recipe::get(std::string_view key) const {
    const Result<Recipe> standard = standard_form(*this);
    if (!standard) return standard.error();
    const std::string name = lower_case(trim(key));
    if (name == "edition") return concat(standard->edition);
    if (name == "preset") return standard->preset;
    if (name == "seed") return standard->seed;
    const Result<const SettingSpec*> spec = find_spec(name);
    if (!spec) return spec.error();
    return std::string(value_in_force(*standard, **spec));
}

Result<std::string> Recipe::why_unused(std::string_view key) const {
    const Result<Settings> chosen = read_settings(*this);
    if (!chosen) return chosen.error();
    const Result<const SettingSpec*> spec = find_spec(lower_case(trim(key)));
    if (!spec) return spec.error();
    return std::string(reason_unused((*spec)->info.key, *this, *chosen));
}

Result<Recipe> standard_form(const Recipe& recipe) {
    Recipe standard = recipe;
    standard.settings.clear();
    Status status = set_edition(standard, concat(recipe.edition));
    if (status) status = set_preset(standard, recipe.preset);
    if (status) status = set_seed(standard, recipe.seed);
    for (const auto& [key, value] : recipe.settings) {
        if (status) status = standard.set(key, value);
    }
    if (!status) return status.error();
    return standard;
}

Result<Settings> read_settings(const Recipe& recipe) {
    const Result<Recipe> standard = standard_form(recipe);
    if (!standard) return standard.error();
    Settings settings;
    settings.edition = edition_numbered(standard->edition);
    std::size_t seeds = 0;
    for (const SettingSpec& spec : setting_specs()) {
        const std::string_view value = value_in_force(*standard, spec);
        if (spec.info.type == SettingType::seed) {
            settings.seeds[seeds] =
                value == "auto" ? inherited_seed(*standard, settings, static_cast<Seed>(seeds)) : seed_number(value);
            ++seeds;
        } else {
            spec.store(settings, *parse_value(spec.info, value));
        }
    }
    fit_to_story(*standard, settings);
    fit_to_heightmap(*standard, settings);
    place_on_globe(*standard, settings);
    return settings;
}

Result<Settings> resolve(const Recipe& recipe) {
    Result<Settings> settings = read_settings(recipe);
    if (!settings) return settings;
    if (const Status story = check_story(recipe, *settings); !story) return story.error();
    if (const Status types = check_terrain_rules(recipe.terrain_types); !types) return types.error();
    if (const Status shares = check_shares(*settings); !shares) return shares.error();
    if (const Status globe = check_globe(recipe, *settings); !globe) return globe.error();
    return settings;
}

ByCover<int> Settings::cover_shares(int land) const {
    const auto share = [&](int percent, bool scaled) {
        return scaled ? percent * land / (100 - water_percent) : percent * whole_map / 100;
    };
    return {share(mountain_percent, scaled_to_land.mountain), share(forest_percent, scaled_to_land.forest),
            share(hill_percent, scaled_to_land.hills)};
}

Status validate(const Recipe& recipe) {
    const Result<Settings> settings = resolve(recipe);
    return settings ? Status{} : settings.error();
}

}  // namespace realmgen
