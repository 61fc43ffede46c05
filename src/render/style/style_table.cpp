// Every colour and number of the built-in styles.
#include "base/errors.hpp"
#include "base/lists.hpp"
#include "render/style/inks.hpp"
#include "render/style/style.hpp"
#include "unicode/typed_values.hpp"

namespace realmgen {
namespace {

struct StyleRow {
    std::string_view key;
    /// For atlas, tiles, hexcrawl, ink and black-and-white. A dash where the look has no use for it.
    std::string_view values;
    std::string_view help;
};

// clang-format off
/// In the order of Hue, and then of Measure.
constexpr auto style_rows = std::to_array<StyleRow>({
    {"colors.grassland",    "c4d296 - c8de9a ebe3c0 fff", ""},
    {"colors.forest",       "a0bc84 - 8aba78 dcd9b2 fff", ""},
    {"colors.mountain",     "bcae98 - bea88e e8dabe fff", ""},
    {"colors.lake",         "b6dade - a8d4e6 d9ddc9 fff", "and the shallows of the sea"},
    {"colors.sea",          "8cb5c7 - 9ecae2 c3ccbb fff", ""},
    {"colors.hills",        "d0c694 - d6cc8c ecdebe fff", ""},
    {"colors.steppe",       "e2d9a2 - e4e0a4 f0e3c1 fff", ""},
    {"colors.desert",       "f2dfb0 - f4dea0 f1ddb4 fff", ""},
    {"colors.swamp",        "a0bea0 - a4c4aa d9dbc0 fff", ""},
    {"colors.snow",         "eef1f2 - f4f7fa fbf7ec fff", ""},
    {"colors.paper",        "f8f1de f8f1de faf5e6 f2e6c8 fff", "of panels, and of what a party has not explored"},
    {"colors.ink",          "2c221c - 2c221c 3a2a1e 000", "of outlines, frames and the key"},
    {"colors.accent",       "963426 - - 93382a 000", "of the title's ornaments"},
    {"colors.gold",         "f4c648 - f4c648 d9ac52 fff", "of crowns and flames"},
    {"colors.shade",        "- - - c9b38c fff", "the east sides of mountains, hills and walls"},
    {"colors.foliage",      "92b678 - - c3c69a fff", ""},
    {"colors.coast",        "3e647a - 345c80 3a2a1e 000", ""},
    {"colors.river",        "b6dade - 3e84c4 c3d0c6 fff", ""},
    {"colors.riverbank",    "4680a8 - - 34484e 000", "and waterlines. A brook is all bank"},
    {"colors.highway",      "fad084 - 963e24 6e3420 000", ""},
    {"colors.highway_edge", "683a24 - - - -", ""},
    {"colors.trail",        "70462c - 683e22 5c3a26 000", ""},
    {"colors.ferry",        "304e6c - 1e4276 4a4034 000", ""},
    {"colors.border",       "3e2a34 - 2c221c 4a2c24 000", ""},
    {"colors.region",       "4a3a42 - - 5c4a3a 000", ""},
    {"colors.names",        "2c221c - 2c221c 2e2016 000", "of settlements and islands"},
    {"colors.water_names",  "1c4876 - 1c4876 2f4850 000", ""},
    {"colors.forest_names", "143a1c - - 35401e 000", ""},
    {"colors.land_names",   "522c12 - - 57341a 000", "of ranges and deserts"},
    {"colors.site_names",   "541828 - 541828 74281e 000", ""},
    {"widths.coast",        "1.3 - 2.35 1.6 1.7", "Widths are in pixels, at 8 a tile or 56 a hex. 0 leaves a line out"},
    {"widths.river",        "4 - 4 3 3", "of a middling one"},
    {"widths.highway",      "4.1 - 3.5 2 2.1", ""},
    {"widths.trail",        "1.25 - 2 1.25 1.3", ""},
    {"widths.ferry",        "2.1 - 2.2 1.7 1.7", ""},
    {"widths.border",       "1.5 - 1.6 2.4 4", ""},
    {"widths.region",       "1.3 - - 0 0", ""},
    {"widths.outlines",     "- - - 1 1.05", "of mountains, hills and trees"},
    {"amounts.lettering",   "1 1 1 1.08 1.08", "the size of names, from 0.5 to 2"},
    {"amounts.symbols",     "1 - - 1 1", "the size of towns and sites, from 0.5 to 2"},
    {"amounts.nation_tint", "1 - 1 1 0", "the colour along borders, from 0 to 2"},
    {"amounts.waterlines",  "3 - - 4 3", "lines along the coast, from 0 to 8"},
    {"amounts.stains",      "- - - 1 0", "the age of the paper, from 0 to 2"},
});
// clang-format on

constexpr int hue_count = std::tuple_size_v<decltype(Style::colors)>;
static_assert(style_rows.size() == hue_count + std::tuple_size_v<decltype(Style::measures)>);
constexpr int black_and_white = 4;

std::string_view value_in(const StyleRow& row, int style) { return split(row.values, ' ')[style]; }

/// The least and the most.
std::pair<double, int> range_of(Measure measure) {
    constexpr int widest = 20;
    if (measure == Measure::lettering || measure == Measure::symbols) return {0.5, 2};
    if (measure == Measure::waterlines) return {0, 8};
    return {0, measure <= Measure::outlines ? widest : 2};
}

Status set_row(Style& style, int row, std::string_view text) {
    const std::string_view key = style_rows[row].key;
    if (row < hue_count) {
        const std::optional<Color> color = parse_color(text);
        if (!color) return bad_input(key, " cannot be '", text, "'; give a colour in quotes, such as \"#aa3322\"");
        style.colors[row] = ink_of(*color);
        return {};
    }
    const auto [least, most] = range_of(static_cast<Measure>(row - hue_count));
    const double number = parse_decimal(text).value_or(-1);
    if (number < least || number > most)
        return bad_input(key, " cannot be '", text, "'; give a number from ", least > 0 ? "0.5" : "0", " to ", most);
    style.measures[row - hue_count] = static_cast<float>(number);
    return {};
}

Style make_style(int index) {
    Style style{index == black_and_white ? Look::ink : static_cast<Look>(index)};
    if (index == black_and_white) style.nations = {Color{}};
    for (int row = 0; row < count_of(style_rows); ++row) {
        // The parts that all looks share, such as banners, still need a value.
        const std::string_view own = value_in(style_rows[row], index);
        const std::string_view value = own != "-" ? own : value_in(style_rows[row], 0);
        if (value != "-") static_cast<void>(set_row(style, row, value));
    }
    return style;
}

}  // namespace

const Style& built_in_style(int index) {
    static const std::array styles{make_style(0), make_style(1), make_style(2), make_style(3), make_style(4)};
    return styles[index];
}

std::vector<std::string> value_keys_of(Look look) {
    std::vector<std::string> keys;
    for (const StyleRow& row : style_rows) {
        if (value_in(row, static_cast<int>(look)) != "-") keys.emplace_back(row.key);
    }
    return keys;
}

Status set_value(Style& style, std::string_view key, std::string_view text) {
    const auto has_key = [key](const StyleRow& row) { return row.key == key; };
    return set_row(style, static_cast<int>(find_if(style_rows, has_key) - style_rows.begin()), text);
}

std::string style_file_of(int index) {
    std::string file =
        concat("# A style of realmgen. Leave out whatever you do not change.\nbase = \"", style_names[index], "\"\n");
    if (index != static_cast<int>(Look::tiles))
        file += "# title = \"The Western Realms\"\n# subtitle = \"in the year 412\"\n";
    file += index == black_and_white ? "nations = [\"#000\"]" : "# nations = [\"#b5533c\", \"#3d6fa8\"]";
    file +=
        "  # in place of their own colours, in turn\n\n[fonts]\n# regular = \"Title.ttf\"\n# italic = "
        "\"Title-Italic.ttf\"\n"
        "# further = [\"Chinese.otf\"]\n";
    std::string_view table;
    for (int row = 0; row < count_of(style_rows); ++row) {
        const std::string_view value = value_in(style_rows[row], index);
        if (value == "-") continue;
        const std::vector<std::string_view> key = split(style_rows[row].key, '.');
        if (std::exchange(table, key[0]) != key[0]) file += concat("\n[", table, "]\n");
        const std::string_view help = style_rows[row].help;
        file += concat(key[1], " = ", row < hue_count ? concat("\"#", value, "\"") : std::string(value),
                       help.empty() ? "" : "  # ", help, "\n");
    }
    if (index != static_cast<int>(Look::tiles))
        file += "\n[symbols]\n# dungeon = \"my-dungeon.png\"\n# monastery = \"temple\"\n";
    return file;
}

}  // namespace realmgen
