#include "formats/inputs.hpp"

#include "base/errors.hpp"
#include "formats/files.hpp"
#include "formats/world_json_reader.hpp"
#include "realmgen/save.hpp"

namespace realmgen {
namespace {

constexpr std::uintmax_t largest_save = std::uintmax_t{1} << 31;

std::string mend_for(const std::string& path) {
    const std::string name = lower_case(path);
    if (name.ends_with(".realm")) return "";
    const std::string source = name.ends_with(".toml") ? concat("--config ", path, " ") : "";
    return concat(". Only .realm and .json files can be read. To make one, run: realmgen generate ", source,
                  "-o world.realm");
}

}  // namespace

Result<Save> read_save(const std::string& path) {
    if (lower_case(path).ends_with(".json")) {
        const Result<JsonWorld> read = read_world_json(path);
        if (!read) return read.error();
        return Save{read->world, std::nullopt, read->unknown_member};
    }
    const Result<std::vector<std::uint8_t>> bytes = read_file(path, largest_save);
    if (!bytes) return bytes.error();
    const Result<World> world = load_world(*bytes);
    if (!world) return bad_input(path, ": ", world.error().message, mend_for(path));
    if (!holds_campaign(*world)) return Save{*world, std::nullopt};
    Result<Campaign> campaign = resume_campaign(*world);
    if (!campaign) return bad_input(path, ": ", campaign.error().message);
    return Save{*world, std::move(*campaign)};
}

}  // namespace realmgen
