// The records and handles that C has and C++ does not. scripts/describe reads this file too, and takes an XView in
// place of the record X.
#pragma once

#include "capi/arguments.hpp"
#include "capi/loans.hpp"
#include "realmgen/formats.hpp"
#include "realmgen/realmgen.hpp"

namespace realmgen::capi {

/// It lasts as long as the library is loaded, as do the records that it counts.
struct LibraryInfo {
    std::string version;  ///< The library's own, which may be newer than its header's.
    int latest_edition = 0;
    int preset_count = 0;
    int setting_count = 0;
    int campaign_setting_count = 0;
    int field_terrain_type_count = 0;
};

/// The layers are the world's own memory.
struct WorldInfo {
    int width = 0;
    int height = 0;
    int trail_cost = 0;                       ///< Added to a terrain's road cost, on a trail.
    int ford_cost = 0;                        ///< Added to a terrain's cost, on a river with no road.
    int capital_spacing = 0;                  ///< The least distance that is really kept from a capital to another.
    int castle_spacing = 0;                   ///< From a castle to a castle or capital.
    int village_spacing = 0;                  ///< From a village to any settlement.
    bool holds_campaign = false;              ///< It was loaded from a campaign's save.
    std::span<const std::uint8_t> host_data;  ///< The game's own data that it was loaded with.
};

WorldInfo info_of(const World& world);

struct BattlefieldInfo {
    std::uint64_t hash = 0;
};

inline BattlefieldInfo info_of(const Battlefield& field) { return {field.hash()}; }

/// It lasts until the campaign next changes, as do the records that it counts.
struct CampaignInfo {
    int elapsed_hours = 0;  ///< It and the day count from 0 at the start.
    int day = 0;
    int realm_count = 0;
    int holding_count = 0;
    int commander_count = 0;
    int army_count = 0;
    std::optional<Battle> pending_battle;  ///< The claimed battle that waits to be resolved.
    int width = 0;                         ///< Of the map.
    int height = 0;
};

struct RealmView : Realm {
    int sighting_count = 0;
};

struct OrderView : Order {
    std::optional<bool> attackers_won{};  ///< Without it, the battle is resolved by the usual odds.
    Troops attacker_losses{};
    Troops defender_losses{};
    std::vector<TroopCount> attacker_losses_by_type{};  ///< Besides those by kind.
    std::vector<TroopCount> defender_losses_by_type{};
    std::optional<int> prisoners{};  ///< How many of the losers' losses were taken alive.
    std::optional<int> loot{};       ///< The gold that the winners take.
    std::vector<CommanderFate> fates{};
    bool withdrawal = false;  ///< The losers left the field in good order.
};

struct ProgressView : Progress {
    bool done = false;  ///< Every stage has run, or one has failed.
};

enum class WordList : std::uint8_t { names, prefixes, suffixes };

constexpr auto value_names(WordList /*list*/) {
    return std::array<std::string_view, 3>{"names", "prefixes", "suffixes"};
}

/// What lies behind a generator's handle.
struct Generation {
    Recipe recipe;
    /// The generator calls through this, so that it can be chosen after the start.
    std::shared_ptr<ParallelFor> parallel_for;
    std::unique_ptr<Recording> recording;
    Generator generator;
    Loans loans{};
    realmgen_progress progress{};
};

/// What happened in one step or order.
struct Events {
    Loans loans;
    std::vector<realmgen_event> records;
};

/// What an audit found.
struct Faults {
    Loans loans;
    std::vector<realmgen_fault> records;
};

/// The bytes of a .realm file.
struct Bytes {
    std::vector<std::uint8_t> content;
};

/// Events or Faults.
template <class Box, class Item>
Box box_of(std::vector<Item> items) {
    Box box;
    box.records = mirror_all(box.loans.keep(std::move(items)), box.loans);
    return box;
}

Status check_on_map(const World& world, Point at);

}  // namespace realmgen::capi
