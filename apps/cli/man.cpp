// realmgen man
#include <iostream>
#include <utility>

#include "base/text.hpp"
#include "commands.hpp"
#include "realmgen/version.h"
#include "usage.hpp"

namespace realmgen::cli {
namespace {

/// As a line of roff that prints just this text.
std::string roff(std::string_view text) {
    std::string line = "\\&";
    for (const char letter : text) {
        const std::string_view escape = letter == '\\' ? "\\e" : letter == '-' ? "\\-" : letter == '\'' ? "\\(aq" : "";
        line += escape.empty() ? std::string_view(&letter, 1) : escape;
    }
    return line + "\n";
}

void print_option(const OptionUsage& option) {
    std::string head;
    for (const std::string& flag : option.flags) head += concat(head.empty() ? "" : ", ", flag);
    std::cout << ".TP\n.B\n" << roff(trim(concat(head, " ", option.value)));
    const char* parting = "";
    for (const std::string_view line : split(option.help, '\n'))
        std::cout << std::exchange(parting, ".br\n") << roff(trim(line));
}

void print_command(const CommandUsage& command) {
    std::cout << ".SS realmgen " << command.name << "\n" << roff(command.help + ".");
    for (const OptionUsage& option : command.options) print_option(option);
    if (command.examples.empty()) return;
    std::cout << ".PP\nExamples:\n.IP\n.nf\n";
    for (const std::string& example : command.examples) std::cout << roff(example);
    std::cout << ".fi\n";
}

}  // namespace

Status run_man(const Arguments& /*arguments*/) {
    std::cout << ".TH REALMGEN 1 \"\" \"realmgen " REALMGEN_VERSION "\"\n.nh\n.ad l\n"
              << ".SH NAME\nrealmgen \\- make overworlds for strategy games and RPGs\n"
              << ".SH SYNOPSIS\n.B realmgen\n.I COMMAND\n.RI [ OPTION ...]\n"
              << ".SH DESCRIPTION\n"
              << roff(
                     "One seed gives a tile world with rivers, nations, settlements, roads and borders, the same on "
                     "every platform. The ending of each file that -o names picks its format.")
              << ".SH COMMANDS\n";
    for (const CommandUsage& command : describe_commands()) print_command(command);
    std::cout << ".SH EXIT STATUS\n"
              << ".TP\n.B 0\nDone.\n.TP\n.B 1\nIt cannot be done, or a fault was found.\n"
              << ".TP\n.B 2\nA wrong call, or unreadable input.\n"
              << ".SH SEE ALSO\nThe manual, in\n.IR share/doc/realmgen .\n";
    return {};
}

}  // namespace realmgen::cli
