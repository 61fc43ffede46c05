// realmgen battle
#include "arguments.hpp"
#include "base/errors.hpp"
#include "base/hash.hpp"
#include "clashes.hpp"
#include "formats/json/battlefield_json.hpp"
#include "inputs.hpp"
#include "output_notes.hpp"
#include "recipe/settings.hpp"
#include "report.hpp"
#include "unicode/unicode.hpp"
#include "world/fields.hpp"

namespace realmgen::cli {
namespace {

Result<BattlefieldOptions> choose_options(const BattleArguments& arguments) {
    BattlefieldOptions options{.ambush = arguments.ambush};
    if (arguments.from) {
        const Result<int> side = choose("--from", *arguments.from, value_names(Side{}));
        if (!side) return side.error();
        options.from = static_cast<Side>(*side);
    }
    if (arguments.size) {
        const std::uint64_t size = parse_digits(trim(*arguments.size)).value_or(0);
        if (size < min_field_side || size > max_field_side) {
            return bad_input("--size ", *arguments.size, ": give the cells a side as one number from ", min_field_side,
                             " to ", max_field_side);
        }
        options.size = static_cast<int>(size);
    }
    return options;
}

Result<ExportChoices> choose_look(const PictureArguments& arguments) {
    PictureArguments scale_alone;
    scale_alone.scale = arguments.scale;
    const Result<PictureOptions> picture = choose_picture(scale_alone);
    if (!picture) return picture.error();
    for (const std::string& word : arguments.hidden) {
        const Result<int> part = choose("--hide", word, std::array<std::string_view, 1>{"deployment"});
        if (!part) return part.error();
    }
    return ExportChoices{*picture, arguments.hidden.empty()};
}

std::optional<int> parse_coordinate(std::string_view text) {
    const std::string_view digits = trim(text);
    const bool negative = digits.starts_with('-');
    const std::optional<std::uint64_t> number = parse_digits(digits.substr(negative ? 1 : 0));
    if (!number || *number > INT32_MAX) return std::nullopt;
    return static_cast<int>(*number) * (negative ? -1 : 1);
}

Result<Point> find_tile(const World& world, const std::string& place) {
    if (const std::vector<std::string_view> parts = split(place, ','); parts.size() == 2) {
        const std::optional<int> x = parse_coordinate(parts[0]);
        const std::optional<int> y = parse_coordinate(parts[1]);
        if (x && y) return Point{*x, *y};
    }
    std::vector<std::string_view> names;
    const std::string wanted = name_key(place);
    for (const Settlement& settlement : world.settlements()) {
        if (name_key(settlement.name) == wanted) return settlement.at;
        names.push_back(settlement.name);
    }
    const bool like_a_name = place.find_first_not_of("0123456789,.-x ") != std::string::npos && !names.empty();
    return bad_input("--at ", place, ": give a tile as X,Y, from 0,0 to ", world.width() - 1, ",", world.height() - 1,
                     ", or a settlement's name",
                     like_a_name ? concat("; the nearest is ", nearest_word(place, names)) : "");
}

Result<Battlefield> make_field(const Save& save, const Arguments& arguments, const BattlefieldOptions& options) {
    if (arguments.battle.at) {
        const Result<Point> tile = find_tile(save.world, *arguments.battle.at);
        if (!tile) return tile.error();
        return save.campaign ? make_battlefield(*save.campaign, *tile, options)
                             : make_battlefield(save.world, *tile, options);
    }
    if (!save.campaign || !save.campaign->pending_battle())
        return bad_input(arguments.input, " holds no pending battle; say where to fight with --at X,Y or --at NAME");
    if (options.from || options.ambush)
        return bad_input("a pending battle has its own approach; leave out --from and --ambush, or add --at");
    return make_battlefield(*save.campaign, options.size);
}

void print_summary(const World& world, const Battlefield& field) {
    std::string place = concat(field.tile.x, ",", field.tile.y, ", ", data_of(world).type_at(field.tile).name);
    if (const std::optional<SettlementId> id = world.tile(field.tile)->settlement) {
        const Settlement& settlement = world.settlements()[*id];
        place += concat(", the ", name_of(settlement.kind), " ", settlement.name);
    }
    const auto [lowest, highest] = std::minmax_element(field.elevation.begin(), field.elevation.end());
    print_table({{"tile", place},
                 {"size", concat(field.width, "x", field.height)},
                 {"engagement", concat(name_of(field.engagement), ", from the ", name_of(field.from))},
                 {"elevation", concat(*lowest, " to ", *highest)},
                 {"deployment", concat(counted(count_of(field.attackers), "cell"), " for the attackers, ",
                                       count_of(field.defenders), " for the defenders")},
                 {"hash", hash_to_text(field.hash())}},
                "<<");
}

}  // namespace

Status run_battle(const Arguments& arguments) {
    const std::vector<std::string>& paths = arguments.output.paths;
    const Result<BattlefieldOptions> options = choose_options(arguments.battle);
    if (!options) return options.error();
    Result<ExportChoices> look = choose_look(arguments.output.picture);
    if (!look) return look.error();
    if (Status chosen = choose_hexes(arguments.output, look->picture); !chosen) return chosen;
    Result<Outputs> outputs = Outputs::plan(paths, *look, std::nullopt, arguments.output.tileset);
    if (!outputs) return outputs.error();
    const FileUse use{.pictures = outputs->sources(), .json_is_world = false};
    if (Status apart = check_clashes(arguments, use); !apart) return apart;
    const Result<Save> save = read_save(arguments.input);
    if (!save) return save.error();
    if (Status known = outputs->check_tileset(save->world); !known) return known;
    const Result<Battlefield> field = make_field(*save, arguments, *options);
    if (!field) return field.error();
    const Result<Extent> heightmap_size = choose_heightmap_size(arguments.output, {field->width, field->height});
    if (!heightmap_size) return heightmap_size.error();
    outputs->resample_heightmaps(*heightmap_size);
    if (Status written = outputs->write(*field); !written) return written;
    print_summary(save->world, *field);
    print_written(paths);
    print_idle_options(arguments.output, *outputs);
    return {};
}

}  // namespace realmgen::cli
