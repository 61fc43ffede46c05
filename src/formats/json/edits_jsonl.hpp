// Edits as JSON Lines. docs/editing.md describes them.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "formats/host.hpp"
#include "formats/json/name_lookup.hpp"
#include "realmgen/campaign.hpp"

namespace realmgen {

/// A tile that was given as the name of a settlement or a site.
struct TileMention {
    std::string_view field;
    int index = 0;  ///< In a field that is a list.
    std::string name;
};

/// An edit as it was written. Names wait for its turn, since the edits before it may give or change them.
struct WrittenEdit {
    int line = 0;
    Edit edit{};  ///< Without what is mentioned.
    std::vector<Mention> mentions{};
    std::vector<TileMention> tile_mentions{};
};

/// From the top down.
Result<std::vector<WrittenEdit>> read_edits(const std::string& path, const Host& host);

/// `others` are the members of the object that are not the edit's.
Result<WrittenEdit> read_edit(const nlohmann::json& object, std::initializer_list<std::string_view> others = {});

/// One line of such a file.
Result<WrittenEdit> parse_edit(std::string_view json);

/// The edit with its ids and tiles, as the names stand now.
Result<Edit> look_up_names(const WrittenEdit& written, const World& world);
Result<Edit> look_up_names(const WrittenEdit& written, const Campaign& campaign);

/// Looks the names up, and makes the edit.
Result<EditReport> apply_written(const WrittenEdit& written, Editor& editor);
Result<EditReport> apply_written(const WrittenEdit& written, Campaign& campaign);

}  // namespace realmgen
