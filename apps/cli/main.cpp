// The command line's grammar, help and exit codes. CLI11 is slow to compile, so no other file includes it.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <array>
#include <iostream>
#include <new>

#include "base/errors.hpp"
#include "base/lists.hpp"
#include "commands.hpp"
#include "metrics.hpp"
#include "outputs.hpp"
#include "process.hpp"
#include "protection.hpp"
#include "realmgen/recipe.hpp"
#include "realmgen/version.h"
#include "report.hpp"
#include "usage.hpp"

namespace realmgen::cli {
namespace {

/// Unlike binding the optional itself, this tells an empty value from none.
void add_text(CLI::App& app, const std::string& name, const std::string& value_name, std::optional<std::string>& target,
              const std::string& help) {
    const auto keep = [&target](const std::string& value) { target = value; };
    app.add_option_function<std::string>(name, keep, help)->option_text(value_name);
}

void add_input(CLI::App& app, Arguments& arguments) {
    app.add_option("FILE", arguments.input, "A saved world or campaign (.realm), or a world's .json")
        ->required()
        ->option_text(" ");
}

void add_json(CLI::App& app, Arguments& arguments) {
    app.add_flag("--json", arguments.json, "Print the result as one JSON object");
}

void add_preset(CLI::App& app, RecipeArguments& recipe) {
    std::string help = concat("The settings to start from (default: ", Recipe{}.preset, ")");
    for (const Preset& preset : presets()) help += concat("\n  ", preset.name, ": ", preset.help);
    add_text(app, "--preset", "NAME", recipe.preset, help);
    add_text(
        app, "--edition", "N", recipe.edition,
        concat("Of the generator. A seed gives the same world only in the same one (default: ", latest_edition, ")"));
}

void add_assignments(CLI::App& app, RecipeArguments& recipe, const std::string& help) {
    app.add_option("--set", recipe.assignments, help)->option_text("KEY=VALUE")->allow_extra_args(false);
}

void add_recipe(CLI::App& app, RecipeArguments& recipe) {
    add_text(app, "--seed", "SEED", recipe.seed, "A number or any text (default: one is drawn and printed)");
    add_text(app, "--size", "N|WxH", recipe.size, "In tiles, from 16 to 8192 a side (default: 256)");
    add_preset(app, recipe);
    add_text(app, "--config", "FILE", recipe.config, "A TOML recipe. It overrides the preset, and flags override it");
    add_text(app, "--heightmap", "FILE", recipe.heightmap,
             "Your own land, as PNG, JPEG, .r16 or .raw. It sets the coast and the default size");
    add_assignments(app, recipe, "Change a setting; may be repeated. See: realmgen settings");
    app.add_flag("--without-edits", recipe.without_edits, "Leave out the edits that the recipe of --config has");
}

void add_picture(CLI::App& app, PictureArguments& picture) {
    add_text(app, "--look", "NAME", picture.look,
             "atlas (default): shaded relief; ink: pen and parchment; tiles: pixel art; hexcrawl: numbered hexes");
    add_text(app, "--style", "FILE", picture.style,
             "Your colours, fonts, title and symbols, or black-and-white. See: realmgen style");
    app.add_option("--font", picture.fonts, "A font for the letters that the usual one lacks; may be repeated")
        ->option_text("FILE")
        ->allow_extra_args(false);
    add_text(app, "--scale", "PIXELS", picture.scale, "Pixels a tile (default: a picture of about 2,000 pixels)");
    add_text(app, "--crop", "X,Y,WxH", picture.crop, "Show only these tiles");
    app.add_option("--hide", picture.hidden, "Leave out any of borders,labels,roads,rivers,legend,sites")
        ->option_text("LIST")
        ->allow_extra_args(false);
    app.add_option("--show", picture.shown, "Add: grid")->option_text("LIST")->allow_extra_args(false);
    add_text(app, "--layer", "NAME", picture.layer, "Show one layer raw: elevation, moisture, regions or carved");
}

void add_engine_options(CLI::App& app, OutputArguments& output) {
    add_text(app, "--tileset", "FILE", output.tileset,
             "Use your own tiles in .tmx and .tmj, as this TOML file maps them");
    add_text(app, "--height-size", "SIZE", output.height_size,
             "Resample .r16, .raw and .height.png: unity, unreal, N or WxH");
    add_text(app, "--hex", "TILES", output.hex,
             "Write .json, .tmx, .tmj and pictures on hexes that are this many tiles wide");
    add_text(app, "--hex-top", "TOP", output.hex_top, "pointy (default) or flat");
}

CLI::Option* add_outputs(CLI::App& app, Arguments& arguments,
                         std::string_view ExportFormat::*content = &ExportFormat::world_help) {
    OutputArguments& output = arguments.output;
    add_text(app, "--threads", "N", arguments.threads,
             "Threads to use (default: one for each core); the files are the same");
    std::string help = "A file to write; may be repeated. The ending picks the format:";
    for (const ExportFormat& format : export_formats()) {
        if (!(format.*content).empty()) help += fmt::format("\n  {:<11} {}", format.ending, format.*content);
    }
    add_picture(app, output.picture);
    add_text(app, "--explored-by", "PARTY", output.explored_by,
             "A players' copy, with only what this party has explored: its leader's name, or its army's id");
    add_engine_options(app, output);
    return app.add_option("-o,--output", output.paths, help)->option_text("FILE");
}

void add_generation(CLI::App& app, Arguments& arguments) {
    add_recipe(app, arguments.recipe);
    // One file to each -o, or "-o world.png recipe.toml" would overwrite the recipe.
    add_outputs(app, arguments)->allow_extra_args(false);
    // A new world has no party.
    app.remove_option(app.get_option("--explored-by"));
    add_json(app, arguments);
}

void add_simulation(CLI::App& app, Arguments& arguments) {
    CampaignArguments& campaign = arguments.campaign;
    add_input(app, arguments);
    app.add_option("--days", campaign.days, "How long to run, from the file's own day; a year is 365 (required)")
        ->required()
        ->option_text("N");
    add_text(app, "--orders", "FILE", campaign.orders,
             "Orders to give and edits to make, as JSON Lines, or - for standard input\n"
             "See docs/orders.md. A line is such as\n"
             R"(  {"day": 30, "order": "declare_war", "nation": 0, "target_nation": 1})");
    add_text(app, "--events", "FILE", campaign.events, "Write every event there, as JSON Lines");
    app.add_flag("--all-events", campaign.all_events, "Tell every event in the chronicle, not just the notable ones");
    add_text(app, "--config", "FILE", campaign.config,
             "A new campaign's settings and goods, as TOML. --set overrides it");
    add_assignments(app, arguments.recipe, "Change a new campaign's setting. See: realmgen settings --campaign");
    add_outputs(app, arguments, &ExportFormat::campaign_help)->allow_extra_args(false);
    add_json(app, arguments);
}

void add_battle(CLI::App& app, Arguments& arguments) {
    BattleArguments& battle = arguments.battle;
    OutputArguments& output = arguments.output;
    add_input(app, arguments);
    add_text(app, "--at", "X,Y|NAME", battle.at, "A tile or a settlement (default: a campaign's pending battle)");
    add_text(app, "--from", "SIDE", battle.from,
             "Where the attackers come from: north, east, south or west (default: by road or gate, else south)");
    app.add_flag("--ambush", battle.ambush, "String the defenders along their route, with the attackers in cover");
    add_text(app, "--size", "N", battle.size, "Cells a side, from 32 to 256 (default: the setting battlefield.size)");
    add_text(app, "--scale", "PIXELS", output.picture.scale, "Pixels a cell (default: 16)");
    app.add_option("--hide", output.picture.hidden, "Leave out: deployment")
        ->option_text("PART")
        ->allow_extra_args(false);
    add_engine_options(app, output);
    app.add_option("-o,--output", output.paths,
                   concat("A file to write, ", list_endings(MapKind::battlefield), "; may be repeated"))
        ->option_text("FILE")
        ->allow_extra_args(false);
}

void add_search(CLI::App& app, Arguments& arguments) {
    SearchArguments& search = arguments.search;
    app.add_option("--seeds", search.seeds, "The seeds to try, both ends included (required)")
        ->required()
        ->option_text("A..B");
    add_recipe(app, arguments.recipe);
    app.remove_option(app.get_option("--seed"));
    std::string help = "Keep worlds that pass a test such as 'lakes>=3', with >= <= > < = or !=; may be repeated:";
    for (const Metric& metric : metrics()) help += fmt::format("\n  {:<17} {}", metric.name, metric.help);
    app.add_option("--where", search.filters, help)->option_text("TEST")->allow_extra_args(false);
    add_text(app, "--best", "METRIC", search.best, "Rank by the most of it, or with -METRIC by the least");
    add_text(app, "--top", "N", search.top, "How many to show (default: 12)");
    add_text(app, "--threads", "N", arguments.threads, "Worlds to make at once (default: one for each core)");
    add_picture(app, arguments.output.picture);
    app.get_option("--scale")->description("Pixels a tile (default: maps of about 500 pixels)");
    app.add_option("-o,--output", arguments.output.paths, "A contact sheet of the worlds shown (.png)")
        ->option_text("FILE")
        ->allow_extra_args(false);
    add_json(app, arguments);
}

void add_export(CLI::App& app, Arguments& arguments) {
    add_input(app, arguments);
    app.add_flag("--before-campaign", arguments.before_campaign,
                 "Of a campaign, write the world that it began on, not the world as it stands");
    add_outputs(app, arguments)->required();
}

void add_edit(CLI::App& app, Arguments& arguments) {
    add_input(app, arguments);
    app.add_option("--edits", arguments.edits,
                   "The edits, as JSON Lines, or - for standard input (required)\n"
                   "All apply, or none. See docs/editing.md. A line is such as\n"
                   R"(  {"edit": "paint", "terrain": "lake", "at": [40, 25], "radius": 5})")
        ->required()
        ->option_text("FILE");
    add_outputs(app, arguments);
    add_json(app, arguments);
}

void add_chronicle(CLI::App& app, Arguments& arguments) {
    add_input(app, arguments);
    add_text(app, "--about", "NAME", arguments.about,
             "Only what concerns this nation, settlement, person, house or war");
    app.add_flag("--why", arguments.why, "Under each event, tell those that brought it about");
    app.add_flag("--json", arguments.json, "Print one event a line, as simulate's --events writes them");
}

void add_info(CLI::App& app, Arguments& arguments) {
    add_input(app, arguments);
    add_json(app, arguments);
}

void add_settings(CLI::App& app, Arguments& arguments) {
    add_preset(app, arguments.recipe);
    app.add_flag("--campaign", arguments.campaign_settings, "List those of simulate instead");
    add_json(app, arguments);
}

void add_style_name(CLI::App& app, Arguments& arguments) {
    app.add_option("NAME", arguments.input, list_alternatives(style_names))->required()->option_text(" ");
}

void add_shell_name(CLI::App& app, Arguments& arguments) {
    app.add_option("SHELL", arguments.input, list_alternatives(shell_names))->required()->option_text(" ");
}

void add_nothing(CLI::App& /*app*/, Arguments& /*arguments*/) {}

struct Command {
    const char* name;
    const char* help;
    std::array<const char*, 4> examples;
    void (*add_options)(CLI::App&, Arguments&) = nullptr;
    Status (*run)(const Arguments&) = nullptr;
};

constexpr auto commands = std::to_array<Command>({
    {"generate",
     "Make a world",
     {"--seed Hiwa -o world.png", "--seed Hiwa --look ink -o map.svg -o book.html",
      "--size 512x256 --set settlements.capitals=8 -o world.realm -o world.toml",
      "--config world.toml --set terrain.forest_percent=30 -o wooded.png"},
     add_generation,
     run_generate},
    {"search",
     "Try a range of seeds, and list the worlds that suit you best",
     {"--seeds 1..200 --where 'lakes>=3' --where 'coastal_capitals>=2' --best balance -o sheet.png",
      "--seeds 1..1000 --config story.toml --best -road_length --top 5 --json"},
     add_search,
     run_search},
    {"export",
     "Write a saved world in other formats",
     {"world.realm -o world.json", "world.realm --look tiles --crop 20,20,64x48 --scale 16 -o close.png"},
     add_export,
     run_export},
    {"edit",
     "Change a saved world or campaign by hand, and repair what that breaks",
     {"world.realm --edits edits.jsonl -o edited.realm -o edited.png",
      "game.realm --edits burnt-bridge.jsonl -o game.realm --json"},
     add_edit,
     run_edit},
    {"simulate",
     "Let a saved world's nations rule, trade, build and go to war, and tell what happens",
     {"world.realm --days 7300 -o history.gif -o after.png",
      "world.realm --days 365 --orders orders.jsonl --events events.jsonl -o game.realm",
      "world.realm --days 36500 --config campaign.toml -o game.realm", "game.realm --days 30 -o game.realm --json"},
     add_simulation,
     run_simulate},
    {"chronicle",
     "Tell the history that a saved campaign keeps",
     {"game.realm", "game.realm --about Gullanger --why", "game.realm --about 'Salt War'", "game.realm --json"},
     add_chronicle,
     run_chronicle},
    {"battle",
     "Make the tactical map of one tile of a saved world",
     {"world.realm --at 120,85 --from west -o field.png -o field.json", "game.realm -o pending.json"},
     add_battle,
     run_battle},
    {"info",
     "Describe a saved world: its recipe, terrain and nations, and any campaign",
     {"world.realm", "world.realm --json"},
     add_info,
     run_info},
    {"check", "Test a saved world against every guarantee; exit 1 on a fault", {"world.realm"}, add_input, run_check},
    {"settings",
     "List the settings, with their defaults and ranges",
     {"--preset classic", "--campaign", "--json"},
     add_settings,
     run_settings},
    {"style",
     "Print a built-in style, as a file to change and give to --style",
     {"ink", "black-and-white"},
     add_style_name,
     run_style},
    {"completions",
     "Print a script that lets a shell complete commands, options and settings",
     {"bash > ~/.local/share/bash-completion/completions/realmgen", "zsh > ~/.zfunc/_realmgen",
      "fish > ~/.config/fish/completions/realmgen.fish"},
     add_shell_name,
     run_completions},
    {"man", "Print the man page", {"| man -l -"}, add_nothing, run_man},
});

std::vector<std::string> examples_of(const Command& command) {
    std::vector<std::string> lines;
    for (const char* example : command.examples) {
        if (example != nullptr) lines.push_back(concat("realmgen ", command.name, " ", example));
    }
    return lines;
}

std::string stray_word(const CLI::App& command, const std::string& word) {
    if (!word.starts_with('-'))
        return concat("'", word, "' was not expected; each value needs its own option before it");
    std::vector<std::string> flags;
    for (const CLI::Option* option : command.get_options()) flags.push_back(option->get_name());
    const std::vector<std::string_view> views(flags.begin(), flags.end());
    const std::string_view nearest = nearest_word(word, views);
    const bool alike = nearest.substr(0, 3) == word.substr(0, 3);
    return concat(command.get_name(), " has no option ", word, alike ? concat("; did you mean ", nearest, "?") : "");
}

/// CLI11's own words for these are "At Most 1 required but received 2" and "1 required TEXT missing".
std::string cause_of(const CLI::App& command, const CLI::ParseError& error) {
    const std::string text = error.what();
    if (error.get_name() == "ArgumentMismatch" && text.find(':') != std::string::npos)
        return concat(text.substr(0, text.find(':')),
                      text.ends_with("missing") ? " needs a value" : " may be given only once");
    const std::vector<std::string> strays = command.remaining();
    return strays.empty() ? text : stray_word(command, strays[0]);
}

Error wrong_call(const CLI::App& app, const CLI::ParseError& error) {
    if (const std::vector<CLI::App*> chosen = app.get_subcommands(); !chosen.empty()) {
        return bad_input(cause_of(*chosen[0], error), ". For the options, run: realmgen ", chosen[0]->get_name(),
                         " --help");
    }
    std::vector<std::string_view> names;
    names.reserve(commands.size());
    for (const Command& command : commands) names.push_back(command.name);
    const std::vector<std::string> words = app.remaining();
    const std::string cause = words.empty() ? "no command was given" : concat("\"", words[0], "\" is not a command");
    return bad_input(cause, "; start with ", list_alternatives(names), ". For more, run: realmgen --help");
}

Status run(int argc, char** argv) {
    CLI::App app("realmgen makes overworlds for strategy games and RPGs.", "realmgen");
    app.set_version_flag("--version", "realmgen " REALMGEN_VERSION, "Print the version and exit");
    app.require_subcommand(1);
    app.footer(
        "Start with:\n  realmgen generate --seed Hiwa -o world.png\n  realmgen generate --help\n\n"
        "Exit status: 0 done, 1 cannot be done or a fault was found, 2 a wrong call or unreadable input.\n\n"
        "Pictures use the EB Garamond typeface, (c) Georg A. Duffner and Siva Kalyan, SIL Open Font License 1.1.");
    Arguments arguments;
    for (const Command& command : commands) {
        std::string footer = "Examples:";
        for (const std::string& example : examples_of(command)) footer += "\n  " + example;
        command.add_options(*app.add_subcommand(command.name, command.help)->footer(footer), arguments);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        app.exit(help_or_version);
        return {};
    } catch (const CLI::ParseError& error) {
        return wrong_call(app, error);
    }
    if (!arguments.output.paths.empty() || arguments.campaign.events) protect_files();
    const auto chosen = [&](const Command& command) { return app.got_subcommand(command.name); };
    return find_if(commands, chosen)->run(arguments);
}

Status run_to_the_end(int argc, char** argv) {
    prepare_process();
    try {
        Status status = run(argc, argv);
        if (!std::cout.flush()) return impossible("the result could not be written to standard output");
        return status;
    } catch (const std::bad_alloc&) {
        end_out_of_memory();
    } catch (const std::exception& error) {
        return impossible(error.what());
    }
}

OptionUsage usage_of(const CLI::Option& option) {
    OptionUsage usage{
        {}, option.get_positional() ? option.get_name() : option.get_option_text(), option.get_description()};
    for (const std::string& name : option.get_snames()) usage.flags.push_back("-" + name);
    for (const std::string& name : option.get_lnames()) usage.flags.push_back("--" + name);
    return usage;
}

}  // namespace

std::vector<CommandUsage> describe_commands() {
    std::vector<CommandUsage> all;
    for (const Command& command : commands) {
        CLI::App app;
        app.set_help_flag();
        Arguments unread;
        command.add_options(app, unread);
        all.push_back({command.name, command.help, {}, examples_of(command)});
        for (const CLI::Option* option : app.get_options()) all.back().options.push_back(usage_of(*option));
    }
    return all;
}

}  // namespace realmgen::cli

int main(int argc, char** argv) {
    const realmgen::Status status = realmgen::cli::run_to_the_end(argc, argv);
    if (status) return 0;
    realmgen::cli::print_note("realmgen: " + status.error().message);
    return status.error().kind == realmgen::ErrorKind::bad_input ? 2 : 1;
}
