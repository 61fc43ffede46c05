// What the commands' printed results have in common.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/json/json_writer.hpp"
#include "realmgen/world.hpp"

namespace realmgen::cli {

using Table = std::vector<std::vector<std::string>>;

// Names, seeds and paths can hold control characters. Whatever may have one of those is printed by these three.

/// One line to stdout.
void print_line(std::string_view text);
/// One line to stderr.
void print_note(std::string_view text);
/// To stdout, in columns. `alignment` has a '<' (left) or '>' (right) for each.
void print_table(Table rows, std::string_view alignment);

/// The seed, preset, size, hash and settlements, as rows of a name and a value.
Table identity_rows(const World& world, std::uint64_t hash);

/// The seed, hash, width, height and recipe, as members of the open object.
void write_identity(JsonWriter& json, const World& world, std::uint64_t hash);

}  // namespace realmgen::cli
