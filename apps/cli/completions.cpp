// realmgen completions
#include <array>
#include <iostream>

#include "arguments.hpp"
#include "base/text.hpp"
#include "metrics.hpp"
#include "realmgen/campaign.hpp"
#include "usage.hpp"
#include "world/fields.hpp"

namespace realmgen::cli {
namespace {

template <class Items, class WordOf>
std::string spaced(const Items& items, WordOf word_of) {
    std::string words;
    for (const auto& item : items) words += concat(words.empty() ? "" : " ", word_of(item));
    return words;
}

std::string spaced(const auto& words) {
    return spaced(words, [](std::string_view word) { return word; });
}

/// The words that an option's value may be or begin with, between spaces. They need no quoting.
std::string values_of(const CommandUsage& command, const OptionUsage& option) {
    const auto name_of_item = [](const auto& item) { return item.name; };
    const auto assignment = [](const Setting& setting) { return concat(setting.key, "="); };
    const std::string flag = option.flags.empty() ? command.name : option.flags.back();
    if (flag == "--preset") return spaced(presets(), name_of_item);
    if (flag == "--set") return spaced(command.name == "simulate" ? campaign_settings() : settings(), assignment);
    if (flag == "--best" || flag == "--where") return spaced(metrics(), name_of_item);
    if (flag == "--look") return spaced(look_names);
    if (flag == "--layer") return spaced(raw_layer_names);
    if (flag == "--hide" && command.name == "battle") return "deployment";
    if (flag == "--hide" || flag == "--show") return spaced(overlay_names);
    if (flag == "--hex-top") return spaced(value_names(HexTop{}));
    if (flag == "--from") return spaced(value_names(Side{}));
    if (flag == "--style" || flag == "style") return spaced(style_names);
    return flag == "completions" ? spaced(shell_names) : "";
}

bool takes_a_file(const OptionUsage& option) { return option.value == "FILE"; }

/// The help's first line, between single quotes. Both shells take `'\''` for a quote within them.
std::string quoted_help(std::string_view before, std::string_view help, std::string_view special) {
    std::string text = concat("'", before);
    for (const char letter : help.substr(0, help.find('\n'))) {
        if (special.find(letter) != std::string_view::npos) text += '\\';
        text += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
    return text + "'";
}

void print_for_bash(const std::vector<CommandUsage>& commands) {
    std::cout << "_realmgen() {\n    local typed=$2 words= files=\n    case $COMP_CWORD,${COMP_WORDS[1]},$3,$typed in\n"
              << "    1,*) words='" << spaced(commands, [](const CommandUsage& each) { return each.name; })
              << " --help --version' ;;\n";
    const auto print_case = [](const std::string& patterns, const std::string& words, bool files) {
        std::cout << "    " << patterns << ") words='" << words << "'" << (files ? " files=1" : "") << " ;;\n";
    };
    for (const CommandUsage& command : commands) {
        std::string flags = "--help";
        const OptionUsage* placed = nullptr;
        for (const OptionUsage& option : command.options) {
            if (option.flags.empty()) placed = &option;
            for (const std::string& flag : option.flags) {
                flags += " " + flag;
                if (!option.value.empty())
                    print_case(concat("*,", command.name, ",", flag, ",*"), values_of(command, option),
                               takes_a_file(option));
            }
        }
        print_case(concat("*,", command.name, ",*,", placed != nullptr ? "-*" : "*"), flags, false);
        if (placed != nullptr)
            print_case(concat("*,", command.name, ",*"), values_of(command, *placed), takes_a_file(*placed));
    }
    std::cout << R"(    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed" && [[ -z $files ]] || compgen ${files:+-f} -- "$typed")
    [[ -z $files ]] || compopt -o filenames 2>/dev/null
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null
    return 0
}
complete -F _realmgen realmgen
)";
}

std::string zsh_action(const CommandUsage& command, const OptionUsage& option) {
    const std::string words = values_of(command, option);
    if (takes_a_file(option)) return words.empty() ? "_files" : concat("{compadd ", words, "; _files}");
    return words.empty() ? " " : concat("{compadd ", words.ends_with('=') ? "-S \"\" " : "", words, "}");
}

void print_for_zsh(const std::vector<CommandUsage>& commands) {
    std::cout << "#compdef realmgen\nif ((CURRENT == 2)); then\n    local -a commands=(\n";
    for (const CommandUsage& command : commands)
        std::cout << "        " << quoted_help(command.name + ":", command.help, "\\") << "\n";
    std::cout << "    )\n    _describe command commands\n    return\nfi\nshift words\n((--CURRENT))\n"
              << "case $words[1] in\n";
    for (const CommandUsage& command : commands) {
        std::cout << command.name << ") _arguments --help";
        for (const OptionUsage& option : command.options) {
            const std::string value = option.value.empty() ? "" : concat(": :", zsh_action(command, option));
            if (option.flags.empty()) std::cout << " \\\n    '1" << value << "'";
            for (const std::string& flag : option.flags)
                std::cout << " \\\n    " << quoted_help(concat("*", flag, "["), option.help, "\\[]") << "']" << value
                          << "'";
        }
        std::cout << " ;;\n";
    }
    std::cout << "esac\n";
}

void print_for_fish(const std::vector<CommandUsage>& commands) {
    std::cout << "complete -c realmgen -f\n";
    for (const CommandUsage& command : commands) {
        std::cout << "complete -c realmgen -n __fish_use_subcommand -a " << command.name << " -d "
                  << quoted_help("", command.help, "\\") << "\n";
        for (const OptionUsage& option : command.options) {
            std::cout << "complete -c realmgen -n '__fish_seen_subcommand_from " << command.name << "'";
            for (const std::string& flag : option.flags)
                std::cout << (flag.starts_with("--") ? " -l " + flag.substr(2) : " -s " + flag.substr(1));
            if (!option.flags.empty() && !option.value.empty()) std::cout << " -r";
            if (const std::string words = values_of(command, option); !words.empty())
                std::cout << " -a '" << words << "'";
            std::cout << (takes_a_file(option) ? " -F" : " -f") << " -d " << quoted_help("", option.help, "\\") << "\n";
        }
    }
}

}  // namespace

Status run_completions(const Arguments& arguments) {
    const Result<int> shell = choose("the shell", arguments.input, shell_names);
    if (!shell) return shell.error();
    std::array{print_for_bash, print_for_zsh, print_for_fish}[*shell](describe_commands());
    return {};
}

}  // namespace realmgen::cli
