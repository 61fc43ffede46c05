// The commands, and what the user typed for each. Values stay text here, so that every refusal is in our own words.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/status.hpp"

namespace realmgen::cli {

inline constexpr std::array<std::string_view, 3> shell_names{"bash", "zsh", "fish"};

struct RecipeArguments {
    std::optional<std::string> seed;
    std::optional<std::string> size;
    std::optional<std::string> preset;
    std::optional<std::string> edition;
    std::optional<std::string> config;
    std::optional<std::string> heightmap;
    std::vector<std::string> assignments;  ///< KEY=VALUE.
    bool without_edits = false;
};

struct PictureArguments {
    std::optional<std::string> look;
    std::optional<std::string> style;
    std::vector<std::string> fonts;
    std::optional<std::string> scale;
    std::optional<std::string> crop;
    std::optional<std::string> layer;
    std::vector<std::string> hidden;  ///< Each may be a list with commas.
    std::vector<std::string> shown;
};

struct OutputArguments {
    std::vector<std::string> paths;
    PictureArguments picture;
    std::optional<std::string> height_size;
    std::optional<std::string> tileset;
    std::optional<std::string> hex;
    std::optional<std::string> hex_top;
    std::optional<std::string> explored_by;
};

struct CampaignArguments {
    std::string days;
    std::optional<std::string> config;
    std::optional<std::string> orders;
    std::optional<std::string> events;
    bool all_events = false;
};

struct BattleArguments {
    std::optional<std::string> at;
    std::optional<std::string> from;
    std::optional<std::string> size;
    bool ambush = false;
};

struct SearchArguments {
    std::string seeds;
    std::vector<std::string> filters;
    std::optional<std::string> best;
    std::optional<std::string> top;
};

/// Each command is given only the parts that it has options for.
struct Arguments {
    std::string input;
    std::string edits;
    RecipeArguments recipe;
    OutputArguments output;
    CampaignArguments campaign;
    BattleArguments battle;
    SearchArguments search;
    std::optional<std::string> threads;
    std::optional<std::string> about;
    bool why = false;
    bool json = false;
    bool campaign_settings = false;
    bool before_campaign = false;
};

Status run_generate(const Arguments& arguments);
Status run_search(const Arguments& arguments);
Status run_export(const Arguments& arguments);
Status run_edit(const Arguments& arguments);
Status run_simulate(const Arguments& arguments);
Status run_chronicle(const Arguments& arguments);
Status run_battle(const Arguments& arguments);
Status run_info(const Arguments& arguments);
Status run_check(const Arguments& arguments);
Status run_settings(const Arguments& arguments);
Status run_style(const Arguments& arguments);
Status run_completions(const Arguments& arguments);
Status run_man(const Arguments& arguments);

}  // namespace realmgen::cli
