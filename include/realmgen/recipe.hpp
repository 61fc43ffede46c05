// A recipe names a world: the same recipe gives the same world on every platform.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "realmgen/edit.hpp"
#include "realmgen/result.hpp"
#include "realmgen/story.hpp"

namespace realmgen {

inline constexpr int latest_edition = 2;

/// Fill in the fields directly and let generate() report mistakes, or use set() to hear of each at once.
struct Recipe {
    /// Which defaults, word lists and methods to use. An edition never changes once released, but the default moves
    /// with each major version. So a game that stores a seed must store the edition with it.
    int edition = latest_edition;
    std::string preset = "continent";
    /// Trimmed of spaces. Decimal digits below 2^64 are that number; other text is hashed as its UTF-8 bytes.
    std::string seed = "0";
    /// Values that override the preset's, by key, such as {"map.width", "512"}.
    std::map<std::string, std::string> settings{};

    std::vector<NationRule> nations{};
    std::vector<SettlementRule> settlements{};
    std::vector<SiteRule> sites{};
    WordLists words{};  ///< For every nation, once its own are used up.
    std::optional<Heightmap> heightmap{};
    std::vector<TerrainTypeRule> terrain_types{};

    /// Made in order, once the world is generated.
    std::vector<Edit> edits{};
    /// The hash that the edits gave, as sixteen hex digits. If they now give another, the world lists a concession.
    std::string edited_hash{};

    /// Sets "edition", "preset", "seed" or a setting, in its standard spelling. A refusal changes nothing.
    Result<void> set(std::string_view key, std::string_view value);
    /// The value in force: the override if there is one, or else the preset's.
    Result<std::string> get(std::string_view key) const;
    /// Why that setting has no effect with the recipe's methods, such as "biomes.method is noise". Empty if it has one.
    Result<std::string> why_unused(std::string_view key) const;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// Finds every mistake that can be found without generating.
Result<void> validate(const Recipe& recipe);

enum class SettingType : std::uint8_t {
    number,          ///< A whole number from `minimum` to `maximum`.
    number_or_auto,  ///< The same, or "auto".
    choice,          ///< One of `choices`.
    seed,            ///< Like Recipe::seed, or "auto".
};

/// Enough to build a form or a manual from. The views are valid for the life of the program.
struct Setting {
    std::string_view key;
    SettingType type = SettingType::number;
    std::string default_value{};  ///< A preset may change it; Recipe::get() gives the value in force.
    int minimum = 0;
    int maximum = 0;
    std::vector<std::string_view> choices{};
    std::string_view unit{};
    std::string_view help{};
    bool advanced = false;  ///< Few users need it, so a form may fold it away.
};

struct Preset {
    std::string_view name;
    std::string_view help;
};

std::span<const Setting> settings();
std::span<const Preset> presets();

}  // namespace realmgen
