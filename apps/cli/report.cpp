#include "report.hpp"

#include <algorithm>
#include <iostream>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "formats/json/world_json.hpp"
#include "unicode/unicode.hpp"
#include "world/fields.hpp"

namespace realmgen::cli {
namespace {

/// In characters, not bytes, so that accents keep the columns straight.
std::size_t width_of(std::string_view text) {
    return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
}

/// An item of a list that starts with the capitals. Few worlds have ruins, so those are left out if there are none.
std::string count_settlements(const World& world, SettlementKind kind) {
    const auto is_kind = [kind](const Settlement& settlement) { return settlement.kind == kind; };
    const auto count = std::count_if(world.settlements().begin(), world.settlements().end(), is_kind);
    if (kind == SettlementKind::ruin && count == 0) return "";
    return concat(kind == SettlementKind::capital ? "" : ", ", counted(static_cast<int>(count), name_of(kind)));
}

}  // namespace

void print_line(std::string_view text) { std::cout << printable(text) << "\n"; }
void print_note(std::string_view text) { std::cerr << printable(text) << "\n"; }

void print_table(Table rows, std::string_view alignment) {
    std::vector<std::size_t> widths(alignment.size());
    for (auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            row[column] = printable(row[column]);
            widths[column] = std::max(widths[column], width_of(row[column]));
        }
    }
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - width_of(row[column]), ' ');
            line += alignment[column] == '<' ? concat(row[column], padding, "  ") : concat(padding, row[column], "  ");
        }
        std::cout << line.substr(0, line.find_last_not_of(' ') + 1) << "\n";
    }
}

Table identity_rows(const World& world, std::uint64_t hash) {
    const Recipe& recipe = world.recipe();
    return {
        {"seed", recipe.seed},
        {"preset", concat(recipe.preset, ", edition ", recipe.edition)},
        {"size", concat(world.width(), "x", world.height())},
        {"hash", hash_to_text(hash)},
        {"settlements",
         concat(count_settlements(world, SettlementKind::capital), count_settlements(world, SettlementKind::castle),
                count_settlements(world, SettlementKind::village), count_settlements(world, SettlementKind::ruin))}};
}

void write_identity(JsonWriter& json, const World& world, std::uint64_t hash) {
    json.key("seed").value(world.recipe().seed);
    json.key("hash").value(hash_to_text(hash));
    json.key("width").value(world.width());
    json.key("height").value(world.height());
    write_json(json.key("recipe"), world.recipe());
}

}  // namespace realmgen::cli
