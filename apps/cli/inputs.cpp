#include "inputs.hpp"

#include "disk.hpp"
#include "formats/readers/world_file.hpp"
#include "realmgen/save.hpp"

namespace realmgen::cli {

Result<Save> read_save(const std::string& path) {
    const Result<JsonWorld> read = read_world_file(path, disk());
    if (!read) {
        if (!read.error().message.ends_with(readable_worlds_note)) return read.error();
        const std::string source = lower_case(path).ends_with(".toml") ? concat("--config ", path, " ") : "";
        return bad_input(read.error().message, ". To make one, run: realmgen generate ", source, "-o world.realm");
    }
    if (!holds_campaign(read->world)) return Save{read->world, std::nullopt, read->unknown_member};
    Result<Campaign> campaign = resume_campaign(read->world);
    if (!campaign) return bad_input(path, ": ", campaign.error().message);
    return Save{read->world, std::move(*campaign)};
}

}  // namespace realmgen::cli
